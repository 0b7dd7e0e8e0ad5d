"""One clock: at every frame, what is said is what the board acts out. And one gate for taps."""

import pytest

import gloaming
from gloaming.core.state import GameOver
from gloaming.house.rules import events
from gloaming.session import computer
from gloaming.session.session import Session
from gloaming.web.canvas.timeline import Timeline
from tests.web.watching import Screen

TABLES = [["here", "easy"], ["here", "here", "easy"]]
NAMES = ["Ann", "Bo", "Cy"]


def session_of(game, seats):
    options = {"names": NAMES[: len(seats)]}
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
    seen, unnamed = set(), (events.CardsTurnedUp, events.PlanningBegan, GameOver)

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
    assert seen == [1 / 60, 1 / 60 + 0.25]  # Even the first frame shows a change.
