// Starts the wasm. It is a classic script, since a sandboxed frame or a file on disk may not load modules.
import start from "wasm-glue";

const wasmAddress = document.currentScript?.dataset.wasm ?? "";
/** Only the whole site has one. */
const workerAddress = document.currentScript?.dataset.worker;
/** The teacher's page has a second one, for its own files. */
const ownWorkerAddress = document.currentScript?.dataset.ownWorker;
const hasNoOrigin = self.origin === "null" || location.protocol === "file:";

/** @returns {Promise<Response | BufferSource>} */
async function fetchWasm() {
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`${wasmAddress}: ${response.status}`);
  // Compiling while it downloads works only under the right type, which not every server sends.
  return response.headers.get("Content-Type") === "application/wasm" ? response : response.arrayBuffer();
}

/** A page with no origin may not fetch, but may still run a script, so the build also offers the wasm as one. */
function loadWasmScript() {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${wasmAddress}.js` });
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  });
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

async function getWasm() {
  if (!self.pozitiaInitialaWasm) {
    try {
      return await fetchWasm();
    } catch (error) {
      if (!hasNoOrigin) throw error;
      await loadWasmScript();
    }
  }
  return decode(self.pozitiaInitialaWasm ?? "");
}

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

async function run() {
  await stylesheetSettled();
  if (!isStyled() || !self.PointerEvent) throw new Error("The stylesheet is missing, or the browser is too old");
  await start({ module_or_path: await getWasm() });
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
