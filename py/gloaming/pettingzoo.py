"""The games as PettingZoo environments: `gloaming.pettingzoo.env("nachtwacht", players=2)`."""

from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError('This needs PettingZoo: pip install ".[pettingzoo]"') from error

from gloaming.core.errors import BadOptions, IllegalAction
from gloaming.core.match import Match
from gloaming.core.rng import MAX_SEED, Rng
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import new_match
from gloaming.learning import MAX_ACTIONS, Encoding, returns

_RENDER_MODES = ["ansi", "human"]


def env(
    game: str,
    players: int = 2,
    *,
    render_mode: str | None = None,
    max_actions: int = MAX_ACTIONS,
    **options: Any,
) -> Any:
    """An AEC environment. Further keywords are those of `new_match`."""
    return OrderEnforcingWrapper(
        _Environment(new_match(game, players, **options), render_mode, max_actions)
    )


class _Environment(AECEnv):  # type: ignore[misc]
    def __init__(self, match: Match, render_mode: str | None, max_actions: int) -> None:
        super().__init__()
        record = match.record
        name = f"gloaming_{record.game.name.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        modes = [None, *_RENDER_MODES]
        self.render_mode = Field(render_mode, BadOptions, "render_mode").one_of(modes)
        self._max_actions = Field(max_actions, BadOptions, "max_actions").number(1, 10**6)
        self._seeds = Rng(record.seed)
        start = record.game.set_up(record.players, record.options or {}, record.ruleset())
        self._encoding = Encoding(record.game, start)
        self.match, self.actions = match, self._encoding.actions
        self.blocks = self._encoding.blocks
        self.possible_agents = [f"player_{seat}" for seat in range(record.players)]
        # Each agent has spaces of its own, because a space holds a generator.
        self.action_spaces = {a: spaces.Discrete(len(self.actions)) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self._encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[self._checked(agent)]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[self._checked(agent)]

    def _checked(self, agent: str) -> str:
        return Field(agent, BadOptions, "agent").one_of(self.possible_agents)

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """With a seed, the match is that of `new_match`; the next ones follow from it."""
        if seed is None:
            seed = self._seeds.next_seed()
        else:
            seed = Field(seed, BadOptions, "seed").number(0, MAX_SEED)
            self._seeds = Rng(seed)
        self.match = Match(self.match.record._replace(seed=seed))
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_match()

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `IllegalAction`, and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            if action is not None:
                raise IllegalAction("game-over", "The game is over: the only action is None.")
            self._was_dead_step(action)
            return
        self.match.play(self._encoding.action(action))
        self._follow_match()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _follow_match(self) -> None:
        state = self.match.history.working
        is_cut_off = not state.winners and len(self.match.history) > self._max_actions
        self.rewards = dict(zip(self.agents, returns(state), strict=True))
        self.terminations = dict.fromkeys(self.agents, bool(state.winners))
        self.truncations = dict.fromkeys(self.agents, is_cut_off)
        self.agent_selection = self.agents[state.to_move]

    def observe(self, agent: str) -> Json:
        seat, state = self.possible_agents.index(self._checked(agent)), self.match.history.working
        mask = np.zeros(len(self.actions), np.int8)
        if seat == self.match.to_move:  # Another seat's choices would show its disks.
            mask[self._encoding.legal(state)] = 1
        return {"observation": self._encoding.observe(state, seat), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.match)
        return self.match.text() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""
