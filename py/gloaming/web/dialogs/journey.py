"""The journey's map, and the card with which a night begins."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gloaming.core.i18n import _
from gloaming.journey import BY_KEY, night_of
from gloaming.journey.night import STARS, Night
from gloaming.presenters import journey
from gloaming.presenters.local import LocalPlay
from gloaming.session.players.entries import GUEST, Player
from gloaming.session.players.progress import Progress, begin, traveller
from gloaming.web import opening
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book
from gloaming.web.page import Page
from gloaming.web.widgets import dialog, night_parts

# Where the road of `map.svg` passes, in its own units. It winds to and fro.
_WIDTH, _HEIGHT = 360, 1160
_COLUMNS, _TOP, _ROW = (70, 180, 290), 170, 120


def _player(page: Page, name: str | None = None) -> Player:
    """The one who is named, or who plays the night on the screen, or who played the last."""
    if name is None and page.screen.presenter:
        name = journey.player_of(page.screen.presenter.session, book)
    return traveller(book) if name is None else book.player(name)


def show_map(page: Page, name: str | None = None) -> None:
    player = _player(page, name)
    progress = Progress(player.name, book.results())

    def on_change(event: Any) -> None:
        if (control := event.target.id) == "young-traveller":
            now = book.player(player.name)
            book.add_player(now._replace(young=event.target.checked, changes=now.changes + 1))
        show_map(page, event.target.value if control == "traveller" else player.name)
        dom.by_id(control).focus()

    young = dom.h("input", id="young-traveller", type="checkbox", checked=player.young)
    total = dom.h("p", "", night_parts.star(True), journey.stars_in_words(progress.total))
    switch = dom.h("label", "switch", young, dom.art("young"), _("Young player"))
    stops = [_stop(number, stop) for number, stop in enumerate(journey.stops(progress))]
    dialog.show(
        "journey",
        _("The long night"),
        dom.h("div", "traveller", total, _players_menu(player), switch),
        dom.h("ol", "night-map", *stops),
        commands={"night": lambda key: show_night(page, key, player.name)},
        on={"change": on_change},
    )
    last = stops[len(progress.open) - 1].firstChild
    last.focus(dom.options(preventScroll=True))
    if name is None:
        last.scrollIntoView(dom.options(block="center"))


def _players_menu(player: Player) -> dom.Element:
    if not (names := [one.name for one in book.players() if one.name]):
        return None
    options = [
        dom.h("option", "", name or _("Guest"), value=name, selected=name == player.name)
        for name in (*names, GUEST)
    ]
    return dom.h("select", "", *options, id="traveller", aria_label=_("Who plays"))


def _stop(number: int, stop: journey.Stop) -> dom.Element:
    row, column = divmod(number, len(_COLUMNS))
    x, y = _COLUMNS[-1 - column if row % 2 else column], _TOP + row * _ROW
    stars = [night_parts.star(n < stop.stars) for n in range(STARS)]
    button = dom.button(
        "next" * stop.is_next,
        "night",
        dom.art(stop.picture),
        dom.art(stop.rival, "rival") if stop.is_open else None,
        dom.h("span", "stars", *stars) if stop.is_open else None,
        argument=stop.key,
        aria_label=stop.label,
        disabled=not stop.is_open,
    )
    item = dom.h("li", "", button)
    item.style.cssText = f"left:{100 * x / _WIDTH:.2f}%;top:{100 * y / _HEIGHT:.2f}%"
    return item


def show_night(page: Page, key: str, name: str | None = None) -> None:
    player, night = _player(page, name), BY_KEY[key]
    card = journey.card(night, Progress(player.name, book.results()))
    _show_card(
        card,
        night_parts.offer(*card.helping_hand) if card.helping_hand else None,
        dom.labelled("", "journey", "route", _("Map"), player.name),
        dom.labelled("primary big", "attempt", "play", _("Let’s go!"), key),
        commands={
            "attempt": partial(attempt, page, name=player.name),
            "attempt-helped": partial(attempt_helped, page, name=player.name),
        },
    )
    if player.young:
        _read_aloud(night, card)


def show_goals(page: Page, play: LocalPlay) -> None:
    """The same card, during an attempt."""
    if night := night_of(play.session.match):
        card = journey.card(night, Progress(_player(page).name, book.results()))
        _show_card(card, None, dom.labelled("primary big", "close", "play", _("Go on")))


def _show_card(
    card: journey.Card,
    offer: dom.Element,
    *buttons: dom.Element,
    commands: dict[str, Callable[..., object]] | None = None,
) -> None:
    story, picture = card.story
    dialog.show(
        "night",
        card.title,
        dom.h("p", "", story),
        night_parts.spoken(card.greeting),
        night_parts.goals(card.stars),
        offer,
        dialog.buttons(*buttons),
        picture=picture,
        commands=commands,
    )
    dialog.element.scrollTop = 0
    buttons[-1].focus(dom.options(preventScroll=True))


def _read_aloud(night: Night, card: journey.Card) -> None:
    from gloaming.web.widgets.speech import speech  # Imported late: most games are silent.

    sentences = [f"{night.title}.", card.story[0], *(star.goal for star in card.stars)]
    speech.cheer(" ".join(sentences), night.match())


def attempt(page: Page, key: str, name: str | None = None, helped: bool = False) -> None:
    if dialog.is_open():  # Or this was the second half of a double click.
        opening.start(page, begin(BY_KEY[key], _player(page, name), book, helped))


def attempt_helped(page: Page, key: str, name: str | None = None) -> None:
    attempt(page, key, name, helped=True)
