"""A seeded bot plays the same game in the browser's Python as in the host's."""

from tests.browser.start.test_bytecode import RUN_PYTHON

PLAY = """
import json, gloaming

played = []
for game in ("nachtwacht", "haunting-house", "second-story"):
    match = gloaming.new_match(game, 3, seed=4)
    while not match.result and len(match.actions) < 120:
        turn = 2 if len(match.actions) % 20 == 19 else match.to_move % 2
        match.play(gloaming.bot(("easy", "normal", "hard")[turn], seed=9).choose(match))
    played.append(match.actions)
"""


def test_seeded_bots_repeat_in_the_browser(visit, build_config):
    on_host = {}
    exec(PLAY, on_host)
    code = PLAY + "json.dumps(played)"
    assert visit().evaluate(RUN_PYTHON, [build_config["release"], code]) == on_host["played"]
