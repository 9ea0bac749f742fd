import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, ROOKS, eventually } from "./support/game.js";
import { dist, framed, open, openHost, origin, server } from "./support/site.js";

test("a first visit opens on the two-player game, ready to play", async () => {
  const game = await open();
  assert.deepEqual(await game.get("fen", "variant", "turn", "result", "reason"), ["rkbbqnnr/8/8/8/8/8/8/RNKNQBBR", "1", "white", "none", undefined]);
  assert.equal(await game.find("[data-game] [data-square]").count(), 64);
  assert.equal(await game.marked("home"), "a1 a8 b1 c8 f1 g8 h1 h8");
  assert.equal(await game.square("c1").getAttribute("data-piece"), "K");
  assert.deepEqual([await game.panels("moves"), await game.panels("home-count")], [["0", "0"], ["4", "4"]]);
  assert.match(await game.text(), /acasă: 4 \/ 8.*Țintă:.*linia 1 \(alb\) · linia 8 \(negru\).*↺\s+Restart.*📖\s+Cum se joacă/s);
  const offered = await game.find("[data-action]:visible").evaluateAll((all) => all.map(({ dataset }) => dataset.action).join(" "));
  assert.equal(offered, "learn play-computer flip sound menu read-aloud variant-1 variant-2 variant-3 variant-4 random time restart rules");
  assert.equal(await game.find("[data-error], [data-clock], [role=dialog]").count(), 0);
});

test("the four variants play to a White win, a Black win, a draw and a loss on time, and then the next game and the results", async () => {
  const game = await open();
  await game.play("b1c3 a8a7 c3b1 a7a8 a1a2 a8a7 a2a1 a7a6");
  await game.finish();
  assert.deepEqual(await game.get("result", "reason", "fen", "turn"), ["white", "moves", HOME, "none"]);
  assert.match(await game.text(".result"), /Câștigă albul!.*mai puține mutări: 12 față de 13/s);

  await game.click("next");
  await game.play("f1e2");
  await game.finish();
  assert.deepEqual(await game.get("variant", "result"), ["2", "black"]);

  await game.click("next");
  await game.finish();
  assert.deepEqual([await game.get("result"), await game.panels("moves")], ["draw", ["15", "15"]]);
  assert.match(await game.text(), /✅ Gata!.*✅ Gata!.*Egalitate!/s);

  await game.click("next");
  await game.finish();
  await game.page.clock.install();
  await game.button("time").selectOption("60");
  await game.play("d4b3");
  await game.page.clock.runFor(61_000);
  assert.deepEqual(await game.get("variant", "result", "reason"), ["4", "white", "time"]);
  assert.match(await game.text(".result"), /Negrul a rămas fără timp/);

  assert.equal(await game.text("[data-action=next]"), "Jocul următor");
  await game.click("next");
  assert.equal(await game.get("mode"), "pawns");
  await game.click("back-to-game", "results");
  assert.match(await game.text("[role=dialog]"), /1.*Câștigă albul!.*2.*Câștigă negrul!.*3.*Egalitate!.*4.*Câștigă albul! Negrul a rămas fără timp/s);
  await game.click("play-again");
  assert.deepEqual(await game.get("variant", "result"), ["1", "none"]);
});

test("Restart is at once, and the game that it replaced can be brought back", async () => {
  const game = await open("", { viewport: { width: 360, height: 640 } });
  await game.play("b1c3");
  const played = await game.get("fen");
  // A second press must not land on the offer that the first one brings up.
  await game.button("restart").dblclick();
  assert.deepEqual(await game.panels("moves"), ["0", "0"]);
  await game.click("bring-back");
  assert.equal(await game.get("fen"), played);
  await game.click("variant-2");
  await game.play("h1g3");
  assert.equal(await game.button("bring-back").count(), 0);
});

test("the clock waits for the first move, pauses, and ends the game", async () => {
  const game = await open("time=60", { hasClock: true });
  await game.page.clock.runFor(2000);
  assert.deepEqual(await game.panels("clock"), ["1:00", "1:00"]);
  assert.match(await game.text(), /Ceasul pornește la prima mutare/);
  await game.play("b1c3");
  await game.click("pause");
  const paused = await game.panels("clock");
  await game.play("g8f6");
  await game.page.clock.runFor(2000);
  assert.deepEqual([await game.panels("clock"), await game.panels("moves")], [paused, ["1", "0"]]);
  await game.click("resume");
  await game.page.clock.runFor(61_000);
  await eventually(() => game.get("result", "reason"), ["white", "time"]);
  assert.deepEqual(await game.panels("clock"), ["1:00", "0:00"]);
});

test("no time is lost while the tab is hidden or the device sleeps", async () => {
  const game = await open("time=60");
  await game.page.clock.install();
  await game.page.clock.pauseAt(Date.now() + 60_000);
  const hide = (hidden) => game.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
  await game.play("b1c3");
  await hide(true);
  await game.page.clock.runFor(30_000);
  await hide(false);
  await game.page.clock.fastForward(600_000);
  await game.page.clock.runFor(5500);
  assert.deepEqual(await game.panels("clock"), ["1:00", "0:55"]);
});

test("the rules have diagrams, and leave the game as it was", async () => {
  const game = await open();
  await game.play("b1c3");
  await game.click("rules");
  assert.match(await game.text("[role=dialog]"), /Liniile.*colțuri.*culoarea ei.*Țintă.*Calul sare.*jumătatea lui.*Gata!.*egalitate.*fără timp/s);
  assert.ok((await game.find("[role=dialog] .diagram").count()) >= 12);
  assert.equal(await game.find("[data-square]").count(), 64);
  await game.click("close");
  assert.deepEqual(await game.panels("moves"), ["1", "0"]);
});

test("a bad option or position shows its cause, as text, over the default game", async () => {
  for (const [query, cause] of [
    ["variant=7", /variant.*„7”.*1 la 4/],
    ["time=<img src=x>", /time.*„<img src=x>”/],
    ["fen=8/8/8/8/8/8/8/B1B5", /doi nebuni pe aceeași culoare/],
    ["next=javascript:alert(1)", /next/],
  ]) {
    const game = await open(query);
    assert.match(await game.text("[data-error]"), cause);
    await game.play("b1c3");
    assert.deepEqual([await game.get("variant", "turn"), await game.find("img").count()], [["1", "black"], 0]);
  }
});

test("the button after variant 4 names another site, and opens it in the top window", async () => {
  const page = await openHost((host) => {
    const query = `variant=4&time=9&moves=d4b3&ended=time&next=${host.replace("127.0.0.1", "localhost")}/two`;
    return `<iframe src="${origin}/?${query}" width="900" height="600"></iframe>`;
  });
  const game = await framed(page);
  assert.equal(await game.text("[data-action=next] + *"), "localhost");
  await game.click("next");
  await page.waitForURL(/localhost:\d+\/two/);
});

test("the site starts from a sub-folder", async () => {
  const host = await server((path) => dist(path.startsWith("/school/chess/") ? path.slice("/school/chess".length) : "/none"));
  const game = await open(ROOKS, { at: `${host}/school/chess/` });
  await game.finish();
  assert.equal(await game.get("result"), "draw");
});

test("the pieces are drawings, so no font can change them", async () => {
  const game = await open();
  assert.doesNotMatch(await game.page.content(), /[\u2654-\u265f]/);
  const widths = await game.find(".piece use").evaluateAll((pieces) => pieces.map((piece) => piece.getBBox().width));
  assert.equal(widths.filter((width) => width > 50).length, 16);
});
