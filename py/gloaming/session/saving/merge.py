"""What becomes of two copies of a match. Every way in asks here: links, tabs, files and peers."""

from typing import Literal, NamedTuple

from gloaming.core.match import Match
from gloaming.core.state import ONLOOKER
from gloaming.session.session import Session

Relation = Literal["same", "longer", "older", "diverged"]


class Merge(NamedTuple):
    relation: Relation  # Of the copy that arrived, to the one that was here.
    session: Session  # What to go on with. If they diverged, it is kept beside the other.
    new_orders: bool  # With no new move, a seat elsewhere has changed its standing orders.


def from_link(match: Match) -> Session:
    """A match as a link brings it: nobody here has a seat in a game by link yet."""
    session = Session(match)
    session.floor = session.end_of_set_up()
    if session.by_link:
        session.me = ONLOOKER
        session.mark_sent()
    return session


def same_table(one: Match, other: Match) -> bool:
    """Whether they began alike, with the same people and bots in the seats."""
    same_people = (one.record.names, one.seats) == (other.record.names, other.seats)
    return same_people and one.record.identity() == other.record.identity()


def compare(mine: Match, theirs: Match) -> Relation:
    my_actions, their_actions = mine.actions, theirs.actions
    shared = min(len(my_actions), len(their_actions))
    if not same_table(mine, theirs) or my_actions[:shared] != their_actions[:shared]:
        return "diverged"
    if len(their_actions) == len(my_actions):
        return "same"
    return "longer" if len(their_actions) > shared else "older"


def relation_of(mine: Session, theirs: Session) -> Relation:
    if mine.private_part or theirs.private_part:
        from gloaming.session.saving import shelved  # Imported late: most games are not sealed.

        return shelved.compare(mine, theirs)
    return compare(mine.match, theirs.match)


def merge(mine: Session, theirs: Session) -> Merge:
    """Changes neither. The result has every action of `mine`, unless the two diverged."""
    relation = relation_of(mine, theirs)
    if mine.private_part or theirs.private_part:
        return Merge(relation, mine if relation in ("same", "older") else theirs, new_orders=False)
    if not same_table(mine.match, theirs.match):
        return Merge(relation, theirs, new_orders=False)
    has_news = relation in ("longer", "diverged")
    merged = Session((theirs if has_news else mine).match.copy(), mine.me, mine.floor)
    merged.sent = mine.sent
    merged.skipped_from = None if has_news else mine.skipped_from
    merged.set_room(theirs.delivery.room or mine.delivery.room)
    if relation == "diverged":
        merged.floor, merged.sent = theirs.floor, None
    senders = _senders(theirs)
    is_own = bool(set(senders) & set(mine.local))
    # A link of this device's own does not show that anyone else has seen it.
    if mine.by_link and relation != "older" and not (is_own and theirs.me == ONLOOKER):
        merged.floor = max(merged.floor, theirs.floor)
        merged.sent = max((n for n in (merged.sent, theirs.sent) if n is not None), default=None)
    if is_own:
        return Merge(relation, merged, new_orders=False)
    if has_news:
        for seat in mine.local:
            merged.leave_orders(seat, mine.orders(seat))
    elif not _has_chosen_since(mine, senders, theirs.count):
        for seat in senders:
            merged.leave_orders(seat, theirs.orders(seat))
    changed = merged.delivery.orders != mine.delivery.orders
    return Merge(relation, merged, new_orders=changed and not has_news)


def invitee(session: Session) -> int:
    """The person who has most likely just opened this link: never the one who sent it."""
    senders, addressee = _senders(session), session.addressee()
    people = [seat for seat, kind in enumerate(session.match.seats) if kind in ("here", "link")]
    return next((seat for seat in (addressee, *people) if seat not in senders), addressee)


def _senders(session: Session) -> list[int]:
    """The seats at the device that this copy comes from."""
    sender = session.delivery.sender
    return [] if sender is None else Session(session.match, sender).local


def _has_chosen_since(session: Session, seats: list[int], ply: int) -> bool:
    """If not, a link that they made at `ply` is their last word, whatever was played for them."""
    policy, history = session.policy, session.match.history
    for state in (step.state for step in history[ply:-1]):
        if state.to_move in seats and len(state.legal_actions()) > 1:
            orders = session.orders(state.to_move)
            if not (policy.ordered_action(state, orders) or policy.is_delegated(state, orders)):
                return True
    return False
