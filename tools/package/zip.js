import { zipSync } from "fflate";

/**
 * The same files always give the same bytes, since every date in it is fixed.
 * @param {import("./site.js").Files} files
 */
export function zip(files) {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2000, 0) }));
}
