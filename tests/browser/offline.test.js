import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "./support/game.js";
import { dist, newPage, open, server, visit } from "./support/site.js";

const kept = (game) => game.page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit the site works offline, with any options, and can be installed", async () => {
  let isDown = false;
  const at = `${await server((path) => (isDown ? { status: 503, headers: {}, body: "" } : dist(path.replace("/chess", ""))))}/chess/`;
  const first = await open("", { at, serviceWorkers: "allow" });
  await kept(first);
  const devtools = await first.page.context().newCDPSession(first.page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is a private window, which never installs.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await first.click("menu", "teacher", "guide");
  await first.page.waitForSelector("main h1");

  isDown = true;
  await first.page.context().setOffline(true);
  await first.page.reload();
  assert.match(await first.page.textContent("main h1"), /Ghid/);
  const game = await visit(first.page, `${at}?lesson=1`);
  await game.finish();
  assert.equal(await game.get("result"), "solved");
});

test("a new release waits until it is whole, and then replaces the old without touching the game in progress", async () => {
  /** The same site under other hashes, with a mark in its page. */
  const rehash = (text) => text.replace(/(style|guard|loader)-([0-9a-f]{10})/g, (_, name, hash) => `${name}-${[...hash].reverse().join("")}`);
  let [isNew, isWhole] = [false, false];
  const at = `${await server(async (path) => {
    if (!isNew) return dist(path);
    const reply = await dist(path.endsWith(".css") && !isWhole ? "/none" : rehash(path));
    if (!/\/$|index\.html|service-worker/.test(path)) return reply;
    return { ...reply, body: rehash(String(reply.body)).replace("<body>", '<body id="new">').replace(/"id":"/, '"id":"new') };
  })}/`;
  const game = await open("", { at, serviceWorkers: "allow" });
  await kept(game);
  await game.play("b1c3");
  const update = () => game.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => setTimeout(resolve, 20));
  });
  const release = () => game.page.evaluate(() => document.body.id || "old");

  isNew = true;
  await update();
  await game.reload();
  assert.equal(await release(), "old");

  isWhole = true;
  await eventually(async () => update().then(() => game.page.evaluate(async () => (await caches.keys()).length)), 2);
  await game.play("g8f6");
  assert.equal(await release(), "old");
  await update();
  await game.page.context().setOffline(true);
  await game.reload();
  assert.deepEqual([await release(), await game.panels("moves")], ["new", ["1", "1"]]);
});

test("a wasm that arrives cut short is not kept", async () => {
  let isCut = true;
  const at = `${await server(async (path) => {
    const reply = await dist(path);
    return path.endsWith(".wasm") && isCut ? { ...reply, body: reply.body.subarray(0, 1000) } : reply;
  })}/`;
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(`${at}pages.css`);
  const install = () => page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    while (!["activated", "redundant"].includes(installing.state)) await new Promise((resolve) => setTimeout(resolve, 20));
    return installing.state;
  });
  assert.equal(await install(), "redundant");
  isCut = false;
  assert.equal(await install(), "activated");
});
