"""The engine's speed, each figure as a ratio to a peer that is measured in the same run.

Every ratio is a cost, so it should be at most its target.
"""

import gc
import random
import time
import tracemalloc
from functools import partial
from itertools import count
from statistics import median

import chess

import gloaming

# The most time that an action may take, as a share of one move of python-chess.
TARGETS = {"nachtwacht": 0.7, "haunting-house": 0.25, "second-story": 0.25}
# Actions in a game between two players who try to win.
USUAL_LENGTH = {"nachtwacht": 120, "haunting-house": 50, "second-story": 300}
ROUNDS = 7
ACTIONS = 6000

_seeds = count()  # No game is played twice, so that no cache has seen it before.


def seconds(work):
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def ratio(work, peer):
    """The two take turns, so that a busy machine slows both."""
    return median(seconds(work) / seconds(peer) for _round in range(ROUNDS))


def play_chess():
    pick, board = random.Random(next(_seeds)).choice, chess.Board()
    for _move in range(ACTIONS):
        while not (moves := list(board.legal_moves)) or board.halfmove_clock > 100:
            board = chess.Board()
        board.push(pick(moves))


def play_randomly(game):
    pick, match = random.Random(next(_seeds)).choice, gloaming.new_match(game, 2, next(_seeds))
    for _action in range(ACTIONS):
        if match.result is not None:
            match = gloaming.new_match(game, 2, next(_seeds))
        match.play(pick(match.legal_actions()))


def long_match(game, length):
    while True:
        seed = next(_seeds)
        pick, match = random.Random(seed).choice, gloaming.new_match(game, 2, seed)
        for _action in range(length):
            if match.result is not None:
                break
            match.play(pick(match.legal_actions()))
        else:
            return seed, match


def replay(game, records, with_links=False):
    matches = []
    for seed, actions in records:
        matches.append(match := gloaming.new_match(game, 2, seed))
        for action in actions:
            match.play(action)
            if with_links:
                match.link()
    return matches


def memory(work):
    work()  # Fills the caches, which are bounded and belong to no match.
    tracemalloc.start()
    kept = work()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del kept
    return size


def take_back(match):
    match = match.copy()
    last = match.actions[-40:]
    for _time in range(20):
        for _action in last:
            match.undo()
        for action in last:
            match.play(action)


def figures_of(game):
    usual = USUAL_LENGTH[game]
    long = [long_match(game, 10 * usual) for _game in range(2)]
    short = [long_match(game, usual) for _game in range(20)]
    links = [match.link() for _seed, match in long + short]
    long_records = [(seed, match.actions) for seed, match in long]
    short_records = [(seed, match.actions) for seed, match in short]
    play_long, play_short = (partial(replay, game, r) for r in (long_records, short_records))

    speed = ratio(partial(play_randomly, game), play_chess)
    yield "time per random action / python-chess", speed, TARGETS[game]
    opening = ratio(
        lambda: [gloaming.open_link(link) for link in links],
        partial(replay, game, long_records + short_records),
    )
    yield "opening a link / playing its actions", opening, 1.2
    longer = "per action, ten times the length / usual"
    yield f"time {longer}", ratio(play_long, play_short), 1.25
    linking = ratio(partial(play_long, with_links=True), partial(play_short, with_links=True))
    yield f"time with link() {longer}", linking, 1.25
    yield f"memory {longer}", memory(play_long) / memory(play_short), 1.25
    undoing = ratio(partial(take_back, long[0][1]), partial(take_back, long[0][1].until(usual)))
    yield f"undo and redo {longer}", undoing, 1.25


def measure() -> list[tuple[str, float, float]]:
    return [
        (f"{game}: {figure}", value, target)
        for game in TARGETS
        for figure, value, target in figures_of(game)
    ]


if __name__ == "__main__":
    for figure, value, target in measure():
        print(f"{value:6.2f}  (at most {target:4.2f})  {figure}")
