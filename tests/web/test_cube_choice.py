"""Choosing on the cube, and acting out what was chosen, over whole games."""

import random

import pytest

import gloaming
from gloaming.nachtwacht.text import narration
from gloaming.session.scene import scene_of
from gloaming.web.boards.nachtwacht import wording
from gloaming.web.boards.nachtwacht.animation import Animation
from gloaming.web.boards.nachtwacht.camera import Camera
from gloaming.web.boards.nachtwacht.choice import Choice
from gloaming.web.boards.nachtwacht.figures import Figures
from gloaming.web.boards.nachtwacht.geometry import Box, cube_view, middle
from gloaming.web.boards.nachtwacht.marks import marks_of, sector
from gloaming.web.canvas.figure import tracks_of
from gloaming.web.canvas.timeline import Timeline

POSITION = {
    "game": "nachtwacht",
    "down": "U",
    "heroes": ["Td4", "Sd2"],
    "monsters": {"Sb2": 5, "Sd4": 2, "Ub2": 1},
    "portals": ["Nc3", "Ec3", "Sc3", "Wc3"],
    "scores": [0, 0],
    "turn": 0,
    "phase": "hero",
    "dice": [5, 2, "portal"],
}
TINY = {
    "size": 3,
    "starts": ["Ta1", "Tc1", "Tc3"],
    "portals": ["Nb2", "Sb2"],
    "lairs": ["Ea1", "Wa1", "Ub2"],
    "scores": [7, 12, 99],
    "short_scores": [1],
    "light_blue": [1, 12],
}


def scene_for(match):
    return scene_of(match, 0)._replace(chooser=match.to_move, actions=tuple(match.legal_actions()))


def scene_at(**changes):
    return scene_for(gloaming.from_position(POSITION | changes, seed=1))


def moments(edition):
    match, rng = gloaming.new_match("nachtwacht", 3, 1, edition=edition), random.Random(1)
    while not match.result and len(match.actions) < 120:
        yield match
        match.play(rng.choice(match.legal_actions()))


@pytest.mark.parametrize("edition", [{}, TINY])
def test_the_lit_keys_spell_just_the_legal_actions(edition):
    for match in moments(edition):
        scene = scene_for(match)
        choice = Choice(scene)
        spelled = ["pass"] * choice.may_pass
        for first in choice.options(()):
            choice.path = (first,) if choice.options((first,)) else ()
            keys = choice.options() if choice.path else [first]
            spelled += [choice.pick(key) for key in keys]
            labels = [wording.label(scene, choice, key) for key in choice.options()]
            assert len(set(labels)) == len(labels)
            assert match.names[match.to_move] in wording.prompt(scene, choice)[0]
        assert sorted(spelled) == sorted(scene.actions)


@pytest.mark.parametrize("edition", [{}, TINY])
@pytest.mark.parametrize("still", [False, True])
def test_the_events_alone_bring_the_pieces_to_the_next_position(edition, still):
    timeline, camera = Timeline(), Camera()
    animation, timeline.still = Animation(timeline, camera, lambda sound: None), still
    for match in moments(edition):
        scene = scene_for(match)
        if not match.actions:
            animation.arrange(scene.view)
            view = cube_view(Box(0, 0, 360, 400), scene.view.edition.size, camera)
            figures = Figures(view, marks_of(scene, Choice(scene), None, {}), "U")
        for event in match.transitions_to(-1, 0) if match.actions else ():
            animation.act(event, chosen=still)
            now = 0
            while timeline.advance(now := now + 0.1):
                if clip := animation.clip:  # The browser needs the same pictures throughout.
                    tracks = tracks_of(lambda t, of=clip, on=figures: on.moving(of(t)), 0.3)
                    assert all(len({figure.art for figure in track}) == 1 for track in tracks)
        expected = Animation(timeline, Camera(), print)
        expected.arrange(scene.view)
        assert animation.standing == expected.standing
        assert animation.portals == expected.portals
        assert camera.down == scene.view.down


def test_each_seat_keeps_the_monsters_that_make_its_score():
    for match in moments(TINY):
        view = scene_for(match).view
        assert [sum(s for captor, s in view.haul if captor == n) for n in range(3)] == view.scores
    assert any(view.scores)


def test_a_touch_marks_and_a_second_confirms():
    choice = Choice(scene_at())
    assert choice.pick("Tb3", careful=True) is None
    assert choice.pick("Sb2", careful=True) is None
    assert choice.pick("Sb2", careful=True) == "hero Sb2"


def test_an_illegal_square_is_passed_on_at_once_to_be_refused():
    assert Choice(scene_at()).attempt("Tc3") == "hero Tc3"


def test_one_may_change_ones_mind_step_by_step():
    choice = Choice(scene_at(phase="monster", monsters={"Sd4": 2, "Nb2": 1, "Ub2": 1}))
    assert (choice.options(), choice.prizes()) == (["Nb2", "Sd4"], {"Sd4": 0})
    choice.pick("Nb2")
    choice.pick("Sd4")
    assert choice.prizes() == {"Sd2": 0}
    choice.pick("Sd2", careful=True)
    choice.back()
    assert (choice.held, choice.armed) == ("Sd4", None)
    choice.back()
    assert choice.held is None


def test_the_only_monster_is_in_hand_and_stays_there():
    choice = Choice(scene_at(phase="monster", monsters={"Sd4": 2}))
    choice.back()
    choice.pick("Sd4")
    assert choice.held == "Sd4"


def test_a_hint_is_one_tap_from_played_and_draws_the_camera():
    choice, camera = Choice(scene_at(phase="cube")), Camera()
    choice.suggest("portal Sc3 Na1")
    camera.aim(choice.interest())
    assert "N" in camera.in_sight()
    assert choice.pick("Na1", careful=True) == "portal Sc3 Na1"


def test_a_hint_that_is_asked_for_again_takes_the_tick_back():
    choice = Choice(scene_at(phase="cube"))
    for hint in ("portal Sc3 Na1", "pass"):
        choice.suggest(hint)
        assert choice.ticked == hint
        for key in ("Ec3", "Wa1"):
            choice.pick(key, careful=True)
        assert choice.ticked == "portal Ec3 Wa1"
        choice.suggest(hint)
        assert choice.ticked == hint and choice.action(choice.armed) in (hint, None)


def test_a_preview_counts_the_steps_and_shows_the_jump():
    scene = scene_at(heroes=["Sc1", "Td4"], dice=[3, 1, "blank"])
    marks = marks_of(scene, Choice(scene), "Wc2", {})
    assert marks.jumps == [("Sc3", "Wc3")]
    signs = [sign[:3] for sign in marks.signs]
    assert signs == [("pin", "Sc1", ""), ("step", "Sc2", "1"), ("step", "Sc3", "2")]
    assert (marks.ghost.art, marks.ghost.square) == (narration.avatar(scene.view, 0), "Wc2")


def test_the_odds_show_both_chances_of_each_square_and_neither_hides_the_other():
    scene = scene_at()
    choice = Choice(scene)
    odds = {"Tb3": (100, 97), "Td3": (50, 0), "Tc2": (0, 25)}
    shapes = marks_of(scene, choice, None, odds).shapes["T"]
    for style, radius, index in (("chance", 0.2, 0), ("risk", 0.33, 1)):
        dials = [sector(middle(at), radius, o[index] / 100) for at, o in odds.items() if o[index]]
        assert sorted(shapes[style].split("M")) == sorted("".join(dials).split("M"))
    assert sector((0, 0), 1, 0.25) == "M0 0v-1a1 1 0 0 1 1.000 1.000z"
    numbers = "Schemermeer b3. Chance of a capture next turn: 100%. Of being sent home: 97%."
    assert wording.label(scene, choice, "Tb3", odds["Tb3"]) == f"Walk to {numbers}"
    assert wording.legend(scene, choice, odds, pointed="Tb3")[0] == numbers
    choice.pick("Tb3", careful=True)
    assert wording.legend(scene, choice, odds)[0] == numbers


def test_only_the_three_best_captures_get_a_star():
    monsters = {"Tb3": 1, "Td3": 2, "Sb2": 5, "Tc2": 4}
    scene = scene_at(monsters=monsters)
    marks = marks_of(scene, Choice(scene), None, {})
    assert marks.starred == {"Sb2", "Tc2", "Td3"}
    assert {sign.square for sign in marks.signs if sign.kind == "prize"} == set(monsters)


def test_placing_monsters_by_hand_shows_whose_turn_it_is():
    for match in moments({}):
        if match.state.phase == "place":
            scene = scene_for(match)
            sentence, picture = wording.prompt(scene, Choice(scene))
            assert picture == narration.avatar(scene.view, match.to_move) and "red" not in sentence


@pytest.mark.parametrize("face", "TNESWU")
@pytest.mark.parametrize("down", "UTN")
def test_the_camera_can_show_any_face(face, down):
    camera = Camera()
    camera.lay(down)
    camera.aim({face: 1})
    assert face in camera.in_sight()


def test_a_tilt_says_who_would_sleep_and_who_would_wake():
    scene = scene_at(phase="cube", dice=[1, 1, "tilt"])
    choice = Choice(scene)
    choice.pick("S", careful=True)
    assert wording.legend(scene, choice, {})[0] == (
        "Pumpkin Field falls asleep: Vladimir, 2 monsters. Underworld wakes up: 1 monster."
    )


@pytest.mark.parametrize(("roll", "is_bright"), [(1, True), (6, False)])
def test_a_few_squares_are_lit_brightly_and_many_faintly(roll, is_bright):
    match = gloaming.from_position(POSITION | {"dice": [roll, 2, "portal"]})
    scene = scene_of(match, 0)._replace(chooser=0, actions=tuple(match.legal_actions()))
    town = marks_of(scene, Choice(scene), None, {}).shapes["T"]
    assert town["lit"] and ("bright" in town) == is_bright
