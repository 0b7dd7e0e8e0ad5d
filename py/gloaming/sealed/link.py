"""A copy as a link, both ways, and what a post's signature covers. `docs/sealed-link.md` is the
specification. Nothing here checks a signature, so it needs no library.
"""

from itertools import pairwise
from typing import Any, NamedTuple

from gloaming.core.errors import BadLink
from gloaming.core.link.coder import Decoder, not_a_game
from gloaming.core.link.contents import Contents, write_link
from gloaming.core.link.delivery import Delivery, read_orders
from gloaming.core.script import Cards, Script
from gloaming.core.validation import Field
from gloaming.sealed.copy import PRINT, Claim, Commitment, Copy, Keys, Motion, Orders, Post, Posts
from gloaming.sealed.hashes import CHAIN, SHORT, digest
from gloaming.sealed.log import Log
from gloaming.sealed.packing import Reader, Writer
from gloaming.sealed.terms import HOST, Change, Takeover, Terms

KEY, POINT, SIGNATURE = 33, 32, 64  # Bytes.
_MOST = 1000  # Of anything that a link lists.


class Arrival(NamedTuple):
    copy: Copy
    # The script before each entry that a device made for another, for checking against its orders.
    by_order: dict[int, Script[Any]]
    is_behind: bool = False  # Its log and deck are those of the known copy, which is longer.


def message(terms: Terms, keys: Keys, log: Log, device: int, post: Post) -> bytes:
    """What a post's signature covers: the game, the log as far as it says, and the post itself."""
    writer = Writer()
    _write_terms(writer, terms)
    _write_post(writer, post._replace(signature=b""), log.script.cards)
    company = keys if post.is_bound else ()
    texts = log.title, writer.packed(), log.text(post.length)
    return digest("post", *texts, device, *company)


# Writing


def write(copy: Copy, secrets: list[str] | None = None) -> str:
    delivery = Delivery(room=copy.room, secrets=secrets)
    return write_link(copy.terms.record, delivery, len(copy.log), _body(copy), True)


def _body(copy: Copy) -> str:
    writer, cards = Writer(), copy.log.script.cards
    _write_terms(writer, copy.terms)
    _write_posts(writer, copy.posts, cards)
    for point in writer.each(copy.deck):
        writer.give(point)
    writer.flag(motion := copy.motion)
    if motion:
        writer.repeats = True
        writer.natural(motion.base)
        _write_posts(writer, motion.votes, cards)
        for claim in writer.each(motion.claims):
            writer.natural(claim.device)
            writer.give(claim.key)
            writer.flag(claim.is_stand_in)
        if motion.asker is not None:
            writer.natural(motion.asker)
            _write_relocks(writer, motion.relocks)
    return writer.packed() + copy.log.text(len(copy.log))


def _write_terms(writer: Writer, terms: Terms) -> None:
    writer.flag(terms.is_laid_out)
    writer.natural(terms.rematch)
    writer.natural(terms.era)
    for change in writer.each(terms.changes):
        writer.natural(change.era)
        writer.natural(change.at)
        for takeover in writer.each(change.takeovers):
            writer.natural(takeover.device)
            writer.flag(takeover.is_stand_in)
            writer.give(takeover.old_key)
        _write_relocks(writer, change.relocks)


def _write_relocks(writer: Writer, relocks: tuple[tuple[int, int], ...]) -> None:
    for place, device in writer.each(relocks):
        writer.natural(place)
        writer.natural(device)


def _write_posts(writer: Writer, posts: Posts, cards: Cards) -> None:
    for post in posts:
        writer.flag(post)
        if post:
            _write_post(writer, post, cards)


def _write_post(writer: Writer, post: Post, cards: Cards) -> None:
    writer.give(post.key)
    writer.optional(post.value)
    for number in (post.released, post.serial, post.length):
        writer.natural(number)
    writer.flag(post.is_bound)
    for commitment in writer.each(post.commitments):
        writer.natural(commitment.at)
        writer.natural(commitment.nonce)
        for card in writer.each(commitment.opened):
            writer.choice(card, cards)
        writer.give(commitment.rest)
    _write_orders(writer, post.orders)
    for orders in writer.each(post.lapsing):
        _write_orders(writer, orders)
    writer.optional(post.deck)
    writer.optional(post.secret)
    for wish in writer.each(post.refused):
        writer.give(wish)
    _write_orders(writer, (post.notes,) if post.notes else ())
    writer.give(post.signature)


def _write_orders(writer: Writer, orders: Orders) -> None:
    writer.flag(orders)
    for of_a_seat in orders:
        writer.json(of_a_seat)


# Reading


def read(contents: Contents, known: Copy | None = None) -> Arrival:
    """What the link shares with a `known` copy is not played again.

    If that has the same keys and all of the link's entries, its log takes the place of theirs.
    """
    record, delivery, length, body, _is_sealed = contents
    kinds = record.seats or []
    is_new = record.start is None and record.branch is None and record.outcomes is None
    if not (is_new and "here" in kinds and "link" in kinds):
        raise not_a_game()
    reader = Reader(body)
    terms = _read_terms(reader, Terms(record, reader.flag(), reader.natural()), length)
    log = known.log if known and known.terms == terms else Log(terms)
    posts = _read_posts(reader, terms, log.script.cards, length)
    deck = reader.each(lambda: reader.take(POINT), _MOST)
    motion = _read_motion(reader, terms, log.script.cards, length) if reader.flag() else None
    copy = Copy(log, posts, deck, motion, delivery.room)
    if not posts[HOST] or (terms.era and copy.signed_by_all < terms.floor):
        raise not_a_game()
    if known and length < len(log) and copy.keys == known.keys and log.follow(reader.rest, length):
        return Arrival(copy._replace(deck=known.deck), {}, is_behind=True)
    arrival = _read_log(copy, reader.rest, length)
    if _body(arrival.copy) != body:  # So no altered character goes unnoticed.
        raise not_a_game()
    return arrival


def rematch_number(contents: Contents) -> int:
    reader = Reader(contents.body)
    reader.flag()
    return reader.natural()


def _read_log(copy: Copy, text: str, length: int) -> Arrival:
    coder = copy.log.follow(text, len(copy.log)) if len(copy.log) <= length else None
    log, coder = (copy.log.copy(), coder) if coder else (Log(copy.terms), Decoder(text))
    by_order = {}
    for at in range(len(log), length):
        if len(log.possible) > 1 and at >= copy.post(log.step.devices[0]).length:
            by_order[at] = log.script.copy()
        log.add(log.read(coder))
    if len(copy.deck) != len(log.script.deck) * log.has_deck:
        raise not_a_game()
    return Arrival(copy._replace(log=log), by_order)


def _read_terms(reader: Reader, terms: Terms, length: int) -> Terms:
    def takeover() -> Takeover:
        return Takeover(reader.at_most(terms.devices[-1]), reader.flag(), reader.take(PRINT))

    def change() -> Change:
        began, at = reader.at_most(era), reader.at_most(length)
        takeovers = reader.each(takeover, len(terms.devices))
        return Change(began, at, takeovers, _read_relocks(reader, terms))

    era = reader.natural()
    changes = reader.each(change, _MOST)
    if any(a.era >= b.era or a.at > b.at for a, b in pairwise((Change(0, 0), *changes))):
        raise not_a_game()
    return terms._replace(era=era, changes=changes)


def _read_relocks(reader: Reader, terms: Terms) -> tuple[tuple[int, int], ...]:
    return reader.each(lambda: (reader.natural(), reader.at_most(terms.devices[-1])), _MOST)


def _read_motion(reader: Reader, terms: Terms, cards: Cards, length: int) -> Motion:
    def claim() -> Claim:
        return Claim(reader.at_most(terms.devices[-1]), reader.take(KEY), reader.flag())

    reader.repeats = True
    base = reader.at_most(length)
    votes = _read_posts(reader, terms, cards, base)
    if claims := reader.each(claim, len(terms.devices)):
        return Motion(base, votes, claims)
    return Motion(base, votes, (), reader.at_most(terms.devices[-1]), _read_relocks(reader, terms))


def _read_posts(reader: Reader, terms: Terms, cards: Cards, length: int) -> Posts:
    seats = (len(terms.seats_of(device)) for device in terms.devices)
    return tuple(_read_post(reader, n, cards, length) if reader.flag() else None for n in seats)


def _read_post(reader: Reader, seats: int, cards: Cards, length: int) -> Post:
    def commitment() -> Commitment:
        at, nonce = reader.natural(), reader.natural()
        opened = reader.each(lambda: reader.choice(cards), len(cards))
        return Commitment(at, nonce, opened, reader.take(SHORT))

    def orders() -> Orders:
        given = range(seats * reader.flag())
        return tuple(read_orders(Field(reader.json(), BadLink)) for _seat in given)

    post = Post(
        key=reader.take(KEY),
        value=reader.optional(SHORT),
        released=reader.at_most(CHAIN),
        serial=reader.at_most(2**53),
        length=reader.at_most(length),
        is_bound=reader.flag(),
        commitments=reader.each(commitment, _MOST),
        orders=orders(),
        lapsing=reader.each(orders, _MOST),
        deck=reader.optional(PRINT),
        secret=reader.optional(SHORT),
        refused=reader.each(lambda: reader.take(PRINT), _MOST),
        notes=read_orders(Field(reader.json(), BadLink)) if reader.flag() else {},
        signature=reader.take(SIGNATURE),
    )
    if not post.value and (post.released or not post.secret):
        raise not_a_game()
    return post
