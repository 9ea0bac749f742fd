// The path, as a child who can't read walks it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/game.js";
import { focused } from "./support/keys.js";
import { outOfView } from "./support/layout.js";
import { setUpRealBoard } from "./support/screens.js";
import { PHONE, framed, newPage, open, openHost, origin, visit } from "./support/site.js";

const HOUR = 3_600_000;

async function openWithClock(query, settings) {
  const page = await newPage({ reducedMotion: "reduce", ...settings });
  await page.clock.install();
  return visit(page, `${origin}/?${query}`);
}

/** The middle of what the hand points at, if a child could see the hand and press there. */
function pointedSpot() {
  const [target, other] = document.querySelectorAll("[data-pointed]");
  if (!target) return null;
  const [box, hand] = [target, document.querySelector(".hand")].map((element) => element.getBoundingClientRect());
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const isTouching = hand.width > 20 && hand.left < box.right && hand.right > box.left && hand.top < box.bottom && hand.bottom > box.top;
  if (other || !isTouching || !target.contains(document.elementFromPoint(x, y))) throw new Error(`Out of reach: ${target.outerHTML}`);
  const { step, exercise } = document.querySelector("[data-game]").dataset;
  return { x, y, step, exercise, isOnLadder: !!document.querySelector("[data-dialog=ladder]") };
}

test("pressing only what the hand points at leads from the first screen through every step to the ladder", async (t) => {
  const game = await openWithClock("", PHONE);
  const steps = new Map();
  let [presses, waits] = [0, 0];
  for (;;) {
    const spot = await game.page.evaluate(pointedSpot);
    assert.ok(presses + waits < 5000, `stuck at ${[...steps.keys()].at(-1)}`);
    if (spot?.isOnLadder) break;
    if (spot) {
      await game.page.touchscreen.tap(spot.x, spot.y);
      presses++;
      if (presses === 3) await game.find("[data-stars]").waitFor();
      if (spot.step) steps.set(spot.step, spot.exercise);
    } else {
      waits++;
    }
    await game.page.clock.fastForward(spot ? 500 : 15_000);
  }
  t.diagnostic(`${steps.size} steps, ${presses} presses, ${waits} waits`);
  assert.deepEqual([...new Set(steps.values())].sort(), ["collect", "pawns", "pick", "race", "setup", "spot"]);
  await visit(game.page, new URL("?mode=path", game.page.url()).href);
  const stops = await game.find("button[data-step]").evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.earned > 0 && dataset.step));
  assert.deepEqual([stops, stops.length >= 60], [[...steps.keys()], true]);
  assert.equal(await game.page.getByRole("img", { name: "Medalie câștigată", exact: true }).count(), 0, "hints win no medal");
});

test("the nudge comes after 15 idle seconds and the hand 10 later, and pressing about puts neither off", async () => {
  const game = await open("lesson=2");
  await game.page.clock.install();
  await game.page.clock.pauseAt(Date.now() + HOUR);
  await game.click("menu", "close");
  const help = async () => [await game.find(".nudged").count(), await game.find("[data-pointed][data-action=hint]").count()];
  await game.page.clock.runFor(3000);
  await game.play("e4");
  for (const [wait, expected] of [[11_900, [0, 0]], [200, [1, 0]], [9500, [1, 0]], [600, [0, 1]]]) {
    await game.page.clock.runFor(wait);
    await eventually(help, expected);
  }
});

test("a new idea's shadow moves over the board, until a press that still counts", async () => {
  const game = await open("step=bishop-1");
  const [start, shadow] = [await game.centre("c1"), game.find(".shadow").first()];
  await eventually(async () => (await shadow.boundingBox()).y + 60 < start.y && (await shadow.evaluate((it) => getComputedStyle(it.parentNode).opacity)), "1");
  await game.play("d2");
  assert.deepEqual([await game.find(".demonstration").count(), await game.marked("piece")], [0, "d2"]);
});

test("each chapter has its own picture and frame, and on a phone a first step's squares are larger than an eighth of it", async () => {
  const looks = [];
  for (const chapter of ["rook", "bishop", "queen", "king", "knight", "row", "room", "race", "board", "real"]) {
    const game = await open(`step=${chapter}-1`, PHONE);
    looks.push(await game.page.evaluate(async () => {
      const picture = /"(.*)"/.exec(getComputedStyle(document.querySelector(".place"), "::before").backgroundImage)[1];
      await Object.assign(new Image(), { src: picture }).decode();
      return [picture, getComputedStyle(document.querySelector(".board")).backgroundColor, document.querySelector("[data-square]").offsetWidth];
    }));
    assert.deepEqual(await outOfView(game, "[data-thing=apple], [data-piece]"), []);
  }
  assert.deepEqual([0, 1].map((part) => new Set(looks.map((look) => look[part])).size), [10, 10]);
  assert.ok(looks.slice(0, 5).every(([, , square]) => square >= 60), String(looks));
});

test("a child who knows the moves goes from the first step to the row's chapter in 22 presses", async () => {
  const game = await openWithClock("step=rook-1", PHONE);
  const tests = ["g2 f4 a1h1", "f4 d1 f1", "g4 a3 choice-3", "d3 b2 choice-4", "f3 h3 c2"];
  await game.click("test");
  for (const answers of tests) {
    for (const answer of answers.split(" ")) {
      await (answer.startsWith("choice") ? game.click(answer) : game.play(answer));
      await game.page.clock.fastForward(1200);
    }
    await game.find(".medal.won").waitFor();
    await game.click("next");
    await game.page.clock.fastForward(600);
  }
  assert.equal(await game.get("step"), "row-test");
});

test("a refused piece sets out for the square and comes back, each time", async () => {
  const game = await open("step=rook-5");
  const home = await game.centre("b2");
  for (const square of ["g4", "g4"]) {
    await game.play(square);
    const farthest = await game.find("[data-on=b2] svg").evaluate((figure) => {
      const [animation] = figure.getAnimations();
      animation.currentTime = 430;
      const { x } = figure.getBoundingClientRect();
      animation.finish();
      return x;
    });
    assert.ok(farthest > (await game.centre("e3")).x);
    assert.ok(Math.abs((await game.centre("[data-on=b2] svg")).x - home.x) < 2);
  }
});

test("a first visit to the map shows the guide's whole greeting", async () => {
  const game = await open("mode=path&embed=1", { viewport: { width: 900, height: 600 } });
  await game.find("[data-pointed]:focus").waitFor();
  assert.equal(await game.find("[role=dialog]").evaluate((dialog) => dialog.scrollTop), 0);
});

test("the map opens at the next step, and on a later day offers practice first", async () => {
  const game = await openWithClock("step=row-8", PHONE);
  await game.place("RNBQKBNR", 1);
  await game.click("lessons");
  assert.deepEqual([await focused(game), await outOfView(game, "[data-step=row-9] .island")], ["row-9", []]);
  await visit(game.page, `${origin}/?step=rook-1`);
  await game.play("f2");
  await game.page.clock.fastForward(20 * HOUR);
  await visit(game.page, `${origin}/?mode=path`);
  assert.deepEqual([await game.find("[data-pointed]").getAttribute("data-action"), await outOfView(game, "[data-pointed]")], ["practice", []]);
  await game.click("practice");
  assert.match(await game.text("[data-action=lessons]"), /Antrenament 1\/5/);
});

for (const [button, pictures, near, last] of [
  ["learn", ".island", ".region:nth-of-type(2)", ".region:last-of-type"],
  ["rules", ".diagram > *", ".chapter:first-of-type", ".chapter:last-of-type"],
]) {
  test(`the far end of the dialog behind "${button}" gets its pictures as it is scrolled into view`, async () => {
    const game = await open("", PHONE);
    await game.click(button);
    await game.find(`${near} ${pictures}`).first().waitFor();
    assert.equal(await game.find(`${last} ${pictures}`).count(), 0);
    await game.find(last).scrollIntoViewIfNeeded();
    await game.find(`${last} ${pictures}`).first().waitFor();
    const [drawn, blank] = await game.find(last).evaluate((part, selector) => {
      const { height } = part.getBoundingClientRect();
      part.querySelectorAll(`${selector}, .stop > .stars, .medal`).forEach((picture) => picture.setAttribute("style", "display: none"));
      return [height, part.getBoundingClientRect().height];
    }, pictures);
    assert.ok(Math.abs(drawn - blank) < 2, `${blank} px became ${drawn} px`);
  });
}

test("a screen reader is told all that the pictures show", async () => {
  const game = await open("tasks=rook-1,bishop-5,board-4&lang=en");
  const activate = (role, name) => game.page.getByRole(role, { name }).first().dispatchEvent("click");
  const said = () => game.text("[data-announcement]");
  await activate("gridcell", "f2, treasure, you can move here");
  await activate("button", "Task 2");
  await eventually(said, /^Which piece moves like this\? the piece to find: d2/);
  assert.match(await game.page.getByRole("grid").ariaSnapshot(), /c3, empty, you can move here[^]*d2, the piece to find/);
  await activate("button", "white rook");
  await eventually(said, /The rook moves straight/);
  await activate("button", "Task 3");
  await activate("button", "the board with a white square at the bottom right");
  await eventually(said, /That’s it|Which board/);
  assert.equal(await game.page.getByRole("progressbar").getAttribute("aria-valuenow"), "1");
});

test("the element plays a step, and its host hears the finish", async () => {
  const page = await openHost(`<script src="${origin}/embed.js"></script><pozitia-initiala step="knight-1"></pozitia-initiala>`);
  const game = await framed(page, "pozitia-initiala iframe");
  await game.drag("d1", "e3");
  const finish = () => page.evaluate(() => window.heard.filter(({ type }) => type === "finish").map(({ stars, par, state }) => [stars, par.white, state.step, state.mode]));
  await eventually(finish, [[3, 1, "knight-1", "path"]]);
  await page.evaluate(() => document.querySelector("pozitia-initiala").setAttribute("step", "board-1"));
  await eventually(() => game.get("step", "exercise"), ["board-1", "spot"]);
});

test("the diploma prints alone, on one page", async () => {
  const game = await open("step=real-9");
  await setUpRealBoard(game);
  await game.click("next");
  await game.page.emulateMedia({ media: "print" });
  assert.deepEqual([await game.find("[data-diploma]:visible").count(), await game.find(".board").isVisible()], [1, false]);
  assert.equal(String(await game.page.pdf({ preferCSSPageSize: true })).match(/\/Type \/Page\b/g).length, 1);
});
