// Starts the wasm. It is a classic script, since a sandboxed frame or a file on disk may not load modules.
import { canDownloadNow } from "./download.js";
import { keepControl, keepSquares } from "./early-presses.js";
import { showFirstScreen } from "./first-screen.js";
import { startEarly, startWhole } from "./parts.js";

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

function isStyled() {
  return getComputedStyle(document.documentElement).getPropertyValue("--ink") !== "";
}

/** Safari doesn't hold a script back for a stylesheet in the body. Once the page has loaded, none is on its way. */
function stylesheetSettled() {
  return new Promise((resolve) => {
    if (isStyled() || document.readyState === "complete") resolve(undefined);
    document.querySelector("link[rel=stylesheet]")?.addEventListener("load", resolve);
    addEventListener("load", resolve);
  });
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

/** The race needs only the first part of the wasm, and it takes over from the screen that the build drew. */
async function startBehindFirstScreen() {
  const [playSquares, control] = [keepSquares(), keepControl()];
  const canStartEarly = addresses.wasm.length > 1 && canDownloadNow();
  const complete = await (canStartEarly ? startEarly(addresses, fail) : startWhole(addresses));
  await gameDrawn();
  playSquares();
  control.mark();
  if (complete) await complete();
  control.play();
}

async function run() {
  await stylesheetSettled();
  if (!isStyled() || !self.PointerEvent) throw new Error("The stylesheet is missing, or the browser is too old");
  if (showFirstScreen()) await startBehindFirstScreen();
  else await startWhole(addresses);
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
