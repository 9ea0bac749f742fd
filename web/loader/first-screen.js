// Shows the race as the build drew it, until the game runs, and keeps what is pressed on it meanwhile.

const CONTROL = "button, select";

/** Whether the game is sure to open on the screen that the build drew: no link, no host and nothing stored. */
function isPlainFirstVisit() {
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // A page from the cache has its wasm there too, and drawing twice would only delay the game.
  if (location.search || location.hash || parent !== self || page?.transferSize === 0) return false;
  try {
    return ![localStorage, sessionStorage].flatMap(Object.keys).some((key) => key.startsWith("pozitia-initiala"));
  } catch {
    // The game opens with a warning that it can't save.
    return false;
  }
}

/** Says whether it has shown the screen. */
export function showFirstScreen() {
  const drawn = /** @type {HTMLTemplateElement | null} */ (document.querySelector("#first-screen"));
  const isShown = drawn !== null && isPlainFirstVisit();
  if (isShown) document.querySelector(".waiting")?.replaceWith(drawn.content);
  return isShown;
}

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

/**
 * A selector that finds the same square or control in the running game.
 * @param {EventTarget | null} target
 * @param {string} kind
 */
function nameOf(target, kind) {
  const element = target instanceof Element ? target.closest(kind) : null;
  const name = ["data-square", "data-action"].find((attribute) => element?.hasAttribute(attribute));
  return name && `[${name}="${element?.getAttribute(name)}"]`;
}

/** @param {EventTarget | null} target */
const squareOf = (target) => nameOf(target, "[data-square]");

/** The rules are in the wasm, so each press is only marked here. The game judges it once it runs. */
export function keepPresses() {
  /** @type {string[]} */
  const squares = [];
  /** @type {{ control?: string, value?: string, focused?: string }} */
  const last = {};
  /** @type {{ square: string, wasInHand: boolean } | undefined} */
  let held;
  let isRunning = false;

  function mark() {
    for (const square of document.querySelectorAll("[data-square]")) square.toggleAttribute("data-kept", squares.slice(-2).includes(squareOf(square) ?? ""));
  }

  /** @param {string} square */
  function press(square) {
    if (isRunning) return find(square)?.click();
    squares.push(square);
    mark();
  }

  /** @type {{ [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void }} */
  const listeners = {
    pointerdown({ target, button }) {
      const square = button === 0 && squareOf(target);
      if (!square) return;
      held = { square, wasInHand: squares[squares.length - 1] === square };
      if (!held.wasInHand) press(square);
    },
    // The finger is scrolling the page.
    pointercancel() {
      if (held && !held.wasInHand) squares.pop();
      held = undefined;
      mark();
    },
    click({ target, detail }) {
      // A screen reader clicks with no pointer.
      const square = detail === 0 && squareOf(target);
      if (square) press(square);
      const button = nameOf(target, "button");
      if (button) Object.assign(last, { control: button, value: undefined });
    },
    keydown({ target, key, repeat }) {
      const square = ["Enter", " "].includes(key) && !repeat && squareOf(target);
      if (square) press(square);
    },
    change({ target }) {
      Object.assign(last, { control: nameOf(target, "select"), value: /** @type {HTMLSelectElement} */ (target).value });
    },
    focusin({ target }) {
      last.focused = nameOf(target, `[data-square], ${CONTROL}`);
    },
  };
  const entries = /** @type {[string, EventListener][]} */ (Object.entries(listeners));
  for (const [type, listener] of entries) addEventListener(type, listener);

  // This one stays, since the game may start in the middle of a drag.
  addEventListener("pointerup", ({ clientX, clientY }) => {
    const square = held && squareOf(document.elementFromPoint(clientX, clientY));
    if (square && (square !== held?.square || held.wasInHand)) press(square);
    held = undefined;
  }, true);

  return {
    playSquares() {
      isRunning = true;
      for (const [type, listener] of entries) removeEventListener(type, listener);
      squares.forEach(press);
      if (last.focused) find(last.focused)?.focus({ preventScroll: true });
    },
    /** Only the last one, since the child saw no answer to the others. */
    playControl() {
      const control = last.control && find(last.control);
      if (!control) return;
      if (last.value === undefined) control.click();
      else Object.assign(control, { value: last.value }).dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
}
