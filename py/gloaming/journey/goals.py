"""What a star is earned for, beside winning. Each goal is judged on a finished match."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from gloaming.core.i18n import N_, _, ngettext
from gloaming.core.match import Match
from gloaming.house.rules import events as house
from gloaming.house.rules.geometry import STAIRS
from gloaming.nachtwacht.rules import events as cube

PERSON = 0  # The seat.


class Goal(NamedTuple):
    in_words: Callable[[], str]
    picture: str
    is_met: Callable[[Match], bool]


def _events(match: Match, kind: Any) -> Iterator[Any]:
    return (e for ply in match.history for e in ply.state.events if isinstance(e, kind))


def _own(match: Match, kind: Any) -> list[Any]:
    return [event for event in _events(match, kind) if event.seat == PERSON]


def _plain(sentence: str, picture: str, is_met: Callable[[Match], object]) -> Goal:
    return Goal(lambda: _(sentence), picture, lambda match: bool(is_met(match)))


# On the cube


def captures(count: int) -> Goal:
    return Goal(
        lambda: ngettext("Capture {n} monster.", "Capture {n} monsters.", count),
        "monster-1b",
        lambda match: len(_own(match, cube.Captured)) >= count,
    )


def _took_the_biggest(match: Match) -> bool:
    return bool(max(_events(match, cube.Captured), key=lambda event: event.score).seat == PERSON)


def _captured_through_a_portal(match: Match) -> bool:
    for before, after in pairwise(match.history):
        state: Any = before.state
        match after.state.events:
            case [cube.HeroWalked(seat=0) as walk, cube.Captured(), *_rest]:
                if len(state.portals.intersection(walk.path())) > 1:
                    return True
    return False


def _put_to_sleep(match: Match) -> bool:
    for ply in match.history:
        state: Any = ply.state
        has_tilted = any(isinstance(e, cube.Tilted) and e.seat == PERSON for e in state.events)
        if has_tilted and any(map(state.is_asleep, state.heroes[1:])):
            return True
    return False


def biggest(picture: str) -> Goal:
    return _plain(N_("Capture the biggest monster."), picture, _took_the_biggest)


FIRST_CAPTURE = _plain(
    N_("Make the first capture."),
    "monster-2b",
    lambda match: next(_events(match, cube.Captured)).seat == PERSON,
)
SEND_HOME = _plain(
    N_("Send a rival home with a monster."),
    "start",
    lambda match: any(event.seat != PERSON for event in _events(match, cube.WasHit)),
)
STAY_OUT = _plain(N_("Never be sent home."), "lantern", lambda match: not _own(match, cube.WasHit))
THROUGH_A_PORTAL = _plain(
    N_("Jump through a portal and capture a monster, in one walk."),
    "portal",
    _captured_through_a_portal,
)
PUT_TO_SLEEP = _plain(N_("Tilt the cube so that a rival falls asleep."), "asleep", _put_to_sleep)


# In the house


def plans(most: int) -> Goal:
    return Goal(
        lambda: ngettext("Get out with {n} plan.", "Get out with at most {n} plans.", most),
        "hourglass",
        lambda match: len(_own(match, house.Planned)) <= most,
    )


def _walls(match: Match) -> int:
    return sum(step.card == "passage" for step in _own(match, house.Stepped))


def walls(count: int) -> Goal:
    return Goal(
        lambda: ngettext("Go through {n} wall.", "Go through {n} walls.", count),
        "card-passage",
        lambda match: _walls(match) >= count,
    )


def disks(count: int) -> Goal:
    return Goal(
        lambda: ngettext("Pick up {n} disk.", "Pick up {n} disks.", count),
        "disk-back",
        lambda match: len(_own(match, house.DiskPickedUp)) >= count,
    )


def _first_on_the_stairs(match: Match) -> bool:
    states: Iterator[Any] = (ply.state for ply in match.history)
    return next((s.pawns[PERSON] == STAIRS for s in states if STAIRS in s.pawns), False)


def lead(tiles: int) -> Goal:
    """Counted as the end screen counts."""

    def is_met(match: Match) -> bool:
        progress, end = match.record.game.narrator().progress, match.state
        return all(-progress(end, seat) >= tiles for seat in range(1, end.players))

    return Goal(
        lambda: ngettext(
            "Leave every rival {n} tile or more from the Exit.",
            "Leave every rival {n} tiles or more from the Exit.",
            tiles,
        ),
        "pawn-1",
        is_met,
    )


BIG_FINISH = _plain(
    N_("Step onto the Exit with Move Two."),
    "card-move2",
    lambda match: _own(match, house.Stepped)[-1].card == "move2",
)
SWAP = _plain(
    N_("Change places with a rival."), "card-places", lambda match: _own(match, house.SwappedPlaces)
)
FIRST_ON_THE_STAIRS = _plain(N_("Be the first on the Stairs."), "stairs", _first_on_the_stairs)
PLAY_A_DISK = _plain(N_("Play a disk."), "disk-cancel", lambda match: _own(match, house.DiskPlayed))
FEARLESS = _plain(
    N_("Never be scared back by a Ghost."), "ghost", lambda match: not _own(match, house.Fled)
)
