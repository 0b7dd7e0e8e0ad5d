// Added to the page by test_other_browsers.py: hears of errors, and looks at the board.
"use strict";

window.probe = {
  problems: [],

  until(holds) {
    const deadline = performance.now() + 90_000;
    return new Promise(function look(resolve, reject) {
      if (holds()) resolve();
      else if (performance.now() < deadline) setTimeout(look, 25, resolve, reject);
      else reject(new Error(`Waited in vain for ${holds}. ${probe.problems.join(" ")}`));
    });
  },

  async sees(selector) {
    await probe.until(() => document.querySelector(selector));
  },

  async open(link) {
    location.hash = link;
    await probe.until(() => gloaming.link() === link);
  },

  async movesByItself() {
    const link = gloaming.link();
    await probe.until(() => gloaming.link() !== link);
  },

  // Gives the link after each action.
  play: (actions) => actions.map((action) => (gloaming.play(action), gloaming.link())),

  // Goes straight on from a click, before the page has played a forced move by itself.
  playAfterClick(actions) {
    const clicked = new Promise((resolve) => addEventListener("pointerup", resolve, { once: true }));
    probe.links = clicked.then(() => [gloaming.link(), ...probe.play(actions)]);
  },

  // The centre of a choice on the board, once the board has stopped moving.
  async spotOf(key) {
    await probe.sees("#game[data-turn=choose]");
    if (document.querySelector("#game[data-game=nachtwacht]")) await probe.sees("[data-in-sight]");
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const box = document.querySelector(`#targets [data-with="${key}"]`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  },

  // Of the stage in a screenshot: the share that is lighter than the night, and its colours.
  async paint(screenshot) {
    const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
    const { x, y, width, height } = document.getElementById("stage").getBoundingClientRect();
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
    const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    const light = pixels.filter((pixel) => ((pixel >> 8) & 255) > 70); // by its green
    return [light.length / pixels.length, new Set(light).size];
  },

  async brokenPictures() {
    const pictures = [...document.querySelectorAll("img[src]")];
    for (const picture of pictures) picture.loading = "eager";
    await probe.until(() => pictures.every((picture) => picture.complete));
    return pictures.filter((picture) => !picture.naturalWidth).map((picture) => picture.src);
  },
};

{
  const note = (...words) => probe.problems.push(words.join(" "));
  console.error = note;
  addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note("refused:", event.blockedURI));
}
