import pytest

import gloaming
from gloaming.core.link.coder import Encoder
from gloaming.core.link.contents import write_link
from gloaming.house.io.codec import write_action
from tests.house.houses import doors, house, marked, play, story, trapdoors


def after(match, *actions):
    play(match, *actions)
    return match


PLANNING = house([], [], phase="plan")
DISKS = {"Ga1": marked("hold"), "Gc2": marked("ghost"), "Ub2": marked("hold")}


def holding(*passes):
    return after(story("move1", hands=[["trade", "switch", "cancel"], []], tiles=DISKS), *passes)


REFUSALS = [
    ("unknown-action", house("move1"), "fly Gc2"),
    ("unknown-action", house("move1"), "step Ua1"),
    ("unknown-action", holding("pass"), "disk cancel 1"),
    ("bad-plan", PLANNING, "plan move1"),
    ("bad-plan", PLANNING, "pass"),
    ("card-twice", PLANNING, "plan move1 move1 move2 tiles"),
    ("card-not-choosable", PLANNING, "plan move1 move2 tiles exit"),
    ("must-play", house("move1"), "pass"),
    ("wrong-card", house("move1"), "turn Ga1 left"),
    ("too-far", house("move1"), "step Gc1"),
    ("wall", house("move1", tiles={"Gc2": doors("N")}), "step Gc2"),
    ("no-way-back", after(house("move2"), "step Gc2"), "step Gc3"),
    ("no-wall", house("passage"), "step Gc2"),
    ("off-grid", house("passage", pawns=["Gf6"] * 2), "step exit"),
    ("no-neighbour", house("places"), "swap 1"),
    ("not-nearest-trapdoor", house("trapdoor", tiles=trapdoors("Gc2", "Gf6")), "fall Gf6"),
    ("wrong-turn", house("turn90"), "turn Ga1 half"),
    ("pawn-on-tile", house("turn90"), "turn Gc3 left"),
    ("not-a-tile", story("turn180"), "turn stairs half"),
    ("not-neighbours", house("tiles"), "tiles Ga1 Ga3"),
    ("bad-corner", house("exit"), "exit Ga1"),
    ("bad-corner", story("exit"), "exit Ga6"),
    ("bad-row", story("exit"), "stairs 3"),
    ("stairs-in-use", story("exit", pawns=["stairs"] * 2), "stairs 2"),
    ("wrong-phase", holding(), "step Gc2"),
    ("wrong-moment", holding(), "disk cancel"),
    ("wrong-moment", holding("pass", "pass"), "disk cancel"),
    ("no-such-disk", holding(), "disk hold"),
    ("bad-trade", holding(), "disk trade 0"),
    ("bad-switch", holding("pass"), "disk switch Ga1 Ga2"),
    ("bad-switch", holding("pass", "pass", "step Gc2"), "disk switch Ga1 Ub2"),
]


@pytest.mark.parametrize(("code", "match", "action"), REFUSALS, ids=[r[0] for r in REFUSALS])
def test_an_illegal_action_says_why_and_changes_nothing(code, match, action):
    before = match.position(), match.link()
    with pytest.raises(gloaming.IllegalAction) as refusal:
        match.play(action)
    assert refusal.value.code == code
    assert (match.position(), match.link()) == before


@pytest.mark.parametrize(
    ("card", "action"),
    [
        ("turn90", "turn Gc3 left"),
        ("turn180", "pass"),
        ("tiles", "tiles Ga4 Ga5"),
        ("places", "swap 5"),
        ("trapdoor", "fall Ga1"),
        ("exit", "stairs 2"),
    ],
)
def test_a_link_that_spells_an_illegal_action_does_not_open(card, action):
    match, coder = house(card), Encoder()
    write_action(match.state, action, coder)
    with pytest.raises(gloaming.BadLink):
        gloaming.open_link(write_link(match.record, match.delivery, 1, coder.text()))
