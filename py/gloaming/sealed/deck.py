"""A deck that every device shuffles and locks, so that none knows its order (mental poker).

The others take their locks off a place for whoever draws it. The last lock stays on.
"""

from math import prod

from gloaming.core.script import FalseClaim
from gloaming.sealed import curve
from gloaming.sealed.copy import Copy, Deck, fingerprint
from gloaming.sealed.hashes import number, shuffled
from gloaming.sealed.log import SHUFFLE_MARKS, Step


def _lock(secret: bytes) -> int:
    return curve.scalar("lock", secret)


def _unshuffled(copy: Copy) -> Deck:
    return tuple(map(curve.plain_point, range(len(copy.log.script.deck))))


def _shuffle(deck: Deck, secret: bytes) -> Deck:
    return tuple(curve.locked(deck[place], _lock(secret)) for place in shuffled(secret, len(deck)))


def mark(deck: Deck) -> int:
    """Goes in the log after a shuffle. It only tells whose fault a spoiled deck is."""
    return number(fingerprint(*deck)) % SHUFFLE_MARKS


def worked(copy: Copy, step: Step, secret: bytes) -> Deck:
    """The deck after a device has done that step."""
    if step.kind == "shuffle":
        return _shuffle(copy.deck or _unshuffled(copy), secret)
    turn, place = curve.unlocked if step.kind == "unlock" else curve.locked, step.number
    return (*copy.deck[:place], turn(copy.deck[place], _lock(secret)), *copy.deck[place + 1 :])


def drawn(copy: Copy, device: int, secret: bytes) -> dict[int, str]:
    """What that device's seats have drawn, by its place in the deck."""
    terms, kinds, points = copy.terms, {}, set()
    for place, seat in enumerate(copy.log.readable()):
        if terms.owners[seat] == device:
            point, plain = curve.unlocked(copy.deck[place], _lock(secret)), _unshuffled(copy)
            if point not in plain or point in points:
                raise FalseClaim([terms.person_at(d) for d in terms.devices if d != device])
            points.add(point)
            kinds[place] = copy.log.script.deck[plain.index(point)]
    return kinds


def audit(copy: Copy) -> None:
    """With all locks open: raises `FalseClaim` unless the deck is as honest devices leave it."""
    terms, log, deck = copy.terms, copy.log, _unshuffled(copy)
    secrets = [copy.post(device).secret for device in terms.devices]
    holders = [terms.owners[seat] for seat in log.readable()]
    spoiled = []
    for place, first_place in enumerate(copy.deck_order()):
        locks = map(_lock, [secrets[holders[place]]] if place < len(holders) else secrets)
        if copy.deck[place] != curve.locked(deck[first_place], prod(locks) % curve.ORDER):
            spoiled.append(place)
    if not spoiled:
        return
    work = log.entries[log.dealt_at :]
    for step, value, _is_choice in (entry for entry in work if entry.step.kind == "shuffle"):
        deck = _shuffle(deck, secrets[step.devices[0]])
        if mark(deck) != value:
            raise FalseClaim([step.seat])
    turns = [entry.step for entry in work if entry.step.kind in ("unlock", "relock")]
    suspects = [step.seat for step in turns if step.number in spoiled]
    raise FalseClaim(suspects or [terms.person_at(device) for device in terms.devices])
