"""A device's part in a motion: which wishes are open, its vote, and the new era when all agree."""

from collections.abc import Sequence

from gloaming.sealed import motions
from gloaming.sealed.copy import Claim, Copy, Motion, fingerprint, with_one
from gloaming.sealed.device import Device
from gloaming.sealed.memory import Memory

_REFUSALS_TOLD = 3


def refuse(copy: Copy, device: Device, wishes: Sequence[bytes]) -> Copy:
    refused = (*copy.post(device.number).refused, *wishes)[-max(len(wishes), _REFUSALS_TOLD) :]
    return device.sign(device.says(copy, refused=refused))


def hear_claims(
    copy: Copy, memory: Memory, device: Device, heard: Sequence[Claim]
) -> tuple[Copy, Memory]:
    """Drops those that are done with. Of two for one seat, the later counts."""
    refused = (wish for post in copy.posts if post for wish in post.refused)
    closed = tuple(dict.fromkeys((*memory.closed, *refused)))
    retired = (takeover.old_key for takeover in copy.terms.takeovers)
    done = {*closed, *retired, *map(fingerprint, copy.keys)}
    claims: dict[int, Claim] = {}
    for claim in dict.fromkeys((*memory.claims, *heard)) if not copy.is_open else ():
        if claim.wish in done or claim.key == device.key or not copy.keys[claim.device]:
            continue
        if (older := claims.get(claim.device)) and claim.device != device.number:
            closed += (older.wish,)
            copy = refuse(copy, device, [older.wish]) if device.is_seated(copy) else copy
        claims[claim.device] = claim
    is_done = fingerprint(device.key) in done and (copy.is_firm or not device.is_seated(copy))
    is_newcomer = memory.is_newcomer and not is_done and not copy.is_open
    return copy, memory._replace(
        claims=tuple(claims.values()), closed=closed, is_newcomer=is_newcomer
    )


def open_motion(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Motion | None:
    """With the votes that those copies have for it. A takeover goes before an undo."""
    claims = {claim.device: claim for claim in memory.claims}
    if memory.is_newcomer and not device.is_seated(copy):
        claims[device.number] = Claim(device.number, device.key, memory.is_stand_in)
    if claims:
        return motions.with_votes(copy, motions.takeover(copy, claims.values()), heard)
    motion = motions.standing_undo(copy, heard, memory.closed)
    return motion and motions.with_votes(copy, motion, heard)


def has_a_vote(copy: Copy, motion: Motion, device: Device) -> bool:
    return copy.next_era(motion)[1][device.number] == device.key


def settle(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Copy:
    """A device that has voted waits, for what it has signed must stay true."""
    motion = open_motion(copy, memory, device, heard)
    if motion and has_a_vote(copy, motion, device):
        agreed = {*memory.granted, fingerprint(device.key)}
        is_agreed = memory.is_stand_in or agreed.issuperset(motions.wishes(motion))
        if is_agreed and not motion.votes[device.number]:
            votes = with_one(motion.votes, device.number, device.vote(copy, motion))
            motion = motion._replace(votes=votes)
        if motion.votes[device.number] and not all(motion.votes):
            return copy._replace(motion=motion)
    if copy.conceded_to:
        return copy._replace(motion=None)
    if motion and all(motion.votes):
        copy, motion = motions.carried(copy, motion), None
    after = device.carry_on(copy._replace(motion=None))
    return with_motion(after, memory, device, heard) if motion else after


def with_motion(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Copy:
    """After this device has gone on: what is left of the votes that it had heard of."""
    motion = open_motion(copy, memory, device, heard)
    return copy._replace(motion=motion if motion and any(motion.votes) else None)
