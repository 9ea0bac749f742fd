// Keeps the presses that the game can't take yet. The rules are in the wasm, so a press is only marked here.

/** Both as in src/components/input/gesture.rs. */
const [WOBBLE_PX, DOUBLE_TAP_MS] = [10, 450];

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

/**
 * Listens ahead of the game, and gives a function that stops it.
 * @param {{ [Type in keyof WindowEventMap]?: (event: WindowEventMap[Type]) => void }} listeners
 */
function listen(listeners) {
  const entries = /** @type {[string, EventListener][]} */ (Object.entries(listeners));
  for (const [type, listener] of entries) addEventListener(type, listener, true);
  return () => entries.forEach(([type, listener]) => removeEventListener(type, listener, true));
}

/**
 * @param {string} kind
 * @param {string[]} names
 */
function markOnly(kind, names) {
  for (const element of document.querySelectorAll(kind)) element.toggleAttribute("data-kept", names.some((name) => element.matches(name)));
}

/** Gives a function that presses the kept squares in the game, once that runs. */
export function keepSquares() {
  /** @type {string[]} */
  const squares = [];
  /** @type {{ square: string, isNew: boolean, down: PointerEvent } | undefined} */
  let held;
  /** @type {string | undefined} */
  let focused;
  let [isRunning, liftedAt] = [false, -Infinity];

  /** @param {string} square */
  function press(square) {
    if (isRunning) return find(square)?.click();
    squares.push(square);
    markOnly("[data-square]", squares.slice(-2));
  }

  const stopListening = listen({
    pointerdown(down) {
      const square = down.button === 0 && !held && squareOf(down.target);
      if (!square) return;
      held = { square, isNew: squares[squares.length - 1] !== square, down };
      if (held.isNew) press(square);
    },
    click({ target, detail }) {
      // A screen reader clicks with no pointer.
      const square = detail === 0 && squareOf(target);
      if (square) press(square);
    },
    keydown({ target, key, repeat }) {
      const square = ["Enter", " "].includes(key) && !repeat && squareOf(target);
      if (square) press(square);
    },
    focusin({ target }) {
      focused = nameOf(target, "[data-square], [data-action]");
    },
  });

  // These stay, since the game may start in the middle of a drag.
  listen({
    pointerup({ pointerId, clientX, clientY, timeStamp }) {
      if (held?.down.pointerId !== pointerId) return;
      const { square, isNew, down } = held;
      const hasMoved = Math.hypot(clientX - down.clientX, clientY - down.clientY) > WOBBLE_PX;
      const under = hasMoved ? squareOf(document.elementFromPoint(clientX, clientY)) : square;
      if (under && (under !== square || (!isNew && down.timeStamp - liftedAt > DOUBLE_TAP_MS))) press(under);
      [held, liftedAt] = [undefined, timeStamp];
    },
    // The finger is scrolling the page.
    pointercancel({ pointerId }) {
      if (held?.down.pointerId !== pointerId) return;
      if (held.isNew) squares.pop();
      if (!isRunning) markOnly("[data-square]", squares.slice(-2));
      held = undefined;
    },
  });

  return function playSquares() {
    isRunning = true;
    stopListening();
    squares.forEach(press);
    if (focused) find(focused)?.focus({ preventScroll: true });
  };
}

/** Any control may need the second part of the wasm. Only the last is kept, and only until the child goes on playing. */
export function keepControl() {
  /** @type {{ control: string, value?: string } | undefined} */
  let kept;
  const mark = () => markOnly("button, select", kept ? [kept.control] : []);

  /** @type {(event: Event, kind: string, value?: string) => void} */
  const keep = (event, kind, value) => {
    const control = nameOf(event.target, kind);
    if (!control) return;
    event.stopPropagation();
    kept = { control, value };
    mark();
  };
  /** @param {Event} event */
  const forgetAtSquare = ({ target }) => {
    if (squareOf(target)) kept = undefined;
    mark();
  };
  const stopListening = listen({
    click: (event) => keep(event, "button"),
    change: (event) => keep(event, "select", /** @type {HTMLSelectElement} */ (event.target).value),
    pointerdown: forgetAtSquare,
    keydown: forgetAtSquare,
  });

  function play() {
    stopListening();
    markOnly("button, select", []);
    const control = kept && find(kept.control);
    if (kept?.value === undefined) control?.click();
    else if (control) Object.assign(control, { value: kept.value }).dispatchEvent(new Event("change", { bubbles: true }));
  }
  return { mark, play };
}
