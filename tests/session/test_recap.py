"""Every sentence either stays long enough to be read, or is in the recap."""

import re

import pytest

import gloaming
from gloaming.games import GAMES
from gloaming.session.acts import acts_of, recap, recent_acts
from gloaming.session.session import Session
from tests.house.houses import marked, play, story, trapdoors
from tests.nachtwacht.cubes import position as cube


def told(match, seats, seat=0):
    session = Session(match.relabelled(seats=seats))
    return recap(session.match, recent_acts(session, seat), seat)


def test_it_tells_what_the_others_did_until_you_have_moved_and_no_blank_die():
    start = cube(heroes=["Tc3", "Ta1"], monsters={"Ta3": 2, "Te5": 1}, turn=1, dice=[2, 1, "blank"])
    match = gloaming.from_position(start, seed=1)
    play(match, "hero Ta3", "monster Te5 Te4", "pass")
    assert told(match, ["here", "easy"]) == (
        "Vladimir: captured a monster (+2), moved a monster to Schemermeer e4."
    )
    match.play(next(action for action in match.legal_actions() if action != "hero Te4"))
    assert told(match, ["here", "easy"]) == ""


def test_it_leads_with_your_own_cards_a_trapdoor_and_a_disk():
    tiles = trapdoors("Ga3") | {"Ga3": {"trapdoor": True, "doors": "E"}, "Gb3": marked("cancel")}
    cards = ["turn90", "turn180", "tiles", "move1"], ["trapdoor", "move1", "places", "move1"]
    match = story(*cards, tiles=tiles, pawns=["Gf1", "Ga5"])
    play(match, "turn Gd1 left", "fall Ga3", "turn Ge1 half", "step Gb3")
    while len(match.state.cards[0]):
        match.play(match.legal_actions()[-1])
    text = told(match, ["easy", "here"], 1)
    own, others = text.split("Meanwhile, Player 1", 1)
    assert own.startswith(
        "Player 2: dropped to A3. Move One: had to go to B3, picked up Cancel Card"
    )
    assert "Switch Places: nothing to do." in own and "D1" in others and "E1" in others


@pytest.mark.parametrize("game", GAMES)
def test_a_recap_says_whose_deeds_it_begins_with(game):
    match, player = gloaming.new_match(game, 2, 3, names=["Ann", "Bob"]), gloaming.bot("easy", 1)
    while not match.result and len(match.history) < 120:
        match.play(player.choose(match))
    acts = acts_of(match, range(1, len(match.history)), 0)
    texts = [recap(match, acts[start : start + 16], 0) for start in range(len(acts) - 16)]
    briefs = [re.match(r"(?!Card \d)[^.:]*: ", text) for text in texts]
    assert texts and all(brief[0].startswith(("Ann", "Bob")) for brief in briefs if brief)


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_is_both_too_quick_to_read_and_missing_from_the_recap(game):
    players = GAMES[game].players[-1]
    match, player = gloaming.new_match(game, players, 2), gloaming.bot("easy", 1)
    while not match.result and len(match.history) < 300:
        match.play(player.choose(match))
    acts = acts_of(match, range(1, len(match.history)), 0)
    assert {bool(act.seconds) for act in acts} == {True, False}
    for start in range(0, len(acts), 12):
        some = acts[start : start + 12]
        for number, act in enumerate(some):
            assert act._replace(is_replay=True).seconds >= len(act.remark[0]) / 20
            # These are told by what they lead to, or are still in sight.
            is_part = act.transition.event.kind in ("step", "hero", "flee", "slot", "roll", "over")
            if not (act.seconds >= len(act.remark[0]) / 20 or is_part):
                without = some[:number] + some[number + 1 :]
                assert recap(match, some, 0) != recap(match, without, 0), act.remark
