// The race in a site's frame: what is on its screen, what is behind `more`, and how it ends.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOKS, eventually } from "./support/game.js";
import { CONTROLS, outOfView, spills } from "./support/layout.js";
import { framed, open, openHost, origin } from "./support/site.js";

const SIZES = [[340, 600], [360, 640], [412, 800], [600, 600], [700, 600], [768, 600], [768, 1024], [844, 340], [1024, 600], [1366, 600], [1366, 768], [1920, 600], [1920, 1080]];
const TOOLBAR = ["variant-1", "variant-4", "time", "restart", "rules", "pause", "more", "menu", "next"].map((name) => `[data-action=${name}]`).join();
const MOMENTS = {
  start: () => {},
  middle: (game) => game.play("d4b3"),
  result: (game) => game.finish(),
};

const embed = (query, settings) => openHost((host) => `<iframe src="${origin}/?embed=1&${query.replace("HOST", host)}" width="800" height="600"></iframe>`, settings);
const names = (game, within = "main") => game.find(within).locator(CONTROLS).evaluateAll((all) => all.map(({ dataset }) => dataset.action));

for (const query of ["embed=1", "embed=1&time=60", "", "time=600"]) {
  test(`at /?${query} the panels and the toolbar are in view on every screen, and no button is over 64 px tall`, async () => {
    const game = await open(`variant=4&${query}`);
    const misfits = [];
    for (const [moment, reach] of Object.entries(MOMENTS)) {
      await game.page.setViewportSize({ width: 1024, height: 768 });
      await reach(game);
      for (const [width, height] of SIZES) {
        await game.page.setViewportSize({ width, height });
        const tall = await game.find(CONTROLS).evaluateAll((all) => all.filter((it) => it.offsetHeight > 64).map(({ dataset }) => dataset.action));
        const faults = [...tall, ...(await outOfView(game, `[data-moves], [data-clock], .target, ${TOOLBAR}`)), ...(await spills(game))];
        if (faults.length > 0) misfits.push(`${moment} at ${width}×${height}: ${faults}`);
      }
    }
    assert.deepEqual(misfits, []);
  });
}

test("an embed starts with ten controls at most, and its result adds only Next and the review", async () => {
  for (const query of ["", "time=60", "mode=computer", "mode=solo&time=60"]) {
    const controls = await names(await framed(await embed(query)));
    assert.ok(controls.length <= 10 && controls.includes("more"), `${query}: ${controls}`);
  }
  const game = await framed(await embed("variant=4"));
  await game.finish();
  assert.deepEqual(await names(game), ["read-aloud", "next", "review", "variant-1", "variant-2", "variant-3", "variant-4", "time", "restart", "rules", "more"]);
});

test("the move count is the largest thing in a panel, and par waits for the result of a game for two", async () => {
  const game = await framed(await embed(ROOKS));
  const largest = await game.find("[data-panel=white] *").evaluateAll((all) => all.sort((a, b) => parseFloat(getComputedStyle(b).fontSize) - parseFloat(getComputedStyle(a).fontSize))[0].dataset.moves);
  assert.deepEqual([largest, await game.find("[data-par]:visible").count()], ["0", 0]);
  await game.play("a3a1 a6a7 a7a8");
  assert.match(await game.text(".result"), /Câștigă albul[^]*1 față de 2[^]*cel mai scurt are 1/);
  assert.equal(await game.find("main .primary").count(), 1);
});

test("behind more, a child who is alone finds the computer, which then moves", async () => {
  const game = await framed(await embed(""));
  await game.click("more");
  assert.deepEqual(await names(game, ".dialog-body"), ["play-computer", "random", "results", "flip", "sound"]);
  await game.click("play-computer");
  await game.play("b1c3");
  await eventually(() => game.panels("moves"), ["1", "1"]);
});

test("the guide offers the computer to a child who keeps pressing one side, unless the site hides it", async () => {
  for (const [query, count] of [["", 1], ["hide=computer", 0]]) {
    const game = await framed(await embed(query));
    await game.play("b1c3 c3 c3");
    assert.deepEqual([await game.button("play-computer").count(), /calculator/i.test(await game.text(".talk"))], [count, count === 1]);
  }
});

test("hide=more leaves the toolbar alone", async () => {
  assert.deepEqual(await names(await framed(await embed("hide=more"))), ["read-aloud", "variant-1", "variant-2", "variant-3", "variant-4", "time", "restart", "rules"]);
});

for (const query of ["variant=4", "tasks=lesson-1", ROOKS]) {
  test(`with next, the one main button after ${query} is Jocul următor`, async () => {
    const page = await embed(`${query}&next=HOST/two`);
    const [game, host] = [await framed(page), page.url()];
    await game.finish();
    assert.match(await game.text("main .primary"), /Jocul următor/);
    await game.press(game.find("main .primary"));
    await page.waitForURL(`${host}two`);
  });
}

test("the computer's name is whole on every screen, and its panel stays in view once it is home", async () => {
  const game = await open(`embed=1&mode=computer&level=3&time=60&${ROOKS}`);
  await game.play("a3b3");
  await game.find(".done").waitFor();
  await game.page.evaluate(() => document.fonts.ready);
  for (const [width, height] of SIZES) {
    await game.page.setViewportSize({ width, height });
    const isCut = await game.find(".computer ~ .who").evaluate((name) => name.scrollWidth > name.clientWidth);
    assert.deepEqual([isCut, await outOfView(game, `.panel, ${TOOLBAR}`)], [false, []], `${width}×${height}`);
  }
});

test("next=none tells the host, and goes nowhere", async () => {
  const page = await embed("variant=4&next=none", { hasClock: true });
  const [game, host] = [await framed(page), page.url()];
  const opened = [];
  page.on("request", (request) => request.isNavigationRequest() && opened.push(request.url()));
  await game.finish();
  await game.click("next");
  await page.waitForFunction(() => window.heard.some(({ type }) => type === "next-game"));
  // A page would be opened 0.3 s after the message.
  await page.clock.runFor(1000);
  await game.flushMessages();
  assert.deepEqual(opened, []);
  assert.deepEqual([page.url(), await game.get("variant", "turn"), await game.find("[data-error]").count()], [host, ["4", "none"], 0]);
});
