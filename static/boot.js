// Starts the page: shows progress while Python loads, and says what to do if it cannot.
"use strict";

(async () => {
  const page = document.documentElement;
  const message = document.getElementById("boot-message");
  const progress = document.getElementById("boot-progress");
  const _ = (text) => text; // marks a string for the catalogues; say() translates it
  const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
  let english = null;
  let detail = "";

  function render() {
    if (english) message.textContent = `${gloamingWords.translate(english)} ${detail}`.trim();
  }

  function say(text) {
    english = text;
    message.removeAttribute("data-t");
    render();
  }

  async function fail(text, cause = "") {
    await gloamingWords.ready;
    detail = cause && `(${cause})`;
    say(text);
    message.setAttribute("role", "alert");
    progress.hidden = true;
    document.getElementById("boot").hidden = false;
    page.dataset.state = "error";
  }

  addEventListener("gloaming:language", render);
  const config = document.querySelector('meta[name="gloaming-build"]')?.content;
  if (!config) {
    return fail(_("This page has not been built. Run “python build.py --serve” and open the address that it prints."));
  }
  if (location.protocol === "file:") {
    return fail(_("This page cannot run from a file. Run “python build.py --serve” and open the address that it prints."));
  }
  if (typeof WebAssembly !== "object") {
    return fail(_("The games need WebAssembly, which this browser lacks or has turned off. Try a recent Chrome, Firefox or Safari, outside Lockdown Mode."));
  }

  const build = JSON.parse(config);
  const load = (name) =>
    import(`./${name}.js?v=${build.release}`).catch((error) => {
      throw Object.assign(error, { isDownload: true });
    });
  let offline;
  try {
    let python;
    [python, offline] = await Promise.all([load("python"), load("offline")]);
    window.gloamingRuntime = { install: python.install, applyUpdate: offline.applyUpdate };
    await python.start((fraction) => (progress.value = fraction * DOWNLOAD_SHARE));
    progress.value = 1;
  } catch (error) {
    console.error(error);
    if (error.isDownload) {
      await fail(_("The download did not finish. Check your connection, then reload this page."));
    } else {
      const lastLine = String(error.message ?? error).trim().split("\n").pop();
      await fail(_("The games could not start. Reload this page, or try an up-to-date browser. Your saved games are safe."), lastLine);
    }
    // A newer release may mend it, and there is no move to interrupt.
    addEventListener("gloaming:update", () => offline.applyUpdate());
  }
  // Only now, so that filling the offline cache does not compete with the start.
  offline?.start(build.release);
})();
