"""The next game of the same people, in the same room. Whoever offers it is its host."""

from gloaming.core.link.contents import read_link
from gloaming.games import GAMES
from gloaming.sealed.link import rematch_number
from gloaming.session import computer
from gloaming.session.remote import starting
from gloaming.session.remote.consent import note_called_off
from gloaming.session.remote.line import Line
from gloaming.session.remote.sealed import SealedSession
from gloaming.session.saving.saves import SavedGame
from gloaming.session.saving.store import GAME_KEYS


def is_implied(line: Line) -> bool:
    """Whether the offer needs no yes: nobody here plays, or they have offered a rematch too."""
    offered = rematch_number(read_link(line.offer, GAMES.values()))
    return not line.session.local or offered == line.rematch_number


def begin(old: Line, level: str = "", helped: int | None = None) -> Line:
    saves, local = old.saved.saves, old.session.local
    if old.later_game and (saved := saves.load(old.later_game)):
        return Line(saved)
    if old.offer:
        contents = read_link(old.offer, GAMES.values())
        saved, is_new = starting.arrive(saves, old.offer, contents)
        line = Line(saved)
        line.receive(old.offer)
        for seat in local if is_new else ():
            if seat in line.session.free_seats:
                line.session.take(seat)
        if is_new and isinstance(line.session, SealedSession):
            line.session.previous = old.previous or old.session.link()
        if rematch_number(contents) == old.rematch_number:  # Its own offer has lost.
            saves.remove(old.saved.key)
            old.is_saved = False
    else:
        new = computer.rematch(old.session, level, helped)
        session = starting.seal(new, local or new.local, old.rematch_number + 1)
        if local and old.has_consent:
            session.previous = old.session.link()
            session.set_room(old.session.delivery.room)
        line = Line(SavedGame(saves, session))
    if isinstance(line.session, SealedSession):
        starting.carry_over(old.session, line.session)
    line.settle()
    if old.has_consent and line.session.delivery.room:
        line.agree()
    return line


def may_call_off(line: Line) -> bool:
    """Whoever has offered it may, until the last seat is taken."""
    session = line.session
    is_host = any(session.match.seats[seat] == "here" for seat in session.local)
    return bool(
        is_host and line.box and line.previous and session.free_seats and _game_before(line)
    )


def call_off(line: Line) -> None:
    note_called_off(
        line.saved.saves, line.session.delivery.room, line.session.match.record.identity()
    )


def go_back(line: Line) -> Line | None:
    """Forgets a rematch that is called off, and gives the game before. None if that is gone."""
    saves = line.saved.saves
    if not (line.is_called_off and (saved := saves.load(_game_before(line)))):
        return None
    saves.remove(line.saved.key)
    line.is_saved, before = False, Line(saved)
    before.agree()
    return before


def _game_before(line: Line) -> str:
    saves, identity = line.saved.saves, read_link(line.previous, GAMES.values()).record.identity()
    return next(iter(saves.newest_first(saves.all_keys(f"{GAME_KEYS}{identity}."))), "")
