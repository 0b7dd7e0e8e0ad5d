"""What an edition leaves out follows what it changes."""

import pytest

import gloaming
from gloaming.games import GAMES
from gloaming.nachtwacht.rules.geometry import locate
from tests.nachtwacht.cubes import cube

TENS = [10, 10, 20, 30, 40, 50]


def box_of(edition, **options):
    match = gloaming.new_match("nachtwacht", edition=edition, **options)
    assert gloaming.open_link(match.link()).position() == match.position()
    return match.state.edition


@pytest.mark.parametrize("size", range(3, 10))
def test_the_portals_stay_in_the_middle_of_their_faces(size):
    box = box_of({"size": size})
    middle = {(size - 1) // 2, size // 2}
    assert [portal[0] for portal in box.portals] == list("NESW")
    assert all(set(locate(portal)[1:]) <= middle for portal in box.portals)
    assert (len(box.starts), len(box.lairs)) == (4, 12)


def test_a_square_that_follows_gives_way_to_one_that_is_written():
    box = box_of({"size": 7, "lairs": ["Nd4"]})
    assert (box.portals, box.lairs, box.scores) == (["Nc4", "Ed4", "Sd4", "Wd4"], ["Nd4"], [1])


def test_what_is_written_stays_and_so_does_what_a_position_says():
    standard = ["Nc3", "Ec3", "Sc3", "Wc3"]
    assert box_of({"size": 7, "portals": standard}).portals == standard
    assert cube(edition={"size": 7}).state.edition.starts == ["Tb2", "Td2", "Tb4", "Td4"]


def test_the_monsters_follow_the_lairs_and_the_short_game_follows_the_scores():
    four = {"lairs": ["Na1", "Ea1", "Sa1", "Wa1"]}
    assert box_of(four).scores == [1, 2, 3, 5]
    assert box_of(four | {"scores": [2, 4, 6, 8]}, short=True).short_scores == [2, 4, 6, 8]
    assert box_of({"scores": TENS}, short=True).short_scores == [10, 20, 30, 40, 50]
    assert box_of({}, short=True).corrections is None


def test_monsters_are_ranked_among_the_scores_of_their_box():
    assert [box_of({"scores": TENS}).rank(n) for n in (1, *TENS, 99)] == [1, 1, 1, 2, 3, 4, 5, 5]
    assert [box_of({}).rank(score) for score in range(1, 7)] == [1, 2, 3, 4, 5, 5]


def test_the_rule_book_follows_the_box_and_the_house_rules():
    def text(**options):
        return str(GAMES["nachtwacht"].rulebook(gloaming.new_match("nachtwacht", **options).state))

    own = text(edition={"size": 7, "scores": TENS}, rules={"exact": False, "retrace": False})
    for standard, instead in [
        ("5×5", "7×7"),
        ("1, 1, 1, 2", "10, 10, 20"),
        ("exactly", "may stop early"),
        ("may retrace", "no square twice"),
    ]:
        assert standard in text() and instead not in text()
        assert instead in own and standard not in own
