"""How long a person waits for each choice, against `easy` at the usual pace.

It is all the time on the page's own timeline, one's own moves and the time to read included,
divided by the times that the page waits for the person. `easy` thinks during the animations.
"""

import gloaming
from gloaming.games import GAMES
from gloaming.session import computer
from gloaming.session.session import Session
from tests.web.watching import Screen

SEEDS = range(20)


def watched(game, seed):
    session = Session(gloaming.new_match(game, seed=seed, seats=["here", "easy"]))
    computer.lay_out(session)
    return Screen(session).play()


def measure():
    for game in GAMES:
        screens = [watched(game, seed) for seed in SEEDS]
        seconds = sum(screen.seconds for screen in screens) / sum(s.choices for s in screens)
        yield f"{game}: seconds of waiting for each choice", seconds, 2
