// Shrinks the wasm, and fails the build if it asks more of a browser than docs/embedding.md says.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** What Rust's precompiled standard library uses, and the last for sharing its stack between two parts. wasm-opt refuses a module that needs anything else. */
export const FEATURE_FLAGS = ["--mvp-features", "--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext", "--enable-mutable-globals"];

/** Inlining a large function into its one caller saves a few bytes, but costs more after gzip. */
const SHRINKING = ["-Oz", "--one-caller-inline-max-function-size=30", "--always-inline-max-function-size=0", "--converge", "--low-memory-unused"];

/** Copies of one generic function end up side by side, where gzip finds them. */
const ORDERING = ["--reorder-functions-by-name"];

/** @param {string} file Is rewritten in place. */
export function optimiseWasm(file) {
  const flags = [...FEATURE_FLAGS, ...SHRINKING, ...ORDERING, "--zero-filled-memory", "--strip-debug", "--strip-producers"];
  execFileSync("wasm-opt", [file, ...flags, "-o", file], { stdio: "inherit" });
  return readFileSync(file);
}

/**
 * A part has fewer callers for its functions than the whole had, so it shrinks a little more.
 * @param {string} file Is rewritten in place.
 */
export function optimisePart(file) {
  execFileSync("wasm-opt", [file, ...FEATURE_FLAGS, ...SHRINKING, "-o", file], { stdio: "inherit" });
}

/**
 * @param {number} value
 * @returns {number[]}
 */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);

/**
 * Adds a custom section, which a browser keeps for the page to read.
 * @param {Buffer} wasm
 * @param {string} name
 * @param {string} text
 */
export function withSection(wasm, name, text) {
  const content = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name + text)]);
  return Buffer.concat([wasm, Buffer.from([0, ...leb128(content.length)]), content]);
}
