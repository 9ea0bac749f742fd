// The screen that the build draws, the presses made on it, and the race on the first part of the wasm alone.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipped } from "../../tools/server.js";
import { Game, eventually, shortestWay, sleep } from "./support/game.js";
import { PHONE, cannotMakeSheets, dist, newPage, server, visit } from "./support/site.js";

const MOST_BYTES_UNTIL_IT_RUNS = 300_000;
const MOST_BYTES = 600_000;

/** The site, with each part of the wasm and any `others` held back until it is let through. `asked` lists the requests for the second. */
async function slowSite(settings, ...others) {
  const letThrough = {};
  const gates = Object.fromEntries(["game", "rest", ...others].map((part) => [part, new Promise((resolve) => (letThrough[part] = resolve))]));
  const at = `${await server((path) => Promise.resolve(gates[/^.(\w+)-/.exec(path)?.[1]]).then(() => dist(path)))}/`;
  const [page, asked] = [await newPage(settings), []];
  page.on("request", (request) => request.url().includes("/rest-") && asked.push(request.resourceType()));
  return { at, page, letThrough, asked };
}

async function stillScreen(settings) {
  const site = await slowSite(settings);
  await site.page.goto(site.at, { waitUntil: "commit" });
  await site.page.waitForSelector("[data-square=b1]");
  // `Game.in` would wait for the wasm.
  const still = Object.assign(new Game(), { frame: site.page, page: site.page });
  return { ...site, still, run: () => (site.letThrough.game(), Game.in(site.page)) };
}

test("a first visit downloads at most 300 KB gzipped until the game runs, and asks nothing of another site", async (t) => {
  const sizes = new Map();
  const at = `${await server(async (path) => {
    const packed = gzipped(await dist(path));
    sizes.set(path, packed.body.length);
    return { ...packed, headers: { ...packed.headers, "Cache-Control": "max-age=600" } };
  })}/`;
  const init = () => new MutationObserver(() => (self.runsAt ??= document.querySelector("[data-game]") ? performance.now() : undefined)).observe(document, { childList: true, subtree: true });
  const [page, asked] = [await newPage({ serviceWorkers: "allow", init }), []];
  page.context().on("request", (request) => asked.push(request.url()));
  const game = await visit(page, at);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await game.click("rules", "close", "menu", "lessons");
  await sleep(500);
  const early = await page.evaluate(() => performance.getEntries().filter((entry) => "transferSize" in entry && entry.startTime < self.runsAt).map(({ name }) => new URL(name).pathname));
  const [untilItRuns, whole] = [[...early, "/icon-32.png"], sizes.keys()].map((paths) => [...new Set(paths)].reduce((sum, path) => sum + sizes.get(path), 0));
  t.diagnostic(`${untilItRuns} bytes until the game runs, and ${whole} with the offline copy`);
  assert.deepEqual(asked.filter((address) => !address.startsWith(at)), []);
  assert.deepEqual(early.filter((path) => /rest-|woff2|worker/.test(path)), []);
  assert.ok(untilItRuns > MOST_BYTES_UNTIL_IT_RUNS / 2 && untilItRuns <= MOST_BYTES_UNTIL_IT_RUNS, `${untilItRuns} bytes`);
  assert.ok(whole > untilItRuns && whole <= MOST_BYTES, `${whole} bytes`);
});

for (const [device, settings] of [["phone", PHONE], ["tablet", {}]]) {
  test(`on a ${device}, the screen before the wasm is the game's own, and the board stays put when the game runs`, async () => {
    const { page, still, run } = await stillScreen(settings);
    const read = () => page.locator("main").evaluate((main) => [main, ...main.querySelectorAll("*")].map((element) => [
      element.tagName,
      element.children.length === 0 && element.textContent,
      Array.from(element.attributes, ({ name, value }) => `${name}=${value === name ? "" : value}`).filter((text) => text !== "data-game=").sort(),
    ]));
    const [drawn, corners] = [await read(), [await still.centre("a1"), await still.centre("h8")]];
    assert.deepEqual([await page.locator("[data-game]").count(), await page.locator("[data-on]").count()], [0, 16]);
    const missing = await page.locator("main use").evaluateAll((uses) => uses.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id)));
    assert.deepEqual(missing, []);
    const game = await run();
    assert.deepEqual(await read(), drawn);
    assert.deepEqual([await game.centre("a1"), await game.centre("h8")], corners);
  });
}

test("taps and drags made before the wasm has come are marked, and then played by the rules", async () => {
  const { still, run } = await stillScreen(PHONE);
  for (const name of ["b1", "c3"]) await still.square(name).tap();
  assert.equal(await still.marked("kept"), "b1 c3");
  await still.drag("g8", "f6");
  for (const name of ["a1", "b2"]) await still.square(name).tap();
  const game = await run();
  await eventually(() => game.get("fen"), "rkbbqn1r/8/5n2/8/8/2N5/8/R1KNQBBR");
  assert.deepEqual([await game.marked("refused"), await game.marked("kept")], ["b2", ""]);
});

test("before the game runs, a wobble, a double tap and a second finger make no press of their own", async () => {
  const { page, still, run } = await stillScreen(PHONE);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  const [a1, a2, b1, c3, g8] = await Promise.all(["a1", "a2", "b1", "c3", "g8"].map((name) => still.centre(name)));
  const edge = (a1.y + a2.y) / 2;
  await touch("Start", { x: a1.x, y: edge + 3 });
  await touch("Move", { x: a1.x, y: edge - 3 });
  await touch("End");
  await touch("Start", { ...b1, id: 1 });
  await touch("Start", { ...b1, id: 1 }, { ...g8, id: 2 });
  await touch("End");
  await Promise.all([touch("Start", c3), touch("End"), touch("Start", c3), touch("End")]);
  const game = await run();
  await eventually(() => game.get("fen"), "rkbbqnnr/8/8/8/8/2N5/8/R1KNQBBR");
  assert.deepEqual([await game.marked("selected"), await game.find("[data-message]").allInnerTexts().then((texts) => texts.join(""))], ["", ""]);
});

test("a drag that begins before the game runs ends in it", async () => {
  const { page, still, run } = await stillScreen();
  const [from, to] = [await still.centre("b1"), await still.centre("c3")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  const game = await run();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await eventually(() => game.marked("piece=N"), "c3 d1");
  assert.equal(await game.marked("selected"), "");
});

test("a key pressed before the game runs is kept, and so is the focus", async () => {
  const { page, still, run } = await stillScreen();
  await still.square("a1").press("Enter");
  const game = await run();
  await eventually(() => game.marked("selected"), "a1");
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  await eventually(() => game.marked("piece=R"), "a2 h1");
});

test("the last button pressed before the game runs takes effect, and the path has its art", async () => {
  const { page, still, run, letThrough } = await stillScreen();
  for (const name of ["variant-2", "learn"]) await still.button(name).click();
  letThrough.rest();
  const game = await run();
  await page.waitForSelector("[data-dialog=map]");
  assert.deepEqual([await game.get("variant"), await page.locator("#apple").count()], ["1", 1]);
});

for (const [device, settings, by, result, waste] of [["finger", PHONE, "tap", "draw", []], ["mouse", {}, "click", "white", ["a8a7", "a7a8"]]]) {
  test(`with a ${device}, the first race plays to its end and is kept, though the second part of the wasm never comes`, async () => {
    const { run, asked, page, letThrough } = await stillScreen(settings);
    await page.route("**/rest-*", (route) => route.abort());
    const game = await run();
    const fen = await game.get("fen");
    for (const name of "d4 h8 h8 g8 g1 g1 g1 g2 h5 a8 g1".split(" ")) await game.square(name)[by]({ force: true });
    await page.keyboard.press("Escape");
    // Long enough for the hand to come.
    await sleep(5500);
    const [white, black] = [shortestWay(fen, "white"), [...waste, ...shortestWay(fen, "black")]];
    for (const [index, move] of black.entries()) {
      for (const name of white[index]?.match(/../g) ?? []) await game.square(name)[by]({ force: true });
      await game.drag(...move.match(/../g));
    }
    await page.waitForSelector(".result");
    assert.deepEqual([await game.get("result"), asked.includes("xhr")], [result, false]);
    await page.unroute("**/rest-*");
    letThrough.rest();
    await page.reload();
    assert.deepEqual(await (await Game.in(page)).panels("moves"), [white, black].map((moves) => String(moves.length)));
  });
}

test("a button waits for the second part, and is forgotten if the child plays on", async () => {
  const { page, run, letThrough, asked } = await stillScreen();
  const game = await run();
  await game.click("variant-2");
  assert.equal(await game.find("[data-kept]").getAttribute("data-action"), "variant-2");
  await game.play("b1c3");
  assert.equal(await game.find("[data-kept]").count(), 0);
  await game.click("rules");
  letThrough.rest();
  await page.waitForSelector("[data-dialog=rules]");
  assert.deepEqual([await game.get("variant"), await game.panels("moves"), asked], ["1", ["1", "0"], ["fetch"]]);
});

test("a clock chosen before the game runs is set", async () => {
  const { still, run, letThrough } = await stillScreen();
  await still.button("time").selectOption("60");
  letThrough.rest();
  const game = await run();
  await eventually(() => game.panels("clock"), ["1:00", "1:00"]);
});

/** It needs the second part at once, and presses no button. */
const print = (game) => game.page.evaluate(() => dispatchEvent(new Event("beforeprint")));

test("printing before the second part has come waits for it, and gives the worksheet", async () => {
  const { page, run, letThrough, asked } = await stillScreen();
  const game = await run();
  await game.play("b1c3");
  page.on("request", (request) => request.resourceType() === "xhr" && letThrough.rest());
  await print(game);
  await page.waitForSelector(".for-print .diagram", { state: "attached" });
  assert.deepEqual([await page.locator("#rays").count(), asked], [1, ["fetch", "xhr"]]);
});

test("where the line drops between the parts, the race goes on, and the second part comes once it is back", async () => {
  const { page, run, letThrough } = await stillScreen();
  await page.route("**/rest-*", (route) => route.abort());
  const game = await run();
  await game.play("b1c3");
  await page.unroute("**/rest-*");
  letThrough.rest();
  await game.play("g8f6");
  await page.waitForSelector("#apple", { state: "attached" });
  assert.deepEqual(await game.panels("moves"), ["1", "1"]);
});

test("printing with no way to the second part gives the plain message, and trying again keeps every move", async () => {
  const { page, run, letThrough } = await stillScreen({ allowsCrash: true });
  await page.route("**/rest-*", (route) => route.abort());
  const game = await run();
  await game.play("b1c3 g8f6");
  await print(game);
  await page.getByRole("alert").getByText("Jocul nu poate merge acum").waitFor();
  await page.unroute("**/rest-*");
  letThrough.rest();
  await game.click("retry");
  await eventually(() => game.panels("moves"), ["1", "1"]);
});

test("where the stylesheet must be fetched, the first screen stays hidden until it has come", async () => {
  const { at, page, letThrough } = await slowSite({ init: cannotMakeSheets }, "style");
  await page.goto(at, { waitUntil: "commit" });
  await page.waitForSelector("main", { state: "attached" });
  const seen = async () => [await page.locator(".waiting svg").isVisible(), await page.locator("[data-square=b1]").isVisible()];
  assert.deepEqual(await seen(), [true, false]);
  letThrough.style();
  await eventually(seen, [false, true]);
});

test("a browser that can't hold the page up for the second part starts only once it has both", async () => {
  const init = () => (WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: () => { throw new RangeError("larger than 4KB"); } }));
  const { page, still, letThrough } = await stillScreen({ init });
  for (const name of ["b1", "c3"]) await still.square(name).click();
  letThrough.game();
  await sleep(1000);
  assert.equal(await page.locator("[data-game]").count(), 0);
  letThrough.rest();
  const game = await Game.in(page);
  await eventually(() => game.panels("moves"), ["1", "0"]);
});

for (const [cause, ending, init] of [
  ["a link to another game", "?variant=2"],
  ["a saved game", "", () => location.host && localStorage.setItem("pozitia-initiala:2:player:1:game:", "{}")],
  ["a game saved by the first release", "", () => location.host && localStorage.setItem("pozitia-initiala", "{}")],
]) {
  test(`${cause} shows no piece and takes no press until the game runs`, async () => {
    const { at, page, letThrough } = await slowSite({ init });
    await page.goto(at + ending, { waitUntil: "commit" });
    await page.waitForSelector("[data-loader]");
    await sleep(300);
    assert.deepEqual([await page.locator(".waiting svg").count(), await page.locator("[data-square]").count()], [1, 0]);
    await page.locator(".waiting svg").click({ position: { x: 100, y: 500 } });
    Object.values(letThrough).forEach((open) => open());
    assert.equal(await (await Game.in(page)).marked("selected"), "");
  });
}

for (const file of ["index.html", "teacher.html"]) {
  test(`${file} doesn't say that it is slow while its first script is on the way`, async () => {
    const { at, page, letThrough } = await slowSite(PHONE, "loader");
    await page.goto(at + file, { waitUntil: "commit" });
    assert.ok(await page.locator(".slow").evaluate((words) => words.getBoundingClientRect().top >= innerHeight));
    Object.values(letThrough).forEach((open) => open());
  });
}
