// Starts the app, or says why it cannot run. Old browsers must be able to read this file, so it is ES5.
(function () {
  /** A module whose one function uses SIMD, the newest part of WebAssembly that the app needs. */
  var SIMD_MODULE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  var cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
  var words = chooseWords();

  /** Shows the cover's section in the first of the user's languages that it has. */
  function chooseWords() {
    var english = /** @type {HTMLElement} */ (cover.querySelector("[lang=en]"));
    var tags = navigator.languages || [navigator.language];
    var found = null;
    var index;
    for (index = 0; index < tags.length && !found; index++) {
      found = cover.querySelector(
        '[lang="' +
          String(tags[index])
            .replace(/\W.*/, "")
            .replace(/^n[on]$/, "nb") +
          '"]',
      );
    }
    english.hidden = true;
    (found || english).removeAttribute("hidden");
    return found || english;
  }

  /** @param {string} trouble The class of the paragraph that tells of it. */
  function tell(trouble) {
    /** @type {HTMLElement} */ (document.getElementById("app")).hidden = true;
    cover.hidden = false;
    /** @type {HTMLElement} */ (words.querySelector("." + trouble)).hidden = false;
  }

  function canRun() {
    try {
      new WebAssembly.Module(new Uint8Array(SIMD_MODULE));
      return [window.Worker, window.PointerEvent, window.ResizeObserver].every(Boolean);
    } catch (_) {
      return false;
    }
  }

  /**
   * @param {string} folder
   * @returns {Promise<WebAssembly.Module>}
   */
  function compile(folder) {
    return new Promise(function (resolve, reject) {
      var worker = new Worker(folder + "launch-worker.js", { type: "module" });
      worker.onerror = reject;
      worker.onmessageerror = reject;
      worker.onmessage = function (event) {
        if (event.data.module) resolve(event.data.module);
        else reject(event.data.error);
      };
      worker.postMessage(navigator.hardwareConcurrency > 1);
    });
  }

  function start() {
    var folder = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(/launch\.js$/, "");
    var main = document.createElement("script");
    window.compiling = compile(folder);
    // main.js tells of a failure, once it has loaded.
    compiling.catch(function () {});
    main.type = "module";
    main.src = folder + "main.js";
    main.onerror = function () {
      tell("unloaded");
    };
    document.addEventListener("trouble", function (event) {
      tell(/** @type {CustomEvent} */ (event).detail);
    });
    document.head.appendChild(main);
  }

  document.title = /** @type {HTMLElement} */ (words.querySelector("h1")).textContent;
  if (canRun()) start();
  else tell("unsupported");
})();
