"""Each reason is checked by playing its action, in random boxes and under random rules.

`python -m tests.bots.test_advice 300` checks that many games of each kind.
"""

import re
import sys
from collections import Counter
from random import Random

import pytest

import gloaming
from gloaming.core.evaluation import run_to_end
from gloaming.games import GAMES
from tests.mixes import random_options

NAMES = ["Ann", "Bo", "Cy"]
WHO = "(Ann|Bo|Cy)"
WAY = r"(\d+) steps?(?: and (\d+) walls?)?"


def after(match, action):
    """Nobody plays a further disk; and the next roll, if one comes, changes no piece."""
    ahead = match.copy()
    ahead.play(action)
    while getattr(ahead.state, "moment", None) in ("ghost", "mark"):
        ahead.play("pass")
    return ahead.state


def catches(state, seat):
    """For each side of the die, the best score that a legal walk captures."""
    found = []
    for roll in state.edition.light_blue:
        rolled = state.copy()
        rolled.turn, rolled.phase, rolled.dice = seat, "hero", (roll, 1, "blank")
        found.append(max(state.monsters.get(a.split()[-1], 0) for a in rolled.legal_actions()))
    return found


def risk(state, seat):
    hits, die = 0, state.edition.dark_red
    for roll in die:
        rolled = state.copy()
        rolled.turn, rolled.phase = (seat + 1) % state.players, "monster"
        rolled.dice = 1, roll, "blank"
        hits += any(a.endswith(" " + state.heroes[seat]) for a in rolled.legal_actions())
    return 100 * (1 - (1 - hits / len(die)) ** (state.players - 1))


def steps_from(state, square):
    found, queue = {square: 0}, [square]
    for here in queue:
        for near in set(state.cube.neighbours[here]) - found.keys():
            found[near] = found[here] + 1
            queue.append(near)
    return found


def to_monsters(state, seat):
    return [steps_from(state, state.heroes[seat])[lair] for lair in state.monsters]


def way(state, seat, wall=1):
    """The fewest steps plus walls to the Exit."""
    costs, queue = {state.pawns[seat]: 0}, [state.pawns[seat]]
    for here in queue:
        for near in state.neighbours(here).values() if here != "exit" else ():
            cost = costs[here] + 1 + wall * (near not in state.walkable(here, seat))
            if cost < costs.get(near, 999):
                costs[near] = cost
                queue.append(near)
    return costs["exit"] if wall < 99 else sum(cost < 99 for cost in costs.values()) - 1


def is_true(sentence, now, good, poor):
    """None for a sentence that gives itself out as a guess, or that states no fact to count."""
    me = now.to_move
    seat = NAMES.index(who[0]) if (who := re.search(WHO, sentence)) else me
    numbers = [float(number) for number in re.findall(r"\b\d+(?:\.\d)?", sentence)]

    def compared(measure, more_is_better, first=0):
        told = numbers[first], numbers[-1]
        is_better = (told[0] > told[1]) == (more_is_better == (seat == me))
        real = measure(good, seat), measure(poor, seat)
        return told[0] != told[1] and is_better and told == pytest.approx(real, abs=0.51)

    def says(words):
        return words in sentence

    if says("then captures with"):
        return compared(lambda state, seat: sum(map(bool, catches(state, seat))), True)
    if says("The best that"):
        return compared(lambda state, seat: max(catches(state, seat)), True)
    if says("on average"):
        return compared(lambda s, seat: sum(catches(s, seat)) / len(s.edition.light_blue), True)
    if says("The risk that"):
        return compared(risk, False)
    if says("to the nearest monster"):
        return compared(lambda state, seat: min(to_monsters(state, seat)), False)
    if says("to all the monsters"):
        return compared(lambda state, seat: sum(to_monsters(state, seat)), False)
    if says("instead of one worth"):
        return compared(lambda state, seat: state.scores[seat] - now.scores[seat], True)
    if says("captures a monster worth"):
        return numbers == [good.scores[me] - now.scores[me]] and seat == me
    if says("and wins") or says("can then step out"):
        return None if getattr(now, "moment", None) else good.winners == (seat,) == (me,)
    if says("loses it for"):
        return poor.winners and me not in poor.winners and not good.winners
    if says("has to go back home"):
        return good.heroes[seat] is None and seat != me
    if says("under the cube"):
        return not any(catches(good, seat)) and good.heroes[seat][0] == good.down and seat != me
    if says("stand, ") and says("captures with"):
        return numbers == [sum(map(bool, catches(good, me))), len(now.edition.light_blue)]
    if says("no monster can send"):
        return risk(good, me) == 0
    if says("Portals aside"):
        return numbers == [min(to_monsters(good, me))]
    if says("Steps to this lair"):
        (lair,) = good.monsters.keys() - now.monsters.keys()
        away = [steps_from(good, lair)[square] for square in good.heroes]
        return numbers == [away.pop(me), min(away)]
    if says("is then") and says("The way out"):
        numbers = [int(steps) + int(walls or 0) for steps, walls in re.findall(WAY, sentence)]
        return compared(way, False)
    if says("a way out of"):
        return sum(numbers) == way(good, me)
    if says("The places that"):
        return compared(lambda state, seat: way(state, seat, wall=99), True)
    if says("A disk lies"):
        return len(good.hands[me]) > len(now.hands[me])
    if says("is now"):
        return numbers[-1] == way(now, me, wall=0)
    if says("from the Exit, not"):
        return numbers[0] < numbers[1]
    if says("The Ghost at"):
        return sorted(good.tiles[p].disk_known for p in good.disk_places()) == sorted(
            now.tiles[p].disk_known for p in now.disk_places()
        )
    return None


def positions(game, seed):
    """Without Ghosts that nobody has seen, which a reason does not reckon with."""
    random = Random(seed)
    options = random_options(game, 3, random) if seed % 3 else {}
    match = gloaming.new_match(game, 3, seed, names=NAMES, **options)
    player = gloaming.bot("greedy", seed)
    while not match.result and len(match.history) < 400:
        if len(match.legal_actions()) > 1 and random.random() < 0.25:
            position = match.position()
            for place, tile in position.get("tiles", {}).items():
                if tile["disk"] == "ghost" and place not in position["known_ghosts"]:
                    tile["disk"] = "hold"
            yield gloaming.from_position(position, seed), random
        match.play(player.choose(match))


def check(game, seeds):
    tally, spec = Counter(), GAMES[game]
    for seed in seeds:
        for match, random in positions(game, seed):
            now, (one, other) = match.state, random.sample(match.legal_actions(), 2)
            good, poor = after(match, one), after(match, other)
            hint = run_to_end(spec.explain_hint()(now, one, NAMES))
            tip = run_to_end(spec.explain_tip()(now, one, other, NAMES))
            baseline = after(match, "pass") if getattr(now, "moment", None) else now
            assert hint.endswith("."), (seed, one)
            for sentence, worse in ((hint, baseline), (tip, poor))[: 1 + bool(tip)]:
                assert not re.search(r"\b(you|your|looks)\b", sentence, re.IGNORECASE)
                cost = f" {NAMES[now.to_move]} ends up under the cube, and cannot walk there."
                is_costly = one.startswith("tilt") and good.heroes[now.turn][0] == good.down
                assert sentence.endswith(cost) == is_costly, (seed, one, sentence)
                verdict = is_true(sentence.removesuffix(cost), now, good, worse)
                assert verdict in (None, True), (seed, one, other, sentence)
                tally["checked" if verdict else "not countable"] += 1
            tally["positions"] += 1
    return tally


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_is_true_and_names_its_seat(game):
    tally = check(game, range(5))
    assert tally["checked"] > 40


if __name__ == "__main__":
    for name in GAMES:
        print(name, dict(check(name, range(int(sys.argv[1])))))
