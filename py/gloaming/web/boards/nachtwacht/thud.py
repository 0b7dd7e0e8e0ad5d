"""The cube's landing, which the browser plays while the game goes on."""

from gloaming.web.browser import dom
from gloaming.web.canvas.stage import stage

_SECONDS = 0.42
# Down the stage, in hundredths of its height. The table gives, and the pieces are thrown up.
_JOLTS = {"backdrop": (0, 2.2, -0.9, 0.5, 0), "foreground": (0, 2.2, -4.5, 0.5, 0)}


def thud() -> None:
    for layer, drops in _JOLTS.items():
        frames = dom.options(
            transform=[f"translateY({drop}%)" for drop in drops],
            offset=[0, 0.12, 0.45, 0.78, 1],
            easing=["ease-out", "ease-out", "ease-in", "ease-out"],
        )
        dom.by_id(layer).animate(frames, 1000 * _SECONDS / stage.timeline.speed)
