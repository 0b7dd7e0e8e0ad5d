"""Lanterns: a whole game in one file, made by the steps of docs/adding-a-game.md.

Roll two dice, and walk as far as either. A rival on that square changes places with you. The first
to reach the last square wins.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from gloaming.core.defaults import IndexCodec, PlainEvaluator, PlainPolicy
from gloaming.core.diagram import Cell, Diagram
from gloaming.core.errors import IllegalAction
from gloaming.core.evaluation import SlicedTask
from gloaming.core.options import Group, Variants
from gloaming.core.spec import GameSpec, Looks, Remark
from gloaming.core.state import Event, GameOver, Json, Ruleset, State, Transition
from gloaming.core.teaching import Rulebook
from gloaming.core.validation import Field

GOAL = 60


@dataclass
class Walked(Event):
    kind = "walk"
    square: int


class Lanterns(State):
    def __init__(self, players: int, ruleset: Ruleset) -> None:
        super().__init__(players, ruleset)
        self.squares = [0] * players
        self.turn = 0
        self.dice: tuple[int, ...] = ()

    def copy(self) -> Self:
        twin = super().copy()
        twin.squares, twin.turn, twin.dice = self.squares.copy(), self.turn, self.dice
        return twin

    @property
    def to_move(self) -> int:
        return self.turn

    def chances(self) -> int:
        return 0 if self.dice or self.winners else 36

    def resolve(self, outcome: int) -> None:
        self.dice = (outcome // 6 + 1, outcome % 6 + 1)

    def legal_actions(self) -> list[str]:
        ends = {min(self.squares[self.turn] + die, GOAL) for die in self.dice}
        return [f"walk {end}" for end in sorted(ends)]

    def apply(self, action: str) -> None:
        origin, end = self.squares[self.turn], int(action.split()[1])
        self.squares = [origin if square == end else square for square in self.squares]
        self.squares[self.turn], self.dice = end, ()
        self.emit(Walked, self.turn, end)
        if end == GOAL:
            self.winners = (self.turn,)
            self.emit(GameOver, self.turn, self.winners)
        else:
            self.turn = (self.turn + 1) % self.players


def write_position(state: Lanterns) -> Json:
    squares, dice = state.squares.copy(), list(state.dice)
    return {"game": "lanterns", "squares": squares, "turn": state.turn, "dice": dice}


def read_position(data: Field, ruleset: Ruleset) -> Lanterns:
    squares = [square.number(0, GOAL) for square in data["squares"].items(2, 4)]
    state = Lanterns(len(squares), ruleset)
    state.squares, state.turn = squares, data["turn"].number(0, len(squares) - 1)
    state.dice = tuple(die.number(1, 6) for die in data["dice"].items(0, 2))
    state.winners = tuple(seat for seat, square in enumerate(squares) if square == GOAL)
    return state


def refuse(state: Lanterns, action: str, names: Sequence[str]) -> IllegalAction:
    return IllegalAction("wrong-distance", "Walk as far as one of the dice.")


class Narration:
    def narrate(self, event: Event, view: Lanterns, names: Sequence[str]) -> Remark:
        deed = f"walks to {event.square}" if isinstance(event, Walked) else "wins"
        return f"{names[event.seat]} {deed}.", self.avatar(view, event.seat)

    def why_forced(self, view: Lanterns) -> str:
        return "There is no other way."

    def recap(
        self, transitions: Sequence[Transition[Lanterns]], names: Sequence[str], seat: int
    ) -> str:
        return " ".join(self.narrate(event, after, names)[0] for event, _, after in transitions)

    def describe(self, action: str, view: Lanterns, names: Sequence[str]) -> str:
        return f"Walk to {action.split()[1]}"

    def waiting(self, view: Lanterns, names: Sequence[str]) -> Remark:
        return f"{names[view.turn]} is walking.", self.avatar(view, view.turn)

    def standing(self, view: Lanterns, seat: int) -> str:
        return f"square {view.squares[seat]}"

    def progress(self, view: Lanterns, seat: int) -> float:
        return view.squares[seat]

    def avatar(self, view: Lanterns, seat: int) -> str:
        return f"pawn-{seat}"

    def board_text(self, view: Lanterns, names: Sequence[str]) -> list[str]:
        return [f"{name}: {self.standing(view, seat)}" for seat, name in enumerate(names)]


def diagram(view: Lanterns) -> Diagram:
    cells = [
        Cell(
            n % 10,
            n // 10,
            "#4a3b73",
            ".",
            seats=[view.squares.index(n)] if n in view.squares else [],
        )
        for n in range(1, GOAL + 1)
    ]
    return Diagram(cells, f"Dice: {view.dice}", [f"square {at}" for at in view.squares])


def explain_hint(state: Lanterns, action: str, names: list[str]) -> SlicedTask[str]:
    yield
    return "This leaves you furthest ahead."


LANTERNS = GameSpec[
    Lanterns
](
    name="lanterns",
    number=99,
    rules_version=1,
    players=range(2, 5),
    has_secrets=False,
    options=Group("options", ""),
    variants=Variants(),
    looks=Looks(
        title="Lanterns",
        blurb="A race in the dark.",
        emblem="pawn-0",
        avatars={f"pawn-{seat}": "#ffc857" for seat in range(4)},
        aid=("Odds", "odds"),
        style_sheet="game.css",
        board="",  # It is played from Python only.
    ),
    set_up=lambda players, options, ruleset: Lanterns(players, ruleset),
    default_names=lambda state: list("ABCD"[: state.players]),
    read_position=read_position,
    write_position=write_position,
    refuse=refuse,
    codec=IndexCodec([f"walk {square}" for square in range(1, GOAL + 1)]),
    policy=PlainPolicy(),
    narrator=Narration,
    evaluator=lambda: PlainEvaluator[Lanterns](lambda state: [at / 8 for at in state.squares]),
    greedy=lambda: lambda state, rng: state.legal_actions()[-1],
    explain_hint=lambda: explain_hint,
    diagram=lambda: diagram,
    tensor=lambda: lambda view, seat: {"squares": [[at / GOAL for at in view.squares]]},
    lessons=tuple,
    rulebook=lambda state: Rulebook([("Walk as far as one die.", "pawn-0")], "", "", [], ""),
)
