// For test_accessibility.py: what scrolls, is cut off, or is too small for a finger.
() => {
  const FINGER = 44;
  const dialog = document.querySelector("dialog[open]");
  const screen = dialog ?? document.querySelector("main:not([hidden])");
  const mustFit = screen.id === "game"; // The home screen and the dialogs may scroll downwards.
  const faults = [];
  const blame = (element, fault) => faults.push(`${fault}: ${element.cloneNode().outerHTML} ${element.textContent.slice(0, 60)}`);
  const shown = (selector) =>
    [...screen.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, #targets"),
    );

  for (const element of [document.documentElement, screen, ...shown("*")]) {
    const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(element);
    const clips = (overflow) => overflow !== "visible" || element === document.documentElement;
    // The stage clips the targets on the far side of the cube.
    if (element.matches("#stage, input, textarea, select") || textOverflow === "ellipsis") continue;
    if (webkitLineClamp !== "none") continue; // It ends in an ellipsis too.
    if (clips(overflowX) && element.scrollWidth > element.clientWidth + 1) blame(element, "too wide");
    if (mustFit && clips(overflowY) && element.scrollHeight > element.clientHeight + 2) blame(element, "too tall");
  }

  for (const control of shown("button:enabled, select, input, textarea, summary, a[href]")) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(box.width, box.height) < FINGER - 0.5) blame(control, `${box.width}×${box.height}`);
    if (!mustFit) continue;
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) blame(control, "off the screen");
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (onTop && !control.contains(onTop) && !onTop.closest("#curtain, #notices")) blame(control, "covered");
  }
  return faults;
}
