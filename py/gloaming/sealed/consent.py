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
    retired = {takeover.old_key for takeover in copy.terms.takeovers}
    used, abandoned = {*copy.keys, device.key}, dict(memory.abandoned)
    claims: dict[int, Claim] = {}
    is_over = copy.is_open or copy.conceded_to
    for claim in dict.fromkeys((*memory.claims, *heard)) if not is_over else ():
        is_done = claim.wish in closed or claim.key in used or fingerprint(claim.key) in retired
        if is_done or not copy.keys[claim.device]:
            continue
        if claim.key in abandoned:  # A yes to it was given in a game that has been given up.
            loser: Claim | None = claim
        else:
            loser = claims.get(claim.device) if claim.device != device.number else None
            claims[claim.device] = claim
        if loser:
            closed += (loser.wish,)
            copy = refuse(copy, device, [loser.wish]) if device.is_seated(copy) else copy
    is_out = own_claim(memory, device).wish in closed or fingerprint(device.key) in retired
    is_answered = copy.is_firm if device.is_seated(copy) else is_out
    is_newcomer = memory.is_newcomer and not is_answered and not is_over
    return copy, memory._replace(
        claims=tuple(claims.values()), closed=closed, is_newcomer=is_newcomer
    )


def own_claim(memory: Memory, device: Device) -> Claim:
    return Claim(device.number, device.key, memory.is_stand_in)


def open_motion(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Motion | None:
    """With the votes that those copies have for it. An undo stands only as the one request."""
    claims = {claim.device: claim for claim in memory.claims}
    if memory.is_newcomer and not device.is_seated(copy):
        claims[device.number] = own_claim(memory, device)
    if claims:
        return motions.with_votes(copy, motions.takeover(copy, claims.values()), heard)
    undos = motions.standing_undos(copy, heard, memory.closed)
    return undos[0] if len(undos) == 1 else None


def _refuse_crowded_undos(
    copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]
) -> tuple[Copy, Memory]:
    """A link holds one motion. Without a no, whoever asked for another would wait for ever."""
    undos = motions.standing_undos(copy, heard, memory.closed)
    if undos and (memory.claims or undos[1:]) and device.is_seated(copy):
        wishes = [motions.wishes(undo)[0] for undo in undos]
        return refuse(copy, device, wishes), memory._replace(closed=(*memory.closed, *wishes))
    return copy, memory


def has_a_vote(copy: Copy, motion: Motion, device: Device) -> bool:
    return copy.next_era(motion)[1][device.number] == device.key


def settle(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Copy:
    """A device that has voted waits, for what it has signed must stay true."""
    if copy.conceded_to:
        return device.concede(copy._replace(motion=None))
    copy, memory = _refuse_crowded_undos(copy, memory, device, heard)
    motion = open_motion(copy, memory, device, heard)
    if motion and has_a_vote(copy, motion, device):
        is_agreed = {*memory.granted, own_claim(memory, device).wish} >= {*motions.wishes(motion)}
        if is_agreed and not motion.votes[device.number]:
            votes = with_one(motion.votes, device.number, device.vote(copy, motion))
            motion = motion._replace(votes=votes)
        if motion.votes[device.number] and not all(motion.votes):
            return copy._replace(motion=motion)
    if motion and all(motion.votes):
        copy, motion = motions.carried(copy, motion), None
    after = device.carry_on(copy._replace(motion=None))
    return with_motion(after, memory, device, heard) if motion else after


def with_motion(copy: Copy, memory: Memory, device: Device, heard: Sequence[Copy]) -> Copy:
    """After this device has gone on: what is left of the votes that it had heard of."""
    motion = open_motion(copy, memory, device, heard)
    return copy._replace(motion=motion if motion and any(motion.votes) else None)
