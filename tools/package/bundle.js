// Joins and minifies scripts and styles, in syntax that the oldest supported browsers read.
import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";

/** No newer than those that docs/embedding.md states. */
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
  return bundle(entry, { format: "iife", ...options });
}

/** @param {string} entry */
export function bundleStyle(entry) {
  return bundle(entry, {});
}

/**
 * wasm-bindgen's own start takes a single module, so the loader is given its two halves.
 * @param {string} file
 */
export function bundleGlue(file) {
  const contents = `${readFileSync(file, "utf8")}\nself.pozitiaInitialaGlue = { browserImports: __wbg_get_imports, runMain: __wbg_finalize_init };`;
  // That start is never called, so it needs no address of its own.
  return bundleScript(file, { entryPoints: [], stdin: { contents }, define: { "import.meta.url": '""' } });
}
