// Starts the page: shows progress while Python loads, and says what to do if it cannot.
// The build puts this script in the page itself, so that it needs no other file to report a missing
// one. It keeps to the syntax of 2018, so that a browser that is too old can be told so.
"use strict";

(async () => {
  const page = document.documentElement;
  const _ = (text) => text; // marks a string for the catalogues; render() translates it
  const TOO_OLD = _("This browser is too old for Gloaming. It needs Safari 16.4 (iOS 16.4), Chrome 112, Firefox 112, or newer.");
  const CUT_SHORT = _("The download did not finish. Check your connection, then try again.");
  const STALLED = _("The download has stalled. Check your connection, then try again.");
  const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
  const PATIENCE_SECONDS = 20;
  const meta = document.querySelector('meta[name="gloaming-build"]');
  const build = meta && JSON.parse(meta.content);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const byId = (id) => document.getElementById(id);
  const make = (tag, id) => byId(id) || Object.assign(document.createElement(tag), { id });
  let failure = null;
  let quietSeconds = 0;

  function render() {
    if (!failure) return;
    const say = (text) => (window.gloamingWords ? gloamingWords.translate(text) : text);
    // The page itself may be what was cut short.
    const [box, message, retry] = [make("div", "boot"), make("p", "boot-message"), make("button", "boot-retry")];
    if (!document.body) page.append(document.createElement("body"));
    message.removeAttribute("data-t");
    message.setAttribute("role", "alert");
    message.textContent = `${say(failure.text)} ${failure.cause ? `(${failure.cause})` : ""}`.trim();
    Object.assign(retry, { className: "primary", textContent: say(_("Try again")), onclick: tryAgain });
    box.textContent = "";
    box.append(message);
    if (failure.canRetry) box.append(retry);
    document.body.prepend(box);
    page.dataset.state = "error";
  }

  function fail(text, canRetry, cause) {
    if (page.dataset.state === "ready") return;
    failure = { text, canRetry, cause };
    render();
  }

  function filesOfTheStart() {
    const named = Array.from(document.querySelectorAll("script[src], link[href]"), (tag) => tag.src || tag.href);
    const fetched = performance.getEntriesByType("resource").map((entry) => entry.name);
    return Array.from(new Set(named.concat(fetched))).filter((url) => !/\.(svg|png|woff2)$/.test(url));
  }

  /** A reload alone would meet the same half of a file in the browser's cache. */
  async function tryAgain(event) {
    event.target.disabled = true;
    const renew = (url) => fetch(url, { cache: "reload" }).then((response) => response.body.cancel()).catch(() => {});
    const impatience = new Promise((resolve) => setTimeout(resolve, 5000));
    await Promise.race([Promise.all(filesOfTheStart().map(renew)), impatience]);
    location.reload();
  }

  /** Code that does not compile was either cut short, or is too new for this browser. */
  async function allCodeArrivedWhole() {
    const isWhole = async (url) => {
      const size = build.sizes[new URL(url).pathname.slice(new URL(".", document.baseURI).pathname.length)];
      return !size || size === (await (await fetch(url, { cache: "force-cache" })).blob()).size;
    };
    const code = filesOfTheStart().filter((url) => /\.(js|wasm)(\?|$)/.test(url));
    return (await Promise.all(code.map((url) => isWhole(url).catch(() => false)))).every(Boolean);
  }

  async function diagnose(error) {
    console.error(error);
    const { name } = error.cause || error;
    if (/^(Syntax|Compile)Error$/.test(name)) {
      const tooOld = await allCodeArrivedWhole();
      fail(tooOld ? TOO_OLD : CUT_SHORT, !tooOld);
    } else if (error.isDownload) {
      if (!failure) fail(CUT_SHORT, true);
    } else {
      const lastLine = String(error.message || error).trim().split("\n").pop();
      fail(_("The games could not start. Try again, or use an up-to-date browser. Your saved games are safe."), true, lastLine);
    }
  }

  /** The build ends each style sheet with a rule for the page's last element. */
  function stylesAreWhole() {
    const isWhole = ({ cssRules }) => cssRules[cssRules.length - 1].selectorText === "#page-end";
    try {
      return Array.from(document.querySelectorAll("[rel=stylesheet]")).filter((tag) => isWhole(tag.sheet)).length === build.styles;
    } catch (error) {
      return false;
    }
  }

  function isRecentEnough() {
    try {
      return Boolean(new RegExp("(?<=a)b") && WebAssembly.Tag && [].at && window.HTMLDialogElement);
    } catch (error) {
      return false;
    }
  }

  addEventListener("gloaming:language", render);
  let obstacle = null;
  if (!build) {
    obstacle = _("This page has not been built. Run “python build.py --serve” and open the address that it prints.");
  } else if (location.protocol === "file:") {
    obstacle = _("This page cannot run from a file. Run “python build.py --serve” and open the address that it prints.");
  } else if (typeof WebAssembly !== "object") {
    obstacle = _("The games need WebAssembly, which this browser lacks or has turned off. Try a recent Chrome, Firefox or Safari, outside Lockdown Mode.");
  } else if (!isRecentEnough()) {
    obstacle = TOO_OLD;
  }
  if (obstacle) return parsed.then(() => fail(obstacle, false));

  // It counts ticks, not time, so that a slow device that is busy starting Python is left in peace.
  const watchdog = setInterval(() => {
    if (++quietSeconds < PATIENCE_SECONDS || failure) return;
    // A stalled script or style sheet keeps the page blank.
    for (const tag of document.querySelectorAll("[blocking], [rel=stylesheet]")) {
      if (!tag.sheet) tag.remove();
    }
    fail(STALLED, true); // the start goes on if it can, and takes this away
  }, 1000);
  const stillAlive = () => (quietSeconds = 0);
  const arrivals = new PerformanceObserver(stillAlive);
  arrivals.observe({ entryTypes: ["resource"] });

  const asDownload = (error) => Promise.reject(Object.assign(error, { isDownload: true }));
  const load = (name) => import(new URL(`static/${name}.js?v=${build.release}`, document.baseURI)).catch(asDownload);
  let offline;
  try {
    await parsed; // the style sheets have arrived by then, as the page's scripts wait for them
    const [python, loaded] = await Promise.all([load("python"), load("offline")]);
    const parts = [window.gloamingWords, window.gloamingHome, python.start, loaded.applyUpdate, byId("page-end")];
    if (!parts.every(Boolean) || !stylesAreWhole()) await asDownload(new Error("A file of the page is not whole."));
    offline = loaded;
    window.gloamingRuntime = { install: python.install, live: python.live, applyUpdate: offline.applyUpdate };
    const progress = byId("boot-progress");
    await python.start((fraction) => {
      stillAlive();
      if (progress) progress.value = fraction * DOWNLOAD_SHARE;
    });
    if (progress) progress.value = 1;
    failure = null;
  } catch (error) {
    await diagnose(error);
    // A newer release may mend it, and there is no move to interrupt.
    addEventListener("gloaming:update", () => offline.applyUpdate());
  }
  clearInterval(watchdog);
  arrivals.disconnect();
  // Only now, so that filling the offline cache does not compete with the start.
  if (offline) offline.start(build.release);
})();
