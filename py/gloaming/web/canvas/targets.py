"""A real button over each thing on the canvas that can be picked, for keyboards and screen readers.

The buttons let the pointer through to the canvas. They are one stop for Tab; arrow keys move on.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gloaming.web.browser import dom

_MANY = 14
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Target(NamedTuple):
    key: str
    label: str
    x: float  # The centre, in CSS pixels on the canvas.
    y: float
    size: float


class Targets:
    def __init__(self, layer: dom.Element) -> None:
        self.on_focus: Callable[[str | None], object] = lambda key: None
        self._layer = layer
        self._targets: Sequence[Target] = ()
        self._buttons: dict[str, dom.Element] = {}
        dom.listen(layer, "keydown", self._on_key)
        dom.listen(layer, "focusin", lambda event: self.on_focus(_key_of(event.target)))
        dom.listen(layer, "focusout", lambda _event: self.on_focus(None))

    def show(self, targets: Sequence[Target]) -> None:
        """The first is where the focus starts. Showing the same things again only moves them."""
        if [target[:2] for target in targets] != [target[:2] for target in self._targets]:
            self._buttons = {
                key: dom.button("", "target", argument=key, aria_label=label, tabindex=-(i > 0))
                for i, (key, label, *_box) in enumerate(targets)
            }
            self._layer.className = "many" * (len(targets) >= _MANY)
            dom.fill(self._layer, self._buttons.values())
        elif targets == self._targets:
            return
        self._targets = targets
        for key, _label, x, y, size in targets:
            self._buttons[key].style.cssText = f"left:{x}px;top:{y}px;width:{size}px"

    def _on_key(self, event: Any) -> None:
        if event.key not in _ARROWS:
            return
        event.preventDefault()
        keys = [target.key for target in self._targets]
        index = keys.index(_key_of(event.target))
        dx, dy = _ARROWS[event.key]
        here = self._targets[index]
        if dx:  # Left and right visit every target in turn, so that none can be out of reach.
            key = keys[(index + dx) % len(keys)]
        else:
            beyond = [target for target in self._targets if (target.y - here.y) * dy > 1]
            key = min(beyond or [here], key=lambda t: 2 * abs(t.x - here.x) + abs(t.y - here.y)).key
        self._buttons[here.key].tabIndex = -1
        self._buttons[key].tabIndex = 0
        self._buttons[key].focus()


def _key_of(button: dom.Element) -> str:
    return str(button.getAttribute("data-with"))


targets = Targets(dom.by_id("targets"))
