"""One game being played: its history, its chance, its undo and its link, for every game alike."""

from collections.abc import Sequence
from typing import NamedTuple

from gloaming.core.chance import MAX_SEED, Chance
from gloaming.core.digits import Writer
from gloaming.core.errors import BadOptions, BadPosition, IllegalAction
from gloaming.core.field import Field, quote
from gloaming.core.game import Event, Json, State
from gloaming.core.link import write_link
from gloaming.core.record import Record
from gloaming.core.words import _


class Result(NamedTuple):
    winners: tuple[int, ...]


class Step(NamedTuple):
    """An action and the state that it led to. No state in a history is ever changed."""

    action: str
    state: State
    draws: int


class Match:
    """Made by `new_match`, `from_position` or `open_link`."""

    def __init__(self, record: Record, start: State | None = None) -> None:
        """`start` saves reading `record.start` for a caller that has the state already."""
        if start is None and record.start is not None:
            start = record.game.read_position(Field(record.start, BadPosition))
        state = start or record.game.set_up(record.players, record.options or {})
        chance = Chance(record.seed)
        state.settle(chance)
        self.record = record
        self.history = [Step("", state, chance.draws)]
        self._forget_derived()

    def _forget_derived(self) -> None:
        self._legal: Sequence[str] | None = None
        self._packed = Writer()  # The first `_packed_count` actions, as the link spells them.
        self._packed_count = 0

    def __repr__(self) -> str:
        return f"<Match of {self.record.game.name} after {len(self.history) - 1} actions>"

    @property
    def state(self) -> State:
        return self.history[-1].state

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        state = self.history[-1].state
        return None if state.winners else state.to_move

    @property
    def result(self) -> Result | None:
        winners = self.history[-1].state.winners
        return Result(winners) if winners else None

    @property
    def actions(self) -> list[str]:
        return [step.action for step in self.history[1:]]

    @property
    def names(self) -> list[str]:
        return list(self.record.names or self.record.game.default_names(self.state))

    @property
    def seats(self) -> list[str]:
        return list(self.record.seats or ["here"] * self.record.players)

    def legal_actions(self) -> list[str]:
        """Distinct and in a stable order; empty only when the game is over."""
        return list(self._legal_now())

    def _legal_now(self) -> Sequence[str]:
        if self._legal is None:
            state = self.history[-1].state
            self._legal = () if state.winners else state.legal_actions()
        return self._legal

    def play(self, action: str) -> None:
        """Plays an action, and any dice and shuffles after it, or raises `IllegalAction`."""
        if action not in self._legal_now():
            action = self._respell_or_refuse(action)
        _action, state, draws = self.history[-1]
        state = state.copy()
        state.apply(action)
        if state.chances():
            chance = Chance(self.record.seed, draws)
            state.settle(chance)
            draws = chance.draws
        self.history.append(Step(action, state, draws))
        self._legal = None

    def _respell_or_refuse(self, action: object) -> str:
        if self.result:
            raise IllegalAction("game-over", _("The game is over."))
        if not isinstance(action, str) or len(action) > 100:
            raise not_an_action(action)
        listed = self.record.game.respell(action)
        if listed not in self._legal_now():
            raise self.record.game.refuse(self.state, listed)
        return listed

    def undo(self) -> None:
        """Takes back the last action. Playing on meets the same dice and shuffles."""
        if len(self.history) == 1:
            raise IllegalAction("nothing-to-undo", _("There is nothing to take back."))
        self.history.pop()
        self._forget_derived()

    def position(self) -> Json:
        """Everything, secrets too, as JSON data."""
        return self.record.game.write_position(self.state, None)

    def view(self, seat: int) -> Json:
        """The position, with "hidden" for each thing that `seat` may not know."""
        return self.view_at(-1, self._checked_seat(seat))

    def view_at(self, step: int, seat: int) -> Json:
        return self.record.game.write_position(self.history[step].state, seat)

    def events_at(self, step: int, seat: int) -> list[Event]:
        """What `seat` saw happen on the way to that step of the history."""
        return [event.seen_by(seat) for event in self.history[step].state.events]

    def copy(self) -> "Match":
        return self.until(len(self.history) - 1)

    def until(self, step: int) -> "Match":
        """An independent match of the first `step` actions."""
        twin = object.__new__(Match)
        twin.record = self.record
        twin.history = self.history[: step + 1]
        twin._forget_derived()
        return twin

    def sample(self, seat: int, seed: int) -> "Match":
        """A match that looks the same to `seat`, with the secrets and all chance dealt anew."""
        chance = Chance(Field(seed, BadOptions, "seed").number(0, MAX_SEED))
        state = self.state.copy()
        state.redeal(self._checked_seat(seat), chance)
        old = self.record
        start = old.game.write_position(state, None)
        record = Record(old.game, old.players, chance.next_seed(), start=start)
        return Match(record._replace(names=old.names, seats=old.seats), state)

    def link(self) -> str:
        """The whole match as a URL hash, without the #."""
        count = len(self.history) - 1
        for step in range(self._packed_count, count):
            before, action = self.history[step].state, self.history[step + 1].action
            self.record.game.write_action(before, action, self._packed)
        self._packed_count = count
        return write_link(self.record, count, self._packed)

    def _checked_seat(self, seat: object) -> int:
        return Field(seat, BadOptions, "seat").number(0, self.record.players - 1)


def not_an_action(action: object) -> IllegalAction:
    message = _("{action} is not an action of this game.", action=quote(action))
    return IllegalAction("unknown-action", message)
