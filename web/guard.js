// What the page needs whether or not the game starts: its colours and the plain failure message. It is a script of its
// own, in old syntax, so that it still runs in a browser that can't read the loader.
(function () {
  var root = document.documentElement;
  // The `#` of a colour puts what follows it in the fragment.
  var options = location.search + location.hash;

  /** A site's own background, so that the page doesn't flash cream. The game works out the other colours. */
  function paint() {
    var colour = /[?&]background=(?:#|%23)?([0-9a-f]{6}|[0-9a-f]{3})\b/i.exec(options);
    if (colour) root.style.setProperty("--page", "#" + colour[1]);
    if (/[?&]background=[^&]/i.test(options)) root.setAttribute("data-own-background", "");
    if (/[?&]background=transparent/i.test(options)) root.setAttribute("data-transparent", "");
    if (/[?&]squares=[^&]/i.test(options)) root.setAttribute("data-own-squares", "");
  }

  /** The theme that the address or the player has chosen. The game sets the same once it runs. */
  function dress() {
    var theme = (/[?&]theme=(light|dark|auto)/i.exec(options) || [])[1];
    try {
      theme = theme || JSON.parse(localStorage.getItem("pozitia-initiala:2:setting:theme") || "{}").theme;
    } catch (error) {
      // Storage is blocked, and the device's own choice stands.
      console.debug(error);
    }
    if (/[?&]embed=(1|true)/i.test(options)) root.setAttribute("data-embedded", "");
    if (!theme || /auto/i.test(theme) || root.hasAttribute("data-theme")) return;
    var scheme = String(theme).toLowerCase();
    root.setAttribute("data-theme", scheme);
    Array.prototype.forEach.call(document.querySelectorAll("meta[data-scheme]"), function (/** @type {Element} */ meta) {
      meta.setAttribute("media", meta.getAttribute("data-scheme") === scheme ? "all" : "not all");
    });
    // Until the stylesheet has come, this gives the page its ground.
    var schemes = document.querySelector("meta[name=color-scheme]");
    if (schemes) schemes.setAttribute("content", scheme);
  }

  function wasmAddresses() {
    var loader = document.querySelector("script[data-wasm]");
    return loader ? String(loader.getAttribute("data-wasm")).split(" ") : [];
  }

  /** A browser may keep a half-uploaded file for good, since its name has a hash. This fetches each past that copy. */
  function refreshFiles() {
    var files = Array.prototype.map.call(document.querySelectorAll("script[src], link[rel=stylesheet]"), function (file) {
      return file.src || file.href;
    });
    return Promise.all(files.concat(wasmAddresses()).map(function (address) {
      return fetch(String(address), { cache: "reload" }).then(function (response) { return response.blob(); });
    }));
  }

  function reload() {
    location.reload();
  }

  /** The loader may have failed before it had styled the page. */
  function linkStylesheet() {
    var held = /** @type {HTMLTemplateElement | null} */ (document.getElementById("styles"));
    var link = held && held.content && held.content.querySelector("link");
    if (link) document.head.appendChild(link);
  }

  function showFailure() {
    var game = document.getElementById("game");
    var failure = document.getElementById("failure");
    if (game) game.hidden = true;
    if (!failure || !failure.hidden) return;
    failure.hidden = false;
    linkStylesheet();
    if (!window.fetch) return;
    // For whoever comes back by a link or a plain reload.
    refreshFiles().catch(console.debug);
    failure.addEventListener("click", function (event) {
      if (!(/** @type {Element} */ (event.target).closest("a"))) return;
      event.preventDefault();
      refreshFiles().then(reload, reload);
    });
  }

  dress();
  if (!document.querySelector("[data-game]")) paint();

  // Sent by the loader, and by the game when it panics.
  window.addEventListener("pozitia-initiala-failure", showFailure);

  // By now the loader has either run, or failed to arrive or to parse.
  window.addEventListener("load", function () {
    if (root.getAttribute("data-loader") !== "running") showFailure();
  });
})();
