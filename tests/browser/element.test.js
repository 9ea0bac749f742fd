import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, ROOKS, eventually } from "./support/game.js";
import { framed, newPage, openHost, origin } from "./support/site.js";

const script = `<script src="${origin}/embed.js"></script>`;

/** A snippet of the embedding guide, by its heading, pointed at the test's server. */
function snippet(heading) {
  const section = readFileSync("docs/embedding.md", "utf8").split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  return /```html\n(.*?)```/s.exec(section)[1].replaceAll("https://example.org/pozitia-initiala", origin);
}

test("every snippet of the guide is run here", () => {
  assert.equal(readFileSync("docs/embedding.md", "utf8").match(/```html/g).length, 5);
});

for (const heading of ["One line", "A plain frame"]) {
  test(`the guide's "${heading}" gives a game`, async () => {
    const game = await framed(await openHost(snippet(heading)));
    await game.play("b1c3");
    assert.deepEqual([await game.get("turn"), await game.find("h1").count()], ["black", 0]);
  });
}

test("the guide's element tells the page the stars", async () => {
  const page = await openHost(snippet("The element"));
  await (await framed(page)).finish();
  await eventually(() => page.textContent("output"), "3 / 3");
});

test("the guide's messages load a position", async () => {
  const game = await framed(await openHost(snippet("Messages")));
  await eventually(() => game.get("variant"), "2");
});

test("the guide's frame for platforms speaks Canvas's and H5P's resize messages", async () => {
  const answerHello = `<script>addEventListener("message", ({ data, source }) => data.action === "hello" && source.postMessage(data, "*"))</script>`;
  const page = await openHost(answerHello + snippet("Canvas and H5P"));
  const wrapper = await (await page.waitForSelector("iframe")).contentFrame();
  const game = await framed(wrapper);
  assert.equal(await game.get("mode"), "solo");
  await eventually(async () => {
    const [heard, height] = [await page.evaluate(() => window.heard), await game.frame.evaluate(() => innerHeight)];
    const [canvas, h5p] = [heard.findLast(({ subject }) => subject === "lti.frameResize"), heard.findLast(({ action }) => action === "resize")];
    return [heard.some(({ action }) => action === "hello"), canvas.height - height, h5p.context, h5p.scrollHeight - height];
  }, [true, 0, "h5p", 0]);
});

test("two elements on a page don't mix", async () => {
  const page = await openHost(`${script}<pozitia-initiala id="one" fen="${ROOKS.slice(4)}"></pozitia-initiala>
    <pozitia-initiala id="other" variant="2" style="width: 400px"></pozitia-initiala>
    <script>events = []; for (const type of ["start", "move", "finish"]) addEventListener(type, ({ target }) => events.push(target.id + " " + type))</script>`);
  const [one, other] = [await framed(page, "#one iframe"), await framed(page, "#other iframe")];
  await one.finish();
  await page.evaluate(() => document.getElementById("other").setAttribute("variant", "3"));
  await eventually(() => page.evaluate(() => window.events), ["one move", "one move", "one finish", "other start"]);
  assert.deepEqual([await one.get("result"), await other.get("variant")], ["draw", "3"]);
  const heights = await page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.offsetHeight));
  const reported = await page.evaluate(() => window.heard.filter(({ type }) => type === "resize").map(({ height }) => height));
  assert.ok(heights[0] !== heights[1] && heights.every((height) => reported.includes(height)), `${heights} of ${reported}`);
});

test("a command given before the game is ready waits for it", async () => {
  const page = await openHost(`${script}<pozitia-initiala></pozitia-initiala><script>document.querySelector("pozitia-initiala").load({ variant: 4 })</script>`);
  const game = await framed(page);
  await eventually(() => game.get("variant"), "4");
});

test("the example lesson, even opened from a disk, moves on at next-game", async () => {
  const page = await newPage();
  await page.goto(pathToFileURL("dist/example.html").href);
  const game = await framed(page);
  await game.click("variant-4");
  await game.finish();
  await game.click("next");
  const memory = await Game.in(await (await page.waitForSelector("#after iframe")).contentFrame());
  assert.equal(await memory.get("mode"), "memory");
});

test("removing an attribute removes its option", async () => {
  const page = await openHost(`${script}<pozitia-initiala lang="en" theme="dark" next="/two" variant="4"></pozitia-initiala>`);
  const game = await framed(page);
  await page.evaluate(() => document.querySelector("pozitia-initiala").load({ lms: 1 }));
  await page.evaluate(() => ["lang", "theme", "next"].forEach((name) => document.querySelector("pozitia-initiala").removeAttribute(name)));
  await game.find("html[lang=ro][data-theme=auto]").waitFor();
  await game.finish();
  assert.equal(await game.find("button[data-action=next]").count(), 1);
  assert.equal(await game.frame.evaluate(() => localStorage.length), 0, "what load() has set stays");
});

test("a next that is given to load() leads where the attribute would", async () => {
  const page = await openHost(`${script}<pozitia-initiala></pozitia-initiala>`);
  const game = await framed(page);
  for (const [next, meant] of [["two.html", `${page.url()}two.html`], ["www.other.example/joc", "https://www.other.example/joc"]]) {
    await page.evaluate((address) => document.querySelector("pozitia-initiala").load({ variant: 4, time: 9, moves: "d4b3", ended: "time", next: address }), next);
    await eventually(() => game.button("next").evaluate((link) => link.href), meant);
  }
});

test("a load whose options can't be written as JSON gets an error", async () => {
  const page = await openHost(`${script}<pozitia-initiala></pozitia-initiala>`);
  await framed(page);
  await page.evaluate(() => {
    const loop = {};
    loop.self = loop;
    for (const options of [{ variant: 2n }, loop, { variant: NaN }, new Map([["variant", 2]]), { variant: () => 2 }]) document.querySelector("pozitia-initiala").load(options);
  });
  await eventually(() => page.evaluate(() => window.heard.filter(({ type }) => type !== "resize").map(({ type, code }) => code ?? type)), ["ready", ...Array(5).fill("bad-message")]);
});

test("frame.html reads a link as it is pasted", async () => {
  for (const query of ["variant=2&amp;mode=solo", "variant%3D2%26mode%3Dsolo", "variant=2&#038;mode=solo", "mode=solo&variant=%25202."]) {
    const page = await newPage();
    await page.goto(`${origin}/frame.html?${query}`);
    const game = await framed(page);
    assert.deepEqual([await game.get("variant", "mode"), await game.find("[data-error], h1").count()], [["2", "solo"], 0], query);
  }
});
