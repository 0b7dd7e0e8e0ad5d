"""Which seats are young, and what in a match is theirs to do or to cheer."""

from gloaming.core.evaluation import SlicedTask
from gloaming.core.i18n import N_
from gloaming.core.state import Event
from gloaming.session import computer
from gloaming.session.family.table import young_seats
from gloaming.session.session import Session

# By the kind of event: what a child is asked before it is shown, and the pictures to tap.
_BY_HAND = {
    "roll": (N_("{name}, tap to roll the dice!"), ("die-light-5", "die-red-3", "die-tilt")),
    "slot": (N_("{name}, tap to turn up the cards!"), ("card-back", "card-back")),
}


def by_hand(session: Session, event: Event) -> tuple[int, str, tuple[str, ...]] | None:
    """The seat that brings this event about with a tap, what it is asked, and the pictures."""
    young = young_seats(session)
    if event.kind not in _BY_HAND or not young:
        return None
    if event.kind == "slot":  # Everyone's cards are turned up at once, so children take turns.
        return young[event.as_json()[2]["number"] % len(young)], *_BY_HAND[event.kind]
    return (event.seat, *_BY_HAND[event.kind]) if event.seat in young else None


def advice(session: Session) -> SlicedTask[str]:
    """For the choice on the screen now, which may lie beyond a moment for disks."""
    return computer.think(Session(session.decision().copy()))


def is_a_feat(session: Session, event: Event) -> bool:
    return event.kind == "capture" and event.seat in young_seats(session)
