"""What the end screen says and offers."""

from collections.abc import Iterator
from typing import NamedTuple

from gloaming.core.finale import Finale
from gloaming.core.i18n import _
from gloaming.core.spec import Remark
from gloaming.core.state import ONLOOKER
from gloaming.presenters.presenter import Device
from gloaming.presenters.steps import verdict_for
from gloaming.presenters.table import Button, Table
from gloaming.session.acts import shown_names
from gloaming.session.computer import stronger_level
from gloaming.session.family import streaks
from gloaming.session.family.table import young_seats
from gloaming.session.players.tally import first_earned
from gloaming.session.session import Session


class Standing(NamedTuple):
    place: int
    name: str
    avatar: str
    in_words: str
    has_won: bool


class Ending(NamedTuple):
    title: str
    finale: Finale
    standings: list[Standing]  # By seat.
    best_moment: Remark | None
    kind_words: list[Remark]  # For each young player.
    has_confetti: bool
    stickers: list[Button]  # They lead to the album.
    helping_hand: tuple[Button, str] | None  # An offer, and the rule that comes with it.
    buttons: list[Button]


def of(session: Session, device: Device) -> Ending:
    match, names = session.match, shown_names(session.match)
    narrator, view = match.record.game.narrator(), match.view_at(-1, ONLOOKER)
    winners, resigned = match.state.winners, session.resigned
    progress = [(seat in winners, narrator.progress(view, seat)) for seat in range(view.players)]
    standings = [
        Standing(
            1 + sum(other > own for other in progress),
            names[seat],
            narrator.avatar(view, seat),
            _("Resigned") if seat in resigned else narrator.standing(view, seat),
            seat in winners,
        )
        for seat, own in enumerate(progress)
    ]
    draw = match.record.game.finale
    finale = draw()([ply.state for ply in match.history]) if draw else Finale([], [], None)
    young = sorted((standings[seat] for seat in young_seats(session)), key=lambda s: s.place)
    return Ending(
        verdict_for(session),
        finale,
        standings,
        finale.best_moment and narrator.narrate(*finale.best_moment, names),
        [(_kind_words(child), child.avatar) for child in young],
        bool(set(winners) & set(session.local)),
        list(_new_stickers(session, device)),
        _helping_hand(session, device),
        list(buttons(session)),
    )


def news(table: Table) -> str:
    """Of what the end screen covers, that which cannot wait."""
    return " ".join(notice.sentence for notice in table.notices if notice.topic == "rematch")


def _kind_words(child: Standing) -> str:
    if child.has_won:
        return _("Hooray, {name}, you won!", name=child.name)
    return _("Well played, {name}! You were very brave.", name=child.name)


def _new_stickers(session: Session, device: Device) -> Iterator[Button]:
    if not (game := device.book.counted(session)):
        return
    for seat in session.local:
        if stickers := tuple(first_earned(game, seat, device.book.results())):
            label = _("New in the album of {name}", name=shown_names(session.match)[seat])
            label = _("New in your album") if len(session.local) == 1 else label
            yield Button("album", label, "", "stickers", game.seats[seat].name, stickers)


def _helping_hand(session: Session, device: Device) -> tuple[Button, str] | None:
    match = session.match
    hand = match.record.game.variants.helping_hand
    if not (session.local and hand) or (seat := streaks.offer(device.saves, match)) is None:
        return None
    label = _("Rematch with a helping hand for {name}", name=shown_names(match)[seat])
    return Button("rematch-helped", label, argument=seat, pictures=("helping-hand",)), _(hand.label)


def buttons(session: Session) -> Iterator[Button]:
    if is_owed := session.owes_link():
        yield Button("share", _("Send the last link"), "share", "primary")
    yield Button("rematch", _("Rematch"), "play", "" if is_owed else "primary")
    if level := stronger_level(session):
        yield Button("rematch", _("Stronger opponent"), "fast", argument=level)
    if session.is_whole:
        yield Button("review", _("Review"), "chart")
    yield Button("home", _("Home"), "home")
