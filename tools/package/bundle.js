// Joins and minifies scripts and styles, in syntax that the oldest supported browsers read.
import { buildSync } from "esbuild";

/** docs/embedding.md states these, and why. */
const OLDEST_BROWSERS = ["chrome84", "firefox79", "safari14.1", "ios14.5"];

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const common = { bundle: true, minify: true, target: OLDEST_BROWSERS, charset: /** @type {const} */ ("ascii") };
  return buildSync({ entryPoints: [entry], ...common, ...options, write: false }).outputFiles[0].text;
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundleScript(entry, options = {}) {
  // The glue looks beside itself for the wasm only when it is given none, and the loader always gives it.
  return bundle(entry, { format: "iife", ...options, define: { "import.meta.url": '""', ...options.define } });
}

/** @param {string} entry */
export function bundleStyle(entry) {
  return bundle(entry, {});
}
