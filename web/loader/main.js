// Starts the wasm. It is a classic script, since a sandboxed frame or a file on disk may not load modules.
import { canDownloadNow } from "./download.js";
import { keepControl, keepSquares } from "./early-presses.js";
import { isFromCache, showFirstScreen } from "./first-screen.js";
import { startEarly, startWhole } from "./parts.js";
import { applyStyles } from "./styles.js";

const { wasm = "", wasmScript = "", glue = "" } = document.currentScript?.dataset ?? {};
const addresses = { wasm: wasm.split(" "), wasmScript, glue };
/** Only the whole site has one. */
const workerAddress = document.currentScript?.dataset.worker;
/** The teacher's page has a second one, for its own files. */
const ownWorkerAddress = document.currentScript?.dataset.ownWorker;

async function keepForOfflineUse() {
  try {
    if (ownWorkerAddress) await navigator.serviceWorker.register(ownWorkerAddress, { scope: "teacher" });
    if (workerAddress) await navigator.serviceWorker.register(workerAddress);
  } catch {
    // Plain http, a sandbox or blocked storage: the game plays all the same.
  }
}

/** Where it costs no download, having the typeface first saves laying the game out again. */
async function styleWithTypeface() {
  await applyStyles();
  if (isFromCache) document.fonts.forEach((face) => face.load().catch(console.debug));
}

function gameDrawn() {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (document.querySelector("[data-game]")) resolve(observer.disconnect());
    }
    observer.observe(document.body, { childList: true, subtree: true });
    look();
  });
}

/**
 * The race needs only the first part of the wasm, and it takes over from the screen that the build drew.
 * @param {Promise<void>} styled
 */
async function startBehindFirstScreen(styled) {
  const [playSquares, control] = [keepSquares(), keepControl()];
  // The page has asked for the wasm already, so the first paint may go ahead.
  await new Promise((resolve) => setTimeout(resolve));
  const canStartEarly = addresses.wasm.length > 1 && canDownloadNow();
  const complete = await (canStartEarly ? startEarly(addresses, styled, fail) : startWhole(addresses, styled));
  await gameDrawn();
  playSquares();
  control.mark();
  if (complete) await complete();
  control.play();
}

async function run() {
  if (!self.PointerEvent) throw new Error("The browser is too old");
  const styled = styleWithTypeface();
  if (showFirstScreen(styled)) await startBehindFirstScreen(styled);
  else await startWhole(addresses, styled);
  // Not at once, so that it doesn't compete with the first paint of the game.
  setTimeout(keepForOfflineUse, 300);
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  // For web/guard.js, in case it has yet to arrive.
  document.documentElement.dataset.loader = "failed";
  dispatchEvent(new Event("pozitia-initiala-failure"));
}

document.documentElement.dataset.loader = "running";
// A panic reports itself, but running out of memory or stack only traps.
addEventListener("error", ({ error }) => error?.name === "RuntimeError" && fail(error));
addEventListener("unhandledrejection", ({ reason }) => reason?.name === "RuntimeError" && fail(reason));
run().catch(fail);
