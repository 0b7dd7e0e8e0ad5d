"""Every sentence follows the box, the house rules and the helping hand in play."""

import gloaming
from gloaming.house.text.names import explanation
from gloaming.session.acts import acts_after
from gloaming.session.family.variants import rulebook_of
from tests.house.houses import doors, house, story


def book(game, **options):
    return str(rulebook_of(gloaming.new_match(game, **options)))


def test_a_card_is_explained_as_it_works_for_that_seat():
    usual, changed = house().state, story(rules={"any_two_tiles": True}, helped=[1]).state
    assert "neighbouring" in explanation("tiles", usual, 0)
    assert "neighbouring" not in explanation("tiles", changed, 0)
    assert ["Stairs" in explanation("exit", view, 0) for view in (usual, changed)] == [False, True]
    for card in ("move1", "move2"):
        assert ["wall" in explanation(card, changed, seat) for seat in (0, 1)] == [False, True]
    assert explanation("passage", changed, 1) == explanation("move1", changed, 1)
    first_ruling = story(rules={"open_disks": False}).state
    assert "steps" in explanation("switch", changed, 0)
    assert "steps" not in explanation("switch", first_ruling, 0)


def test_a_helped_pawn_slips_through_no_wall_to_the_exit():
    match = house("passage", pawns=["Gf6", "Ga1"], helped=[0])
    narrator = match.record.game.narrator()
    assert narrator.describe("step exit", match.state, match.names) == "Step to the Exit"
    assert acts_after(match, "step exit")[0].remark[0] == "Player 1 steps to the Exit."
    shut_in = story("passage", pawns=["stairs", "Gc3"], helped=[0], tiles=WALLED)
    assert "walls all round" in acts_after(shut_in, "pass")[0].remark[0]


WALLED = {"Ga1": doors("S"), "Ue1": doors("S")}


def test_the_rules_give_the_short_scores_that_a_short_game_in_this_box_has():
    for box in ({"scores": [7, 7, 20, 30]}, {"short_scores": [9, 8]}, {"lairs": ["Nb2", "Eb2"]}):
        short = gloaming.new_match("nachtwacht", edition=box, short=True)
        sentence = f"Its monsters are worth {', '.join(map(str, short.state.unplaced))}."
        assert sentence in str(rulebook_of(short))
        assert sentence in book("nachtwacht", edition=box)


def test_the_rules_leave_out_what_the_box_lacks():
    bare = book("nachtwacht", edition={"portals": [], "dark_blue": ["tilt"]})
    for sentence in ("you may jump", "Blank: nothing", "you may move one portal", "portals go"):
        assert sentence not in bare
    assert "you may jump" in book("nachtwacht") and "Blank: nothing" in book("nachtwacht")


def test_the_rules_follow_the_short_game_the_house_rules_and_the_helping_hand():
    assert "A5" in book("second-story") and "A5" not in book("second-story", short=True)
    assert "five moments" in book("second-story")
    assert "four moments" in book("second-story", rules={"open_disks": False})
    for game in ("haunting-house", "second-story"):
        assert "nobody plays Trap Door" in book(game, rules={"random_phase": False})
        assert "like a ghost" in book(game, helped=[1]) and "like a ghost" not in book(game)
    assert "five more steps" in book("nachtwacht", helped=[0])
