"""Importing this registers the games with OpenSpiel: `pyspiel.load_game("gloaming_nachtwacht")`."""

import json
from functools import cache
from typing import Any, NamedTuple

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('This needs OpenSpiel: pip install ".[openspiel]"') from error

import numpy as np

from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.state import ONLOOKER, Json, Ruleset, State
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.learning import MAX_ACTIONS, Encoding, returns

_MOST_OUTCOMES = 256


def _defaults(name: str) -> Json:
    """OpenSpiel's parameters are flat: a flag for each house rule, and for each seat to help."""
    game = GAMES[name]
    seats = range(game.players[-1] if game.variants.helping_hand else 0)
    flags = {rule.key: rule.default for rule in game.variants.house_rules}
    flags |= {rule.key: True for rule in game.variants.corrections}
    return (
        {"players": 2, "max_actions": MAX_ACTIONS} | flags | {f"helped_{s}": False for s in seats}
    )


def _ruleset(name: str, given: Field, players: int) -> Ruleset:
    game = GAMES[name]
    variants: Json = {"rules": {r.key: given[r.key].value for r in game.variants.all_rules}}
    if helped := [s for s in range(game.players[-1]) if given.get(f"helped_{s}", False).flag()]:
        variants["helped"] = helped
    chosen = game.variants.chosen(Field(variants, BadOptions), players)
    return game.variants.ruleset(game.rules_version, chosen)


@cache
def _encoding(name: str, players: int, ruleset: Ruleset) -> Encoding:
    return Encoding(GAMES[name], GAMES[name].set_up(players, {}, ruleset))


class _Node(NamedTuple):
    """A place in the game tree. It never changes, so OpenSpiel's clones can share it."""

    game: str
    state: State
    actions_left: int
    logs: tuple[str, ...]  # All that each seat has seen happen, and last an onlooker.

    def __deepcopy__(self, memo: object) -> "_Node":
        return self

    @property
    def encoding(self) -> Encoding:
        return _encoding(self.game, self.state.players, self.state.ruleset)

    def after(self, number: int) -> "_Node":
        state, left, said = self.state.copy(), self.actions_left, ""
        if state.winners or not left:
            raise IllegalAction("game-over", "The game is over.")
        if outcomes := state.chances():
            state.resolve(Field(number, IllegalAction, "outcome").number(0, outcomes - 1))
        else:
            action = self.encoding.action(number)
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
            for seat, log in zip([*range(state.players), ONLOOKER], self.logs, strict=True)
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
        return self.node.encoding.legal(self.node.state)

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"outcome {action}"
        return self.node.encoding.action(action)

    def returns(self) -> list[float]:
        return returns(self.node.state)

    def __str__(self) -> str:
        return self.node.view(None)


class _Observer:
    """The view, as a string and a tensor. With perfect recall, a string of the past too."""

    def __init__(self, encoding: Encoding, perfect_recall: bool, is_public: bool) -> None:
        self._encoding, self._recalls, self._is_public = encoding, perfect_recall, is_public
        self.tensor = None if perfect_recall else np.zeros(encoding.size, np.float32)
        self.dict = {} if self.tensor is None else encoding.blocks(self.tensor)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._encoding.observe(state.node.state, self._seat(state, player))

    def string_from(self, state: _State, player: int) -> str:
        seat = self._seat(state, player)
        return state.node.logs[seat] * self._recalls + state.node.view(seat)

    def _seat(self, state: _State, player: int) -> int:
        seat = Field(player, BadOptions, "player").number(0, state.node.state.players - 1)
        return ONLOOKER if self._is_public else seat


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Json | None = None) -> None:
        defaults, seats = _defaults(self.name), GAMES[self.name].players
        given = Field(defaults | (params or {}), BadOptions)
        given.entries(defaults)
        players = given["players"].number(seats[0], seats[-1])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(
                _encoding(self.name, players, _ruleset(self.name, given, players)).actions
            ),
            max_chance_outcomes=_MOST_OUTCOMES,
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=given["max_actions"].number(1, 10**6),
        )
        # A flag that has its default stays out of the game's name.
        named = {
            key: value
            for key, value in given.value.items()
            if not isinstance(value, bool) or value != defaults[key]
        }
        super().__init__(_game_type(self.name), info, named)

    def _start(self) -> _Node:
        players = self.num_players()
        given = Field(_defaults(self.name) | self.get_parameters(), BadOptions)
        state = GAMES[self.name].set_up(players, {}, _ruleset(self.name, given, players))
        return _Node(self.name, state, self.max_game_length(), ("",) * (players + 1))

    def new_initial_state(self) -> _State:
        return _State(self, self._start())

    def max_chance_nodes_in_history(self) -> int:
        """The set-up, and after it less than one deal or roll for each action."""
        return int(200 + self.max_game_length())

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer:
        if params:
            raise BadOptions("invalid", f"An observer takes no parameters, not {params}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        whose = pyspiel.PrivateInfoType
        if not kind.public_info:
            raise BadOptions("invalid", "An observer always has the public information.")
        if kind.private_info == whose.ALL_PLAYERS and GAMES[self.name].has_secrets:
            raise BadOptions("invalid", "An observer has the secrets of one player, or of none.")
        return _Observer(
            self._start().encoding, kind.perfect_recall, kind.private_info == whose.NONE
        )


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
        provides_observation_tensor=True,
        parameter_specification=_defaults(name),
    )


for _name in GAMES:
    # Kept under a name in this module, where pickle can find it.
    _title = "_" + _name.title().replace("-", "")
    globals()[_title] = type(_title, (_Game,), {"name": _name, "__module__": __name__})
    pyspiel.register_game(_game_type(_name), globals()[_title])
