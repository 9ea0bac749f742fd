// <pozitia-initiala>: makes the game's frame, passes attributes as options, follows the game's height and turns its
// messages into DOM events. See docs/embedding.md.

const NAME = "pozitia-initiala";
const OPTIONS = ["variant", "fen", "time", "next", "mode", "side", "level", "hints", "embed", "lang", "theme", "lesson", "moves", "help", "ended", "lms"];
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
    this.gameOrigin = "";
    this.isReloadDue = false;
    this.hear = this.hear.bind(this);
  }

  connectedCallback() {
    const address = new URL(this.getAttribute("src") ?? gamePage.href, document.baseURI);
    for (const [name, value] of Object.entries(this.options())) address.searchParams.set(name, value);
    if (location.protocol.startsWith("http") && self.origin !== "null") address.searchParams.set("origin", self.origin);
    // A sandboxed host passes its sandbox on, and a file on disk has no origin either.
    this.gameOrigin = address.protocol.startsWith("http") && self.origin !== "null" ? address.origin : "null";
    this.waiting = this.waiting ?? [];
    this.frame.title = this.title || "Poziția inițială";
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
   * @param {string} _name
   * @param {string | null} before
   * @param {string | null} now
   */
  attributeChangedCallback(_name, before, now) {
    if (before === now || !this.frame.isConnected || this.isReloadDue) return;
    // Attributes that are set together make one new game.
    this.isReloadDue = true;
    queueMicrotask(() => {
      this.isReloadDue = false;
      this.load(this.options());
    });
  }

  options() {
    /** @type {Record<string, string>} */
    const options = { embed: "1" };
    for (const name of OPTIONS) {
      const value = this.getAttribute(name);
      // A bare attribute, as in `<pozitia-initiala hints>`, switches its option on.
      if (value !== null) options[name] = value === "" && (name === "hints" || name === "embed") ? "1" : value;
    }
    // Within the frame, a relative address would lead from the game's folder and not from this page.
    if (options.next) options.next = resolve(options.next);
    return options;
  }

  /** @param {Record<string, string | number | boolean>} options */
  load(options) {
    this.send({ type: "load", options });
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
    if (this.waiting) this.waiting.push(command);
    else this.frame.contentWindow?.postMessage({ target: NAME, ...command }, this.gameOrigin === "null" ? "*" : this.gameOrigin);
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

/** @param {string} address An unreadable one is passed on as it is, for the game to explain. */
function resolve(address) {
  try {
    return new URL(address, document.baseURI).href;
  } catch {
    return address;
  }
}

if (!customElements.get(NAME)) customElements.define(NAME, PozitiaInitiala);
