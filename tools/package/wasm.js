// Shrinks the wasm, and rewrites the instructions that old tablets lack.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "sign-ext", "reference-types", "multivalue", "mutable-globals"];

/** @param {string} file Is rewritten in place. */
export function optimiseWasm(file) {
  const enabled = FEATURES.map((feature) => `--enable-${feature}`);
  execFileSync("wasm-opt", [file, ...enabled, "-Oz", "--strip-debug", "--strip-producers", "-o", file], { stdio: "inherit" });
  return readFileSync(file);
}
