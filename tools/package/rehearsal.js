// Plays the first race of a first visit, in an imitation of a browser. What is left out here still works, but holds
// the page up if it comes before the second part of the wasm has. tests/browser/first-visit.test.js checks the result.
import { setTimeout as pause } from "node:timers/promises";
import { Window } from "happy-dom";

/** @typedef {{ taps: string, drags: string, result: string }} Scene Presses in variant 1, and the `data-result` that they lead to. */

/** The shortest way for both sides, but for the last move of each. */
const NEARLY_HOME = "d1f2 d8e7 f2h3 f8d7 g1e3 b8c7 c1d2 d7b8 e1d1 e8d8 d2e1 c7d7 e3c1 d7e8";

/** @type {Scene[]} */
export const SCENES = [
  // Each kind of piece, each kind of refusal, a side that presses out of turn, and pieces that come home.
  {
    taps: "e4 a8 b1 b1 b1 b2 a1 a6 a1 b1 c1 c3 d1 d3 e1 f3 f1 f3 g1 g3 h1 g2 a1 a2 a2 a2 b1 a8 a3 a8 a7 d1 c3 g8 f6 e1 d1 e8 e7 c1 d2 c8 d7 d2 e1 b8 c8",
    drags: "f1h3 f8e6 b1b3 a2a1 a1a2 a7a8 c3e4 d8c7 g1d4 e7d8 h1h4 h8h5 a1a8",
    result: "none",
  },
  { taps: "e4", drags: `${NEARLY_HOME} h3g1 e7f8`, result: "draw" },
  { taps: "e4", drags: `${NEARLY_HOME} h3g1 e7d6 a1a2 d6f8`, result: "white" },
  { taps: "e4", drags: `${NEARLY_HOME} a1a2 e7f8 a8a7 a2a1 h3g1`, result: "black" },
];

/** Runs in the page. Adds what the imitation lacks, and takes chance and time out, so that every build is the same. */
function equip() {
  /** @type {any} It has every property, and takes every call. */
  const anything = new Proxy(function () {}, {
    get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : anything),
    apply: () => anything,
    construct: () => anything,
    set: () => true,
  });
  const voices = ["ro-RO", "ro", "en-US"].map((lang) => ({ name: "A voice (enhanced)", lang, localService: true, default: false }));
  const clock = { now: 0, step: 0 };
  Object.assign(self, {
    clock,
    Window: { [Symbol.hasInstance]: (/** @type {unknown} */ value) => value === self },
    AudioContext: function () {
      return new Proxy({ state: "suspended", resume: async () => {} }, { get: (own, name) => Reflect.get(own, name) ?? anything });
    },
    Audio: function () {
      return { setSinkId: () => Promise.reject(new Error("No speaker")) };
    },
    speechSynthesis: { getVoices: () => voices, cancel() {}, speak() {} },
    SpeechSynthesisUtterance: anything,
  });
  Object.defineProperties(navigator, { storage: { value: { persist: async () => true } }, audioSession: { value: {} }, maxTouchPoints: { value: 5 } });
  Object.assign(document, { fullscreenEnabled: true, hasFocus: () => true });
  Object.assign(Element.prototype, { setPointerCapture() {} });
  Math.random = () => 0.5;
  Date.now = () => 1.8e12 + (clock.now += clock.step);
  Object.defineProperty(self, "performance", { value: { now: () => clock.now, getEntriesByType: () => [{ type: "navigate" }] } });
}

/**
 * Runs in the page.
 * @param {Scene} scene
 * @param {() => Promise<void>} settle
 */
async function play({ taps, drags }, settle) {
  const { clock } = /** @type {any} */ (self);
  /** @param {string} name */
  const square = (name) => /** @type {HTMLElement} */ (document.querySelector(`[data-square=${name}]`));
  /** @type {(target: EventTarget, event: Event) => Promise<void>} */
  const send = (target, event) => {
    target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: (clock.now += 100) }));
    return settle();
  };
  /** @type {(type: string, name: string, pointerType: string) => Promise<void>} */
  const point = (type, name, pointerType) => {
    document.elementFromPoint = () => square(name);
    const [clientX, clientY] = [name.charCodeAt(0) * 50, Number(name[1]) * 50];
    return send(square(name), new PointerEvent(type, { bubbles: true, cancelable: true, pointerType, clientX, clientY, detail: 1 }));
  };
  /** @type {(from: string, to: string, pointerType: string) => Promise<void>} */
  const drag = async (from, to, pointerType) => {
    for (const type of ["pointermove", "pointerdown", "mousedown", "contextmenu"]) await point(type, from, pointerType);
    for (const type of ["pointermove", "pointermove", "pointerup", "click"]) await point(type, to, pointerType);
  };

  for (const name of taps.split(" ")) await drag(name, name, "touch");
  for (const move of drags.split(" ")) await drag(move.slice(0, 2), move.slice(2), "mouse");
  for (const type of ["pointerdown", "pointercancel"]) await point(type, "a1", "touch");
  speechSynthesis.onvoiceschanged?.(new Event("voiceschanged"));
  square("a1").click();
  square("a1").focus();
  for (const key of ["Tab", "Enter", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", " ", "Escape"]) {
    await send(document.activeElement ?? document.body, new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  }
  for (const type of ["resize", "visibilitychange", "pagehide"]) await send(self, new Event(type));
  // Yew takes another way through a render that is slow.
  clock.step = 20;
  square("a1").click();
}

/**
 * @param {Buffer} wasm
 * @param {string} glue
 * @param {Scene} scene
 * @returns {Promise<WebAssembly.Exports>}
 */
export async function rehearse(wasm, glue, scene) {
  const page = new Window({ url: "https://school.example/", console });
  page.document.write('<link rel="manifest"><meta data-scheme="light"><div id="game"></div>');
  page.eval(`(${equip})(); ${glue}`);
  const { exports } = page.eval(`(bytes) => {
    const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), pozitiaInitialaGlue.browserImports());
    pozitiaInitialaGlue.runMain(instance);
    return instance;
  }`)(wasm);
  // Both pauses let the game's short timers run out.
  await pause(200);
  await page.eval(`(${play})`)(scene, () => pause(1));
  await pause(200);
  const moves = page.document.querySelector("[data-moves]")?.textContent;
  const result = page.document.querySelector("[data-game]")?.getAttribute("data-result");
  await page.happyDOM.close();
  if (!Number(moves) || result !== scene.result) throw new Error(`A rehearsal ended in "${result}" after ${moves} moves: ${scene.drags}`);
  return exports;
}
