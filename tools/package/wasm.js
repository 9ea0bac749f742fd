// Shrinks the wasm, and fails the build if it asks more of a browser than docs/embedding.md says.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** What Rust's precompiled standard library uses. wasm-opt refuses a module that needs anything else. */
export const FEATURE_FLAGS = ["--mvp-features", "--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext"];

/** Inlining a large function into its one caller saves a few bytes, but costs more after gzip. */
const SHRINKING = ["-Oz", "--one-caller-inline-max-function-size=30", "--always-inline-max-function-size=0", "--converge"];

/** @param {string} file Is rewritten in place. */
export function optimiseWasm(file) {
  const flags = [...FEATURE_FLAGS, ...SHRINKING, "--low-memory-unused", "--zero-filled-memory", "--strip-debug", "--strip-producers"];
  execFileSync("wasm-opt", [file, ...flags, "-o", file], { stdio: "inherit" });
  return readFileSync(file);
}

/**
 * Each function that the wasm and its glue share has a hash in its name, which gzip can't shorten. This numbers them
 * instead, in both files. A name keeps its length, so nothing else in the wasm has to change.
 * @param {string[]} files Are rewritten in place.
 */
export function numberSharedNames(...files) {
  /** @type {Map<string, string>} */
  const renamed = new Map();
  /** @param {string} name */
  const rename = (name) => {
    if (!renamed.has(name)) renamed.set(name, String(renamed.size).padStart(name.length, "_"));
    return renamed.get(name) ?? name;
  };
  for (const file of files) writeFileSync(file, readFileSync(file, "latin1").replace(/__wbg_\w+?_[0-9a-f]{16}/g, rename), "latin1");
}
