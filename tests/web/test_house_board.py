"""The house's choices, words and motion, held against the rules in whole games."""

import random
from functools import cache

import pytest

import gloaming
from gloaming.core.state import ONLOOKER
from gloaming.house.rules.events import DiskPickedUp, GhostShown
from gloaming.session.scene import scene_of
from gloaming.web.boards.house import draft, wording
from gloaming.web.boards.house.choice import Choice
from gloaming.web.boards.house.frame import Frame
from gloaming.web.boards.house.layout import Layout
from gloaming.web.boards.house.motion import TIMING, Motion, kind_of
from gloaming.web.boards.house.spots import blind_doors
from gloaming.web.canvas.figure import tracks_of
from tests.browser.support.house_player import composed
from tests.house.houses import doors, house


@cache
def moments():
    """A match at each decision of a few random games."""
    found = []
    for game, players, length in (("haunting-house", 3, 150), ("second-story", 6, 1500)):
        match, rng = gloaming.new_match(game, players, seed=2), random.Random(2)
        while len(match.history) < length and not match.result:
            match.play(rng.choice(match.legal_actions()))
            found.append(match.copy())
    return found


@cache
def decisions():
    """Some of those for each card and each disk."""
    kinds = {}
    for match in moments():
        if match.state.slot and len(legal := match.legal_actions()) > 1:
            kind = (match.state.slot[match.state.actor], legal[0].split()[0], legal[-2][:8])
            kinds.setdefault((match.state.name, *kind), []).append(match)
    return [match for matches in kinds.values() for match in matches[:2]]


def choice_at(match):
    return Choice(match.legal_actions(), match.view_at(-1, match.to_move))


def choice_with(card):
    return next(
        choice_at(match)
        for match in decisions()
        if match.state.slot[match.state.actor] == card and "pass" not in match.legal_actions()
    )


def test_the_keys_lead_to_every_legal_action_and_to_no_other():
    def reachable(choice, path):
        for key in choice.options(path):
            choice.path = path
            action = choice.pick(key)
            yield from [action] if action else reachable(choice, (*path, key))

    for match in decisions():
        assert set(reachable(choice_at(match), ())) == set(match.legal_actions()) - {"pass"}


def test_a_tap_on_any_other_spot_is_refused_with_a_reason():
    for match in decisions():
        choice, layout = choice_at(match), Layout(900, 800, match.state.name == "second-story")
        for spot in layout.centres.keys() - set(choice.options()):
            if attempt := choice.attempt(spot):
                with pytest.raises(gloaming.IllegalAction) as refusal:
                    match.copy().play(attempt)
                assert refusal.value.code != "unknown-action", attempt


def test_a_careful_pick_waits_for_the_same_key_again():
    choice = choice_with("turn180")
    one, other = choice.options()[:2]
    assert choice.pick(one, careful=True) is None
    assert choice.pick(other, careful=True) is None
    assert choice.pick(other, careful=True) == f"turn {other} half"


def test_a_half_made_choice_can_be_changed_or_dropped():
    choice = choice_with("turn90")
    one, other = choice.options()[:2]
    choice.pick(one)
    choice.pick(other)
    assert (choice.path, choice.options()) == ((other,), ["left", "right"])
    choice.pick(other)
    assert choice.path == ()
    choice.pick(one)
    choice.back()
    assert choice.path == ()


def test_a_plan_is_four_cards_in_the_order_picked():
    plan = Choice((), moments()[0].state)
    plan.suggest("plan move1 move2 passage tiles")
    assert not plan.toggle("places") and plan.ticked == "plan move1 move2 passage tiles"
    assert plan.toggle("move2") and plan.plan is plan.ticked is None
    assert plan.toggle("places") and plan.plan == "plan move1 passage tiles places"


def test_each_prompt_names_the_player_and_each_target_has_its_own_label():
    for match in decisions():
        seat, actions = match.to_move, tuple(match.legal_actions())
        scene = scene_of(match, seat)._replace(
            chooser=seat, actions=actions, speaking="pass" in actions
        )
        choice = choice_at(match)
        while True:
            assert match.names[seat] in wording.prompt(scene, choice)[0]
            if not scene.speaking or choice.path:
                labels = {wording.label(key, scene, choice) for key in choice.options()}
                assert len(labels) == len(choice.options())
            if choice.pick(choice.options()[0]):
                break


def test_nobody_is_invited_to_stop_their_own_winning_card():
    match = composed(pawns=["Gf6", "Ua5"], cards=[["move1"], ["move1"]], hands=[["cancel"]] * 2)
    invited = []
    for seat in (0, 1):
        actions = ("disk cancel",)
        scene = scene_of(match, seat)._replace(chooser=seat, actions=actions, speaking=True)
        sentence = wording.prompt(scene, Choice(actions, scene.view))[0]
        assert "could win" in sentence
        invited.append("Play a disk" in sentence)
    assert invited == [False, True]


def test_the_events_lead_from_one_position_to_the_next():
    def drawn(house):
        return house.tiles, house.pawns, house.exit, house.stairs

    for match in moments():
        house = match.view_at(-2, ONLOOKER)
        for _event, before, after in match.transitions_to(-1, ONLOOKER):
            assert drawn(before) == drawn(house)
            house = after
        assert drawn(house) == drawn(match.view_at(-1, ONLOOKER))


def test_a_preview_on_a_view_is_what_then_happens():
    for match in decisions():
        for action in [] if match.state.moment else match.legal_actions()[:3]:
            played = match.copy()
            played.play(action)
            foreseen = match.view_at(-1, ONLOOKER).trace(action)[0]
            assert foreseen.event == played.events_at(-1, ONLOOKER)[0]


def test_a_door_into_a_wall_or_out_of_the_house_is_drawn_blind():
    tiles = {"Gb1": doors("ES"), "Gb2": doors("N"), "Gf5": doors("W")}
    view = house("move1", tiles=tiles).state
    blind = [blind_doors(view, place) for place in ("Ga1", "Gb1", "Gc2", "Gf6", "Gf1")]
    assert blind == ["NE", "", "W", "NS", "NE"]


def test_each_motion_leaves_the_pawns_and_doors_where_the_next_finds_them():
    seen = set()
    for match in moments()[::2]:
        layout = Layout(46, True, bool(match.state.stairs))
        for event, before, after in match.transitions_to(-1, 0):
            motion = Motion(event, before, after)
            for progress, still in ((0, before), (1, after)):
                frame, rest = motion.frame(layout, progress), Frame(layout, still)
                assert frame.exit == pytest.approx(rest.exit)
                assert frame.stairs == pytest.approx(rest.stairs)
                for moving, standing in zip(frame.pawns, rest.pawns, strict=False):
                    assert moving == pytest.approx(standing, abs=1e-6)
            for layer in (Frame.on_the_floor, Frame.upright):
                tracks = tracks_of(lambda t, m=motion, of=layer, at=layout: of(m.frame(at, t)), 0)
                assert all(len({figure.art for figure in track}) == 1 for track in tracks)
            seen.add(kind_of(event))
    assert len(seen & TIMING.keys()) >= 14


def test_a_ghost_makes_the_pawn_jump_and_then_laughs():
    view, layout = moments()[-1].view_at(-1, 0), Layout(46, False, True)
    motion = Motion(GhostShown(0, "Gc3"), view, view)
    peep, fright, laugh = (motion.frame(layout, progress) for progress in (0.15, 0.45, 0.8))
    ghosts = [next(f for f in frame.over if f.alpha) for frame in (peep, fright, laugh)]
    assert [ghost.art for ghost in ghosts] == ["ghost", "ghost", "ghost-laughing"]
    assert ghosts[0].size < layout.tile < ghosts[1].size / 2
    assert [frame.pawns[0].hop > 20 for frame in (peep, fright, laugh)] == [False, True, False]


def test_a_half_made_plan_comes_back_only_to_its_seat_in_its_house():
    match, tab = composed(phase="plan", cards=[[], []]), {}
    scene = scene_of(match, 0)._replace(chooser=0, actions=tuple(match.legal_actions()))
    draft.keep(tab, scene, ["passage", "move1"])
    assert draft.recall(tab, scene) == ["passage", "move1"]
    elsewhere = composed(phase="plan", cards=[[], []], walled=["Ga1"]).view_at(-1, 0)
    for change in ({"chooser": 1}, {"actions": ()}, {"view": elsewhere}):
        assert draft.recall(tab, scene._replace(**change)) == []
    draft.keep(tab, scene, [])
    assert not tab


def test_a_disk_shows_its_face_only_to_who_picks_it_up():
    view, layout = moments()[-1].view_at(-1, 0), Layout(70, False, True)
    motions = [Motion(DiskPickedUp(1, "Ga1", "hold").seen_by(seat), view, view) for seat in (0, 1)]
    arts = [{figure.art for figure in motion.frame(layout, 0.5).over} for motion in motions]
    assert arts == [{"disk-back"}, {"disk-back", "disk-hold"}]
