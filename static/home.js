// The home screen as far as it must work before Python has loaded: the set-up form, the language,
// and keeping a choice until Python can act on it.
"use strict";

{
  const _ = gloamingWords.translate;
  const home = { choice: null, touched: false, edition: null, openSetup, chooseEdition, keepHeroesApart };
  const dialog = document.getElementById("setup");
  const form = document.getElementById("setup-form");
  const field = (name) => form.elements[name];
  const DRAFT_KEY = "gloaming.1.setup";
  const RULES_KEY = "gloaming.1.rules";
  const MOST_BYTES = 20_000_001; // enough for Python to call a file too big
  // Median links in a game on 2, 3… devices, without and with all standing orders: docs/figures.md.
  const LINKS = {
    nachtwacht: [[42, 31], [51, 33]],
    "haunting-house": [[24, 10], [29, 12], [38, 20], [53, 20], [52, 20]],
    "second-story": [[79, 18], [151, 35], [339, 42], [360, 54], [447, 68]],
  };

  const rows = [0, 1, 2, 3, 4, 5].map((seat) => {
    const row = document.getElementById("setup-seat").content.firstElementChild.cloneNode(true);
    for (const control of row.elements) control.name += seat;
    for (const cast of row.querySelectorAll(".cast")) cast.selectedIndex = seat % cast.length;
    return document.getElementById("setup-seats").appendChild(row);
  });

  const castMenus = () => [...form.querySelectorAll(`.cast[data-for="${form.dataset.game}"]`)];

  function update() {
    const { game } = form.dataset;
    const facts = document.querySelector(`[data-setup="${game}"]`).dataset;
    for (const part of form.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== game;
    for (const count of field("players")) count.parentElement.hidden = count.value > facts.players;
    const players = (field("players").value = Math.min(field("players").value, facts.players));
    rows.forEach((row, seat) => {
      row.hidden = seat >= players;
      if (row.hidden) return;
      const hero = castMenus()[seat]?.selectedOptions[0];
      const player = _("Player {number}").replace("{number}", seat + 1);
      row.querySelector("legend").textContent = player;
      row.querySelector("img").src = `static/art/${facts.avatars.split(" ")[hero?.index ?? seat]}.svg`;
      field(`name${seat}`).placeholder = hero?.text ?? player;
    });
    const kinds = rows.slice(0, players).map((row, seat) => field(`kind${seat}`).value);
    const people = kinds.map((kind) => kind === "here" || kind === "link");
    people.forEach((isPerson, seat) => {
      field(`young${seat}`).parentElement.hidden = !isPerson;
      field(`chores${seat}`).parentElement.hidden = !isPerson || !field(`young${seat}`).checked;
    });
    document.getElementById("about-young").hidden = !people.some((is, seat) => is && field(`young${seat}`).checked);
    document.getElementById("about-chores").hidden = !kinds.some((kind, seat) => field(`chores${seat}`).checked);
    document.getElementById("about-helped").hidden = !kinds.some((kind, seat) => field(`helped${seat}`).checked);
    form.querySelector("#house-rules b").textContent = form.querySelectorAll(`#house-rules [data-for="${game}"] :checked`).length || "";
    const devices = 1 + kinds.filter((kind) => kind === "link").length;
    const [literal, fewer] = LINKS[game]?.[Math.min(devices, players) - 2] ?? [];
    document.getElementById("by-link").hidden = devices === 1;
    document.getElementById("links-expected").textContent = literal && _(
      "By link on {devices} devices, expect about {literal} links, or {fewer} with standing orders.",
    ).replace("{devices}", Math.min(devices, players)).replace("{literal}", literal).replace("{fewer}", fewer);
    document.getElementById("setup-error").textContent = "";
    dispatchEvent(new Event("gloaming:form"));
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
    home.edition = file && { contents: file.slice(0, MOST_BYTES).arrayBuffer() };
    home.edition?.contents.catch(() => {}); // Python reports it
    field("edition").value = ""; // or choosing the same file again would go unheard
    const chosen = document.getElementById("edition-chosen");
    chosen.hidden = !file;
    chosen.firstChild.textContent = file?.name;
    document.getElementById("setup-error").textContent = "";
    if (form.dataset.game) dispatchEvent(new Event("gloaming:form"));
    if (!file) return;
    chosen.closest("details").open = true;
    dispatchEvent(new Event("gloaming:edition"));
  }

  // House rules are remembered from visit to visit, each by its game and its key.
  const rules = [...form.querySelectorAll("#house-rules input")];
  const keyOf = (rule) => `${RULES_KEY}.${rule.parentElement.dataset.for}.${rule.name}`;
  try {
    for (const rule of rules) rule.checked = (localStorage.getItem(keyOf(rule)) ?? `${rule.checked}`) === "true";
  } catch {
    // Site data is blocked.
  }
  function keepRule(rule) {
    try {
      localStorage.setItem(keyOf(rule), rule.checked);
    } catch {
      // The choice lasts for this visit.
    }
  }

  // What has been filled in outlasts a reload.
  const drafted = [...form.elements].filter(({ name, type }) => name && type !== "file" && !rules.some((rule) => rule.name === name));
  const slotOf = ({ type }) => (type === "checkbox" || type === "radio" ? "checked" : "value");
  function keepDraft() {
    try {
      sessionStorage.setItem(DRAFT_KEY, JSON.stringify(drafted.map((part) => [part.name, part[slotOf(part)]])));
    } catch {
      // Site data is blocked.
    }
  }
  try {
    const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY));
    if (drafted.every((part, at) => part.name === draft[at][0])) {
      drafted.forEach((part, at) => (part[slotOf(part)] = draft[at][1]));
    }
  } catch {
    // There is none.
  }

  function openSetup(game) {
    if (form.dataset.game !== game) chooseEdition(null);
    field("game").value = form.dataset.game = dialog.dataset.about = game;
    document.getElementById("setup-title").textContent = document.getElementById(`title-${game}`).textContent;
    update();
    if (!dialog.open) dialog.showModal();
  }

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button");
    home.touched = true;
    if (target === dialog || control?.matches("[data-close]")) dialog.close();
    else if (control?.id === "drop-edition") chooseEdition(null), field("edition").focus();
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
    if (rules.includes(target)) keepRule(target);
    if (target.name === "edition") chooseEdition(target.files[0] ?? null);
    else if (target.form === form) update(), keepDraft();
  });
  form.addEventListener("input", keepDraft);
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
    document.getElementById("language").value = gloamingWords.language;
  });
  document.getElementById("language").value = gloamingWords.language;
  if (location.hash) document.documentElement.dataset.waiting = "link";
  window.gloamingHome = home;
}
