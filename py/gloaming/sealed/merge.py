"""What becomes of a device's copy when another arrives. Every way in asks here.

Copies of one era, with the same keys, add up. Of two others one must go, and a person's move goes
only if that person has signed for it.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from gloaming.core.errors import BadLink
from gloaming.sealed import checks
from gloaming.sealed.copy import Claim, Copy, Post, fingerprint
from gloaming.sealed.link import Arrival
from gloaming.sealed.terms import HOST, Change


class Merge(NamedTuple):
    copy: Copy
    gives_up: bool = False  # The old copy has moves that this one lacks, and nobody undid them.


class Standpoint(NamedTuple):
    key: bytes
    serial: int  # The highest that it has signed itself.
    is_newcomer: bool  # It has asked for a seat, and has nothing to lose.
    abandoned: Mapping[bytes, int]  # For a key, its last serial in a copy that was given up.
    before_stand_ins: Callable[[], Copy | None]


def merge(mine: Copy, arrival: Arrival, me: Standpoint) -> Merge:
    """Of two copies whose signatures hold. Raises `BadLink` or `FalseClaim`."""
    theirs = arrival.copy
    shared = mine.log.shared(theirs.log)
    if mine.terms != theirs.terms or _rivals(mine, theirs):
        return _between_tables(mine, arrival, me, shared)
    has_played_on = _played_on_after_resigning(mine, theirs)
    if shared == min(len(mine.log), len(theirs.log)) and not has_played_on:
        return Merge(_added_up(mine, arrival, me))
    if _has_news(mine, theirs, me, has_played_on or _signed_beyond(theirs, shared)):
        raise _split(arrival)
    return Merge(mine)


def _split(arrival: Arrival) -> BadLink:
    """Nobody is asked to choose a way that is forged."""
    if not arrival.is_behind:
        checks.check_entries(arrival, 0)
    return checks.split()


def _played_on_after_resigning(mine: Copy, theirs: Copy) -> list[int]:
    """A resignation is never taken back, though a stale tab may not know of it."""
    devices = {*mine.resigned} ^ {*theirs.resigned}
    return [d for d in devices if not max(mine.post(d), theirs.post(d), key=_rank).has_resigned]


def claims_in(theirs: Copy, mine: Copy) -> list[Claim]:
    """Whoever joins from an invitation that is out of date asks for the seat too."""
    is_judge = mine.is_firm or theirs.terms.era == mine.terms.era
    late = _rivals(mine, theirs) if is_judge and not theirs.is_firm else []
    joins = [Claim(device, theirs.keys[device]) for device in late if device != HOST]
    return [*joins, *(theirs.motion.claims if theirs.motion else ())]


def _rivals(mine: Copy, theirs: Copy) -> list[int]:
    pairs = enumerate(zip(mine.keys, theirs.keys, strict=True))
    return [device for device, (one, other) in pairs if one and other and one != other]


def _rank(post: Post) -> tuple[int, int, bytes]:
    return post.length, post.serial, post.signature


def _added_up(mine: Copy, arrival: Arrival, me: Standpoint) -> Copy:
    theirs = arrival.copy
    copy = mine._replace(room=mine.room or theirs.room)
    if len(theirs.log) > len(mine.log):
        copy = copy._replace(log=theirs.log, deck=theirs.deck)
    for device, (old, new) in enumerate(zip(mine.posts, theirs.posts, strict=True)):
        if new is None or new == old:
            continue
        if old and _rank(new)[:2] >= _rank(old)[:2]:
            checks.check_chain(theirs, device, old)
            checks.check_plans(theirs, device, old, len(mine.log), old.key == me.key)
        if old is None or (_rank(new) > _rank(old) and old.secret in (b"", new.secret)):
            copy = copy.with_post(device, new)
    checks.check_entries(arrival._replace(copy=copy), len(mine.log))
    if len(theirs.log) >= len(mine.log):
        checks.check_deck(theirs, mine, len(mine.log))
    return mine if mine.is_open and not copy.is_open else copy


def _has_news(mine: Copy, theirs: Copy, me: Standpoint, devices: Iterable[int]) -> bool:
    """Whether one of these still plays, has signed their copy, and has not since left it."""
    for device in devices:
        post, held = theirs.post(device), mine.post(device)
        is_new = post.serial >= held.serial and post.serial > me.abandoned.get(post.key, -1)
        if is_new and post != held and post.key == held.key:
            return True
    return False


def _signed_beyond(copy: Copy, length: int) -> list[int]:
    return [device for device in copy.terms.devices if copy.post(device).length > length]


def _between_tables(mine: Copy, arrival: Arrival, me: Standpoint, shared: int) -> Merge:
    theirs = arrival.copy
    rivals = _rivals(mine, theirs)
    if not (mine.terms.era or theirs.terms.era):
        return _race_for_a_seat(mine, arrival, shared, rivals)
    if _ousts_a_stand_in(theirs, mine, shared):
        before = me.before_stand_ins() or mine
        if set(before.resigned) - set(theirs.resigned):
            raise _split(arrival)
        kept = min(before.log.shared(theirs.log), _changes_since(theirs, mine)[0].at)
        return Merge(followed(before, arrival, kept), gives_up=True)
    if _ousts_a_stand_in(mine, theirs, shared):
        return Merge(mine)
    if _comes_after(mine, theirs):
        moved_on = theirs.log.choosers(shared) - set(rivals)
        if moved_on and _has_news(mine, theirs, me, _signed_beyond(theirs, shared)):
            raise _split(arrival)
        return Merge(mine)
    if _comes_after(theirs, mine) and (merged := _into_a_later_era(mine, arrival, me, shared)):
        return merged
    is_known = all(
        post.serial <= me.abandoned.get(post.key, -1)
        or (post.key == held.key and post.serial < held.serial)
        for post, held in ((theirs.post(d), mine.post(d)) for d in mine.terms.devices)
        if post.key == held.key
    )
    if is_known and len(rivals) < len(mine.keys):
        return Merge(mine)
    raise _split(arrival)


def _race_for_a_seat(mine: Copy, arrival: Arrival, shared: int, rivals: list[int]) -> Merge:
    """The host keeps whoever it heard of first. If the host is lost, the lower key stays."""
    theirs = arrival.copy
    if HOST in rivals:
        raise checks.forged()
    if theirs.is_firm:
        if mine.is_firm:
            raise _split(arrival)
        return Merge(followed(mine, arrival), gives_up=bool(mine.log.choosers(shared)))
    host = theirs.post(HOST)
    if not mine.is_firm and _rank(host) > _rank(mine.post(HOST)):
        checks.check_chain(theirs, HOST, mine.post(HOST))
        mine = mine.with_post(HOST, host)
    claims = theirs.motion.claims if theirs.motion else ()
    has_no_judge = len(mine.posts) > 2 and any(claim.device == HOST for claim in claims)
    for device, post in enumerate(theirs.posts if not mine.is_firm else ()):
        is_refused = Claim(device, mine.keys[device]).wish in theirs.post(HOST).refused
        is_lower = has_no_judge and theirs.keys[device] < mine.keys[device]
        if post and not post.is_bound and (mine.posts[device] is None or is_refused or is_lower):
            mine = mine.with_post(device, post)
    return Merge(mine)


def _comes_after(later: Copy, copy: Copy) -> bool:
    changes = copy.terms.changes
    return later.terms.era > copy.terms.era and later.terms.changes[: len(changes)] == changes


def _changes_since(copy: Copy, later: Copy) -> tuple[Change, ...]:
    return later.terms.changes[len(copy.terms.changes) :]


def _ousts_a_stand_in(copy: Copy, other: Copy, shared: int) -> bool:
    """Whether a person has played on in `copy`, for whom the computer plays in the `other`.

    Only from where the computer came in: a move from before that, or before an undo, is an old one.
    """
    since, rivals = _changes_since(copy, other), _rivals(copy, other)
    takeovers = [takeover for change in since for takeover in change.takeovers]
    retired = {one.old_key for one in takeovers}
    if not rivals or not all(one.is_stand_in for one in takeovers):
        return False
    if any(fingerprint(copy.keys[device]) not in retired for device in rivals):
        return False
    first = since[0]
    if shared < first.at or copy.terms.era + 1 < first.era:
        return False
    return any(
        entry.is_choice and device in rivals and at < copy.post(device).length
        for at, entry in enumerate(copy.log.entries[first.at :], first.at)
        if not copy.terms.is_bot(entry.step.seat)
        for device in entry.step.devices
    )


def _into_a_later_era(mine: Copy, arrival: Arrival, me: Standpoint, shared: int) -> Merge | None:
    theirs = arrival.copy
    rivals, losers = set(_rivals(mine, theirs)), mine.log.choosers(shared)
    device = mine.keys.index(me.key) if me.key in mine.keys else None
    kept = min((shared, *(change.at for change in _changes_since(mine, theirs))))
    has_undo, is_signed = theirs.terms.undos > mine.terms.undos, False
    if has_undo:
        kept = 0  # Only a device's own vote tells how far back that went.
    if device is not None and device not in rivals:
        own = theirs.post(device)
        is_signed = own.serial > mine.post(device).serial
        follows = is_signed or losers <= rivals
        kept = own.length if own.serial <= me.serial else kept
    elif me.is_newcomer:
        follows = True
    elif device is not None:
        if mine.is_open:
            return Merge(mine)
        follows = rivals == {device} and _keep_their_word(mine, theirs, shared)
    else:
        follows = len(rivals) < len(mine.keys)
    if not follows:
        return None
    copy, is_undo = followed(mine, arrival, min(kept, shared)), is_signed and not rivals
    if is_undo and mine.motion and theirs.terms == mine.next_era(mine.motion)[0]:
        checks.check_deck(copy, mine, mine.motion.base)
    has_a_stake = device in losers or not me.is_newcomer
    return Merge(copy, gives_up=bool(losers) and has_a_stake and not is_undo)


def _keep_their_word(mine: Copy, theirs: Copy, shared: int) -> bool:
    """Whether the devices that have replaced this one go on from all that they had signed."""
    others = set(mine.terms.devices) - set(_rivals(mine, theirs))
    is_undone = mine.motion and mine.motion.asker is not None and mine.motion.base <= shared
    is_later = all(theirs.post(device).serial > mine.post(device).serial for device in others)
    return is_later and bool(is_undone or others.isdisjoint(_signed_beyond(mine, shared)))


def followed(mine: Copy, arrival: Arrival, kept: int = 0) -> Copy:
    """Theirs in place of mine. The plans of the first `kept` entries must be the same in both."""
    theirs = arrival.copy
    checks.check_entries(arrival, 0)
    for device, old in enumerate(mine.posts):
        if old and old.key == theirs.keys[device]:
            checks.check_plans(theirs, device, old, kept)
            if mine.keys == theirs.keys or not (mine.terms.takeovers or theirs.terms.takeovers):
                checks.check_chain(theirs, device, old)
    return theirs._replace(room=mine.room or theirs.room)
