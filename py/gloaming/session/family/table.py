"""All that is chosen before a game, as a plain value."""

from collections.abc import Sequence
from typing import NamedTuple

from gloaming.core.errors import BadOptions
from gloaming.core.i18n import _
from gloaming.core.names import folded, in_english, translated
from gloaming.core.options import Cast
from gloaming.core.rivals import RIVALS
from gloaming.core.state import Json
from gloaming.games import GAMES, new_match
from gloaming.session import computer
from gloaming.session.session import CHORES, YOUNG, Session


class Seat(NamedTuple):
    name: str = ""  # Empty for the game's own.
    kind: str = "here"
    hero: str | None = None
    young: bool = False
    helped: bool = False
    chores: bool = False  # The computer does them.


class SetUp(NamedTuple):
    game: str
    seats: Sequence[Seat]
    options: Json  # For `new_match`, apart from what the seats say and the quick form sets.
    quick: bool = False
    by_hand: bool = False  # The players place the pieces themselves.

    def all_options(self) -> Json:
        game = GAMES[self.game]
        quick = game.quick_form.options if self.quick and game.quick_form else {}
        layers = [self.options, quick]
        options = {key: value for layer in layers for key, value in layer.items()}
        options["rules"] = {k: on for layer in layers for k, on in layer.get("rules", {}).items()}
        if helped := [number for number, seat in enumerate(self.seats) if seat.helped]:
            options["helped"] = helped
        for option in game.options.members.values():
            if isinstance(option, Cast) and all(seat.hero for seat in self.seats):
                options[option.key] = [seat.hero for seat in self.seats]
        return options

    def session(self, seed: int | None = None) -> Session:
        """A new game, or `BadOptions` with what to change."""
        options, kinds = self.all_options(), [seat.kind for seat in self.seats]
        if "link" in kinds and "here" not in kinds:
            raise BadOptions("nobody-here", _("A game by link needs one person at this screen."))
        defaults = new_match(self.game, len(kinds), **options).names
        names = [
            seat.name or (RIVALS[seat.kind].name if seat.kind in RIVALS else in_english(default, n))
            for n, (seat, default) in enumerate(zip(self.seats, defaults, strict=True))
        ]
        _check_names([translated(name) for name in names])
        match = new_match(self.game, len(kinds), seed, names=names, seats=kinds, **options)
        session = Session(match)
        if session.by_link:
            session.me = kinds.index("here")
        for number, seat in enumerate(self.seats):
            session.leave_orders(number, {YOUNG: seat.young, CHORES: seat.chores})
        if not self.by_hand:
            computer.lay_out(session)
        return session


def _check_names(names: list[str]) -> None:
    as_read = [folded(name) for name in names]
    for name, spelling in zip(names, as_read, strict=True):
        if as_read.count(spelling) > 1:
            sentence = _("Two players are called {name}. Give each their own name.", name=name)
            raise BadOptions("same-name", sentence)


def young_seats(session: Session) -> list[int]:
    """Those at this screen."""
    return [seat for seat in session.local if session.orders(seat).get(YOUNG)]
