// Splits the game's wasm in two. The first part has the functions that a rehearsal of a first visit calls, and the
// second has the others. web/loader/parts.js joins them again, and the Rust knows nothing of it.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { shortenImports } from "./imports.js";
import { SCENES, rehearse } from "./rehearsal.js";
import { FEATURE_FLAGS, optimisePart } from "./wasm.js";

/** @param {string[]} options */
const wasmSplit = (...options) => execFileSync("wasm-split", [...options, ...FEATURE_FLAGS], { stdio: "inherit" });

/** @param {WebAssembly.Exports} exports Of a module that has noted which of its functions ran. */
function profileOf(exports) {
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const write = /** @type {(address: number, room: number) => number} */ (exports.__write_profile);
  // The game is over, so its memory may be written over.
  return new Uint8Array(memory.buffer, 0, write(0, memory.buffer.byteLength));
}

/**
 * @param {Buffer} wasm
 * @param {string} glue wasm-bindgen's script for it.
 * @returns {Promise<{ wasm: Buffer[], glue: string }>}
 */
export async function splitWasm(wasm, glue) {
  if (spawnSync("wasm-split", ["--version"]).error) {
    console.warn("This binaryen has no wasm-split, so a first visit will wait for the whole wasm.");
    return { wasm: [wasm], glue };
  }
  const [file, noting, profile, first, second] = ["whole", "noting", "profile", "first", "second"].map((name) => `target/site/${name}`);
  writeFileSync(file, wasm);
  wasmSplit("--instrument", file, "-o", noting);
  for (const [index, scene] of SCENES.entries()) writeFileSync(profile + index, profileOf(await rehearse(readFileSync(noting), glue, scene)));
  wasmSplit("--merge-profiles", ...SCENES.map((_, index) => profile + index), "-o", profile);
  wasmSplit(file, `--profile=${profile}`, "-o1", first, "-o2", second);
  optimisePart(first);
  const short = shortenImports(first, glue);
  return { wasm: [short.wasm, readFileSync(second)], glue: short.glue };
}
