// Plays the game as an outsider would: through the page's attributes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

export { sleep };

/** A little over the game's own limit, after which a second press on one spot is no longer half of a double tap. */
const DOUBLE_TAP_MS = 500;

/** Waits until a press can no longer be taken for the second half of the one that ended at `time`. */
export const afterDoubleTap = (time = Date.now()) => sleep(Math.max(0, time + DOUBLE_TAP_MS - Date.now()));

/** Each rook is one move from home. */
export const ROOKS = "fen=8/8/r7/8/8/R7/8/8";
export const HOME = "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR";

/** Waits until `read` gives the expected value, or a text that matches it. */
export async function eventually(read, expected) {
  const check = (value) => (expected instanceof RegExp ? assert.match(value, expected) : assert.deepEqual(value, expected));
  for (const deadline = Date.now() + 20_000; ; await sleep(25)) {
    try {
      return check(await read());
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export function askPar(input) {
  return execFileSync(`${process.env.CARGO_TARGET_DIR ?? "target"}/debug/examples/par`, { input, encoding: "utf8" });
}

/** A shortest way home for one side, from the solver's command line. */
export function shortestWay(fen, side) {
  const ranks = fen.split("/");
  const half = side === "white" ? ranks.slice(4) : ranks.slice(0, 4).reverse();
  const [, par, , ...moves] = askPar(half.join("/").toUpperCase()).trim().split(" ");
  assert.equal(moves.length, Number(par));
  return side === "white" ? moves : moves.map((move) => move.replace(/\d/g, (rank) => 9 - rank));
}

/** Both sides' shortest ways in turn, for a start with the same par on each side. */
export function drawnGame(fen) {
  const black = shortestWay(fen, "black");
  return shortestWay(fen, "white").flatMap((move, index) => [move, black[index]]);
}

export class Game {
  static async in(frame) {
    await frame.waitForSelector("[data-game]");
    // Taken now, since a test may stop the page's clock later.
    await frame.evaluate("{ const timer = setTimeout; window.nextTask = () => new Promise((resolve) => timer(resolve)); 0 }");
    return Object.assign(new Game(), { frame, page: frame.page?.() ?? frame });
  }

  /** On a busy machine Yew leaves the rest of a render for the next task. A press may also have led to another page. */
  async drawn() {
    await this.frame.evaluate("nextTask()").catch(() => {});
  }

  /** Sends a message from the host and one back. Messages keep their order, so all earlier ones have been handled by then. */
  async flushMessages() {
    await this.frame.evaluate(() => {
      addEventListener("message", function answer({ data }) {
        if (data !== "ping") return;
        removeEventListener("message", answer);
        requestAnimationFrame(() => parent.postMessage("pong", "*"));
      });
    });
    await this.page.evaluate(() => new Promise((resolve) => {
      addEventListener("message", ({ data }) => data === "pong" && resolve());
      frames[0].postMessage("ping", "*");
    }));
  }

  /** Waits for two frames, by when whatever a press began has started. */
  async painted() {
    await this.frame.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  }

  find(selector) {
    return this.frame.locator(selector);
  }

  square(name) {
    return this.find(`[data-square=${name}]`);
  }

  button(name) {
    return this.find(`[data-action=${name}]:not([aria-hidden=true] *)`);
  }

  async click(...buttons) {
    for (const name of buttons) {
      await this.press(this.button(name));
      if (name === "adults") await this.multiply();
    }
  }

  /** Answers the question that keeps children out. */
  async multiply() {
    const [, one, other] = /(\d+) × (\d+)/.exec(await this.text("label:has([data-field=answer])"));
    await this.find("[data-field=answer]").fill(` ${one * other}`);
    await this.find("[data-field=answer]").press("Enter");
    await this.button("teacher").waitFor();
    this.lastButton = undefined;
  }

  /** The game takes a quick press on the spot of the last button for the second half of a double tap, so this waits. */
  async press(control, { by = "click", isButton = true, ...options } = {}) {
    const [last, box] = [this.lastButton, isButton || this.lastButton ? await control.boundingBox() : null];
    const spot = box && { x: box.x + box.width / 2, y: box.y + box.height / 2, name: String(control) };
    const isEcho = last && spot && spot.name !== last.name && Math.max(Math.abs(spot.x - last.x), Math.abs(spot.y - last.y)) < 60;
    if (isEcho || (last && isButton && Math.max(last.y, spot?.y) > this.page.viewportSize().height)) await afterDoubleTap(last.time);
    await control[by](options);
    this.lastButton = isButton && spot ? { ...spot, time: Date.now() } : null;
    await this.drawn();
  }

  /** Presses each square of a text like `b1c3 g8`. */
  async play(squares) {
    for (const name of squares.match(/[a-h][1-8]/g) ?? []) await this.press(this.square(name), { force: true, isButton: false });
  }

  /** Plays best moves for the given sides until the game ends. */
  async finish(sides = ["white", "black"]) {
    const ways = {};
    for (;;) {
      await this.frame.waitForSelector([...sides, "none"].map((side) => `[data-turn=${side}]`).join());
      const [turn, fen] = await this.get("turn", "fen");
      if (turn === "none") return;
      ways[turn] ??= shortestWay(fen, turn);
      await this.play(ways[turn].shift());
      // On a busy machine the last move may not be drawn yet.
      if (ways[turn].length === 0) await this.frame.waitForSelector(`[data-game]:not([data-turn=${turn}])`);
    }
  }

  /** One attribute of `[data-game]`, or a list of several. */
  async get(...names) {
    const values = await this.find("[data-game]").evaluate((game, wanted) => wanted.map((name) => game.dataset[name]), names);
    return names.length === 1 ? values[0] : values;
  }

  /** White's and Black's value of a part of the panel. */
  panels(part) {
    return this.frame.evaluate((name) => ["white", "black"].map((side) => document.querySelector(`[data-panel=${side}] [data-${name}]`)?.textContent), part);
  }

  /** The squares that have an attribute, in alphabetical order. */
  marked(attribute) {
    return this.find(`[data-square][data-${attribute}]`).evaluateAll((squares) => squares.map(({ dataset }) => dataset.square).sort().join(" "));
  }

  text(selector = "[data-game]") {
    return this.find(selector).innerText();
  }

  async centre(selector) {
    const { x, y, width, height } = await (/^[a-h][1-8]$/.test(selector) ? this.square(selector) : this.find(selector)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async drag(from, to) {
    const [start, end] = [await this.centre(from), typeof to === "string" ? await this.centre(to) : to];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 4 });
    await this.page.mouse.up();
    await this.drawn();
  }

  /** Places a FEN rank's pieces from the tray, from file a on. */
  async place(letters, rank) {
    for (const [file, letter] of [...letters].entries()) {
      await this.press(this.find(`[data-tray=${letter}]`));
      await this.play(`${"abcdefgh"[file]}${rank}`);
    }
  }

  async reload() {
    await this.page.reload();
    await Game.in(this.frame);
  }
}
