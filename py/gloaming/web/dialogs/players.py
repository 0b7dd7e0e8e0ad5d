"""The players of this device: each one's record and album, and renaming or deleting them."""

from collections import Counter
from typing import Any

from gloaming.core.i18n import _, ngettext
from gloaming.core.record import BOT_LEVELS
from gloaming.games import GAMES
from gloaming.session.players.entries import GUEST, Player, folded
from gloaming.session.players.tally import Score, Tally, streak, tally
from gloaming.web.browser import dom
from gloaming.web.browser.storage import book
from gloaming.web.dialogs import dialog
from gloaming.web.family import regulars
from gloaming.web.puzzles import days
from gloaming.web.screens import navigation
from gloaming.web.widgets.promotion import level_name


def _shown(name: str) -> str:
    return name or _("Guest")


@dom.command("players")
def show(name: str | None = None) -> None:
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
        *_album(counted.stickers),
        dom.h("p", "small", about_guest) if player.name == GUEST else None,
        dialog.buttons(
            dom.button("", "ask-new-name", _("Rename"), argument=player.name),
            dom.labelled("", "delete-player", "delete", _("Delete"), player.name),
        ),
        dom.h("p", "small", _("All this stays on this device, and goes into the export.")),
    )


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

    games = [(navigation.title_of(g), counted.by_game[g]) for g in GAMES if g in counted.by_game]
    bots = [(level_name(n), counted.by_level[n]) for n in BOT_LEVELS if n in counted.by_level]
    table = [*rows(_("Game"), games), *rows(_("Against"), sorted(counted.by_rival.items()) + bots)]
    best = streak(player, days.today()).best
    puzzles = [
        ngettext("{n} puzzle solved", "{n} puzzles solved", len(player.solved)),
        days.streak_in_words(player),
        ngettext("Longest streak: {n} day", "Longest streak: {n} days", best) if best > 1 else None,
    ]
    return dom.h(
        "div",
        "record",
        dom.h("table", "", *table) if table else None,
        dom.h("p", "streak", " · ".join(filter(None, puzzles))) if player.solved else None,
    )


def _album(earned: Counter[str]) -> list[dom.Element]:
    """What is still to come shows as a shadow."""
    parts = []
    for name, game in GAMES.items():
        if game.album:
            stickers = game.album().stickers
            items = [
                dom.h(
                    "li",
                    "earned" if earned[picture] else "",
                    dom.art(picture, alt="" if earned[picture] else _("Not yet:")),
                    dom.h("span", "", _(title)),
                    dom.h("b", "", f"×{earned[picture]}") if earned[picture] > 1 else None,
                )
                for picture, title in stickers
            ]
            count = f" {sum(bool(earned[one.picture]) for one in stickers)}/{len(stickers)}"
            title = dom.h("h3", "", navigation.title_of(name), dom.h("span", "small", count))
            parts += [title, dom.h("ul", "album", *items)]
    return parts


@dom.command("ask-new-name")
def _ask_new_name(name: str) -> None:
    box = dom.h(
        "input", id="new-name", value=name, maxlength=40, aria_label=_("Name"), autofocus=True
    )
    choices = dialog.buttons(
        dom.button("primary", "rename-player", _("Rename"), argument=name),
        dom.button("", "players", _("Cancel"), argument=name),
    )
    dialog.show("rename", _("A new name for {name}", name=_shown(name)), box, choices)


@dom.command("rename-player")
def _rename(old: str) -> None:
    def rename() -> None:
        book.rename(old, new)
        regulars.forget_draft()
        show(new)

    new = " ".join(dom.by_id("new-name").value.split())
    others = [folded(player.name) for player in book.players() if player.name != old]
    if not new:
        dom.by_id("new-name").focus()
    elif folded(new) in others:
        sentence = _("{name} is here already. The two records will become one.", name=new)
        dialog.confirm(_("The same player?"), sentence, _("Join them"), rename)
    else:
        rename()


@dom.command("delete-player")
def _delete(name: str) -> None:
    def delete() -> None:
        book.delete(name)
        regulars.forget_draft()

    sentence = _("The record, the streak and the album go. Saved games stay.")
    title = _("Delete {name}?", name=_shown(name))
    dialog.confirm(title, sentence, _("Delete"), delete)


def _on_key(event: Any) -> None:
    if event.target.id == "new-name" and getattr(event, "key", "") == "Enter":
        event.preventDefault()
        dialog.element.querySelector("[data-do=rename-player]").click()


dom.listen(dialog.element, "keydown", _on_key)
