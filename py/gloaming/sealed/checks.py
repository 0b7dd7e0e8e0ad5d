"""Whether a copy is true: every post is signed, and every entry is somebody's right to make."""

from gloaming.core.errors import BadLink
from gloaming.core.i18n import _
from gloaming.core.script import FalseClaim
from gloaming.sealed import curve
from gloaming.sealed.copy import Copy, Keys, Post, fingerprint
from gloaming.sealed.link import Arrival, message
from gloaming.sealed.log import DECK_WORK, Entry
from gloaming.sealed.terms import Terms


def forged() -> BadLink:
    return BadLink("forged", _("This link has a move that did not come from the player’s device."))


def split() -> BadLink:
    return BadLink("split", _("This game has gone on in two ways. Agree on the one to keep."))


def check_signatures(copy: Copy, known: Copy | None = None) -> None:
    """A post that is also in the `known` copy, with all that it covers, needs no second look."""

    def check(terms: Terms, keys: Keys, device: int, post: Post) -> None:
        signed = message(terms, keys, copy.log, device, post)
        is_loose = terms.era and not post.is_bound
        if is_loose or not curve.is_signed(keys[device], signed, post.signature):
            raise forged()

    is_alike = known and (known.terms, known.keys) == (copy.terms, copy.keys)
    held, shared = (known.posts, known.log.shared(copy.log)) if known and is_alike else ((), -1)
    for device, post in enumerate(copy.posts):
        if post and not (post.length <= shared and post == held[device]):
            check(copy.terms, copy.keys, device, post)
    if (copy.terms.era or any(post and post.is_bound for post in copy.posts)) and not all(
        copy.keys
    ):
        raise forged()
    if motion := copy.motion:
        terms, keys = copy.next_era(motion)
        votes = [(vote, key) for vote, key in zip(motion.votes, keys, strict=True) if vote]
        if not votes or any((vote.key, vote.length) != (key, motion.base) for vote, key in votes):
            raise forged()
        for device, vote in enumerate(motion.votes):
            if vote:
                check(terms, keys, device, vote)


def check_entries(arrival: Arrival, since: int) -> None:
    """From that entry on. What every device has signed, every device has checked."""
    copy, log = arrival.copy, arrival.copy.log
    for at in range(max(since, copy.signed_by_all), len(log)):
        if not _is_rightful(arrival, at, log.entries[at]):
            raise forged()
    for plan in log.plans.values():
        if not copy.post(copy.terms.owners[plan.seat]).commitment(plan):
            raise forged()
        if len(set(cards := copy.opened(plan)) & set(log.script.unopened(plan.seat))) < len(cards):
            raise FalseClaim([plan.seat])
    handler = log.last_handler
    if handler is not None and copy.post(handler).deck != fingerprint(*copy.deck):
        raise forged()


def _is_rightful(arrival: Arrival, at: int, entry: Entry) -> bool:
    copy, step = arrival.copy, entry.step
    if step.kind in ("draw", "open"):
        return not copy.missing(step) and copy.outcome(step) == entry.value
    post = copy.post(step.devices[0])
    if at < post.length:
        return True
    if script := arrival.by_order.get(at):
        left = (post.orders, *post.lapsing) if post.is_bound or copy.is_firm else ()
        return any(copy.ordered_action(script, orders) == entry.value for orders in left)
    return step.kind == "act"  # It was the only one.


def check_chain(copy: Copy, device: int, old: Post) -> None:
    """A device has one chain for as long as the keys stay the same."""
    if not old.shares_a_chain_with(copy.post(device)):
        raise FalseClaim([copy.terms.person_at(device)])


def check_plans(copy: Copy, device: int, old: Post, length: int, is_own: bool = False) -> None:
    """A plan stays as it was laid in the first `length` entries."""
    new, game = copy.post(device), copy.terms.record.seed
    for was in old.commitments:
        for now in (one for one in new.commitments if one.at == was.at < length):
            if was.laid(game) != now.laid(game):
                # Two tabs that planned differently are no cheats, but neither gets any further.
                if is_own or (new.length == old.length and len(now.opened) <= len(was.opened)):
                    raise split()
                raise FalseClaim([copy.log.entries[was.at].step.seat])


def check_deck(copy: Copy, old: Copy, since: int) -> None:
    """Only those places have changed that the entries from there on had to change."""
    work = [entry.step for entry in copy.log.entries[since:] if entry.step.kind in DECK_WORK]
    changed = {at for at, pair in enumerate(zip(old.deck, copy.deck)) if pair[0] != pair[1]}  # noqa: B905
    if all(step.kind != "shuffle" for step in work) and changed - {step.number for step in work}:
        raise FalseClaim([step.seat for step in work]) if work else forged()
