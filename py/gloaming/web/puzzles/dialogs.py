"""Choosing a puzzle, sharing one, and what follows a solved one."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.core.i18n import _
from gloaming.games import GAMES, random_seed
from gloaming.presenters.puzzle import PuzzlePlay
from gloaming.session.players.entries import Player, PuzzleName
from gloaming.web.browser import address, dates, dom
from gloaming.web.browser.storage import book
from gloaming.web.page import Page
from gloaming.web.widgets import clipboard, dialog, today
from gloaming.web.widgets.panel import level_name

_LONG_AGO = range(366, 9000)  # In days: too long to touch a streak.


def choose_another(page: Page, play: PuzzlePlay) -> None:
    choose(page, str(play.name.day))


def choose(_page: Page, chosen: str = "") -> None:
    day = min(date.fromisoformat(chosen), dates.today()) if chosen else dates.today()
    player = book.solver()
    box = dom.h(
        "input", type="date", id="puzzle-day", value=day, max=dates.today(), aria_label=_("Day")
    )
    before = day - timedelta(day > date.min)
    after = day + timedelta(day < dates.today())
    calendar = dom.h(
        "div",
        "puzzle-days",
        dom.button(
            "", "puzzles", dom.icon("back"), argument=before, aria_label=_("The day before")
        ),
        box,
        dom.button(
            "",
            "puzzles",
            dom.icon("next"),
            argument=after,
            aria_label=_("The day after"),
            disabled=after == day,
        ),
    )
    focused = dom.document.activeElement.getAttribute("aria-label")
    grid = dom.h("div", "puzzle-grid", *_rows(day, player), id="puzzle-grid")
    catch_up = dom.h("p", "small", _("Missed a day? Its puzzle still counts for your streak."))
    solvers = today.solver_menu("puzzle-solver")
    dialog.show(
        "puzzles",
        _("Puzzles"),
        calendar,
        grid,
        solvers,
        catch_up,
        about=str(day),
        on={"change": _on_change},
    )
    for arrow in calendar.querySelectorAll("button:enabled"):
        if arrow.getAttribute("aria-label") == focused:
            arrow.focus()


def _rows(day: date, player: Player) -> list[dom.Element]:
    def button(name: PuzzleName) -> dom.Element:
        if str(name) not in player.solved:
            return dom.button("", "puzzle", level_name(name.level), argument=name)
        tick = dom.h("span", "unseen", _("Solved!"))
        return dom.button(
            "solved", "puzzle", level_name(name.level), dom.icon("check"), tick, argument=name
        )

    return [
        dom.h(
            "fieldset",
            "",
            dom.h("legend", "", dom.art(GAMES[game].looks.emblem), _(GAMES[game].looks.title)),
            *[button(PuzzleName(game, day, level)) for level in today.LEVELS],
        )
        for game in today.GAMES_WITH_PUZZLES
    ]


def _on_change(event: Any) -> None:
    """Only the grid is drawn again, so that a date can be typed part by part."""
    if event.target.id == "puzzle-solver":
        book.choose_solver(event.target.value)
    if event.target.id in ("puzzle-solver", "puzzle-day"):
        with suppress(ValueError):
            day = min(date.fromisoformat(dom.by_id("puzzle-day").value), dates.today())
            dom.fill(dom.by_id("puzzle-grid"), _rows(day, book.solver()))
            back, on = dialog.element.querySelectorAll(".puzzle-days button")
            back.setAttribute("data-with", str(day - timedelta(day > date.min)))
            on.setAttribute("data-with", str(day + timedelta(day < dates.today())))
            on.disabled = day == dates.today()


def congratulate(_page: Page, play: PuzzlePlay) -> None:
    name = play.name
    streak, harder = today.streak_in_words(book.solver()), name._replace(level=name.level + 1)
    has_harder = harder.level in today.LEVELS
    long_ago = max(dates.today().toordinal() - _LONG_AGO[random_seed() % len(_LONG_AGO)], 1)
    another = name._replace(day=date.fromordinal(long_ago))
    choices = dialog.buttons(
        dom.labelled("primary", "puzzle", "next", level_name(harder.level), harder)
        if has_harder
        else None,
        dom.labelled(
            "" if has_harder else "primary", "puzzle", "play", _("Another puzzle"), another
        ),
        dom.labelled("", "share-puzzle", "share", _("Share")),
        dom.labelled("", "home", "home", _("Home")),
    )
    line = dom.h("p", "streak", streak) if streak else None
    dialog.show("solved", _("Solved!"), line, choices, picture="trophy")


def share(_page: Page, play: PuzzlePlay) -> None:
    name = play.name
    title = f"{_(play.game.looks.title)}, {dates.in_words(name.day)}, {level_name(name.level)}"
    line = f"Gloaming: {title}. {play.how_it_went()} {address.url_of(str(name))}"
    can_share = hasattr(js.navigator, "share")
    box = dom.h(
        "textarea", "", line, id="puzzle-line", rows=5, readonly=True, aria_label=_("The link")
    )
    outcome = dom.h("div", "", id="share-outcome", role="status")

    async def send() -> None:
        with suppress(JsException):  # The share sheet was closed.
            await js.navigator.share(dom.options(text=line))

    dialog.show(
        "share-puzzle",
        _("Share this puzzle"),
        box,
        dialog.buttons(
            dom.labelled("primary", "send-puzzle", "share", _("Share")) if can_share else None,
            dom.labelled("" if can_share else "primary", "copy-puzzle", "copy", _("Copy")),
        ),
        outcome,
        commands={"send-puzzle": send, "copy-puzzle": lambda: clipboard.copy(box, outcome)},
    )
