// The page's language, and the translation of what is shown before Python runs.
"use strict";

window.gloamingWords = (() => {
  const LANGUAGES = ["en", "nl", "hu"];
  const KEY = "gloaming.1.language";
  const originals = new WeakMap(); // element → {attribute name, or "" for its text: English}
  let strings = new Map();

  function preferred() {
    const wishes = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
    try {
      wishes.unshift(localStorage.getItem(KEY));
    } catch {
      // Site data is blocked: the browser's languages decide.
    }
    return wishes.find((code) => LANGUAGES.includes(code)) ?? "en";
  }

  async function fetchStrings(code) {
    if (code === "en" || location.protocol === "file:") return new Map();
    try {
      const response = await fetch(`static/locale/${code}.json`);
      return new Map(Object.entries(await response.json()));
    } catch {
      return new Map(); // English is better than no page
    }
  }

  function translated(element, slot, current) {
    if (!originals.has(element)) originals.set(element, {});
    const english = (originals.get(element)[slot] ??= current.trim().replace(/\s+/g, " "));
    return words.translate(english);
  }

  function translateWithin(root) {
    for (const element of root.querySelectorAll("[data-t]")) {
      const text = translated(element, "", element.textContent);
      if (element.textContent !== text) element.textContent = text;
    }
    for (const element of root.querySelectorAll("[data-t-attr]")) {
      for (const name of element.dataset.tAttr.trim().split(/\s+/)) {
        element.setAttribute(name, translated(element, name, element.getAttribute(name) ?? ""));
      }
    }
  }

  async function use(code) {
    words.language = code;
    const fetched = await fetchStrings(code);
    if (words.language !== code) return; // a later choice overtook this one
    strings = fetched;
    document.documentElement.lang = code;
    translateWithin(document);
    dispatchEvent(new Event("gloaming:language"));
  }

  const words = {
    language: "en",
    ready: null,
    translate: (text) => strings.get(text) ?? text,
    async setLanguage(code) {
      if (!LANGUAGES.includes(code)) throw new RangeError(`No such language: ${code}`);
      try {
        localStorage.setItem(KEY, code);
      } catch {
        // Storage is blocked or full: the choice lasts for this visit.
      }
      await (words.ready = use(code));
    },
  };
  words.ready = use(preferred());
  return words;
})();
