// The browser and the servers that every test file shares, and the way to open the release build in them.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launchChromium } from "../../../tools/chromium.js";
import { replyWith, replyWithFile, serve } from "../../../tools/server.js";
import { Game } from "./game.js";

/** For `init`. As in Safari before 16.4, the page must then fetch the stylesheet that it holds. */
export const cannotMakeSheets = () => delete Document.prototype.adoptedStyleSheets;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const browser = await launchChromium();
const ordinary = await serve(dist);
const [cleanUps, crashes] = [[], []];

export const origin = ordinary.origin;

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  assert.deepEqual(crashes.splice(0), [], "uncaught errors in the page");
});

after(async () => {
  await browser.close();
  ordinary.close();
});

export function dist(path) {
  return replyWithFile("dist", path);
}

/** Another loopback origin, for the length of one test. */
export async function server(answer) {
  const started = await serve(answer);
  cleanUps.push(started.close);
  return started.origin;
}

export async function newPage({ init, allowsCrash, hasClock, ...settings } = {}) {
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, serviceWorkers: "block", ...settings });
  cleanUps.push(() => context.close());
  context.setDefaultTimeout(20_000);
  if (!allowsCrash) context.on("weberror", (thrown) => crashes.push(thrown.error().message));
  if (hasClock) await context.clock.install();
  if (init) await context.addInitScript(init);
  return context.newPage();
}

/** `settings` are Playwright's, and also `init`, a script to run first, `hasClock`, which lets a test wind time on, and `at`, the page's address. */
export async function open(query = "", { at = `${origin}/`, ...settings } = {}) {
  return visit(await newPage(settings), query ? `${at}?${query}` : at);
}

export async function visit(page, address) {
  await page.goto(address);
  return Game.in(page);
}

/** A page with this body, on an origin of its own. It keeps every message that it gets in `heard`. */
export async function openHost(body, settings = {}) {
  const html = (host) => `<!doctype html><meta charset="utf-8"><body style="margin: 0">${typeof body === "function" ? body(host) : body}`;
  const host = await server((path) => replyWith("page.html", path === "/" ? html(host) : "<!doctype html><h1>Another page</h1>"));
  const page = await newPage(settings);
  await page.addInitScript(() => {
    window.heard = [];
    addEventListener("message", ({ data }) => data !== "pong" && window.heard.push(data));
  });
  await page.goto(host);
  return page;
}

/** The game in the page's first frame, or in the one that `selector` finds. */
export async function framed(page, selector = "iframe") {
  return Game.in(await (await page.waitForSelector(selector)).contentFrame());
}
