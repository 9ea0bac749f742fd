// Gives the game's frame its size, and asks a platform that frames the whole page to follow.

/** H5P's resizer may load long after the frame, and greets only frames that have `h5p` in their address. */
const GREETING_MS = 500;
const MOST_GREETINGS = 120;
/** About what a browser's own bars take from the screen. A framed page can't measure the window that it is in. */
const BARS_PX = 150;
/** In a frame that grows with its content, the window's height is no limit at first. */
const LEAST_FRAMED_PX = 280;

export class FrameFitter {
  /**
   * @param {HTMLElement} element
   * @param {HTMLIFrameElement} frame
   */
  constructor(element, frame) {
    this.element = element;
    this.frame = frame;
    this.wanted = 600;
    this.hasResizer = false;
    this.greeter = 0;
    this.hear = this.hear.bind(this);
    // Set through the style object, which a strict CSP allows. A width of 100% would shrink to 300px in a flex box.
    Object.assign(frame.style, { display: "block", width: "100vw", maxWidth: "100%", minWidth: "100%", border: "0" });
  }

  start() {
    this.fit();
    if (!this.resizesFor("h5p")) return;
    addEventListener("message", this.hear);
    let left = MOST_GREETINGS;
    this.greeter = window.setInterval(() => (this.hasResizer || left-- === 0 ? clearInterval(this.greeter) : greet()), GREETING_MS);
    greet();
  }

  stop() {
    removeEventListener("message", this.hear);
    clearInterval(this.greeter);
  }

  /** @param {number} height What the game would like. */
  follow(height) {
    this.wanted = height;
    this.fit();
    this.askPlatform();
  }

  /** The frame is never taller than the window, unless that is a frame which is known to follow. */
  fit() {
    const { style } = this.frame;
    style.height = `${this.hasResizer ? this.heightToAskFor() : this.wanted}px`;
    // The second is a phone's window with its bars showing. An older browser refuses it, and keeps the first.
    for (const limit of ["100vh", "100svh"]) style.maxHeight = this.hasResizer ? "" : limit;
    style.minHeight = parent === window || this.element.hasAttribute("resize") ? "" : `${LEAST_FRAMED_PX}px`;
  }

  heightToAskFor() {
    return Math.min(this.wanted, Math.max(screen.availHeight - BARS_PX, LEAST_FRAMED_PX));
  }

  askPlatform() {
    const cutOff = this.heightToAskFor() - this.frame.offsetHeight;
    const height = Math.ceil(document.documentElement.getBoundingClientRect().height + cutOff);
    if (this.resizesFor("h5p")) parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
    if (this.resizesFor("canvas")) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }

  /**
   * H5P's resizer says `ready` when it loads, answers a `hello` with one, and says `resize` when its window changes.
   * @param {MessageEvent} event
   */
  hear({ source, data }) {
    if (source !== parent || data?.context !== "h5p") return;
    if (data.action === "ready") greet();
    if (data.action === "hello") this.hasResizer = true;
    if (data.action === "hello" || data.action === "resize") this.follow(this.wanted);
  }

  /** @param {string} platform */
  resizesFor(platform) {
    return parent !== window && (this.element.getAttribute("resize") ?? "").toLowerCase().split(/[\s,]+/).includes(platform);
  }
}

function greet() {
  parent.postMessage({ context: "h5p", action: "hello" }, "*");
}
