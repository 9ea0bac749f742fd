// Each snippet of the guides, in a stand-in for its kind of host. The stand-ins do what those hosts' sources say.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, eventually } from "./support/game.js";
import { snippets } from "./support/guide.js";
import { framed, newPage, open, openHost, origin } from "./support/site.js";

const [guide, romanianGuide] = [snippets(), snippets("docs/embedding.ro.md")];
const inner = async (page) => (await page.waitForSelector("iframe")).contentFrame();

/** The board and the main button lie within the host's outermost frame. */
async function assertInView(page, game) {
  const frame = await page.locator("iframe").boundingBox();
  for (const part of [game.find(".board"), game.button("next")]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= frame.y && y + height <= frame.y + frame.height, `${y} + ${height} in ${frame.height}`);
  }
}

test("the guides have no snippet beyond those that this file knows", () => {
  const run = ["One line", "The element", "A plain frame", "Google Sites", "WordPress", "Canvas and H5P", "H5P's Iframe Embedder", "Messages"];
  assert.deepEqual([Object.keys(guide), Object.keys(romanianGuide).length], [run, 4]);
});

for (const heading of ["One line", "A plain frame"]) {
  test(`the guide's "${heading}" gives a game that may fill the screen and copy`, async () => {
    const page = await openHost(guide[heading]);
    const game = await framed(page);
    await game.play("b1c3");
    assert.deepEqual([await game.get("turn"), await game.find("h1").count()], ["black", 0]);
    const mayCopy = await game.frame.evaluate(() => document.featurePolicy.allowsFeature("clipboard-write"));
    assert.deepEqual([mayCopy, await page.locator("iframe[allowfullscreen]").count()], [true, 1]);
  });
}

test("the Romanian guide's first snippet is the plain race, and leads to the next game", async () => {
  const page = await openHost((host) => Object.values(romanianGuide)[0].replace("https://example.org/jocul-2", `${host}/two`));
  const [game, host] = [await framed(page), page.url()];
  assert.deepEqual(await game.get("mode", "variant"), ["duel", "1"]);
  await game.click("variant-4");
  await game.finish();
  await game.click("next");
  await page.waitForURL(`${host}two`);
});

test("the Romanian guide's other snippets give their courses", async () => {
  for (const [snippet, count] of Object.values(romanianGuide).slice(1).map((text, index) => [text, [4, 2, 2][index]])) {
    const game = await framed(await openHost(snippet));
    assert.deepEqual([await game.find("[data-action^=task-]").count(), await game.find("[data-error]").count()], [count, 0]);
  }
});

test("the guide's element tells the page the stars", async () => {
  const page = await openHost(guide["The element"]);
  const game = await framed(page);
  await game.finish();
  await game.click("next");
  await game.finish();
  await eventually(() => page.textContent("output"), "3 / 3, 3 / 3");
});

test("the guide's messages load a position", async () => {
  const game = await framed(await openHost(guide.Messages));
  await eventually(() => game.get("variant"), "2");
});

test("in Google Sites' sandbox, which can't scroll or be left, Jocul următor opens a tab", async () => {
  const code = (host) => guide["Google Sites"].replace("https://example.org/two", `${host}/two`).replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const sandbox = "allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox";
  const page = await openHost((host) => `<iframe sandbox="${sandbox}" scrolling="no" width="340" height="600" srcdoc="${code(host)}"></iframe>`);
  const game = await framed(await inner(page));
  await game.finish();
  await assertInView(page, game);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), game.click("next")]);
  await eventually(() => tab.url(), `${page.url()}two`);
});

test("the guide's link for WordPress has nothing that it strips, and opens the course", async () => {
  assert.doesNotMatch(guide.WordPress, /<(?!\/?a\b)/);
  const page = await openHost(guide.WordPress);
  await page.click("a");
  const game = await Game.in(page);
  assert.deepEqual([await game.text("h1"), await page.title()], ["Tema 1", "Tema 1 · Poziția inițială"]);
});

test("H5P's Iframe Embedder, which encodes the address again and never resizes, shows both pages whole", async () => {
  const address = guide["H5P's Iframe Embedder"].trim();
  for (const [source, width, height] of [[address, 800, 600], [address.replace("?embed=1&", "frame.html?"), 1000, 500]]) {
    const page = await openHost(`<iframe src="${encodeURI(source)}" scrolling="no" width="${width}" height="${height}" style="border: 0"></iframe>`);
    const game = await framed(source === address ? page : await inner(page));
    await game.finish();
    assert.equal(await game.text("h1"), "Tema 1");
    await assertInView(page, game);
  }
});

const CANVAS = `addEventListener("message", ({ data }) => data.subject === "lti.frameResize" && (document.querySelector("iframe").height = data.height))`;
const H5P_RESIZER = `addEventListener("message", ({ data, source }) => {
  if (data.context === "h5p" && data.action === "hello") source.postMessage(data, "*"), (window.greeted = true);
  if (data.context === "h5p" && data.action === "resize" && window.greeted) document.querySelector("iframe").height = data.scrollHeight;
})`;

for (const [name, early, late] of [["Canvas", CANVAS, ""], ["an H5P resizer that loads late", "", H5P_RESIZER]]) {
  test(`${name} fits the guide's frame to the game`, async () => {
    const page = await openHost(`<script>${early}</script>${guide["Canvas and H5P"]}`, { viewport: { width: 1004, height: 1000 } });
    const game = await framed(await inner(page));
    // The resizer comes after the first greeting has gone unanswered.
    await page.waitForFunction(() => window.heard.some(({ context, action }) => context === "h5p" && action === "hello"));
    await page.evaluate(late);
    await eventually(async () => [await page.getAttribute("iframe", "height"), await game.frame.evaluate(() => innerHeight)], ["724", 724]);
    assert.equal(await game.get("mode"), "solo");
  });
}

test("a host hears next-game before its page goes, which it does whatever the host answers", async () => {
  const note = `<script>addEventListener("message", ({ data }) => { if (data.type === "next-game") {
    sessionStorage.heard = Number(sessionStorage.heard ?? 0) + 1;
    document.querySelector("pozitia-initiala").restart();
  } })</script>`;
  const page = await openHost(`${note}<script src="${origin}/embed.js"></script><pozitia-initiala variant="4" time="9" moves="d4b3" ended="time" next="two"></pozitia-initiala>`);
  const host = page.url();
  for (let presses = 1; presses <= 8; presses++) {
    await (await framed(page)).button("next").click();
    await page.waitForURL(`${host}two`);
    assert.equal(await page.evaluate(() => sessionStorage.heard), String(presses));
    await page.goto(host);
  }
});

test("an iPad gets no fullscreen button, and its silent switch leaves the game's own to decide", async () => {
  const init = () => (navigator.audioSession = { type: "auto" });
  const iPad = { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15", hasTouch: true, init };
  for (const [query, session] of [["embed=1", "playback"], ["embed=1&hide=sound", "auto"]]) {
    const game = await open(query, iPad);
    await game.play("b1c3");
    await game.click("more");
    assert.deepEqual([await game.button("fullscreen").count(), await game.page.evaluate(() => navigator.audioSession.type)], [0, session]);
  }
});

test("each page has a title for a chat, with no script run", async () => {
  const page = await newPage({ javaScriptEnabled: false });
  for (const name of ["", "frame.html", "example.html", "ghid.html", "guide.html", "pentru-site.html", "pentru-wordpress.html", "pozitia-initiala.html", "teacher.html"]) {
    await page.goto(`${origin}/${name}`);
    const tags = ["title", "description"].map((tag) => page.getAttribute(`meta[property="og:${tag}"]`, "content"));
    assert.ok((await Promise.all(tags)).every((text) => text.length > 10), name);
  }
});
