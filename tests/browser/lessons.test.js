import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open } from "./support/site.js";

test("the memory test gives nothing away, explains each mistake and passes a mended board", async () => {
  const game = await open("mode=memory", PHONE);
  await game.place("RNBKQBNR", 1);
  await game.place("rbnqkbn", 8);
  await game.drag("[data-tray=r]", "h8");
  assert.equal(await game.find("[data-home], [data-panel], [data-square] .figure").count(), 0);
  assert.doesNotMatch(await game.find("body").ariaSnapshot(), /acasă|Țintă/);
  await game.click("check");
  assert.equal(await game.marked("mistake"), "b8 c8 d1 e1");
  assert.match(await game.text(".mistakes"), /Regele alb de pe d1: Ai încurcat regele cu dama.*Nebunul negru de pe b8: Nebunii stau lângă cai/s);
  await game.play("d1e1 b8c8");
  await game.click("check");
  assert.deepEqual([await game.get("result"), await game.find("[data-stars='2']").count(), await game.find("[data-home]").count()], ["solved", 1, 16]);
});
