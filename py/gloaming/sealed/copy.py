"""One copy of a sealed game, as a link holds it: the log, and each device's last word."""

from typing import Any, NamedTuple

from gloaming.core.rng import Rng
from gloaming.core.script import Cards, Script
from gloaming.core.state import ONLOOKER, Json
from gloaming.sealed.hashes import cover, digest, earlier, number, shuffled
from gloaming.sealed.log import DECK_WORK, Log, Plan, Step
from gloaming.sealed.terms import HOST, Change, Takeover, Terms

PRINT = 8  # Bytes in a fingerprint.
RESIGNED = "resigned"  # Among a post's notes.

Deck = tuple[bytes, ...]
Orders = tuple[Json, ...]  # For each seat of a device, those that differ from the usual.


def fingerprint(*parts: bytes | str | int) -> bytes:
    return digest("print", *parts)[:PRINT]


class Commitment(NamedTuple):
    """A plan that cannot be read, nor changed."""

    at: int  # The entry that laid it.
    nonce: int
    opened: Cards
    rest: bytes  # The hash of the cards under those.

    def laid(self, game: int) -> bytes:
        """The hash as it was before any card was opened."""
        return cover(game, self.opened, self.rest)


class Post(NamedTuple):
    """All that one device has to say. Each replaces its last."""

    key: bytes
    value: bytes  # Of its chain. It makes room for the secret, once no draw needs it.
    released: int = 0  # That value's number.
    serial: int = 0
    length: int = 0  # It vouches for so many entries.
    is_bound: bool = False  # It vouches for the other devices' keys too.
    commitments: tuple[Commitment, ...] = ()
    orders: Orders = ()
    lapsing: tuple[Orders, ...] = ()  # Earlier ones, on which others may yet have acted.
    deck: bytes = b""  # Its fingerprint, if this device was the last to handle it.
    secret: bytes = b""  # At the end: what its shuffle and its lock were made from.
    refused: tuple[bytes, ...] = ()  # The wishes to which it has lately said no.
    notes: Json = {}  # noqa: RUF012 (never changed) What it says beside the game.
    signature: bytes = b""

    @property
    def has_resigned(self) -> bool:
        return bool(self.notes.get(RESIGNED))

    def shares_a_chain_with(self, other: "Post") -> bool:
        """With a later post."""
        if not other.value:
            return True
        low, high = sorted((self, other), key=lambda post: post.released)
        return earlier(high.value, high.released - low.released) == low.value

    def commitment(self, plan: Plan) -> Commitment | None:
        return next((one for one in self.commitments if one.at == plan.at), None)


Posts = tuple[Post | None, ...]  # By device; None for a seat that is free.
Keys = tuple[bytes, ...]  # The same, with no bytes for a seat that is free.


class Claim(NamedTuple):
    """A new key that asks for the seats of a device."""

    device: int
    key: bytes
    is_stand_in: bool = False

    @property
    def wish(self) -> bytes:
        return fingerprint(self.key, self.device, int(self.is_stand_in))


class Motion(NamedTuple):
    """A takeover or an undo that waits for signatures. A vote is a post for the next era."""

    base: int  # The entries that are kept.
    votes: Posts
    claims: tuple[Claim, ...] = ()
    asker: int | None = None  # The device that asks for an undo.
    relocks: tuple[tuple[int, int], ...] = ()


class Copy(NamedTuple):
    log: Log
    posts: Posts
    deck: Deck = ()
    motion: Motion | None = None
    room: str | None = None

    @property
    def terms(self) -> Terms:
        return self.log.terms

    @property
    def keys(self) -> Keys:
        return tuple(post.key if post else b"" for post in self.posts)

    @property
    def is_firm(self) -> bool:
        """Whether the host has said who plays, which settles a race for a seat."""
        return self.post(HOST).is_bound

    @property
    def signed_by_all(self) -> int:
        return min(post.length if post else 0 for post in self.posts)

    def post(self, device: int) -> Post:
        return self.posts[device] or Post(b"", b"")

    def with_post(self, device: int, post: Post) -> "Copy":
        return self._replace(posts=with_one(self.posts, device, post))

    def next_era(self, motion: Motion) -> tuple[Terms, Keys]:
        """What the votes are signed for."""
        terms, keys = self.terms, list(self.keys)
        takeovers = []
        for device, key, is_stand_in in motion.claims:
            takeovers.append(Takeover(device, is_stand_in, fingerprint(keys[device])))
            keys[device] = key
        if takeovers or motion.relocks:
            change = Change(terms.era + 1, motion.base, tuple(takeovers), motion.relocks)
            terms = terms._replace(changes=(*terms.changes, change))
        return terms._replace(era=terms.era + 1), tuple(keys)

    # What follows from the posts

    def orders(self, seat: int, left: Orders | None = None) -> Json:
        device = self.terms.owners[seat]
        left = self.post(device).orders if left is None else left
        own = left[self.terms.seats_of(device).index(seat)] if left else {}
        return self.log.script.usual_orders | own

    def ordered_action(self, script: Script[Any], left: Orders | None = None) -> str | None:
        """What the seat's orders prescribe. Every device finds the same, so it can be checked."""
        game, state = self.log.game, script.state
        orders = self.orders(state.to_move, left)
        if game.policy.question(state):
            return "pass" if script.lets_pass(orders) else None
        if game.policy.is_delegated(state, orders):
            guess, rng = state.copy(), Rng(len(script.actions))
            guess.resample_hidden(ONLOOKER, rng)
            return game.greedy()(guess, rng)
        return game.policy.ordered_action(state, orders)

    def opened(self, plan: Plan) -> Cards:
        """The cards that are face down in the log, and that the seat has shown all the same."""
        commitment = self.post(self.terms.owners[plan.seat]).commitment(plan)
        return commitment.opened[plan.opened : plan.size] if commitment else ()

    def missing(self, step: Step) -> list[int]:
        """The devices whose part in the step has yet to come, the one that acts after it last."""
        if step.kind == "draw":
            late = {device for device in step.devices if self.post(device).released < step.number}
        elif step.kind == "open":
            late = {self.terms.owners[plan.seat] for plan in step.plans if not self.opened(plan)}
        elif step.kind == "over":
            shut = (p for p in step.plans if p.opened + len(self.opened(p)) < p.size)
            late = {self.terms.owners[plan.seat] for plan in shut}
            late.update(d for d in step.devices if self.deck and not self.post(d).secret)
        else:
            late = set(step.devices)
        return [device for device in reversed(step.devices) if device in late]

    def outcome(self, step: Step) -> int | Cards:
        """Of a draw or an opening from which nothing is missing."""
        if step.kind == "open":
            return tuple(self.opened(plan)[0] for plan in step.plans)
        posts = map(self.post, sorted(step.devices))
        values = (earlier(post.value, post.released - step.number) for post in posts)
        return number("draw", *values) % step.size

    @property
    def is_open(self) -> bool:
        """Whether the game is over, and no secret is left."""
        return self.log.step.kind == "over" and not self.missing(self.log.step)

    @property
    def resigned(self) -> list[int]:
        return [device for device in self.terms.devices if self.post(device).has_resigned]

    @property
    def conceded_to(self) -> tuple[int, ...]:
        """The last seat that is left, if all others have resigned before the end."""
        if not (resigned := self.resigned):
            return ()
        left = tuple(
            seat for seat, device in enumerate(self.terms.owners) if device not in resigned
        )
        is_conceded = len(left) < 2 and self.log.step.kind != "over"
        return (left or tuple(range(self.terms.record.players))) if is_conceded else ()

    @property
    def can_be_audited(self) -> bool:
        """Whether every lock is open, on a deck that no device still has to handle."""
        is_over = self.is_open or (self.conceded_to and self.log.step.kind not in DECK_WORK)
        return bool(is_over and self.deck and all(post and post.secret for post in self.posts))

    def deck_order(self) -> list[int]:
        """Once it is open: for each place of the deck, its place before the shuffles."""
        order = list(range(len(self.deck)))
        for device in self.terms.devices:
            order = [order[place] for place in shuffled(self.post(device).secret, len(order))]
        return order


def with_one(posts: Posts, device: int, post: Post | None) -> Posts:
    return (*posts[:device], post, *posts[device + 1 :])
