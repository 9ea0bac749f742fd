import assert from "node:assert/strict";
import { test } from "node:test";
import { HOME, drawnGame, eventually, shortestWay } from "./support/game.js";
import { open } from "./support/site.js";

const stars = (game) => game.find("[data-stars]").getAttribute("data-stars");

test("the grown-ups' switch gives a duel hints and undo, unless the link has removed them", async () => {
  const [game, strict] = [await open(), await open("hints=0")];
  await game.click("menu", "adults", "allow-hints", "close");
  assert.equal(await game.find("[data-action=hint], [data-action=undo]").count(), 2);
  await strict.click("menu", "adults");
  assert.equal(await strict.button("allow-hints").count(), 0);
});

test("undo takes back the computer's reply too", async () => {
  const game = await open("mode=computer");
  const start = await game.get("fen");
  await game.play("b1c3");
  await eventually(() => game.panels("moves"), ["1", "1"]);
  await game.click("undo");
  assert.deepEqual(await game.get("fen", "turn"), [start, "white"]);
});

test("the computer that is chosen in the menu plays its level to the end", async () => {
  const game = await open();
  await game.click("menu", "mode-computer", "side-black", "level-3", "play");
  await game.finish(["black"]);
  assert.deepEqual([await game.panels("moves"), await game.get("fen", "result"), await stars(game)], [["8", "8"], [HOME, "draw"], "3"]);
});

test("the review finds the wasted moves, adds them up, and shows a solution to a child who doubts par", async () => {
  const game = await open("mode=solo");
  await game.play("a1a2 a2a3 a3a1");
  await game.finish();
  await game.click("review");
  await eventually(() => game.find("[data-waste]").evaluateAll((moves) => moves.map(({ dataset }) => dataset.waste).join("")), "21000000000");
  assert.match(await game.text(), /Ta1–a2 pierde 2 mutări\. Mai bine: [RDTNC][a-h]1–.*11 − 8 = 3 mutări în plus/s);
  await game.click("review-following");
  assert.deepEqual([await game.get("fen"), await game.text("[data-home-count]")], ["8/8/8/8/8/8/R7/1NKNQBBR", "3"]);
  await game.click("solution");
  await eventually(() => game.text(".bubble"), /Mai repede nu se poate/);
  assert.deepEqual([await game.get("fen"), await game.find("[data-waste='0']").count()], ["8/8/8/8/8/8/8/RNBQKBNR", 8]);
});

test("Random gives new starts whose sides differ and have the same par", async () => {
  const game = await open();
  const seen = new Set([await game.get("fen")]);
  for (let count = 0; count < 6; count++) {
    await game.click("random", "roll-3");
    await eventually(async () => seen.has(await game.get("fen")), false);
    const fen = await game.get("fen");
    seen.add(fen);
    const pars = ["white", "black"].map((side) => String(shortestWay(fen, side).length));
    await eventually(() => game.panels("par"), [pars[1], pars[0]]);
    assert.notEqual(fen.toUpperCase(), fen.toUpperCase().split("/").reverse().join("/"));
  }
  assert.equal(await game.get("variant"), "custom");
});

test("the wasm's memory stays under 32 MB and doesn't grow over 200 games", async () => {
  const init = () => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memory ??= made.instance.exports.memory;
      return made;
    };
  };
  const game = await open("hints=1", { init });
  const squares = drawnGame(await game.get("fen")).join("").match(/../g);
  const playGames = (count) => game.page.evaluate(async (script) => {
    const press = async (selector) => {
      for (let tasks = 0; tasks < 100 && !document.querySelector(selector); tasks++) await window.nextTask();
      await document.querySelector(selector).click();
    };
    for (let played = 0; played < script.count; played++) {
      for (const name of ["random", "roll-3", "variant-1", "hint"]) await press(`[data-action=${name}]`).then(window.nextTask);
      for (const square of script.squares) await press(`[data-square=${square}]`);
      for (const name of ["review", "review-close"]) await press(`[data-action=${name}]`).then(window.nextTask);
    }
    return window.memory.buffer.byteLength;
  }, { count, squares });
  const warm = await playGames(20);
  assert.equal(await playGames(200), warm);
  assert.ok(warm < 32e6, `${warm} bytes`);
});
