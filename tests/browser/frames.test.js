// In a frame that can't scroll, the board and the main button are always in view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOKS } from "./support/game.js";
import { newPage, origin, visit } from "./support/site.js";

const SIZES = [[340, 600], [360, 480], [420, 700], [480, 600], [500, 500], [560, 600], [640, 500], [700, 400], [768, 1024], [800, 600], [1024, 500], [1366, 500]];
const MANY = `tasks=${Array.from({ length: 23 }, () => "lesson-1")},wrong&title=${"Un+titlu+lung+".repeat(5)}`;

/** Each with its main button, and what leads there. */
const MOMENTS = {
  "a hint against the computer": ["mode=computer&time=60", "hint", (game) => game.click("hint", "hint")],
  "a result with help and clocks": [`${ROOKS}&hints=1&time=60&moves=a3a2,a6a7,a2a1,a7a8&help=12,3,11,4`, "next"],
  "the way to another site": ["variant=4&time=60&moves=d4b3&ended=time&next=https://www.a-long-name-of-a-school.example/", "next"],
  "a long course with a bad task": [MANY, "next", (game) => game.finish()],
  "a memory test with mistakes": ["tasks=memory,lesson-1", "check", (game) => game.place("QKBN", 1).then(() => game.click("check"))],
  "apples on half a board": ["step=rook-5", "hint", (game) => game.play("g2")],
  "a piece to pick": ["step=row-4", "choice-5", (game) => game.click("choice-1")],
  "a real board": ["step=real-5", "hint"],
  "a review": [`${ROOKS}&moves=a3a2,a6a7,a2a1,a7a8`, "review-close", (game) => game.click("review")],
};

/** Whether each corner's neighbourhood is on the screen with nothing over it, before any scrolling. */
function isInView(element) {
  for (const scroller of document.querySelectorAll("html, .controls")) scroller.scrollTop = 0;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => left >= 0 && right <= innerWidth && element.contains(document.elementFromPoint((left + right) / 2, y)));
}

for (const [moment, [query, button, reach]] of Object.entries(MOMENTS)) {
  test(`${moment} fits every frame`, async () => {
    const game = await visit(await newPage(), `${origin}/?embed=1&${query}`);
    await reach?.(game);
    const misfits = [];
    for (const [width, height] of SIZES) {
      await game.page.setViewportSize({ width, height });
      const shown = [await game.find(".squares").evaluate(isInView), await game.button(button).evaluate(isInView)];
      const [sentence, overflow] = await game.page.evaluate(() => [document.querySelector(".talk").clientHeight, document.documentElement.scrollHeight - innerHeight]);
      if (shown.includes(false) || sentence < 28 || overflow > 1) misfits.push(`${width}×${height}: ${shown}, ${sentence}, ${overflow}`);
    }
    assert.deepEqual(misfits, []);
  });
}
