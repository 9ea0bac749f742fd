// <pozitia-initiala>: makes the game's frame, passes attributes as options, follows the game's height and turns its
// messages into DOM events. See docs/embedding.md.

const NAME = "pozitia-initiala";
const OPTIONS = ["variant", "fen", "time", "next", "mode", "side", "level", "hints", "embed", "lang", "theme", "lesson", "moves", "help", "used", "ended", "lms"];
const LASTING = ["embed", "lang", "theme", "next", "lms"];
const script = document.currentScript;
const gamePage = new URL("index.html", script instanceof HTMLScriptElement && script.src ? script.src : location.href);

class PozitiaInitiala extends HTMLElement {
  static get observedAttributes() {
    return OPTIONS;
  }

  constructor() {
    super();
    this.frame = document.createElement("iframe");
    this.frame.allow = "fullscreen; clipboard-write";
    // Set through the style object, which a strict CSP allows.
    Object.assign(this.frame.style, { display: "block", width: "100%", height: "600px", border: "0" });
    /** @type {object[] | null} Commands that wait for the game to be ready; null once it is. */
    this.waiting = [];
    /** @type {object | null} The `state` of the game's last message. */
    this.state = null;
    /** @type {Record<string, unknown>} What `load` has set for longer than one game. */
    this.loaded = {};
    this.gameOrigin = "";
    this.isReloadDue = false;
    this.hear = this.hear.bind(this);
  }

  connectedCallback() {
    const address = this.address();
    if (location.protocol.startsWith("http") && self.origin !== "null") address.searchParams.set("origin", self.origin);
    // A sandboxed host passes its sandbox on, and a file on disk has no origin either.
    this.gameOrigin = address.protocol.startsWith("http") && self.origin !== "null" ? address.origin : "null";
    this.waiting = this.waiting ?? [];
    this.frame.title = this.title || "Poziția inițială";
    this.frame.name = frameName();
    this.frame.src = address.href;
    this.style.display = this.style.display || (getComputedStyle(this).display === "inline" ? "block" : "");
    addEventListener("message", this.hear);
    this.append(this.frame);
  }

  disconnectedCallback() {
    removeEventListener("message", this.hear);
    this.frame.remove();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(name, before, now) {
    if (before !== now) delete this.loaded[name];
    if (before === now || !this.frame.isConnected || this.isReloadDue) return;
    // Attributes that are set together make one new game.
    this.isReloadDue = true;
    queueMicrotask(() => {
      this.isReloadDue = false;
      // `whole`, so that the option of an attribute that was removed goes too.
      this.send({ type: "load", options: { ...this.loaded, ...Object.fromEntries(this.address().searchParams) }, whole: true });
    });
  }

  /** The game's page, with the attributes over any options that `src` has. */
  address() {
    const address = new URL(this.getAttribute("src") ?? gamePage.href, document.baseURI);
    if (!/embed=[^&]/i.test(address.search)) address.searchParams.set("embed", "1");
    for (const [name, value] of Object.entries(this.options())) address.searchParams.set(name, value);
    return address;
  }

  options() {
    /** @type {Record<string, string>} */
    const options = {};
    for (const name of OPTIONS) {
      const value = this.getAttribute(name);
      // A bare attribute, as in `<pozitia-initiala hints>`, switches its option on.
      if (value !== null) options[name] = value === "" && (name === "hints" || name === "embed") ? "1" : value;
    }
    return withNextResolved(options);
  }

  /** @param {Record<string, string | number | boolean>} options */
  load(options) {
    const resolved = withNextResolved(options);
    for (const [name, value] of Object.entries(resolved ?? {})) if (LASTING.includes(name)) this.loaded[name] = value;
    this.send({ type: "load", options: resolved });
  }

  restart() {
    this.send({ type: "restart" });
  }

  pause() {
    this.send({ type: "pause" });
  }

  resume() {
    this.send({ type: "resume" });
  }

  getState() {
    this.send({ type: "get-state" });
  }

  /** @param {object} command */
  send(command) {
    if (this.waiting) return void this.waiting.push(command);
    const post = (/** @type {object} */ fields) => this.frame.contentWindow?.postMessage({ target: NAME, ...fields }, this.gameOrigin === "null" ? "*" : this.gameOrigin);
    try {
      post(command);
    } catch {
      // The options hold something that can't be sent, such as a function. The game answers these with its `error`.
      post({ ...command, options: false });
    }
  }

  /** @param {MessageEvent} event */
  hear({ source, origin, data }) {
    if (source === parent && source !== window && data?.context === "h5p") return this.hearH5p(data.action);
    const isFromGame = source === this.frame.contentWindow && (this.gameOrigin === "null" || origin === this.gameOrigin);
    if (!isFromGame || data?.source !== NAME || typeof data.type !== "string") return;
    this.state = data.state;
    if (data.type === "ready") {
      const commands = this.waiting ?? [];
      this.waiting = null;
      for (const command of commands) this.send(command);
      this.hearH5p("ready");
    }
    if (data.type === "resize" && Number.isFinite(data.height)) {
      this.frame.style.height = `${data.height}px`;
      this.resizeOwnFrame();
    }
    // A page would take a bubbling `resize` or `error` for the browser's own.
    this.dispatchEvent(new CustomEvent(data.type, { detail: data, bubbles: !["resize", "error"].includes(data.type) }));
    this.dispatchEvent(new CustomEvent(`${NAME}:${data.type}`, { detail: data, bubbles: true }));
  }

  /** @param {string} platform */
  resizesFor(platform) {
    return parent !== window && (this.getAttribute("resize") ?? "").toLowerCase().split(/[\s,]+/).includes(platform);
  }

  /**
   * H5P's resizer says `ready` when it loads, answers a `hello` with one, and says `resize` when its window changes.
   * @param {unknown} action
   */
  hearH5p(action) {
    if (!this.resizesFor("h5p")) return;
    if (action === "ready") parent.postMessage({ context: "h5p", action: "hello" }, "*");
    if (action === "hello" || action === "resize") this.resizeOwnFrame();
  }

  /** Asks the platform that frames this page to fit the frame to it. */
  resizeOwnFrame() {
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
    if (this.resizesFor("h5p")) parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
    if (this.resizesFor("canvas")) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }
}

/** Tells the game which page it is on, and whether that was opened or reloaded. A page in a frame can't tell. */
function frameName() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const how = ["reload", "back_forward"].includes(timing?.type) ? timing.type : "navigate";
  return parent === window ? `${NAME} ${how} ${location.host}${location.pathname}${location.search}` : "";
}

/** An address that is not relative, however it was pasted. src/link/address.rs has the same rule for a host's name. */
const ABSOLUTE = /^[^\w/.?#]*(https?[:%]|www\.|[\w.-]*\.(ro|com|org|net|edu|eu|hu|io|info|app|dev|school|club|online|site|example)\.?([:/?#]|$))/i;

/**
 * Within the frame, a relative `next` would lead from the game's folder and not from this page. Whatever is not a
 * relative address is passed on as it is, for the game to read or to explain.
 * @template {object} T
 * @param {T} options
 * @returns {T}
 */
function withNextResolved(options) {
  const [name, next] = Object.entries(options ?? {}).find(([key]) => key.trim().toLowerCase() === "next") ?? [];
  if (!name || typeof next !== "string" || !next.trim() || ABSOLUTE.test(next)) return options;
  try {
    return { ...options, [name]: new URL(next, document.baseURI).href };
  } catch {
    return options;
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, PozitiaInitiala);
