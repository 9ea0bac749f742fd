// Arranges the game's files so that a first visit shows and plays the race before the rest has come.
import { readFileSync } from "node:fs";
import { tidy } from "./site.js";
import { splitWasm } from "./split.js";
import { withSection } from "./wasm.js";

const LATER_ART = /<svg [^>]*data-later.*?<\/svg>/gs;
const LOADER = '<script async src="loader';

/**
 * Splits the wasm, and moves the art that the race doesn't need from the page to the last part.
 * @param {import("./site.js").Parts} parts
 */
export async function raceFirst(parts) {
  const { wasm, glue } = await splitWasm(parts.wasm[0], parts.glue);
  const art = tidy(parts.html.match(LATER_ART)?.join("") ?? "");
  return { ...parts, glue, html: parts.html.replace(LATER_ART, ""), wasm: wasm.with(-1, withSection(wasm[wasm.length - 1], "art", art)) };
}

/**
 * Adds the markup that examples/first_screen.rs has drawn. Only a game that runs may have `data-game`.
 * @param {string} page
 */
export function withFirstScreen(page) {
  const drawn = readFileSync("target/site/first-screen.html", "utf8").replace(/ data-game(="")?/, "");
  return page.replace(LOADER, (loader) => `<template id="first-screen">${drawn}</template>${loader}`);
}
