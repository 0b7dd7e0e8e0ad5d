"""One game being played: its history, its chance, its undo and its link, for every game alike."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from gloaming.core.dealer import Dealer
from gloaming.core.errors import BadOptions, BadPosition, IllegalAction
from gloaming.core.history import History, Ply
from gloaming.core.i18n import _
from gloaming.core.link.coder import Encoder, Mark
from gloaming.core.link.contents import write_link
from gloaming.core.link.delivery import Delivery
from gloaming.core.names import translated
from gloaming.core.record import Record
from gloaming.core.rng import MAX_SEED, Rng
from gloaming.core.state import ONLOOKER, Event, Json, State, Transition
from gloaming.core.validation import Field, quote


class Result(NamedTuple):
    winners: tuple[int, ...]


class Match:
    """Made by `new_match`, `from_position` or `open_link`."""

    def __init__(
        self, record: Record, start: State | None = None, dealer: Dealer | None = None
    ) -> None:
        """`start` saves reading `record.start` for a caller that has the state already."""
        game, ruleset = record.game, record.ruleset()
        if start is None and record.start is not None:
            start = game.read_position(Field(record.start, BadPosition), ruleset)
        state = start or game.set_up(record.players, record.options or {}, ruleset)
        dealer = dealer or record.dealer()
        self.record = record
        self.delivery = Delivery()  # What came with its link, and goes on with the next.
        self._begin(History(dealer, [], [Ply("", state, dealer.settle(state, 0))]))

    def _begin(self, history: History) -> None:
        self.history = history
        self._legal: Sequence[str] = ()  # As last listed, until the next action or undo.
        self._packed = Encoder()  # The actions as the link spells them, as far as it was asked for.
        self._marks: list[Mark] = []  # Where each of those actions begins.

    def __repr__(self) -> str:
        return f"<Match of {self.record.game.name} after {len(self.history) - 1} actions>"

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str:
        return self.svg()

    @property
    def state(self) -> State:
        return self.history[-1].state

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now; None when the game is over."""
        state = self.history.working
        return None if state.winners else state.to_move

    @property
    def result(self) -> Result | None:
        winners = self.history.working.winners
        return Result(winners) if winners else None

    @property
    def actions(self) -> list[str]:
        return self.history.actions.copy()

    @property
    def names(self) -> list[str]:
        if self.record.names:
            return [translated(name) for name in self.record.names]
        return self.record.game.default_names(self.history.working)

    @property
    def seats(self) -> list[str]:
        return list(self.record.seats or ["here"] * self.record.players)

    def legal_actions(self) -> list[str]:
        """Distinct and in a stable order; empty only when the game is over."""
        state = self.history.working
        self._legal = legal = () if state.winners else state.legal_actions()
        return legal.copy() if isinstance(legal, list) else list(legal)  # A list's own is quicker.

    def play(self, action: str) -> None:
        """Plays an action, and any dice and shuffles after it, or raises `IllegalAction`."""
        if type(action) is not str or action not in self._legal:  # Not just listed.
            state = self.history.working
            if state.winners:
                raise IllegalAction("game-over", _("The game is over."))
            if type(action) is not str or action not in state.legal_actions():
                action = self.listed(action)
        self.history.add(action)
        self._legal = ()

    def listed(self, action: object) -> str:
        """A legal action as the list spells it; for anything else, `IllegalAction`."""
        if not isinstance(action, str) or len(action) > 100:
            raise not_an_action(action)
        listed = self.record.game.respell(str(action))
        if listed not in self.state.legal_actions():
            raise self.record.game.refuse(self.state, listed, self.names)
        return listed

    def undo(self) -> None:
        """Takes back the last action. Playing on meets the same dice and shuffles."""
        if len(self.history) == 1:
            raise IllegalAction("nothing-to-undo", _("There is nothing to take back."))
        self.history.pop()
        self._legal = ()
        if len(self._marks) == len(self.history):
            self._packed.rewind(self._marks.pop())

    def position(self) -> Json:
        """Everything, secrets too, as JSON data."""
        return self.record.game.position(self.history.working)

    def view(self, seat: int) -> Json:
        """The position, with "hidden" for each thing that `seat` may not know."""
        return self.record.game.position(self.history.working.view(self._checked_seat(seat)))

    def text(self, seat: int | None = None) -> str:
        """The board in plain text, as that seat knows it, or else an onlooker."""
        from gloaming.core.diagram import text  # Imported late: the page needs no diagram.

        return text.draw(
            self.record.game.diagram()(self._view_of(seat)), self.names, self._status()
        )

    def svg(self, seat: int | None = None) -> str:
        """The same as a picture."""
        from gloaming.core.diagram import svg

        game, view = self.record.game, self._view_of(seat)
        avatars = [game.narrator().avatar(view, other) for other in range(view.players)]
        colours = [game.looks.avatars[avatar] for avatar in avatars]
        return svg.draw(game.diagram()(view), self.names, self._status(), colours)

    def _view_of(self, seat: int | None) -> State:
        return self.history.working.view(ONLOOKER if seat is None else self._checked_seat(seat))

    def _status(self) -> str:
        names, state = self.names, self.history.working
        if state.winners:
            return "Won by: " + ", ".join(names[winner] for winner in state.winners)
        return f"To move: {names[state.to_move]}"

    def view_at(self, ply: int, seat: int) -> State:
        return self.history[ply].state.view(seat)

    def events_at(self, ply: int, seat: int) -> list[Event]:
        """What `seat` saw happen on the way to that ply."""
        return [event.seen_by(seat) for event in self.history[ply].state.events]

    def transitions_to(self, ply: int, seat: int) -> list[Transition[State]]:
        """The same for any ply but the start, with the seat's view before and after each event."""
        _action, state, draws = self.history[ply - 1]
        dealer = self.history.dealer
        whole = state.trace(self.history[ply].action, lambda ahead: dealer.settle(ahead, draws))
        return [
            Transition(e.seen_by(seat), old.view(seat), new.view(seat)) for e, old, new in whole
        ]

    def copy(self) -> "Match":
        return self.until(len(self.history) - 1)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def until(self, ply: int) -> "Match":
        """An independent match of the first `ply` actions."""
        twin = object.__new__(Match)
        twin.record, twin.delivery = self.record, self.delivery
        twin._begin(self.history.until(ply))
        return twin

    def relabelled(self, **labels: Any) -> "Match":
        """A copy with other `names`, `seats` or `branch`, none of which the rules look at."""
        twin = self.copy()
        twin.record = self.record._replace(**labels)
        return twin

    def sample(self, seat: int, seed: int) -> "Match":
        """A match that looks the same to `seat`, with the secrets and all chance dealt anew."""
        return self._sample(self.history.working, self._checked_seat(seat), seed)

    def _sample(self, state: State, seat: int, seed: int) -> "Match":
        rng, state = Rng(Field(seed, BadOptions, "seed").number(0, MAX_SEED)), state.copy()
        state.resample_hidden(seat, rng)
        old = self.record
        start = old.game.write_position(state)
        record = Record(old.game, old.rules_version, old.players, rng.next_seed(), start=start)
        return Match(
            record._replace(names=old.names, seats=old.seats, variants=old.variants), state
        )

    def link(self, delivery: Delivery | None = None) -> str:
        """The whole match as a URL hash, without the #."""
        history, count = self.history, len(self.history) - 1
        for ply in range(len(self._marks), count):
            self._marks.append(self._packed.mark())
            self.record.game.codec.write_action(
                history[ply].state, history.actions[ply], self._packed
            )
        return write_link(self.record, delivery or self.delivery, count, self._packed.text())

    def _checked_seat(self, seat: object) -> int:
        return Field(seat, BadOptions, "seat").number(0, self.record.players - 1)


def not_an_action(action: object) -> IllegalAction:
    message = _("{action} is not an action of this game.", action=quote(action))
    return IllegalAction("unknown-action", message)
