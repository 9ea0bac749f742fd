// Shows the plain failure message. It is a script of its own, in old syntax, so that it still runs in a browser that
// can't even read the loader.
(function () {
  function showFailure() {
    var game = document.getElementById("game");
    var failure = document.getElementById("failure");
    if (game) game.hidden = true;
    if (failure) failure.hidden = false;
  }

  // Sent by the loader, and by the game when it panics.
  window.addEventListener("pozitia-initiala-failure", showFailure);

  // By now the loader has either run, or failed to arrive or to parse.
  window.addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-loader")) showFailure();
  });
})();
