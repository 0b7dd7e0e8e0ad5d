"""The panel of a lesson, a puzzle or a review."""

from collections.abc import Sequence

from gloaming.core.i18n import _
from gloaming.presenters.table import Analysis, Course, Goal
from gloaming.web.browser import dates, dom
from gloaming.web.widgets import chart

Panel = Course | Goal | Analysis | None
_panel = dom.by_id("panel")


def show(panel: Panel, before: Panel) -> None:
    match panel:
        case Course():
            dom.fill(_panel, [_course(panel)])
        case Goal(level, day, sentence, picture):
            about = dom.h("span", "small", f"{level_name(level)} · {dates.in_words(day)}")
            words = dom.h("p", "", about, dom.h("b", "", sentence))
            dom.fill(_panel, [dom.h("div", "goal", dom.art(picture), words, data_do="say-again")])
        case Analysis():
            _analysis(panel, before if isinstance(before, Analysis) else None)
        case None:
            _panel.replaceChildren()


def level_name(level: int) -> str:
    return _("Level {number}", number=level)


def _course(course: Course) -> dom.Element:
    title, number, done, total = course
    dots = [dom.h("i", "done" if n < done else "here" * (n == number)) for n in range(total)]
    label = _("Step {number} of {total}", number=number + 1, total=total)
    row = dom.h("span", "dots", *dots, role="img", aria_label=label)
    return dom.h("div", "course", dom.h("h2", "", title), row)


def _analysis(now: Analysis, before: Analysis | None) -> None:
    # The slider stays in place, since someone may be holding it when the chart arrives.
    if before is None:
        label = _("Move through the game")
        slider = dom.h("input", id="scrubber", type="range", max=now.stops - 1, aria_label=label)
        graph = dom.h("div", "chart", dom.h("div", id="chart-lines"), slider)
        graph = dom.h("div", "rolled", dom.h("div", id="review-dice"), graph)
        parts = dom.h("div", "compare", id="compare"), graph, dom.h("div", "steps", id="steps")
        dom.fill(_panel, [dom.h("div", "review", *parts)])
    dom.by_id("scrubber").value = now.stop
    if not before or now.dice != before.dice:
        dom.fill(dom.by_id("review-dice"), [dom.art(die) for die in now.dice])
    if now.chances and (not before or (now.chances, now.tips) != (before.chances, before.tips)):
        dom.fill(dom.by_id("chart-lines"), chart.draw(now.chances, now.colours, now.tips or []))
    if not before or (now.tips, now.tip) != (before.tips, before.tip):
        back = dom.labelled("", "step", "back", _("Back"), -1)
        onward = dom.labelled("", "step", "next", _("Next"), 1)
        dom.fill(dom.by_id("steps"), [back, *_tips(now.tips, now.tip and now.tip[0]), onward])
        dom.fill(dom.by_id("compare"), _two_moves(*now.tip[1:]) if now.tip else [])
    if now.tips is None:
        dom.by_id("review-progress").value = now.progress


def _tips(tips: Sequence[int] | None, current: int | None) -> list[dom.Element]:
    if tips is None:
        label = _("Looking for the choices that mattered")
        return [dom.h("progress", id="review-progress", max=1, aria_label=label)]
    buttons = [
        dom.labelled("", "turning-point", "hint", _("Tip {number}", number=index + 1), index)
        for index in range(len(tips))
    ]
    for index, button in enumerate(buttons):
        button.setAttribute("aria-current", str(index == current).lower())
    return buttons or [dom.h("p", "small", _("No costly choice was found."))]


def _two_moves(played: str, better: str) -> list[dom.Element]:
    moves = ("played", _("Played"), played), ("better", _("Better"), better)
    return [
        dom.button(
            which,
            "act-out",
            dom.icon("play"),
            dom.h("span", "", dom.h("b", "", label), f" {doing}"),
            argument=which,
        )
        for which, label, doing in moves
    ]
