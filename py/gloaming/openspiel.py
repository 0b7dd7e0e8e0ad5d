"""Importing this registers the games with OpenSpiel: `pyspiel.load_game("gloaming_nachtwacht")`."""

import json
from functools import cache
from typing import Any, NamedTuple

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('This needs OpenSpiel: pip install ".[openspiel]"') from error

from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.state import Json, Ruleset, State
from gloaming.core.validation import Field
from gloaming.games import GAMES

# Players who choose badly can go on for ever, and OpenSpiel wants a longest game.
_DEFAULTS = {"players": 2, "max_actions": 3000}
_MOST_OUTCOMES = 256


def _set_up(game: str, players: int) -> State:
    state: State = GAMES[game].set_up(players, {}, Ruleset(GAMES[game].rules_version))
    return state


@cache
def _numbers(game: str) -> dict[str, int]:
    actions = GAMES[game].codec.every_action(_set_up(game, 2))
    return {action: number for number, action in enumerate(sorted(actions))}


@cache
def _actions(game: str) -> list[str]:
    return list(_numbers(game))


class _Node(NamedTuple):
    """A place in the game tree. It never changes, so OpenSpiel's clones can share it."""

    game: str
    state: State
    actions_left: int
    logs: tuple[str, ...]  # All that each seat has seen happen.

    def __deepcopy__(self, memo: object) -> "_Node":
        return self

    def after(self, number: int) -> "_Node":
        state, left, said = self.state.copy(), self.actions_left, ""
        if outcomes := state.chances():
            state.resolve(Field(number, IllegalAction, "outcome").number(0, outcomes - 1))
        else:
            actions = _actions(self.game)
            action = actions[Field(number, IllegalAction, "action").number(0, len(actions) - 1)]
            if action not in state.legal_actions():
                game = GAMES[self.game]
                raise game.refuse(state, action, game.default_names(state))
            if action == "pass":  # Passing on a disk is no event, but everyone notices it.
                said = f"{state.to_move} passes\n"
            state.apply(action)
            left -= 1
        events = state.events
        logs = tuple(
            log
            + said
            + "".join(json.dumps(event.seen_by(seat).as_json()) + "\n" for event in events)
            for seat, log in enumerate(self.logs)
        )
        # A copy has no events, and they are in the logs now.
        return _Node(self.game, state.copy(), left, logs)

    def view(self, seat: int | None) -> str:
        view = self.state if seat is None else self.state.view(seat)
        return json.dumps(GAMES[self.game].position(view))


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game", node: _Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> Any:
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.node.state.chances() else self.node.state.to_move

    def is_terminal(self) -> bool:
        return bool(self.node.state.winners) or not self.node.actions_left

    def chance_outcomes(self) -> list[tuple[int, float]]:
        count = self.node.state.chances()
        return [(outcome, 1 / count) for outcome in range(count)]

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(map(_numbers(self.node.game).__getitem__, self.node.state.legal_actions()))

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"outcome {action}"
        return _actions(self.node.game)[action]

    def returns(self) -> list[float]:
        """A sole winner gets 1, and the returns add up to 0."""
        players, winners = self.node.state.players, self.node.state.winners
        if not winners:
            return [0.0] * players
        shares = [(seat in winners) / len(winners) for seat in range(players)]
        return [(players * share - 1) / (players - 1) for share in shares]

    def __str__(self) -> str:
        return self.node.view(None)


class _Observer:
    """Strings only: the view, and for perfect recall all that the seat has seen before it."""

    def __init__(self, perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.tensor = None
        self.dict: Json = {}

    def set_from(self, state: _State, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: _State, player: int) -> str:
        return state.node.logs[player] * self.perfect_recall + state.node.view(player)


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Json | None = None) -> None:
        given, seats = Field(_DEFAULTS | (params or {}), BadOptions), GAMES[self.name].players
        info = pyspiel.GameInfo(
            num_distinct_actions=len(_actions(self.name)),
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=given["players"].number(seats[0], seats[-1]),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=given["max_actions"].number(1, 10**6),
        )
        super().__init__(_game_type(self.name), info, given.value)

    def new_initial_state(self) -> _State:
        state = _set_up(self.name, self.num_players())
        return _State(self, _Node(self.name, state, self.max_game_length(), ("",) * state.players))

    def max_chance_nodes_in_history(self) -> int:
        """The set-up, and after it less than one deal or roll for each action."""
        return int(200 + self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        return _Observer(getattr(iig_obs_type, "perfect_recall", False))


def _game_type(name: str) -> Any:
    game, kinds = GAMES[name], pyspiel.GameType
    information = "IMPERFECT_INFORMATION" if game.has_secrets else "PERFECT_INFORMATION"
    return kinds(
        short_name="gloaming_" + name.replace("-", "_"),
        long_name=f"Gloaming: {name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=getattr(kinds.Information, information),
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.players[-1],
        min_num_players=game.players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification=_DEFAULTS,
    )


for _name in GAMES:
    # Kept under a name in this module, where pickle can find it.
    _title = "_" + _name.title().replace("-", "")
    globals()[_title] = type(_title, (_Game,), {"name": _name, "__module__": __name__})
    pyspiel.register_game(_game_type(_name), globals()[_title])
