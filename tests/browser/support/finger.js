// Real touches, as a touch screen sends them.
import { afterDoubleTap, sleep } from "./game.js";

export async function fingerOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);
  const send = (phase, points, more) => devtools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints: points.map((point, id) => ({ ...point, id })), ...more });
  const touch = (phase, ...points) => send(phase, points);
  const slide = async (from, to) => {
    await touch("Start", from);
    for (let step = 1; step <= 8; step++) await touch("Move", { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 });
  };

  /** Two taps 150 ms apart by their own timestamps, however busy the machine is. The second lands a little off. */
  const tapTwice = async (selector) => {
    await game.find(selector).scrollIntoViewIfNeeded();
    const [{ x, y }, start] = [await game.centre(selector), Date.now() / 1000];
    for (const [delay, off] of [[0, 0], [0.15, 4]]) {
      // No event may bear a time that has yet to come.
      await sleep(Math.max(0, (start + delay + 0.04) * 1000 - Date.now()));
      await send("Start", [{ x: x + off, y: y + off }], { timestamp: start + delay });
      await send("End", [], { timestamp: start + delay + 0.04 });
      await game.drawn();
    }
    await afterDoubleTap();
  };
  return { devtools, touch, slide, tapTwice };
}
