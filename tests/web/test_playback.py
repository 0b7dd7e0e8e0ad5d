"""One clock: at every frame, what is said is what the board acts out. And one gate for taps."""

import pytest

import gloaming
from gloaming.core.i18n import _
from gloaming.core.state import GameOver
from gloaming.games import GAMES
from gloaming.house.rules import events
from gloaming.session import computer
from gloaming.session.acts import acts_of, recap, recent_acts, shown_names
from gloaming.session.session import Session
from gloaming.web.canvas.gate import Gate
from gloaming.web.canvas.timeline import Timeline
from tests.house.houses import doors, house
from tests.nachtwacht.cubes import cube
from tests.web.watching import Screen

TABLES = [["here", "easy"], ["here", "here", "easy"]]
NAMES = ["Ann", "Bo", "Cy"]


def session_of(game, seats):
    options = {"names": NAMES[: len(seats)], **(GAMES[game].on_the_page or {})}
    session = Session(gloaming.new_match(game, len(seats), 4, seats=seats, **options))
    computer.lay_out(session)
    return session


@pytest.mark.parametrize("seats", TABLES)
def test_on_the_cube_the_sentence_is_about_the_piece_that_moves(seats):
    seen = set()

    def look(frame):
        (event, before, _after), sentence = frame.act.transition, frame.act.remark[0]
        for figure in (figure for figure in frame.animation.moving if figure.toward):
            is_hero = figure.art.startswith("hero")
            seat = before.cast.index(figure.art[5:]) if is_hero else before.turn
            assert sentence.startswith(f"{NAMES[seat]} {'walks' if is_hero else 'moves a monster'}")
            seen.add((seat, event.kind))

    Screen(session_of("nachtwacht", seats), look).play(most=90)
    assert len(seen) == 2 * len(seats)


@pytest.mark.parametrize("seats", TABLES)
@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_in_the_house_the_sentence_names_the_seat_whose_event_is_drawn(game, seats):
    seen, unnamed = set(), (events.CardsTurnedUp, GameOver)

    def look(frame):
        event = frame.animation.motion.event
        assert event is frame.act.transition.event
        assert isinstance(event, unnamed) or NAMES[event.seat] in frame.act.remark[0]
        seen.add(event.kind)

    screen = Screen(session_of(game, seats), look).play(most=150)
    history = screen.session.match.history
    assert len(screen.begun) == sum(len(ply.state.events) for ply in history[1:])
    assert seen >= {"step", "turn", "pass"}


def test_reduced_motion_jumps_but_leaves_as_much_time_to_read():
    moving, still = (Screen(session_of("nachtwacht", TABLES[0]), still=s).play(40) for s in (0, 1))
    assert still.seconds == pytest.approx(moving.seconds) and moving.seconds > 5


def test_a_frame_that_is_held_up_skips_nothing():
    timeline, seen = Timeline(), []
    timeline.add(1, seen.append)
    assert [timeline.advance(now) for now in (0, 60)] == [True, True]
    assert seen == [0, 0.25]


def test_the_recap_tells_what_the_others_did_until_you_have_moved():
    match = cube(heroes=["Tc3", "Ta1"], monsters={"Ta3": 2, "Te5": 1}, turn=1, dice=[2, 1, "tilt"])
    match.record = match.record._replace(seats=["here", "easy"])
    for action in ("hero Ta3", "monster Te5 Te4", "tilt N"):
        match.play(action)
    session = Session(match)
    assert recap(match, recent_acts(session, 0)) == (
        "Vladimir: captured a monster (+2), moved a monster to Schemermeer e4, put Forest to sleep."
    )
    match.play(next(action for action in match.legal_actions() if action != "hero Te4"))
    assert recent_acts(session, 0) == []


def test_a_recap_that_is_cut_keeps_the_latest_move():
    match = gloaming.new_match("second-story", 6, 1, seats=["here"] + ["easy"] * 5)
    match, cut = Screen(Session(match)).play(most=150).session.match, 0
    for ply in range(1, len(match.history)):
        acts = recent_acts(Session(match.until(ply)), 0)
        if acts and isinstance(last := acts[-1].transition.event, events.TilesSwitched):
            cut += (text := recap(match, acts)).startswith("…")
            assert match.names[last.seat] in text and last.places[0][1:].upper() in text
    assert cut


@pytest.mark.parametrize("game", ["haunting-house", "second-story"])
def test_a_long_recap_is_put_briefly_and_keeps_what_the_computer_changed(game):
    match, brief = Screen(session_of(game, TABLES[0])).play(most=200).session.match, 0
    for ply in range(1, len(match.history)):
        if match.history[ply].state.to_move or not match.history[ply].state.events:
            continue
        acts = recent_acts(Session(match.until(ply)), 0)
        text = recap(match, acts)
        brief += "Bo: " in text
        for event in (act.transition.event for act in acts):
            if isinstance(event, events.TilesSwitched) and event.seat:
                assert all(place[1:].upper() in text for place in event.places)
        if acts and acts[0].transition.before.pawns[1] != acts[-1].transition.after.pawns[1]:
            assert "Bo" in text
    assert brief


def test_a_forced_move_says_why():
    match = house("move1", tiles={"Gc3": doors("N")})
    match.play("step Gc2")
    [act] = acts_of(match, range(1, 2), 0, here=[0])
    why = "Move One must be played, and there is no other way."
    assert (act.remark[0], act.chosen) == (f"Player 1 steps to C2. {why}", False)


def test_names_are_told_apart_and_cannot_turn_a_sentence_round():
    match = gloaming.new_match("haunting-house", 3, names=["Bo", "Al", "Bo"])
    assert shown_names(match) == ["Bo (1)", "Al", "Bo (3)"]
    assert _("{name} wins!", name="\u2069\u202eAl") == "\u2068\u202eAl\u2069 wins!"


def tap(gate, now, spot, met, then=None):
    gate.press(now, spot, met)
    gate.lift(now + 0.05)
    return gate.admits(then or met)


def test_a_tap_counts_only_for_what_it_came_down_on():
    assert not tap(Gate(), 1, (0, 0), "the last animation", then="a lit square")


def test_a_run_of_taps_never_acts_on_what_its_first_brought_up():
    gate = Gate()
    assert tap(gate, 1, (0, 0), "Confirm")
    assert [tap(gate, 1 + n / 5, (n, 9), "Leave them") for n in (1, 2, 3)] == [False] * 3
    assert tap(gate, 2, (0, 0), "Leave them")


def test_a_quick_player_is_not_slowed():
    gate = Gate()
    taps = [(1, (0, 0), "Undo"), (1.1, (0, 0), "Undo"), (1.2, (40, 0), "a square")]
    assert all(tap(gate, *each) for each in taps)
