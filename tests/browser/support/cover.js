// For test_layout.py: each legal target and button of the choice that something else lies over.
() => {
  const stage = document.getElementById("stage").getBoundingClientRect();
  const left = stage.left + (parseFloat(getComputedStyle(document.getElementById("stage")).scrollPaddingLeft) || 0);
  const inSight = document.getElementById("canvas").dataset.inSight;
  const faults = [];
  for (const part of document.querySelectorAll("#targets button, #choices button, #controls button, #tools button, #note > *")) {
    if (!part.checkVisibility()) continue;
    const isTarget = part.closest("#targets");
    if (isTarget && inSight && !inSight.includes(part.dataset.with[0])) continue; // behind the cube
    const box = part.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const onTop = document.elementFromPoint(x, y);
    const isClear = isTarget ? onTop?.id === "canvas" : part.contains(onTop) && box.bottom <= innerHeight + 1;
    if (!isClear) faults.push(`${part.dataset.with ?? part.dataset.do ?? part.className} under ${onTop?.className || onTop?.id}`);
  }
  for (const words of document.querySelectorAll("#note, #now, #controls, .notice")) {
    const box = words.getBoundingClientRect();
    const overlaps = box.left < stage.right - 1 && box.right > left + 1 && box.top < stage.bottom - 1 && box.bottom > stage.top + 1;
    if (overlaps) faults.push(`${words.id} lies over the board`);
  }
  return faults;
}
