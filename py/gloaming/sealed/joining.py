"""The two ways into a sealed game: making the invitation, and taking a seat from a link."""

import os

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
from gloaming.sealed import checks, consent, link, merge
from gloaming.sealed.copy import Copy
from gloaming.sealed.device import Device
from gloaming.sealed.log import Log
from gloaming.sealed.match import false_claim
from gloaming.sealed.memory import SECRET, Memory
from gloaming.sealed.player import Player
from gloaming.sealed.terms import HOST, Terms


def invite(game: str, players: int, names: list[str] | None, options: Json) -> Player:
    if "seed" in options:
        raise BadOptions("invalid", _("A sealed game has no seed: its players draw together."))
    record = new_match(game, players, names=names, **options).record
    return host(record._replace(seats=record.seats or ["here", *["link"] * (record.players - 1)]))


def host(record: Record, is_laid_out: bool = True) -> Player:
    """The record's seed names the game and lays out what is open to all. It deals nothing."""
    if not {"here", "link"} <= set(record.seats or ()):
        raise BadOptions("nobody-here", _("A game by link needs one person at this screen."))
    terms, device = Terms(record, is_laid_out), Device(os.urandom(SECRET), HOST)
    log = Log(terms)
    for action in fair_layout(Match(record), Rng(record.seed)) if is_laid_out else ():
        log.add(action)
    copy = Copy(log, (None,) * len(terms.devices)).with_post(HOST, device.first_post(terms, ()))
    copy = device.sign(device.carry_on(copy))
    return Player(copy, Memory(device.secret, HOST, device.serial))


def join(text: str, seat: int, is_stand_in: bool = False) -> Player:
    """A stand-in only ever takes over from someone who has played here."""
    contents = read_link(text, GAMES.values())
    if not contents.is_sealed:
        raise BadLink("not-sealed", _("This link is not an invitation to a sealed game."))
    arrival = link.read(contents)
    copy = heard = arrival.copy
    checks.check_signatures(copy)
    checks.check_entries(arrival, 0)
    number = copy.terms.owners[
        Field(seat, BadOptions, "seat").number(0, contents.record.players - 1)
    ]
    device = Device(os.urandom(SECRET), number)
    memory = Memory(device.secret, number, is_newcomer=True, is_stand_in=is_stand_in)
    if copy.posts[number] is None:
        Field(seat, BadOptions, "seat").expect(not is_stand_in, _("a seat that someone has taken"))
        copy = device.sign(copy.with_post(number, device.first_post(copy.terms, ())))
    copy, memory = consent.hear_claims(copy, memory, device, merge.claims_in(heard, copy))
    copy = consent.settle(copy, memory, device, [heard])
    try:
        return Player(copy, memory._replace(serial=device.serial))
    except FalseClaim as claim:
        raise false_claim(copy, claim) from None
