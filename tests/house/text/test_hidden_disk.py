"""In a sealed game, a seat may hold a disk that it cannot see yet."""

import gloaming
from gloaming.core.state import HIDDEN
from gloaming.house.rules.events import DiskPickedUp
from gloaming.house.text import narration


def test_it_is_told_as_any_disk():
    match = gloaming.new_match("second-story", seed=1)
    told = narration.narrate(DiskPickedUp(0, "Ua1", HIDDEN), match.state, match.names)
    assert told == ("Player 1 picks up a disk.", "disk-back")
