// What holds on every screen. Reaching one is the slow part, so each visit checks all that it can.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { eventually } from "./support/game.js";
import { CONTROLS, setFontSize, spills } from "./support/layout.js";
import { SCREENS } from "./support/screens.js";
import { PHONE, open } from "./support/site.js";

const ZOOMED_LAPTOP = { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 };
const STRANGERS = { ro: /[şţ]|\{\d\}|\b(the|move|White)\b/, en: /[ăâîșț]|\{\d\}/ };

/** Reaches a screen, and checks that nothing spills over and that the language is whole. */
async function reachWhole([query, reach], lang, settings) {
  const game = await open(`${query}&lang=${lang}`, settings);
  await reach(game);
  assert.deepEqual(await spills(game), []);
  assert.doesNotMatch((await game.find("body").ariaSnapshot()).replace("Română", ""), STRANGERS[lang]);
  return game;
}

function smallControls(game) {
  return game.find(`${CONTROLS}, [data-square]:visible`).evaluateAll((controls) => controls
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((control) => `${control.offsetWidth}×${control.offsetHeight} ${control.outerHTML.slice(0, 80)}`));
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test(`${name}: fits a phone, also at twice the font size, passes axe, and has 44 px controls on a taller phone and on tablets`, async () => {
    const game = await reachWhole(screen, "ro", { ...PHONE, reducedMotion: "reduce" });
    await assertAccessible(game.page);
    for (const [width, height] of [[390, 720], [768, 1024], [1024, 768]]) {
      await game.page.setViewportSize({ width, height });
      assert.deepEqual([await game.page.evaluate("innerWidth"), await smallControls(game)], [width, []]);
    }
    await game.page.setViewportSize(PHONE.viewport);
    await setFontSize(game.page, 32);
    await eventually(() => game.page.evaluate("getComputedStyle(document.documentElement).fontSize"), "32px");
    const sideways = await game.find("html, [role=dialog]").evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    assert.ok(sideways.every((spill) => spill <= 1), String(sideways));
  });

  test(`${name}: fits a laptop at 200% zoom, and passes axe in the dark`, async () => {
    const game = await reachWhole(screen, "ro", { ...ZOOMED_LAPTOP, colorScheme: "dark", reducedMotion: "reduce" });
    await game.page.setViewportSize({ width: 1024, height: 768 });
    await assertAccessible(game.page);
  });

  test(`${name}: fits both in English`, async () => {
    for (const settings of [PHONE, ZOOMED_LAPTOP]) await (await reachWhole(screen, "en", settings)).page.close();
  });
}
