"""The ways into a game: a new one, a saved one, a link."""

from gloaming.core.errors import GloamingError
from gloaming.core.game import ONLOOKER
from gloaming.core.record import BOT_LEVELS
from gloaming.core.words import _
from gloaming.games import open_link, part_of
from gloaming.table import computer
from gloaming.table.flow import Table
from gloaming.table.saves import Slot
from gloaming.web import dialog, dom, notices, screens, storage
from gloaming.web.saved_play import SavedPlay, playing
from gloaming.web.storage import saves, store


def start(table: Table) -> None:
    screens.switch(SavedPlay(Slot(store, table)))
    dom.spawn(storage.ask_to_persist())


@dom.command("resume")
def resume(key: str) -> bool:
    if slot := saves.load(key):
        screens.switch(SavedPlay(slot))
    return slot is not None


@dom.command("rematch")
def rematch(level: str | None = None) -> None:
    if play := playing():
        start(computer.rematch(play.table, level))


def open_text(text: str) -> bool:
    """Opens the link in `text`, or says what is wrong with it."""
    try:
        table = Table(open_link(text))
    except GloamingError as error:
        notices.notify("link", str(error))
        return False
    table.floor = table.end_of_set_up()
    if table.by_link:
        table.me = ONLOOKER  # Until the person says who they are, or a saved copy does.
        table.mark_sent()
    slot, news = saves.receive(table)
    caught_up = table.by_link and news in ("newer", "rewritten")
    screens.switch(SavedPlay(slot, slot.table.last_seen() if caught_up else None))
    if news == "older":
        dom.commands["open-older"] = lambda: _open_beside(table, slot.table.me)
        anyway = None if table.by_link else dom.button("", "open-older", _("Open the older one"))
        notices.notify(
            "link", _("That link is older than your copy, so this is your copy."), anyway
        )
    elif news == "rewritten":
        sentence = _("That link changes moves that you have already seen. Both games are kept.")
        notices.notify("link", sentence)
    if slot.table.me == ONLOOKER:
        ask_who()
    return True


def _open_beside(table: Table, me: int | None) -> None:
    table.me = me
    start(table)


@dom.command("who")
def ask_who() -> None:
    if (play := playing()) is None:
        return
    match, addressee = play.table.match, play.table.addressee()
    names, sender = match.names, match.record.sender
    others = [
        dom.button("", "claim", _("I am {name}", name=names[seat]), argument=seat)
        for seat, kind in enumerate(match.seats)
        if kind not in BOT_LEVELS and seat != addressee
    ]
    game = screens.title_of(play.game)
    origin = (
        _("This is a game of {game}, played by link.", game=game)
        if sender is None or sender == addressee
        else _("{name} sent this game of {game}.", name=names[sender], game=game)
    )
    yes = _("Yes, I am {name}", name=names[addressee])
    dialog.show(
        "who",
        _("Are you {name}?", name=names[addressee]),
        dom.h("p", "", origin),
        dialog.buttons(dom.button("primary big", "claim", yes, argument=addressee)),
        dialog.buttons(*others, dom.button("", "close", _("Just watching"))),
        picture=part_of(play.game, "story").avatar(match.view_at(-1, ONLOOKER), addressee),
    )


@dom.command("claim")
def claim(seat: str | int) -> None:
    if play := playing():
        play.table.me = int(seat)
        play.table.reset()
        screens.switch(SavedPlay(play.slot, play.table.last_seen()))
        dom.spawn(storage.ask_to_persist())
