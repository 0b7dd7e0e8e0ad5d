// The home screen as far as it must work before Python has loaded: the set-up form, the language,
// and keeping a choice until Python can act on it.
"use strict";

{
  const _ = gloamingWords.translate;
  const byId = (id) => document.getElementById(id);
  const [dialog, form] = [byId("setup"), byId("setup-form")];
  const field = (name) => form.elements[name];
  const game = () => field("game").value;
  const PREFIX = "gloaming.1.";
  const MOST_BYTES = 20_000_001; // enough for Python to call a file too big
  const MOST_KEPT = 100_000; // bytes of an edition file

  // Null if site data is blocked, or the entry is damaged.
  function read(storage, key) {
    try {
      return JSON.parse(window[storage].getItem(PREFIX + key));
    } catch {
      return null;
    }
  }

  // The draft outlasts a reload. `editions` has each game's chosen file, and `rules` the house rules
  // that were switched since Python last stored them.
  const draft = { fields: null, editions: {}, rules: {}, ...read("sessionStorage", "setup") };
  function keepDraft() {
    try {
      sessionStorage.setItem(`${PREFIX}setup`, JSON.stringify(draft));
    } catch {
      // It lasts until the next reload.
    }
  }

  const home = {
    choice: null,
    touched: false,
    edition: null,
    openSetup,
    chooseEdition,
    keepHeroesApart,
    countOptions,
    hasDraft: () => Boolean(draft.fields),
    forgetDraft: () => ((draft.fields = null), keepDraft()),
    takeSwitchedRules() {
      const switched = Object.entries(draft.rules);
      if (switched.length) (draft.rules = {}), keepDraft();
      return switched;
    },
  };

  function forEachSeat(template, parent) {
    return [0, 1, 2, 3, 4, 5].map((seat) => {
      const row = byId(template).content.firstElementChild.cloneNode(true);
      for (const control of row.elements) control.name += seat;
      for (const cast of row.querySelectorAll(".cast")) cast.selectedIndex = seat % cast.length;
      return byId(parent).appendChild(row);
    });
  }
  const rows = forEachSeat("setup-seat", "setup-seats");
  const aids = forEachSeat("setup-aid", "setup-aids");
  const castMenus = () => [...form.querySelectorAll(`.cast[data-for="${game()}"]`)];

  function update() {
    const facts = document.querySelector(`[data-setup="${game()}"]`).dataset;
    for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== game();
    for (const count of field("players")) count.parentElement.hidden = count.value > facts.players;
    const players = (field("players").value = Math.min(field("players").value, facts.players));
    rows.forEach((row, seat) => {
      row.hidden = aids[seat].hidden = seat >= players;
      if (row.hidden) return;
      const hero = castMenus()[seat]?.selectedOptions[0];
      const player = _("Player {number}").replace("{number}", seat + 1);
      const name = field(`name${seat}`);
      row.querySelector("legend").textContent = player;
      row.querySelector("img").src = `static/art/${facts.avatars.split(" ")[hero?.index ?? seat]}.svg`;
      name.placeholder = (row.querySelector("[data-rival]:checked") ?? hero)?.text ?? player;
      aids[seat].querySelector("legend").textContent = name.value.trim() || name.placeholder;
      const isPerson = ["here", "link"].includes(field(`kind${seat}`).value);
      field(`young${seat}`).parentElement.hidden = !isPerson;
      field(`chores${seat}`).parentElement.hidden = !isPerson || !field(`young${seat}`).checked;
    });
    for (const aid of ["young", "chores", "helped"]) byId(`about-${aid}`).hidden = !switchedOn(`[name^=${aid}]`);
    byId("by-link").hidden = !rows.some((row, seat) => !row.hidden && field(`kind${seat}`).value === "link");
    byId("setup-error").textContent = "";
    countOptions();
    dispatchEvent(new Event("gloaming:form"));
  }

  const switchedOn = (selector) =>
    [...form.querySelectorAll(`${selector}:checked`)].filter((box) => !box.closest("label[hidden], fieldset[hidden]")).length;

  // What is folded away shows as a number.
  function countOptions() {
    const hasBox = Boolean(home.edition || byId("box-menu").value);
    form.querySelector("#house-rules b").textContent = switchedOn("#house-rules input") || "";
    byId("options-on").textContent = switchedOn("#more-options input") + hasBox || "";
  }

  // Whoever had the hero that was just picked gets the one that is left.
  function keepHeroesApart(picked) {
    const menus = castMenus().slice(0, picked.length);
    const spare = [...picked.options].find((hero) => menus.every((menu) => menu.value !== hero.value));
    const clash = menus.find((menu) => menu !== picked && menu.value === picked.value);
    if (clash) clash.value = spare.value;
  }

  // It is read at once: a browser will not read a file that has changed since it was chosen.
  function chooseEdition(file) {
    const edition = (draft.editions[game()] = file && { name: file.name });
    const contents = file?.slice(0, MOST_BYTES).arrayBuffer();
    keepDraft();
    showEdition(contents);
    contents?.then((bytes) => {
      if (bytes.byteLength <= MOST_KEPT) edition.bytes = [...new Uint8Array(bytes)];
      keepDraft();
    }, () => {}); // Python reports it
    update();
    if (file) dispatchEvent(new Event("gloaming:edition"));
  }

  // A file that was too big to keep has no bytes, and Python asks for it again.
  function showEdition(contents) {
    const edition = draft.editions[game()];
    const kept = async () => new Uint8Array(edition.bytes.slice()).buffer;
    if (!edition) home.edition = null;
    else if (home.edition?.of !== edition) home.edition = { of: edition, contents: contents ?? kept() };
    home.edition?.contents.catch(() => {});
    field("edition").value = ""; // or choosing the same file again would go unheard
    byId("edition-chosen").hidden = !edition;
    byId("edition-chosen").firstChild.textContent = edition?.name;
    if (edition) byId("more-options").open = byId("own-box").open = true;
  }

  form.addEventListener("toggle", ({ target }) => target.open && target.contains(document.activeElement) && target.scrollIntoView({ block: "nearest" }), true);

  const rules = [...form.querySelectorAll("#house-rules input")];
  const nameOf = (rule) => `rule.${rule.parentElement.dataset.for}.${rule.name}`;
  for (const rule of rules) rule.checked = draft.rules[nameOf(rule)] ?? read("localStorage", `choice.${nameOf(rule)}`)?.[1] === true;

  const drafted = [...form.elements].filter((part) => part.name && !["file", "hidden"].includes(part.type) && !rules.includes(part));
  const slotOf = ({ type }) => (type === "checkbox" || type === "radio" ? "checked" : "value");
  function keepFields() {
    draft.fields = drafted.map((part) => [part.name, part[slotOf(part)]]);
    keepDraft();
  }
  if (drafted.every((part, at) => part.name === draft.fields?.[at]?.[0])) {
    drafted.forEach((part, at) => (part[slotOf(part)] = draft.fields[at][1]));
  } else draft.fields = null;

  function openSetup(name) {
    field("game").value = name;
    byId("setup-title").textContent = byId(`title-${name}`).textContent;
    showEdition();
    update();
    if (switchedOn("#setup-aids input")) byId("more-options").open = true;
    if (!dialog.open) dialog.showModal();
  }

  // Python lists the latest games at the top. Their room is kept, or the cards would move under a finger.
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}game.`));
    const underWay = keys.filter((key) => !localStorage.getItem(key).includes('"done"'));
    const withFriends = underWay.filter((key) => /"me": \d|"watching"/.test(localStorage.getItem(key))).length;
    byId("latest").style.setProperty("--rows", Math.min(3, withFriends + (underWay.length > withFriends)));
  } catch {
    // Site data is blocked.
  }

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button");
    home.touched = true;
    if (target === dialog || control?.matches("[data-close]")) dialog.close();
    else if (control?.id === "drop-edition") chooseEdition(null), field("edition").focus();
    else if (target.closest("#more-options > summary")) setTimeout(() => byId("more-options").scrollIntoView());
    else if (control?.dataset.setup) openSetup(control.dataset.setup);
    else if (control?.dataset.do && document.documentElement.dataset.state !== "ready") {
      home.choice?.classList.remove("chosen");
      (home.choice = control).classList.add("chosen");
      document.documentElement.dataset.waiting ??= "choice";
      dialog.close();
    }
  });
  document.addEventListener("change", ({ target }) => {
    if (target.matches("[data-language]")) gloamingWords.setLanguage(target.value);
    if (target.matches(".cast")) keepHeroesApart(target);
    if (rules.includes(target)) draft.rules[nameOf(target)] = target.checked;
    if (target.name === "edition") chooseEdition(target.files[0] ?? null);
    else if (target.form === form) keepFields(), update();
  });
  form.addEventListener("input", keepFields);
  // Left alone, the browser would leave the page to show a dropped file.
  for (const kind of ["dragover", "drop"]) {
    document.addEventListener(kind, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (kind === "drop" && dialog.open) chooseEdition(event.dataTransfer.files[0] ?? null);
    });
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("gloaming:language", () => {
    byId("language").value = gloamingWords.language;
  });
  byId("language").value = gloamingWords.language;
  if (location.hash) document.documentElement.dataset.waiting = "link";
  window.gloamingHome = home;
}
