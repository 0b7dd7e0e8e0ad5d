"""The ways into a game: a new one, a saved one, a link."""

from gloaming.core.errors import GloamingError
from gloaming.core.i18n import _
from gloaming.core.record import BOT_LEVELS
from gloaming.core.state import ONLOOKER
from gloaming.games import open_link
from gloaming.session import computer
from gloaming.session.saving.merge import from_link, invitee
from gloaming.session.saving.saves import Arrival, SavedGame
from gloaming.session.session import Session
from gloaming.web.browser import dom, runtime, storage
from gloaming.web.browser.storage import saves
from gloaming.web.dialogs import dialog
from gloaming.web.screens import navigation
from gloaming.web.screens.saved_play import SavedPlay, playing
from gloaming.web.widgets import notices


def start(session: Session) -> None:
    navigation.switch(SavedPlay(SavedGame(saves, session)))
    dom.spawn(storage.ask_to_persist())
    if session.by_link and runtime.offers_live():
        button = dom.button("primary", "live", _("Play live"))
        notices.notify("live", _("Are your friends online now? One invitation is enough."), button)


@dom.command("resume")
def resume(key: str) -> bool:
    if (saved := saves.load(key)) and not _goes_live(saved, by_link=False):
        navigation.switch(SavedPlay(saved))
    return saved is not None


def _goes_live(saved: SavedGame, by_link: bool) -> bool:
    if not (saved.session.delivery.room and runtime.offers_live()):
        return False
    from gloaming.web.live.joining import rejoin  # Imported late: most games do without it.

    return rejoin(saved, by_link)


@dom.command("rematch")
def rematch(level: str | None = None, helped: int | None = None) -> None:
    if play := playing():
        session = computer.rematch(play.session, level, helped)
        if not play.pass_on(session):
            start(session)


def open_text(text: str, key: str = "") -> bool:
    """Opens the link in `text`, or says what is wrong with it.

    `key` is the saved game for which this tab itself put that link in the address.
    """
    if "#puzzle/" in f"#{text}":
        dom.commands["puzzle"](text)
        return True
    if saves.link_of(key) == text and resume(key):
        return True
    try:
        session = from_link(open_link(text))
    except GloamingError as error:
        if error.code == "box":
            from gloaming.web.family.box_editor import open_box_link

            return open_box_link(text)
        notices.notify("link", str(error))
        return False
    is_own = saves.text(key) is not None
    arrival = saves.receive(session, [key] if is_own else None)
    if _goes_live(arrival.saved, by_link=True):
        return True
    kept = arrival.saved.session
    is_stranger = arrival.relation is None and kept.me == ONLOOKER
    has_news = kept.by_link and kept.local and arrival.relation in ("longer", "diverged")
    replay_from = kept.last_seen() if has_news and not is_own else None
    navigation.switch(SavedPlay(arrival.saved, replay_from, undecided=is_stranger))
    if session.delivery.room and runtime.offers_live() and not (is_own and kept.local):
        dom.commands["live"]()
    elif is_stranger:
        ask_who()
    elif not is_own or arrival.relation == "diverged":
        _report(arrival, session)
    if arrival.relation is None and not is_stranger and _has_variants(kept):
        from gloaming.web.family.variants import mention

        mention(kept.match)
    return True


def _has_variants(session: Session) -> bool:
    record = session.match.record
    return bool(record.variants or record.options or record.start)


def _report(arrival: Arrival, arrived: Session) -> None:
    if arrival.new_orders:
        name = arrived.match.names[arrived.match.delivery.sender or 0]
        notices.notify("link", _("{name} has changed their standing orders.", name=name))
    elif arrival.relation == "older":
        dom.commands["open-older"] = lambda: start(arrived)
        anyway = [] if arrived.by_link else [dom.button("", "open-older", _("Open the older one"))]
        sentence = _("That link is older than your copy, so this is your copy.")
        notices.notify("link", sentence, *anyway)
    elif arrival.relation == "diverged":
        sentence = _("That link changes moves that you have already seen. Both games are kept.")
        notices.notify("link", sentence)


@dom.command("who")
def ask_who() -> None:
    from gloaming.web.family.variants import listing

    if (play := playing()) is None:
        return
    match, guest = play.session.match, invitee(play.session)
    sender, view = match.delivery.sender, match.view_at(-1, ONLOOKER)
    names = [
        name if match.names.count(name) == 1 else f"{name} ({seat + 1})"
        for seat, name in enumerate(match.names)
    ]
    others = [
        dom.button("", "claim", _("I am {name}", name=names[seat]), argument=seat)
        for seat, kind in enumerate(match.seats)
        if kind not in BOT_LEVELS and seat != guest
    ]
    game = navigation.title_of(play.game)
    origin = (
        _("This is a game of {game}, played by link.", game=game)
        if sender is None or sender == guest
        else _("{name} sent this game of {game}.", name=names[sender], game=game)
    )
    yes = _("Yes, I am {name}", name=names[guest])
    dialog.show(
        "who",
        _("Are you {name}?", name=names[guest]),
        dom.h("p", "", origin),
        listing(match),
        dialog.buttons(dom.button("primary big", "claim", yes, argument=guest)),
        dialog.buttons(*others, dom.button("", "claim", _("Just watching"), argument=ONLOOKER)),
        picture=play.narration.avatar(view, guest),
    )


@dom.command("claim")
def claim(seat: str | int) -> None:
    if play := playing():
        session = play.session
        session.me = int(seat)
        session.reset()
        navigation.switch(SavedPlay(play.saved, session.last_seen() if session.local else None))
        dom.spawn(storage.ask_to_persist())
