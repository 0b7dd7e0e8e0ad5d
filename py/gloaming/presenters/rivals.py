"""What rivals say before and after a game, and who should be the next."""

from typing import NamedTuple

from gloaming.core.i18n import _
from gloaming.core.match import Match
from gloaming.core.rivals import RIVALS, portrait
from gloaming.core.spec import Remark
from gloaming.presenters.table import Button
from gloaming.session.players.book import Book
from gloaming.session.players.rating import rival_for
from gloaming.session.session import Session


class Challenge(NamedTuple):
    button: Button
    player: str


def _says(rival: str, line: str) -> str:
    return _("{name}: “{line}”", name=_(RIVALS[rival].name), line=_(line))


def introduction(rival: str) -> Remark:
    return f"{_says(rival, RIVALS[rival].greeting)} {_(RIVALS[rival].about)}", portrait(rival)


def last_word(match: Match) -> Remark | None:
    """Of the rival who has won, or else of the first who has not."""
    seats = [seat for seat, kind in enumerate(match.seats) if kind in RIVALS]
    if (seat := max(seats, key=match.state.winners.__contains__, default=None)) is None:
        return None
    kind, has_won = match.seats[seat], match.state.winners == (seat,)
    line = RIVALS[kind].on_winning if has_won else RIVALS[kind].on_losing
    return _says(kind, line), portrait(kind)


def next_rival(session: Session, book: Book) -> Challenge | None:
    """After a duel with a rival, if another is now a better match."""
    result = book.counted(session)
    if not result or result.night or len(result.seats) != 2:
        return None
    own, other = sorted(result.seats, key=lambda seat: seat.kind in RIVALS)
    if own.kind != "here" or own.name is None or other.kind not in RIVALS:
        return None
    if (rival := rival_for(own.name, result.game, book.results())) == other.kind:
        return None
    label = _("Play against {name}", name=_(RIVALS[rival].name))
    button = Button("next-rival", label, "", "stickers", result.game, (portrait(rival),))
    return Challenge(button, own.name)
