// Runs axe on a page as it stands.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export async function assertAccessible(page) {
  await page.evaluate(AXE);
  const { faults, passes } = await page.evaluate(async (runOnly) => {
    // Only faults need their elements named, which is most of axe's time.
    const { violations, passes } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
    return { faults: violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), passes: passes.length };
  }, WCAG_22_AA);
  assert.deepEqual(faults, []);
  assert.ok(passes > 5);
}
