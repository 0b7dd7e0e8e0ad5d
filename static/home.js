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
    row.elements[`hero${seat}`].selectedIndex = seat % 3;
    return document.getElementById("setup-seats").appendChild(row);
  });

  function update() {
    const game = field("game").value || "nachtwacht";
    const onCube = game === "nachtwacht";
    if (onCube && field("players").value > 3) field("players").value = 3;
    const players = Number(field("players").value);
    rows.forEach((row, seat) => {
      const hero = field(`hero${seat}`);
      const player = _("Player {number}").replace("{number}", seat + 1);
      row.hidden = seat >= players;
      row.querySelector("legend").textContent = player;
      row.querySelector("img").src = `static/art/${onCube ? `hero-${hero.value}` : `pawn-${seat}`}.svg`;
      field(`name${seat}`).placeholder = onCube ? hero.selectedOptions[0].text : player;
    });
    const byLink = rows.some((row, seat) => !row.hidden && field(`kind${seat}`).value === "link");
    document.getElementById("by-link").hidden = !byLink;
    document.getElementById("links-expected").textContent = _(
      "Two players can expect about {literal} links, or {fewer} with standing orders.",
    ).replace("{literal}", LINKS[game][0]).replace("{fewer}", LINKS[game][1]);
    document.getElementById("setup-error").textContent = "";
  }

  // Whoever had the hero that was just picked gets the one that is left.
  function keepHeroesApart(picked) {
    const menus = [0, 1, 2].map((seat) => field(`hero${seat}`));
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
    if (target.name?.startsWith("hero")) keepHeroesApart(target);
    if (target.form === form) update();
  });
  form.addEventListener("submit", (event) => event.preventDefault());
  addEventListener("gloaming:language", () => {
    document.getElementById("language").value = gloamingWords.language;
  });
  document.getElementById("language").value = gloamingWords.language;
  if (location.hash) document.documentElement.dataset.waiting = "link";
}
