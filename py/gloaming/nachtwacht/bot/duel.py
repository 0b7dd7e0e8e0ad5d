"""The signs that the fitted network reads on the cube, at the end of a turn.

Most are tallies: a sign for each kind, such as each distance, that adds up the stakes of its
monsters. What is about no monster counts for a usual stake.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum
from pathlib import Path

from gloaming.core.evaluation.network import Duel, Networks
from gloaming.core.state import Ruleset
from gloaming.nachtwacht.bot.attacks import Attacks
from gloaming.nachtwacht.bot.chart import FAR, USUAL_ROLL, chart_of
from gloaming.nachtwacht.bot.evaluation import next_to_walk, standing_on
from gloaming.nachtwacht.bot.stakes import stakes_of
from gloaming.nachtwacht.rules.edition import CUBE_DIE, Edition
from gloaming.nachtwacht.rules.geometry import FACES, OPPOSITE, TOWN
from gloaming.nachtwacht.rules.options import EXACT
from gloaming.nachtwacht.rules.state import Nachtwacht

NETWORKS = Networks(Path(__file__).with_name("weights.json"))

DOWN, TOP, SIDE = range(3)  # How a face lies. Only a side can fall asleep at the next tilt.
_LIES = {down: dict.fromkeys(FACES, SIDE) | {down: DOWN, OPPOSITE[down]: TOP} for down in FACES}


def is_open(state: Nachtwacht) -> bool:
    """The set-up is over, and more than one seat can still win."""
    if state.unplaced or state.winners:
        return False
    second, best = sorted(state.scores)[-2:]
    return best <= second + sum(state.monsters.values())


def _tally(kinds: int, things: Iterable[tuple[int, float]]) -> list[float]:
    """From each thing's kind and stake. The last kind stands for all beyond it too."""
    signs = [0.0] * kinds
    for kind, stake in things:
        signs[kind if kind < kinds else -1] += stake
    return signs


class _Board:
    """What both heroes share."""

    def __init__(self, state: Nachtwacht, lead: int) -> None:
        self.state, self.attacks, self.chart = state, Attacks(state), chart_of(state.edition)
        self.prior, by_score, self.usual = stakes_of(lead, tuple(sorted(state.monsters.values())))
        self.stakes = {lair: by_score[state.monsters[lair]] for lair in sorted(state.monsters)}
        self.awake = {lair: stake for lair, stake in self.stakes.items() if lair[0] != state.down}
        self.asleep = {lair: stake for lair, stake in self.stakes.items() if lair[0] == state.down}
        self.lies = _LIES[state.down]
        self.portals = state.portals - state.cube.faces[state.down]
        self.to_portal = self.chart.to_nearest(self.portals)
        self.to_any_portal = self.chart.to_nearest(state.portals)

    def one_of(self, kinds: int, kind: int) -> list[float]:
        signs = [0.0] * kinds
        signs[kind if kind < kinds else -1] = self.usual
        return signs

    def signs(self) -> list[float]:
        state, chart, usual, signs = self.state, self.chart, self.usual, []
        for monsters, to_portal in (self.awake, self.to_portal), (self.asleep, self.to_any_portal):
            for steps in chart.to_town, to_portal, chart.to_corner:
                signs += _tally(6, [(steps[lair], stake) for lair, stake in monsters.items()])
        return [
            *signs,
            *_tally(3, [(self.lies[portal[0]], usual / 2) for portal in state.portals]),
            *_tally(5, [(chart.to_corner[portal], usual / 2) for portal in self.portals]),
            *self.one_of(5, len(self.portals)),
            *self.one_of(7, min([self.to_portal[start] for start in state.edition.starts])),
            *self.one_of(3, self.lies[TOWN]),
            *self.one_of(5, len(self.stakes) - 1),
            *self.one_of(5, len(self.awake)),
            usual,
            max(self.stakes.values()),
            1 / len(self.stakes),
            self.prior - 0.5,
            *_kind_of_game(state.edition, state.ruleset, state.players),
        ]


class _Hero:
    def __init__(self, board: _Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.square = square = standing_on(board.state, seat)
        self.ends = board.attacks.of_hero(seat, square)
        # For each side of the die that captures: the best monster, and the next best one's stake.
        self.catches: list[tuple[str, float]] = []
        self.sides: dict[str, int] = {}  # With how many it could capture each monster.
        for ends in self.ends:
            if ends & board.attacks.monsters:
                prey = board.attacks.prey(ends)
                for _score, lair in prey:
                    self.sides[lair] = self.sides.get(lair, 0) + 1
                self.catches.append((prey[-1][1], board.awake[prey[-2][1]] if prey[1:] else 0))
        # By best monster: the stake to expect from it, and how much of that is lost if it goes.
        self.gains: dict[str, float] = {}
        self.losses: dict[str, float] = {}
        for lair, instead in self.catches:
            stake = board.awake[lair]
            self.gains[lair] = self.gains.get(lair, 0) + stake / len(self.ends)
            self.losses[lair] = self.losses.get(lair, 0) + (stake - instead) / len(self.ends)

    def sees(self, lair: str) -> int:
        """In sixths, up to three."""
        return min(-(-6 * self.sides.get(lair, 0) // len(self.ends)), 3)

    def signs(self, rival: "_Hero") -> list[float]:
        board, square, gains, sides = self.board, self.square, self.gains, len(self.ends)
        chart, usual, lie = board.chart, board.usual, board.lies[square[0]]
        catch, losses = fsum(gains.values()), sorted([*self.losses.values(), 0, 0])
        danger, sure, share = board.attacks.danger(square), catch - losses[-1], usual / sides
        onward = [
            stake / (2 + chart.steps[target][lair])
            for target, _instead in self.catches
            for lair, stake in board.awake.items()
            if lair != target
        ]
        return [
            catch,
            sure,
            catch - losses[-2],
            max([board.awake[lair] for lair in gains], default=0),
            share * len(self.catches),
            share * 4 * sum(map(int.bit_count, self.ends)) / len(board.state.cube.squares),
            fsum([gain for lair, gain in gains.items() if board.lies[lair[0]] == TOP]),
            fsum([gain for lair, gain in gains.items() if lair[0] == square[0]]),
            fsum([gain for lair, gain in gains.items() if lair[0] == rival.square[0]]),
            fsum([rival.losses.get(lair, 0) for lair, _instead in self.catches]) / sides,
            fsum(onward) / sides,
            usual * danger,
            sure * danger,
            sure * (lie == SIDE),
            usual * (self.seat in board.state.ruleset.helped),
            *board.one_of(6, 2 * lie + (square[0] == TOWN)),
            *board.one_of(8, (board.to_any_portal if lie == DOWN else board.to_portal)[square]),
            *_tally(5, [(chart.to_corner[lair], share) for lair, _instead in self.catches]),
            *_tally(6, [(board.to_portal[lair], share) for lair, _instead in self.catches]),
            *self._distances(lie == DOWN),
        ]

    def _distances(self, is_asleep: bool) -> list[float]:
        """Of the monsters, by way of portals and without. Sleepers are taken to wake."""
        board, direct, signs = self.board, self.board.chart.steps[self.square], []
        for monsters in board.awake, board.asleep:
            is_now = monsters is board.awake and not is_asleep
            to_portal = board.to_portal if is_now else board.to_any_portal
            entry, tally = to_portal[self.square], [0.0] * (FAR + FAR // 2 + 2)
            for lair, stake in monsters.items():
                tally[min(direct[lair], entry + to_portal[lair])] += stake
                tally[FAR + 1 + direct[lair] // 2] += stake
            signs += tally
        blank = [0.0] * len(signs)
        return blank + signs if is_asleep else signs + blank


@lru_cache(maxsize=8)
def _kind_of_game(edition: Edition, ruleset: Ruleset, players: int) -> list[float]:
    """All are 0 for two seats with the standard box and rules."""
    roll = sum(edition.light_blue) / len(edition.light_blue)
    return [
        players - 2,
        not EXACT.holds(ruleset),
        min(roll / USUAL_ROLL * 5 / edition.size - 1, 1),
        *[edition.dark_blue.count(side) / len(edition.dark_blue) - 1 / 3 for side in CUBE_DIE[:2]],
    ]


def duel(state: Nachtwacht, first: int, second: int) -> Duel:
    board = _Board(state, state.scores[first] - state.scores[second])
    one, other = _Hero(board, first), _Hero(board, second)
    here, there, helped = one.square[0], other.square[0], state.ruleset.helped
    faces = [
        (4 * board.lies[lair[0]] + 2 * (lair[0] == here) + (lair[0] == there), stake)
        for lair, stake in board.stakes.items()
    ]
    seen = [(4 * one.sees(at) + other.sees(at), board.awake[at]) for at in one.sides | other.sides]
    signs = [
        *one.signs(other),
        *other.signs(one),
        *board.signs(),
        *_tally(12, faces),
        *_tally(16, seen),
        *board.one_of(6, board.chart.steps[one.square][other.square] // 2),
        board.usual * (here == there),
        (first in helped) - (second in helped),
        first != next_to_walk(state),
    ]
    return Duel("cube", signs, board.prior)
