"""Takeovers and undos: each begins a new era, once every device that is to play has signed it."""

from collections.abc import Collection, Iterable, Sequence

from gloaming.sealed.copy import Claim, Copy, Motion, Post, Posts, fingerprint, with_one
from gloaming.sealed.log import Log


def takeover(copy: Copy, claims: Iterable[Claim]) -> Motion:
    """Always on the whole log, so that no move is lost to it."""
    return Motion(len(copy.log), (None,) * len(copy.posts), tuple(sorted(claims)))


def undo(copy: Copy, asker: int) -> Motion | None:
    """To the asker's last choice, for the others are asked no more. None if it cannot go back."""
    log, base = copy.log, copy.log.last_choice(asker)
    if base is None or base < copy.terms.floor or log.step.kind == "over" or not copy.is_firm:
        return None
    undone = [entry.step for entry in log.entries[base:]]
    if any(step.kind in ("shuffle", "relock") for step in undone):
        return None
    # A plan that is turned face down again must still have its commitment.
    reopened = (plan for step in undone for plan in step.plans if plan.at < base)
    if not all(copy.post(copy.terms.owners[plan.seat]).commitment(plan) for plan in reopened):
        return None
    relocks = tuple((step.number, step.devices[0]) for step in undone if step.kind == "unlock")
    return Motion(base, (None,) * len(copy.posts), (), asker, relocks)


def wishes(motion: Motion) -> list[bytes]:
    """What a person says yes or no to."""
    if motion.asker is not None and (vote := motion.votes[motion.asker]):
        return [fingerprint(vote.key, vote.serial)]
    return [claim.wish for claim in motion.claims]


def standing_undos(copy: Copy, heard: Sequence[Copy], closed: Collection[bytes]) -> list[Motion]:
    """Those that these copies ask for, unless someone has said no or has played on."""
    standing = {}
    for source in heard:
        if source.motion and (asker := source.motion.asker) is not None:
            motion = undo(copy, asker)
            if motion and not copy.log.choosers(source.post(asker).length):
                motion = with_votes(copy, motion, heard)
                if motion.votes[asker] and wishes(motion)[0] not in closed:
                    standing[asker] = motion
    return list(standing.values())


def with_votes(copy: Copy, motion: Motion, heard: Iterable[Copy]) -> Motion:
    """A vote counts for just what it was signed for, and until its device says something else."""

    def subject(source: Copy, motion: Motion) -> object:
        return source.next_era(motion), motion.base, source.log.text(motion.base)

    votes: Posts = motion.votes
    for source in heard:
        if source.motion and subject(source, source.motion) == subject(copy, motion):
            for device, vote in enumerate(source.motion.votes):
                is_new = vote and all(
                    _is_newer(vote, old) for old in (copy.posts[device], votes[device])
                )
                if vote and is_new and _keeps_its_word(copy, motion, device, vote):
                    votes = with_one(votes, device, vote)
    return motion._replace(votes=votes)


def _is_newer(vote: Post, post: Post | None) -> bool:
    return post is None or post.key != vote.key or vote.serial > post.serial


def _keeps_its_word(copy: Copy, motion: Motion, device: int, vote: Post) -> bool:
    """A new era is no way to another plan, nor an undo to another chain."""
    old, log = copy.post(device), copy.log
    if not vote.value or old.key != vote.key:
        return bool(vote.value)
    if old.has_resigned and not vote.has_resigned:
        return False
    reopened = (plan for entry in log.entries[motion.base :] for plan in entry.step.plans)
    plans = [plan for plan in (*log.plans.values(), *reopened) if plan.at < motion.base]
    game = copy.terms.record.seed
    for plan in (plan for plan in plans if copy.terms.owners[plan.seat] == device):
        was, now = old.commitment(plan), vote.commitment(plan)
        if not (was and now and was.laid(game) == now.laid(game)):
            return False
    return bool(motion.claims) or old.shares_a_chain_with(vote)


def carried(copy: Copy, motion: Motion) -> Copy:
    """The next era, from a motion that has every vote."""
    log = Log.replayed(copy.next_era(motion)[0], copy.log.entries[: motion.base])
    return Copy(log, motion.votes, () if motion.claims else copy.deck, None, copy.room)
