// The path, for a child who has a keyboard and a screen reader, and sees nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { keys, playByKeys, pressByKeys, tabTo } from "./support/keys.js";
import { newPage, origin, visit } from "./support/site.js";

/** Finds a button by the name that is read out, and gets to it with Tab. */
async function pressNamed(game, name) {
  const id = await game.page.getByRole("button", { name }).first().evaluate(({ dataset }) => dataset.action ?? dataset.tray);
  await pressByKeys(game, id);
}

/** What each kind of hint asks for. */
const ADVICE = [
  [/^Move the .* on [a-h][1-8]\./, (game) => keys(game, "Enter").then(() => followAdvice(game))],
  [/^Move the .* from (..) to (..)\./, (game, from, to) => playByKeys(game, `${from} ${to}`)],
  [/^Put the (.*) on (..)\./, (game, piece, home) => pressNamed(game, piece).then(() => playByKeys(game, home))],
  [/^Choose: (.*)\./, async (game, answer) => {
    const isButton = await game.page.getByRole("button", { name: answer, exact: true }).count();
    await (isButton ? pressNamed(game, new RegExp(`^${answer}$`)) : playByKeys(game, answer));
  }],
];

async function followAdvice(game) {
  const heard = await game.find("[data-announcement]").textContent();
  const [pattern, follow] = ADVICE.find(([it]) => it.test(heard)) ?? assert.fail(`No advice in: ${heard}`);
  await follow(game, ...pattern.exec(heard).slice(1));
}

test("every step can be done with the keys alone, from what is read out", async () => {
  const page = await newPage({ reducedMotion: "reduce" });
  await page.clock.install();
  const game = await visit(page, `${origin}/?mode=path&lang=en`);
  const steps = await game.find("button[data-step]").evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.step));
  await pressByKeys(game, steps[0]);
  for (const step of steps) {
    assert.equal(await game.get("step"), step);
    for (let turns = 0; (await game.get("result")) === "none"; turns++) {
      assert.ok(turns < 60, `stuck at ${step}`);
      if (await game.button("hint").isEnabled()) {
        await tabTo(game, /^hint$/);
        await keys(game, "Enter");
        await followAdvice(game);
      }
      // The computer, or the next question, comes after a pause.
      await page.clock.fastForward(2000);
    }
    assert.equal(await page.getByRole("img", { name: /star/ }).count(), 1, step);
    await pressByKeys(game, "next");
  }
  assert.ok(steps.length >= 60 && (await page.getByRole("dialog").getByText("Diploma").count()) > 0);
});
