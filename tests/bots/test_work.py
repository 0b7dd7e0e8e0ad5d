"""A bot's work is bounded in any box. It is counted here, since a clock would be noise."""

import json
from pathlib import Path

import gloaming
from gloaming.bots.hints import suggest
from gloaming.core.evaluation import run_to_end
from gloaming.nachtwacht.bot import evaluator
from gloaming.nachtwacht.rules.geometry import cube_of
from gloaming.nachtwacht.rules.state import Nachtwacht
from gloaming.nachtwacht.rules.walks import Walks


def laid_out(**options):
    match = gloaming.new_match("nachtwacht", seed=1, **options)
    while match.state.phase != "hero":
        match.play(match.legal_actions()[0])
    return match


def calls(monkeypatch, owner, method, match):
    """How often a hint calls that method."""
    made, real = [], getattr(owner, method)
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, lambda *given: made.append(1) or real(*given))
        run_to_end(suggest(match))
    return len(made)


def fullest_box():
    squares = [square for square in cube_of(9).squares if square[0] != "T"][::6]
    lairs, portals, scores = squares[:48], squares[48:60], list(range(1, 49))
    return {"size": 9, "lairs": lairs, "portals": portals, "scores": scores}


def test_playouts_do_not_search_for_long_walks_that_enter_no_square_twice(monkeypatch):
    box = json.loads(Path(__file__).with_name("box-twelves9.json").read_text("utf-8"))
    match = laid_out(edition=box, rules={"retrace": False})
    assert 0 < calls(monkeypatch, Walks, "_in_reach", match) < 20_000


def test_the_fullest_box_gets_fewer_playouts_and_is_not_taken_for_stalled(monkeypatch):
    before = gloaming.new_match("nachtwacht", seed=1, edition=fullest_box())
    after = laid_out(edition=fullest_box())
    assert 20 < calls(monkeypatch, Nachtwacht, "apply", after) < 500
    assert calls(monkeypatch, Nachtwacht, "apply", before) < 2000


def test_the_standard_box_gets_the_whole_search():
    for match, expected in (
        (gloaming.new_match("nachtwacht"), (16, 12)),
        (laid_out(), (16, 36)),
        (laid_out(players=3, helped=[0]), (8, 24)),
    ):
        effort = evaluator.effort(match.state)
        assert (effort.actions, len(effort.outcomes)) == expected
