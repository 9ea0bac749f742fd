// Gets the parts of the wasm, compiled, and their glue.

const hasNoOrigin = self.origin === "null" || location.protocol === "file:";

/** @param {string} text One character for each byte. */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * @param {string} address
 * @param {AbortSignal} [signal]
 */
export async function download(address, signal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  // Compiling while it downloads works only under the right type, which not every server sends.
  const canStream = response.headers.get("Content-Type") === "application/wasm" && "compileStreaming" in WebAssembly;
  return canStream ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Holds the page up until it has come, for a caller that can't wait in any other way.
 * @param {string} address
 */
export function downloadNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  // Such a request gives only text, and this character set leaves each byte as it is.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  return new WebAssembly.Module(bytesOf(request.responseText));
}

/** Before version 115, Chrome refuses even to look at more than 4 KB in that way, and a host can forbid the request. */
export function canDownloadNow() {
  const { featurePolicy } = /** @type {{ featurePolicy?: { allowsFeature(name: string): boolean } }} */ (document);
  if (hasNoOrigin || featurePolicy?.allowsFeature("sync-xhr") === false) return false;
  try {
    return !new WebAssembly.Module(new Uint8Array(5000));
  } catch (error) {
    return error instanceof WebAssembly.CompileError;
  }
}

/** @param {string} src */
function runScript(src) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src });
    script.addEventListener("load", resolve);
    script.addEventListener("error", reject);
    document.head.append(script);
  });
}

/**
 * It is four times the loader's size, and the first screen would wait for it if it were a part of that.
 * @param {string} address
 */
export async function downloadGlue(address) {
  if (!self.pozitiaInitialaGlue) await runScript(address);
}

/**
 * @param {string[]} addresses
 * @param {string} scriptAddress
 */
export async function downloadAll(addresses, scriptAddress) {
  if (!self.pozitiaInitialaWasm) {
    try {
      return await Promise.all(addresses.map((address) => download(address)));
    } catch (error) {
      if (!hasNoOrigin) throw error;
      // A page with no origin may not fetch, but may still run a script, so the build also offers the parts as one.
      await runScript(scriptAddress);
    }
  }
  return Promise.all((self.pozitiaInitialaWasm ?? []).map((base64) => WebAssembly.compile(bytesOf(atob(base64)))));
}
