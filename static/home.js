// The home screen as far as it must work before Python has loaded: the set-up form, the language,
// and keeping a choice until Python can act on it.
"use strict";

{
  const _ = gloamingWords.translate;
  const home = (window.gloamingHome = { choice: null, touched: false });
  const dialog = document.getElementById("setup");
  const form = document.getElementById("setup-form");
  const field = (name) => form.elements[name];
  // Median links in a game of two, without and with all standing orders: see docs/figures.md.
  const LINKS = { nachtwacht: [40, 32], "haunting-house": [24, 10], "second-story": [79, 18] };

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
    const byLink = rows.some((row, seat) => !row.hidden && field(`kind${seat}`).value === "link");
    document.getElementById("by-link").hidden = !byLink;
    const [literal, fewer] = LINKS[game] ?? [];
    document.getElementById("links-expected").textContent = literal && _(
      "Two players can expect about {literal} links, or {fewer} with standing orders.",
    ).replace("{literal}", literal).replace("{fewer}", fewer);
    document.getElementById("setup-error").textContent = "";
  }

  // Whoever had the hero that was just picked gets the one that is left.
  function keepHeroesApart(picked) {
    const menus = castMenus().slice(0, picked.length);
    const spare = [...picked.options].find((hero) => menus.every((menu) => menu.value !== hero.value));
    const clash = menus.find((menu) => menu !== picked && menu.value === picked.value);
    if (clash) clash.value = spare.value;
  }

  function openSetup(game) {
    if (form.dataset.game !== game) field("edition").value = "";
    field("game").value = form.dataset.game = game;
    document.getElementById("setup-title").textContent = document.getElementById(`title-${game}`).textContent;
    update();
    dialog.showModal();
  }

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("button");
    home.touched = true;
    if (target === dialog || control?.matches("[data-close]")) dialog.close();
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
    if (target.form === form) update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("gloaming:language", () => {
    document.getElementById("language").value = gloamingWords.language;
  });
  document.getElementById("language").value = gloamingWords.language;
  if (location.hash) document.documentElement.dataset.waiting = "link";
}
