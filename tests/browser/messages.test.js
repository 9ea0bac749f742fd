import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOKS, eventually } from "./support/game.js";
import { framed, openHost, origin } from "./support/site.js";

const frame = (query, more = 'width="900" height="600"') => `<iframe src="${origin}/?embed=1&${query}" style="border: 0" ${more}></iframe>`;
const send = (page, command) => page.evaluate((fields) => frames[0].postMessage({ target: "pozitia-initiala", ...fields }, "*"), command);
const heard = (page) => page.evaluate(() => window.heard.filter(({ type }) => type !== "resize"));
const heardTypes = async (page) => (await heard(page)).map(({ type }) => type).join(" ");

test("a host hears a whole game, and steers it", async () => {
  const page = await openHost(frame(""));
  const game = await framed(page);
  assert.equal(await game.find("h1, [data-action=menu]").count(), 0);
  await send(page, { type: "load", options: { fen: ROOKS.slice(4), time: 60, hints: true } });
  await eventually(() => game.panels("clock"), ["1:00", "1:00"]);
  await game.play("a3a1");
  await send(page, { type: "pause" });
  await game.button("resume").waitFor();
  await send(page, { type: "resume" });
  await game.button("pause").waitFor();
  await game.play("a6a8");
  await send(page, { type: "get-state" });
  await send(page, { type: "restart" });
  await eventually(() => heardTypes(page), "ready start move move finish state start");
  const [, , move, , finish] = await heard(page);
  assert.deepEqual([move.source, move.version, move.side, move.from, move.to], ["pozitia-initiala", 1, "white", "a3", "a1"]);
  const one = { white: 1, black: 1 };
  assert.deepEqual([finish.par, finish.stars, finish.assisted], [one, null, false]);
  assert.deepEqual(finish.state, { start: ROOKS.slice(4), fen: "r7/8/8/8/8/8/8/R7", variant: "custom", mode: "duel", turn: "none", result: "draw", reason: "moves", moves: one, home: one });
});

test("junk is ignored in silence, and what is bad or too large is refused with the game unchanged", async () => {
  const page = await openHost(frame(""));
  const game = await framed(page);
  await game.play("b1c3");
  await page.evaluate(() => {
    const loop = { target: "pozitia-initiala" };
    loop.type = loop;
    const junk = [null, 7, "restart", [], { type: "restart" }, { target: "other", type: "restart" }, { target: "pozitia-initiala", type: 5n }, loop, new Blob([])];
    for (const message of junk) frames[0].postMessage(message, "*");
  });
  await send(page, { type: "load", options: { variant: 9 } });
  await send(page, { type: "restart", padding: "ț".repeat(5e6) });
  await eventually(async () => (await heard(page)).map(({ type, code }) => code ?? type), ["ready", "move", "bad-option", "too-large"]);
  assert.deepEqual([await game.panels("moves"), await game.find("[data-error]").count()], [["1", "0"], 0]);
});

test("only the parent window is heard", async () => {
  const page = await openHost(`${frame("")}<iframe src="/neighbour"></iframe>`);
  const game = await framed(page);
  await game.play("b1c3");
  const forge = () => top[0].postMessage({ target: "pozitia-initiala", type: "restart" }, "*");
  for (const other of page.frames().slice(1)) await other.evaluate(forge);
  await send(page, { type: "get-state" });
  await eventually(() => heardTypes(page), "ready move state");
  assert.deepEqual(await game.panels("moves"), ["1", "0"]);
});

test("with origin set, that origin is heard and told, and no other", async () => {
  const own = await openHost((host) => frame(`origin=${host}`));
  await framed(own);
  await send(own, { type: "load", options: { origin: "https://other.example" } });
  await eventually(() => heardTypes(own), "ready start");

  for (const named of ["http://127.0.0.1:1", "not-an-origin"]) {
    const page = await openHost(frame(`origin=${named}`));
    const game = await framed(page);
    await game.play("b1c3");
    await send(page, { type: "restart" });
    await game.flushMessages();
    assert.deepEqual([await page.evaluate(() => window.heard), await game.panels("moves")], [[], ["1", "0"]]);
  }
});

for (const [width, height] of [[320, 150], [360, 2000], [480, 400], [559, 500], [560, 900], [759, 300], [760, 150], [860, 150], [1400, 600]]) {
  test(`a ${width}×${height} frame that follows the reported height settles, with nothing to scroll`, async () => {
    const follow = `<script>addEventListener("message", ({ data }) => data.type === "resize" && (document.querySelector("iframe").height = data.height))</script>`;
    const page = await openHost(follow + frame("mode=computer&time=60", `width="${width}" height="${height}"`), { viewport: { width: 1400, height: 1100 } });
    const game = await framed(page);
    const heights = () => page.evaluate(() => window.heard.filter(({ type }) => type === "resize").map((message) => message.height));
    await eventually(async () => (await heights()).at(-1) === (await game.frame.evaluate(() => innerHeight)), true);
    // Each round trip gives a new height the time to be reported and followed.
    const waitRounds = async () => {
      for (let round = 0; round < 5; round++) await game.flushMessages();
    };
    await waitRounds();
    const settled = await heights();
    await waitRounds();
    assert.deepEqual(await heights(), settled);
    assert.ok(settled.length <= 4 && settled.at(-1) < 1000, `${settled}`);
    const hidden = await game.frame.evaluate(() => [document.documentElement, document.querySelector(".controls")].map((it) => it.scrollHeight - it.clientHeight));
    assert.deepEqual(hidden, [0, 0]);
  });
}

test("the fullscreen button is there only where the frame allows it, and works", async () => {
  const page = await openHost(frame("", 'id="allowed" allow="fullscreen" width="500" height="400"') + frame("", 'id="plain"'));
  const [allowed, plain] = [await framed(page, "#allowed"), await framed(page, "#plain")];
  await plain.click("more");
  assert.equal(await plain.button("fullscreen").count(), 0);
  await allowed.click("more", "fullscreen");
  await eventually(() => page.evaluate(() => document.fullscreenElement?.id), "allowed");
});
