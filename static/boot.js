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
  const SLOW = _("Starting takes longer than it should. Wait a little, or try again.");
  const NOT_SENT = _("This site did not send one of its files. Your connection is fine. Try again later, or tell whoever runs the site.");
  const DAMAGED = _("One of this site’s files arrived damaged. Try again. If that does not help, try another network, or tell whoever runs the site.");
  const NO_MEMORY = _("This device has too little free memory to start the games. Close other tabs and apps, then try again.");
  const UNKNOWN = _("The games could not start. Try again, or use an up-to-date browser. Your saved games are safe.");
  const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
  const PATIENCE_SECONDS = 20;
  const meta = document.querySelector('meta[name="gloaming-build"]');
  const build = meta && JSON.parse(meta.content);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const byId = (id) => document.getElementById(id);
  const make = (tag, id) => byId(id) || Object.assign(document.createElement(tag), { id });
  let failure = null;
  let quietSeconds = 0;
  let hasArrived = false;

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

  /** What is wrong with a file as this browser gets it, if anything: [message, detail]. */
  async function examine(url) {
    const path = new URL(url).pathname.slice(new URL(".", document.baseURI).pathname.length);
    if (!build.sizes[path]) return null;
    try {
      const response = await fetch(url, { cache: "force-cache" });
      if (!response.ok) return [NOT_SENT, `${path}: ${response.status}`];
      const { size, type } = await response.blob();
      const isMislabelled = path.endsWith(".js") ? !/script/.test(type) : path.endsWith(".css") && !/css/.test(type);
      return size !== build.sizes[path] || isMislabelled ? [DAMAGED, path] : null;
    } catch (error) {
      return [CUT_SHORT];
    }
  }

  /** A failed import does not say why, and half a file looks like code that is too new. */
  async function causeOf(error) {
    const { name, message = String(error) } = error.cause || error;
    if (error.isCut) return [CUT_SHORT];
    if (/out of memory|MemoryError|allocat/i.test(message)) return [NO_MEMORY];
    if (!byId("page-end")) return [DAMAGED, "index.html"];
    const suspects = filesOfTheStart().concat(error.file ? new URL(error.file, document.baseURI).href : []);
    const fault = (await Promise.all(suspects.filter((url) => !url.endsWith(".pack")).map(examine))).find(Boolean);
    if (fault) return fault;
    if (/^(Syntax|Compile)Error$/.test(name)) return [TOO_OLD];
    if (error.file) return [CUT_SHORT]; // It is whole now, so the line failed for a moment.
    return [UNKNOWN, message.trim().split("\n").pop()];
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
    if (++quietSeconds !== PATIENCE_SECONDS) return;
    // A stalled script or style sheet keeps the page blank.
    for (const tag of document.querySelectorAll("[blocking], [rel=stylesheet]")) {
      if (!tag.sheet) tag.remove();
    }
    fail(hasArrived ? SLOW : STALLED, true); // the start goes on if it can, and takes this away
  }, 1000);
  const stillAlive = () => (quietSeconds = 0);
  const arrivals = new PerformanceObserver(stillAlive);
  arrivals.observe({ entryTypes: ["resource"] });

  const blame = (file) => (error) => Promise.reject(Object.assign(error, { file }));
  const load = (file) => import(new URL(`${file}?v=${build.release}`, document.baseURI)).catch(blame(file));
  let offline;
  try {
    await parsed; // the style sheets have arrived by then, as the page's scripts wait for them
    const [python, loaded] = await Promise.all([load("static/python.js"), load("static/offline.js")]);
    const parts = [window.gloamingWords, window.gloamingHome, python.start, loaded.applyUpdate, byId("page-end")];
    if (!parts.every(Boolean) || !stylesAreWhole()) await blame("index.html")(new Error("A file of the page is not whole."));
    offline = loaded;
    window.gloamingRuntime = { libraries: python.libraries, live: python.live, applyUpdate: offline.applyUpdate };
    const progress = byId("boot-progress");
    await python.start((fraction) => {
      stillAlive();
      hasArrived = fraction === 1;
      if (progress) progress.value = fraction * DOWNLOAD_SHARE;
    });
    if (progress) progress.value = 1;
    failure = null;
  } catch (error) {
    console.error(error);
    const [text, detail] = await causeOf(error);
    if (text !== CUT_SHORT || !failure) fail(text, text !== TOO_OLD, detail); // a stall says more
    // A newer release may mend it, and there is no move to interrupt.
    addEventListener("gloaming:update", () => offline.applyUpdate());
  }
  clearInterval(watchdog);
  arrivals.disconnect();
  // Only now, so that filling the offline cache does not compete with the start.
  if (offline) offline.start(build.release);
})();
