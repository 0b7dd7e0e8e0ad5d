"""`text` and `svg`. That they keep secrets is tested for every game in `test_every_game.py`."""

from xml.etree import ElementTree

import pytest

import gloaming
from tests.house.houses import doors, marked, story
from tests.nachtwacht.cubes import cube


def test_the_cube_is_drawn_as_its_net():
    match = cube(heroes=["Ta1", "Wb2"], monsters={"Ee2": 12}, portals=["Tc2"])
    assert str(match) == match.text()
    assert match.text().splitlines()[6:9] == [
        "[W]  a  b  c  d  e[T]  a  b  c  d  e[E]  a  b  c  d  e",
        " 1:  .  .  .  .  . 1: @0  .  .  .  . 1:  .  .  .  .  .",
        " 2:  . @1  .  .  . 2:  .  s  O  s  . 2:  .  .  .  . 12",
    ]


def test_a_tile_shows_its_doors_and_signs_and_a_seat_its_own_secrets():
    tiles = {"Ua1": marked("cancel", doors="ES"), "Ub1": doors("NW") | {"trapdoor": True}}
    match = story(
        ["move1", "passage"],
        ["move2", "tiles"],
        tiles=tiles,
        pawns=["Ub1"] * 2,
        hands=[["hold"], []],
        phase="chosen",
    )
    lines = match.text(0).splitlines()
    assert [line[:17] for line in lines[1:4]] == [
        "         R   T|  ",
        "  1     +-- -@01 ",
        "        |?       ",
    ]
    for draw in (match.text, match.svg):
        assert "card move1, next passage, disks hold" in draw(0)
        assert "card move2, next ?" in draw(0)
        assert "card move1, next ?, disks ?" in draw()


@pytest.mark.parametrize("game", ["nachtwacht", "haunting-house"])
def test_names_stay_text(game):
    names = ['<script>"&amp;', "\x1b[2J\n\u202e\ud800\uffff"]
    match = gloaming.new_match(game, names=names)
    assert names[0] in match.text() and match.text().replace("\n", "").isprintable()
    picture = ElementTree.fromstring(match.svg().encode())
    assert any(names[0] in text for text in picture.itertext())
    tags = {element.tag.partition("}")[2] for element in picture.iter()}
    assert tags <= {"svg", "title", "rect", "path", "circle", "text"}


def test_a_notebook_draws_a_match_and_a_seats_picture():
    match = gloaming.new_match("second-story", seed=1)
    assert match._repr_svg_() == match.svg()
    assert match.svg(1)._repr_svg_() == match.svg(1)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_only_a_seat_has_a_diagram(seat):
    for draw in (cube().text, cube().svg):
        with pytest.raises(gloaming.BadOptions, match="seat"):
            draw(seat)
