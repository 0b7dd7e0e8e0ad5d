"""A sealed game as a match on the plain rules: whole once it is open, and else as some know it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gloaming.core.errors import BadLink, IllegalAction
from gloaming.core.i18n import _
from gloaming.core.link.contents import Contents, read_link
from gloaming.core.match import Match
from gloaming.core.record import Record
from gloaming.core.rng import MAX_SEED, Rng
from gloaming.core.script import Cards, FalseClaim
from gloaming.core.state import ONLOOKER, Event, Json, State, Transition
from gloaming.games import GAMES
from gloaming.sealed import link
from gloaming.sealed.copy import Copy
from gloaming.sealed.hashes import number

NAME = "name"  # Among a seat's standing orders.
Filling = tuple[list[str], list[int]]  # The actions, and the outcomes of the draws.


def filling(copy: Copy, plans: Mapping[int, Cards], drawn: Mapping[int, str]) -> Filling:
    """The guesses follow from the public seed, so they stay the same and tell nothing."""
    return copy.log.script.filled(plans, drawn, Rng(copy.terms.record.seed ^ MAX_SEED))


def _named(copy: Copy) -> Record:
    """With the names that people have given themselves. The terms keep those of the invitation."""
    record, log = copy.terms.record, copy.log
    own = [copy.orders(seat).get(NAME) for seat in range(record.players)]
    if not any(isinstance(name, str) for name in own):
        return record
    given = record.names or log.game.default_names(log.script.state)
    pairs = zip(own, given, strict=True)
    return record._replace(names=[one if isinstance(one, str) else other for one, other in pairs])


def played(copy: Copy, filled: Filling, earlier: Match | None = None) -> Match:
    """The plies that it shares with an `earlier` guess are not played again."""
    actions, outcomes = filled
    record = _named(copy)._replace(outcomes=outcomes or None)
    draws = _alike(outcomes, earlier.record.outcomes or ()) if earlier else -1
    if earlier and earlier.history[0].draws <= draws:
        plies = range(_alike(actions, earlier.history.actions), -1, -1)
        match = earlier.until(next(at for at in plies if earlier.history[at].draws <= draws))
        match.record, match.history.dealer = record, record.dealer()
    else:
        match = Match(record)
    for action in actions[len(match.history.actions) :]:
        match.history.add(action)
    return match


def _alike(one: Sequence[object], other: Sequence[object]) -> int:
    """How many they begin with."""
    length = min(len(one), len(other))
    return next((at for at in range(length) if one[at] != other[at]), length)


def drawn_openly(copy: Copy) -> dict[int, str]:
    """Once the locks are open."""
    script = copy.log.script
    order = copy.deck_order()[: len(script.holders)]
    return {place: script.deck[first_place] for place, first_place in enumerate(order)}


def whole(copy: Copy) -> Match:
    """Of a copy that is open. What was never drawn is drawn now. Raises `FalseClaim`."""
    log = copy.log
    plans = {seat: copy.opened(plan) for seat, plan in log.plans.items()}
    rng = Rng(number("rest", log.text(len(log))) & MAX_SEED)
    return played(copy, log.script.filled(plans, drawn_openly(copy), rng))


def false_claim(copy: Copy, claim: FalseClaim) -> BadLink:
    names = copy.terms.record.names or copy.log.game.default_names(copy.log.script.state)
    sentence = _(
        "What came from {names} does not match their secret cards, disks or dice.",
        names=" / ".join(names[seat] for seat in claim.seats),
    )
    return BadLink("false-claim", sentence)


def watch(contents: Contents) -> Match:
    """What the link says. Only a player checks the signatures."""
    return watched(link.read(contents).copy)


def watched(copy: Copy) -> Match:
    try:
        return (
            whole(copy) if copy.is_open else PartlyKnown(copy, played(copy, filling(copy, {}, {})))
        )
    except FalseClaim as claim:
        raise false_claim(copy, claim) from None


def _watch_again(text: str) -> Match:
    return watch(read_link(text, GAMES.values()))


class PartlyKnown(Match):
    """A game as `seats` know it. It holds guesses for the rest, and shows none of them.

    Its last ply stops short of anything that has yet to be drawn or turned up.
    """

    def __init__(self, copy: Copy, guess: Match, seats: Collection[int] = ()) -> None:
        log, history = copy.log, guess.history
        self.record, self.delivery = _named(copy), guess.delivery._replace(room=copy.room)
        self._copy, self._guess, self._seats = copy, guess, seats
        before = history[-2].state if history.actions else None
        last = history[-1]
        paused = log.script.paused(before, last.state, log.is_looking, seats)
        if winners := copy.conceded_to:
            paused, events = paused.copy(), paused.events
            paused.winners, paused.events = winners, events
        self._paused = (
            None
            if (log.step.kind == "plan" and log.step.seat in seats) or paused is last.state
            else paused
        )
        self._begin(history.ending_in(last._replace(state=paused)))

    def __reduce__(self) -> tuple[Any, ...]:
        return _watch_again, (self.link(),)

    @property
    def _may_look_ahead(self) -> bool:
        return bool(self._seats) and self.state is not self._paused

    def _knower(self, seat: int) -> int:
        return seat if seat in self._seats else ONLOOKER

    @property
    def actions(self) -> list[str]:
        told = self._copy.log.script.told(self._guess.actions, self._seats)
        return told[: len(self.history) - 1]

    def legal_actions(self) -> list[str]:
        return super().legal_actions() if self._may_look_ahead else []

    def play(self, action: str) -> None:
        """Only ever to look ahead: the game goes on through a `Player`."""
        if not self._may_look_ahead:
            raise not_your_seat()
        super().play(action)

    def undo(self) -> None:
        raise not_your_seat()

    def position(self) -> Json:
        return self.record.game.position(self._view_of(None))

    def view(self, seat: int) -> Json:
        return self.record.game.position(self._view_of(seat))

    def _view_of(self, seat: int | None) -> State:
        return self.view_at(-1, ONLOOKER if seat is None else self._checked_seat(seat))

    def view_at(self, ply: int, seat: int) -> State:
        return super().view_at(ply, self._knower(seat))

    def events_at(self, ply: int, seat: int) -> list[Event]:
        return super().events_at(ply, self._knower(seat))

    def transitions_to(self, ply: int, seat: int) -> list[Transition[State]]:
        return super().transitions_to(ply, self._knower(seat))[
            : len(self.history[ply].state.events)
        ]

    def until(self, ply: int) -> "PartlyKnown":
        twin = object.__new__(PartlyKnown)
        vars(twin).update(vars(self))
        twin._begin(self.history.until(ply))
        return twin

    def sample(self, seat: int, seed: int) -> Match:
        """Where a draw is awaited, that is guessed too."""
        state = self.state
        if state is self._paused:
            state = self._guess.history[len(self.history) - 1].state
        return self._sample(state, self._knower(self._checked_seat(seat)), seed)

    def link(self, delivery: object = None) -> str:
        return link.write(self._copy)


def not_your_seat() -> IllegalAction:
    return IllegalAction("not-your-seat", _("Only the device that holds a seat can play for it."))
