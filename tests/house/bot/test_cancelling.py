"""To weigh Cancel Card, a bot tries the card's actions while the moment is still open."""

import gloaming
from tests.house.houses import play, story


def test_a_bot_cancels_the_switch_of_places_that_would_take_it_from_the_exit():
    cards = ["places", "mirrors"], ["mirrors", "move1"]
    match = story(*cards, pawns=["Ge6", "Gf6"], hands=[[], ["cancel"]])
    play(match, "pass")
    assert match.legal_actions() == ["disk cancel", "pass"]
    assert gloaming.bot("normal", 1).choose(match) == "disk cancel"
