// The commands that outsiders rely on, beside the page.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { askPar } from "./support/game.js";

test("par answers each line, whatever ends it, and names the cause of an error", () => {
  const answers = askPar("\ufeff8/2N5/8/8\t1\r\n\n8/8/8/RNBQKBNR\r8/8/P7/R7\nfoo");
  assert.match(answers, /^8\/2N5\/8\/8 1 \d+ c3b1\n8\/8\/8\/RNBQKBNR 0 \d+\n8\/8\/P7\/R7 error .*pawn.*\nfoo error .*4 ranks.*\n$/);
});

test("the server prints its loopback address and serves the game there, and names a bad port", async (t) => {
  const server = spawn(process.execPath, ["tools/serve.js"], { env: { ...process.env, PORT: "0" } });
  t.after(() => server.kill());
  const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  assert.match(await (await fetch(address)).text(), /<title>Poziția inițială/);
  const { status, stderr } = spawnSync(process.execPath, ["tools/serve.js"], { env: { ...process.env, PORT: "eighty" }, encoding: "utf8" });
  assert.deepEqual([status, stderr.includes("port eighty")], [1, true]);
});
