"""The players of this device: each one's record and album, and renaming or deleting them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from gloaming.core.i18n import _, ngettext
from gloaming.core.record import BOT_LEVELS
from gloaming.core.rivals import RIVALS, portrait
from gloaming.games import GAMES
from gloaming.journey import NIGHTS
from gloaming.journey.night import STARS
from gloaming.session.players.entries import GUEST, Player, folded
from gloaming.session.players.progress import Progress
from gloaming.session.players.tally import Score, Tally, streak, tally
from gloaming.web.browser import dates, dom
from gloaming.web.browser.storage import book
from gloaming.web.page import Page
from gloaming.web.setup import regulars
from gloaming.web.widgets import dialog
from gloaming.web.widgets.promotion import level_name
from gloaming.web.widgets.today import streak_in_words


def _shown(name: str) -> str:
    return name or _("Guest")


def show(page: Page, name: str | None = None, game: str = "") -> None:
    """With a `game`, it opens at that page of the album."""
    players = book.players() or [Player(GUEST)]
    wanted = book.solver().name if name is None else name
    player = max(players, key=lambda one: (one.name == wanted, one.young))
    tabs = [
        dom.button(
            "",
            "players",
            dom.art(f"hero-{one.hero}") if one.hero else None,
            dom.h("bdi", "", _shown(one.name)),
            argument=one.name,
            aria_pressed=str(one == player).lower(),
        )
        for one in players
    ]
    counted = tally(player.name, book.results())
    about_guest = _("Games without a name count for the guest. Give a name to keep them apart.")
    dialog.show(
        "players",
        _("Players and albums"),
        dom.h("div", "player-tabs", *tabs),
        _record(player, counted),
        *_album(counted.stickers, Progress(player.name, book.results())),
        dom.h("p", "small", about_guest) if player.name == GUEST else None,
        dialog.buttons(
            dom.button("", "ask-new-name", _("Rename"), argument=player.name),
            dom.labelled("", "delete-player", "delete", _("Delete"), player.name),
        ),
        dom.h("p", "small", _("All this stays on this device, and goes into the export.")),
        commands={"ask-new-name": partial(_ask_new_name, page), "delete-player": _delete},
    )
    if game:
        pages = [name for name in GAMES if GAMES[name].album]
        dialog.element.querySelectorAll("h3")[pages.index(game)].scrollIntoView()


def _record(player: Player, counted: Tally) -> dom.Element:
    def rows(title: str, scores: list[tuple[str, Score]]) -> list[dom.Element]:
        heads = [dom.h("th", "", head, scope="col") for head in (title, _("Games"), _("Wins"))]
        lines = [
            dom.h(
                "tr",
                "",
                dom.h("th", "", dom.h("bdi", "", label), scope="row"),
                *[dom.h("td", "", str(number)) for number in score],
            )
            for label, score in scores
        ]
        return [dom.h("tr", "", *heads), *lines] if lines else []

    games = [(_(GAMES[g].looks.title), counted.by_game[g]) for g in GAMES if g in counted.by_game]
    bots = [(level_name(n), counted.by_level[n]) for n in BOT_LEVELS if n in counted.by_level]
    table = [*rows(_("Game"), games), *rows(_("Against"), sorted(counted.by_rival.items()) + bots)]
    best = streak(player, dates.today()).best
    puzzles = [
        ngettext("{n} puzzle solved", "{n} puzzles solved", len(player.solved)),
        streak_in_words(player),
        ngettext("Longest streak: {n} day", "Longest streak: {n} days", best) if best > 1 else None,
    ]
    return dom.h(
        "div",
        "record",
        dom.h("table", "", *table) if table else None,
        dom.h("p", "streak", " · ".join(filter(None, puzzles))) if player.solved else None,
    )


def _album(earned: Counter[str], progress: Progress) -> list[dom.Element]:
    parts = []
    for game in GAMES.values():
        if game.album:
            stickers = [(art, _(title), earned[art]) for art, title in game.album().stickers]
            parts += _album_page(_(game.looks.title), stickers)
    rivals = [(portrait(key), _(one.name), key in progress.beaten) for key, one in RIVALS.items()]
    nights = [(one.picture, one.title, len(progress.stars(one)) == STARS) for one in NIGHTS]
    parts += _album_page(_("Rivals beaten"), rivals)
    return parts + _album_page(_("Nights with all three stars"), nights)


def _album_page(title: str, stickers: Sequence[tuple[str, str, int]]) -> list[dom.Element]:
    """Each has a picture, a name and how often it was earned. What is to come shows as a shadow."""
    items = [
        dom.h(
            "li",
            "earned" if times else "",
            dom.art(picture, alt="" if times else _("Not yet:")),
            dom.h("span", "", name),
            dom.h("b", "", f"×{times}") if times > 1 else None,
        )
        for picture, name, times in stickers
    ]
    count = f" {sum(bool(times) for *_sticker, times in stickers)}/{len(stickers)}"
    return [dom.h("h3", "", title, dom.h("span", "small", count)), dom.h("ul", "album", *items)]


def _ask_new_name(page: Page, name: str) -> None:
    def on_key(event: Any) -> None:
        if event.target != box or getattr(event, "key", "") != "Enter":
            return
        # An input method ends a word with Enter. Safari tells that only by the key's code.
        if not (event.isComposing or event.keyCode == 229):
            event.preventDefault()
            _rename(page, name)

    box = dom.h(
        "input", id="new-name", value=name, maxlength=40, aria_label=_("Name"), autofocus=True
    )
    choices = dialog.buttons(
        dom.button("primary", "rename-player", _("Rename"), argument=name),
        dom.button("", "players", _("Cancel"), argument=name),
    )
    dialog.show(
        "rename",
        _("A new name for {name}", name=_shown(name)),
        box,
        choices,
        commands={"rename-player": partial(_rename, page)},
        on={"keydown": on_key},
    )
    box.select()


def _rename(page: Page, old: str) -> None:
    def rename() -> None:
        book.rename(old, new)
        regulars.forget_draft()
        show(page, new)

    new = " ".join(dom.by_id("new-name").value.split())
    others = [folded(player.name) for player in book.players() if player.name != old]
    if not new:
        dom.by_id("new-name").focus()
    elif folded(new) in others:
        sentence = _("{name} is here already. The two records will become one.", name=new)
        dialog.confirm(_("The same player?"), sentence, _("Join them"), rename)
    else:
        rename()


def _delete(name: str) -> None:
    def delete() -> None:
        book.delete(name)
        regulars.forget_draft()

    sentence = _("The record, the streak and the album go. Saved games stay.")
    title = _("Delete {name}?", name=_shown(name))
    dialog.confirm(title, sentence, _("Delete"), delete)
