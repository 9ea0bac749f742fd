// A bare chessground board with variant 1 on it. It is for the benchmark only, and never part of the site.
import { Chessground } from "@lichess-org/chessground";

Chessground(/** @type {HTMLElement} */ (document.getElementById("board")), {
  fen: "rkbbqnnr/8/8/8/8/8/8/RNKNQBBR",
  movable: { free: false, color: "white", dests: new Map([["b1", ["a3", "c3", "d2"]]]) },
});
