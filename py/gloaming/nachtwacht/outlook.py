"""How many points each hero can look forward to, and what that makes of its chance to win."""

from math import fsum, sqrt

from gloaming.core.judging import final_shares, shares
from gloaming.nachtwacht.cube import OPPOSITE
from gloaming.nachtwacht.rules import Nachtwacht
from gloaming.nachtwacht.sight import danger, distances, hero_sight

# What each sign is worth in points; the signs are those of `signs`, in their order.
WEIGHTS_NEXT = (0.8, 0.5, -1.0, 0.0, 0.0, 0.0)
WEIGHTS_LATER = (0.35, 0.5, -0.8, -0.3, -0.3, 0.0)
SHARPNESS = 1.5


def pull(state: Nachtwacht, square: str) -> float:
    """The monsters' scores, each weighed by how near to `square` it is."""
    away = distances(state.cube, square)
    return fsum(
        [
            score / (2 + away[lair]) * (0.5 if lair[0] == state.down else 1)
            for lair, score in state.monsters.items()
        ]
    )


def standing_on(state: Nachtwacht, seat: int) -> str:
    """A hero that is off the cube is about to take the best start square."""
    return state.heroes[seat] or max(state.free_starts(), key=lambda start: pull(state, start))


def best_catches(state: Nachtwacht, sight: list[set[str]]) -> list[int]:
    """For each side of the die, the highest score in sight."""
    monsters = state.monsters
    return [max([monsters[lair] for lair in monsters.keys() & ends], default=0) for ends in sight]


def signs(state: Nachtwacht, seat: int, is_next: bool) -> tuple[float, ...]:
    square = standing_on(state, seat)
    catches = best_catches(state, hero_sight(state, square))
    catch = sum(catches) / len(catches)
    left = sum(state.monsters.values())
    turn_worth = left / (left + 6)
    asleep = square[0] == state.down
    may_fall_asleep = not asleep and square[0] != OPPOSITE[state.down]
    exposed = 0.0 if is_next else danger(state, square) * catch
    return (
        catch,
        pull(state, square),
        asleep * turn_worth,
        may_fall_asleep * turn_worth,
        exposed,
        turn_worth,
    )


def next_to_walk(state: Nachtwacht) -> int:
    if state.phase in ("start", "place"):
        return 0
    return state.turn if state.phase in ("roll", "hero") else (state.turn + 1) % state.players


def prospects(state: Nachtwacht) -> list[float]:
    """Each seat's score, plus the points that its place on the cube is worth."""
    first, totals = next_to_walk(state), []
    for seat, score in enumerate(state.scores):
        weights = WEIGHTS_NEXT if seat == first else WEIGHTS_LATER
        seen = signs(state, seat, seat == first)
        totals.append(score + fsum([w * sign for w, sign in zip(weights, seen, strict=True)]))
    return totals


def points_left(state: Nachtwacht) -> int:
    return sum(state.monsters.values()) + sum(state.unplaced)


def chances_from(state: Nachtwacht, totals: list[float]) -> list[float]:
    if state.winners:
        return final_shares(state.winners, state.players)
    left, top = points_left(state), max(state.scores)
    running = [seat for seat, score in enumerate(state.scores) if score + left >= top]
    spread = sqrt(sum(score * score for score in (*state.monsters.values(), *state.unplaced)))
    odds = shares([SHARPNESS * totals[seat] / spread for seat in running])
    return [odds[running.index(seat)] if seat in running else 0.0 for seat in range(state.players)]
