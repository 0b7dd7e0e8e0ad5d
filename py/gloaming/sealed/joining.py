"""The two ways into a sealed game: making the invitation, and taking a seat from a link."""

import os
from collections.abc import Sequence

from gloaming.core.errors import BadLink, BadOptions
from gloaming.core.i18n import _
from gloaming.core.layout import fair_layout
from gloaming.core.link.contents import read_link
from gloaming.core.match import Match
from gloaming.core.record import Record
from gloaming.core.rng import Rng
from gloaming.core.script import FalseClaim
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES, new_match
from gloaming.sealed import checks, consent, curve, link, merge
from gloaming.sealed.copy import Copy
from gloaming.sealed.device import Device
from gloaming.sealed.log import Log
from gloaming.sealed.match import false_claim
from gloaming.sealed.memory import SECRET, Memory, read_secret
from gloaming.sealed.player import Player
from gloaming.sealed.terms import HOST, Terms


def invite(game: str, players: int, names: list[str] | None, options: Json) -> Player:
    if "seed" in options:
        raise BadOptions("invalid", _("A sealed game has no seed: its players draw together."))
    record = new_match(game, players, names=names, **options).record
    return host(record._replace(seats=record.seats or ["here", *["link"] * (record.players - 1)]))


def host(record: Record, is_laid_out: bool = True, rematch: int = 0) -> Player:
    """The record's seed names the game and lays out what is open to all. It deals nothing."""
    if not {"here", "link"} <= set(record.seats or ()):
        raise BadOptions("nobody-here", _("A game by link needs one person at this screen."))
    terms, device = Terms(record, is_laid_out, rematch), Device(os.urandom(SECRET), HOST)
    log = Log(terms)
    for action in fair_layout(Match(record), Rng(record.seed)) if is_laid_out else ():
        log.add(action)
    copy = Copy(log, (None,) * len(terms.devices)).with_post(HOST, device.first_post(terms, ()))
    copy = device.sign(device.carry_on(copy))
    return Player(copy, Memory(device.secret, HOST, device.serial))


def _checked(text: str) -> Copy:
    contents = read_link(text, GAMES.values())
    if not contents.is_sealed:
        raise BadLink("not-sealed", _("This link is not an invitation to a sealed game."))
    arrival = link.read(contents)
    checks.check_signatures(arrival.copy)
    try:
        checks.check_entries(arrival, 0)
    except FalseClaim as claim:
        raise false_claim(arrival.copy, claim) from None
    return arrival.copy


def _player(copy: Copy, memory: Memory) -> Player:
    try:
        return Player(copy, memory)
    except FalseClaim as claim:
        raise false_claim(copy, claim) from None


def arrive(text: str) -> list[Player]:
    """The players that a link brings along from one's other device; or else one who watches."""
    copy, players = _checked(text), []
    for spelled in read_link(text, GAMES.values()).delivery.secrets or ():
        secret = read_secret(spelled)
        if (key := curve.public_key(secret)) in copy.keys:
            device = copy.keys.index(key)
            is_stand_in = device in copy.terms.stand_ins
            players.append(_player(copy, Memory(secret, device, 0, not copy.is_firm, is_stand_in)))
    return players or [_player(copy, Memory(os.urandom(SECRET), HOST))]


def moving_link(players: Sequence[Player]) -> str:
    """Whoever has it holds their seats."""
    secrets = [player.device.secret.hex() for player in players if player.seats]
    return link.write(players[0].copy, secrets or None)


def join(text: str, seat: int, is_stand_in: bool = False) -> Player:
    """A stand-in only ever takes over from someone who has played here."""
    copy = heard = _checked(text)
    number = copy.terms.owners[
        Field(seat, BadOptions, "seat").number(0, copy.terms.record.players - 1)
    ]
    device = Device(os.urandom(SECRET), number)
    memory = Memory(device.secret, number, is_newcomer=True, is_stand_in=is_stand_in)
    if copy.posts[number] is None:
        Field(seat, BadOptions, "seat").expect(not is_stand_in, _("a seat that someone has taken"))
        copy = device.sign(copy.with_post(number, device.first_post(copy.terms, ())))
    copy, memory = consent.hear_claims(copy, memory, device, merge.claims_in(heard, copy))
    copy = consent.settle(copy, memory, device, [heard])
    return _player(copy, memory._replace(serial=device.serial))
