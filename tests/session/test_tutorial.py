"""Each lesson can be played as cued, and what the coach says of it is true."""

from pathlib import Path

import pytest

import gloaming
from gloaming.core.teaching import LEARNER
from gloaming.games import GAMES
from gloaming.session.tutorial import Tutorial
from tests.house.houses import actions_of

ART = Path(__file__).parents[2] / "static/art"
LESSONS = {(game, lesson.title): lesson for game in GAMES for lesson in GAMES[game].lessons()}
CUBE, HOUSE, STORY = GAMES

# The kinds of event that each lesson is about, in order, and what holds once it is done.
OUTCOMES = {
    (CUBE, "Walking"): ("hero", lambda p: p["dice"][0] == 3 and p["scores"] == [0, 0]),
    (CUBE, "Capturing"): ("hero capture", lambda p: p["dice"][0] == 4 and p["scores"][0] == 2),
    (CUBE, "Over the edge"): ("hero capture", lambda p: p["heroes"][0][0] != "T"),
    (CUBE, "Portals"): ("hero capture", lambda p: p["heroes"][0][0] == "E"),
    (CUBE, "Moving a monster"): ("monster hit home", lambda p: p["heroes"][1][0] == "T"),
    (CUBE, "Tilting"): ("tilt roll", lambda p: p["heroes"][1][0] == p["down"] == "E"),
    (CUBE, "Moving a portal"): ("portal roll", lambda p: "Tc4" in p["portals"]),
    (CUBE, "The last monster"): ("hero capture over", lambda p: p["scores"] == [17, 14]),
    (HOUSE, "Hallways"): ("step", lambda p: p["pawns"][0] == "Gb1"),
    (HOUSE, "Two steps"): ("step step", lambda p: p["pawns"][0] == "Gc2"),
    (HOUSE, "Turning a tile"): ("turn pass slot step", lambda p: p["pawns"][0] == "Gc3"),
    (HOUSE, "Switching tiles"): ("tiles pass slot step", lambda p: p["pawns"][0] == "Gd3"),
    (HOUSE, "Through the wall"): ("step", lambda p: "N" not in p["tiles"]["Gd4"]["doors"]),
    (HOUSE, "Surprise cards"): ("exit fall slot", lambda p: p["exit"] == "Ga6"),
    (HOUSE, "Making a plan"): ("plan", lambda p: p["cards"][0] == way_out()["cards"][0]),
    (HOUSE, "The way out"): (
        "turn step slot step pass slot step step slot step step over",
        lambda p: p["pawns"][0] == "exit",
    ),
    (STORY, "The Stairs"): ("step step", lambda p: p["pawns"][0][0] == "G"),
    (STORY, "Marked tiles"): ("step turn step", lambda p: p["pawns"][0] == "Gb2"),
    (STORY, "Finding a disk"): ("step pick turn", lambda p: p["hands"][0] == ["cancel"]),
    (STORY, "A Ghost"): ("step ghost flee step", lambda p: p["tiles"]["Gc1"]["disk"] is None),
    (STORY, "Stopping a card"): ("cancel", lambda p: p["slot"]["actor"] == LEARNER),
    (STORY, "Trading cards"): ("trade step", lambda p: p["slot"]["cards"][1] == "mirrors"),
    (STORY, "Fooling a Ghost"): (
        "step ghost switch pick turn",
        lambda p: p["known_ghosts"] == ["Gf3"] and p["hands"][0] == ["hold"],
    ),
    (STORY, "Holding a tile"): ("step hold step", lambda p: p["pawns"][0] == "Gf5"),
    (STORY, "The way out"): ("step turn step over", lambda p: p["pawns"][0] == "exit"),
}


def way_out():
    return LESSONS[HOUSE, "The way out"].position


def run_on(session):
    """To where the page waits for the learner."""
    while (next_step := session.next_step()).kind in ("now", "forced"):
        session.play(next_step.actions[0])
    return next_step


def take(lesson):
    session = Tutorial(lesson)
    while (next_step := run_on(session)).kind != "over":
        if next_step.kind != "ask":
            assert session.cue.action in next_step.actions
            session.choose(session.cue.action)
        elif next_step.seat == LEARNER:
            session.speak(LEARNER)
        else:
            session.go_on()
    return session.match


@pytest.mark.parametrize("key", LESSONS, ids=" ".join)
def test_a_lesson_does_what_it_says(key):
    match, (kinds, holds) = take(LESSONS[key]), OUTCOMES[key]
    events = [event.kind for step in match.history[1:] for event in step.state.events]
    assert events == kinds.split()
    assert holds(match.position())
    assert all((ART / f"{c.picture}.svg").exists() for c in LESSONS[key].cues if c.sentence)


@pytest.mark.parametrize("game", GAMES)
def test_each_tutorial_ends_in_a_win(game):
    assert take(GAMES[game].lessons()[-1]).result.winners == (LEARNER,)


def test_only_a_portal_reaches_the_faraway_monster():
    lesson = LESSONS[CUBE, "Portals"]
    without = gloaming.from_position(lesson.position | {"portals": []})
    assert lesson.cues[0].action not in without.legal_actions()


@pytest.mark.parametrize("title", ["Turning a tile", "Switching tiles"])
def test_the_way_was_shut_before(title):
    lesson = LESSONS[HOUSE, title]
    state = gloaming.from_position(lesson.position).state
    assert lesson.cues[-1].action not in actions_of(state, "move1")


def test_without_the_disk_the_robot_would_win():
    match = gloaming.from_position(LESSONS[STORY, "Stopping a card"].position)
    for action in ("pass", "pass", "step exit"):
        match.play(action)
    assert match.result.winners == (1,)


def test_without_the_disk_the_tile_would_turn_the_wrong_way():
    match = gloaming.from_position(LESSONS[STORY, "Holding a tile"].position)
    for action in ("pass", "pass", "step Ge5", "pass"):
        match.play(action)
    assert match.state.steps == 1
    assert "step Gf5" not in match.legal_actions()


def test_a_lesson_waits_for_the_tap_on_a_disk():
    session = Tutorial(LESSONS[STORY, "Stopping a card"])
    run_on(session)
    session.go_on()
    assert session.next_step() == ("ask", LEARNER, ("disk cancel",))


@pytest.mark.parametrize(("action", "unhelpful"), [("hero Tb4", False), ("hero Td4", True)])
def test_a_wrong_move_is_refused_and_can_be_tried_again(action, unhelpful):
    session = Tutorial(LESSONS[CUBE, "Capturing"])
    with pytest.raises(gloaming.IllegalAction) as refusal:
        session.choose(action)
    assert (refusal.value.code == "unhelpful") == unhelpful
    session.choose("hero Te3")
    assert session.next_step().kind == "over"


def test_any_walk_will_do_but_leaving_the_portals_will_not():
    walking, portal = (Tutorial(LESSONS[CUBE, title]) for title in ("Walking", "Moving a portal"))
    walking.choose("hero Tb1")
    assert walking.cue is None
    with pytest.raises(gloaming.IllegalAction):
        portal.choose("pass")


@pytest.mark.parametrize("game", GAMES)
def test_the_rulebook_has_its_pictures_and_all_three_kinds(game):
    book = GAMES[game].rulebook(gloaming.new_match(game).state)
    chapters = [part for chapter in book.chapters for part in (chapter, *chapter.pieces)]
    pictures = [picture for _text, picture in book.summary]
    pictures += [picture for chapter in chapters for picture in chapter.pictures]
    assert [name for name in pictures if not (ART / f"{name}.svg").exists()] == []
    for kind in ("sourced", "rulings", "reconstructed"):
        assert any(getattr(chapter, kind) for chapter in chapters)


@pytest.mark.parametrize(("game", "tiles"), [(HOUSE, 36), (STORY, 25)])
def test_the_table_of_tiles_adds_up(game, tiles):
    _headings, *rows = GAMES[game].rulebook(gloaming.new_match(game).state).chapters[0].table
    assert sum(int(count) for row in rows for count in row[1:]) == tiles
