"""The review's controls: the chart with its slider, the steps, and the two moves side by side."""

from collections.abc import Mapping, Sequence

from gloaming.core.i18n import _
from gloaming.web.browser import dom
from gloaming.web.widgets import chart


def draw(
    stops: int,
    chances: Sequence[Sequence[float]],
    avatars: Mapping[str, str],
    tips: Sequence[int] | None,
) -> None:
    """`tips` are the stops of the choices that mattered, or None while they are looked for."""
    # The slider stays in place, since someone may be holding it when the chart arrives.
    if not dom.by_id("scrubber"):
        slider = dom.h("input", id="scrubber", type="range", max=stops - 1, value=0)
        graph = dom.h("div", "chart", dom.h("div", id="chart-lines"), slider)
        parts = dom.h("div", "compare", id="compare"), graph, dom.h("div", "steps", id="steps")
        dom.fill(dom.by_id("panel"), [dom.h("div", "review", *parts)])
    dom.by_id("scrubber").setAttribute("aria-label", _("Move through the game"))
    dom.fill(dom.by_id("chart-lines"), chart.draw(chances, avatars, tips or []) if chances else [])
    if tips is None:
        label = _("Looking for the choices that mattered")
        middle = [dom.h("progress", id="review-progress", max=1, value=0, aria_label=label)]
    else:
        labels = [_("Tip {number}", number=index + 1) for index in range(len(tips))]
        middle = [
            dom.labelled("", "turning-point", "hint", text, i) for i, text in enumerate(labels)
        ]
    back = dom.labelled("", "step", "back", _("Back"), -1)
    none = dom.h("p", "small", _("No costly choice was found."))
    dom.fill(
        dom.by_id("steps"),
        [back, *(middle or [none]), dom.labelled("", "step", "next", _("Next"), 1)],
    )


def show_progress(progress: float) -> None:
    dom.by_id("review-progress").value = progress


def move_to(stop: int) -> None:
    dom.by_id("scrubber").value = stop


def compare(tip: tuple[int, str, str] | None) -> None:
    """A tip's number, with the action played and the better one in words."""
    for index, button in enumerate(dom.by_id("steps").querySelectorAll("[data-do=turning-point]")):
        button.setAttribute("aria-current", str(bool(tip and tip[0] == index)).lower())
    moves = (("played", _("Played")), ("better", _("Better"))) if tip else ()
    buttons = [
        dom.button(
            which,
            "act-out",
            dom.icon("play"),
            dom.h("span", "", dom.h("b", "", label), f" {doing}"),
            argument=which,
        )
        for (which, label), doing in zip(moves, (tip or ())[1:], strict=True)
    ]
    dom.fill(dom.by_id("compare"), buttons)
