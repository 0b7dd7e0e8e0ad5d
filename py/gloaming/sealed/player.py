"""One device's side of a sealed game. A call either does all that it says, or changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from gloaming.core.errors import BadLink, BadOptions, IllegalAction
from gloaming.core.i18n import _
from gloaming.core.link.contents import read_link
from gloaming.core.link.delivery import read_orders
from gloaming.core.match import Match, Result
from gloaming.core.record import MAX_NAME
from gloaming.core.script import FalseClaim
from gloaming.core.state import Json
from gloaming.core.validation import Field
from gloaming.games import GAMES
from gloaming.sealed import checks, consent, link, merge, motions
from gloaming.sealed.copy import RESIGNED, Copy, with_one
from gloaming.sealed.device import Device
from gloaming.sealed.knowledge import Knowledge
from gloaming.sealed.link import Arrival
from gloaming.sealed.match import (
    false_claim,
    not_your_seat,
)
from gloaming.sealed.memory import Memory, damaged, read_memory
from gloaming.sealed.terms import HOST


class Question(NamedTuple):
    kind: str  # "takeover", "stand-in" or "undo".
    seat: int  # Whose seat it is, or who asks.


class Player:
    """Made by `invite`, `join` or `resume`."""

    def __init__(self, copy: Copy, memory: Memory) -> None:
        self.device = Device(memory.secret, memory.device, memory.serial)
        self.given_up: list[str] = []  # Links with moves that the game has gone on without.
        self._knowledge = Knowledge(copy, self.device)
        self.copy, self._memory, self._link = copy, memory, ""

    def __repr__(self) -> str:
        return f"<Player of seat {self.seat} in {self.copy.terms.record.game.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return resume, (self.link(), self.private_text())

    def _keep(self, copy: Copy, memory: Memory) -> None:
        """Raises `FalseClaim` before anything is changed."""
        self._knowledge = Knowledge(copy, self.device, self._knowledge)
        self.copy, self._memory, self._link = copy, memory, ""

    # What it knows

    @property
    def seats(self) -> list[int]:
        """Those that it holds: none while it asks for one, or once it has been replaced."""
        is_seated = self.device.is_seated(self.copy)
        return self.copy.terms.seats_of(self.device.number) if is_seated else []

    @property
    def is_stand_in(self) -> bool:
        return self._memory.is_stand_in

    @property
    def is_newcomer(self) -> bool:
        """Whether it has asked for a seat, and has had no answer yet."""
        return self._memory.is_newcomer

    @property
    def seat(self) -> int:
        """Of several, the one that is to decide, or else the first person's."""
        step = self.copy.log.step
        return step.seat if self.is_to_act else self.copy.terms.person_at(self.device.number)

    @property
    def match(self) -> Match:
        """The game so far, as its seats know it; at the end, the whole match."""
        return self._knowledge.match

    def match_with(self, others: Sequence["Player"]) -> Match:
        """As several players at one device know it, who have the same copy."""
        return self._knowledge.pooled_with([other._knowledge for other in others])

    @property
    def cheats(self) -> list[int]:
        """The seats of which one has been found out at the end."""
        return self._knowledge.cheats

    def view(self) -> Json:
        return self.match.view(self.seat)

    def sample(self, seed: int) -> Match:
        return self.match.sample(self.seat, seed)

    @property
    def result(self) -> Result | None:
        return self.match.result if self.is_over and not self.cheats else None

    @property
    def is_over(self) -> bool:
        return self.copy.is_open or bool(self.copy.conceded_to)

    # Playing

    @property
    def has_voted(self) -> bool:
        vote = self.copy.motion and self.copy.motion.votes[self.device.number]
        return bool(vote and vote.key == self.device.key)

    @property
    def is_to_act(self) -> bool:
        step, device = self.copy.log.step, self.device
        is_its_turn = step.kind in ("act", "plan") and device.number in step.devices
        return is_its_turn and device.may_play(self.copy) and not (self.has_voted or self.is_over)

    def legal_actions(self) -> list[str]:
        return list(self.match.state.legal_actions()) if self.is_to_act else []

    def play(self, action: str) -> None:
        if self.is_over or self.copy.log.step.kind == "over":
            raise IllegalAction("game-over", _("The game is over."))
        if not self.is_to_act:
            raise not_your_seat()
        copy, memory = self.copy, self._memory
        with self._naming_cheats():
            after = self.device.play(copy, self.match.listed(action))
            self._keep(consent.with_motion(after, memory, self.device, [copy]), memory)

    @property
    def waiting_for(self) -> list[int]:
        copy, me = self.copy, self.device.number
        if self.is_to_act or self.is_over:
            return []
        if copy.motion and self.has_voted:
            devices = [device for device, vote in enumerate(copy.motion.votes) if not vote]
        elif not all(copy.keys):
            devices = [device for device, key in enumerate(copy.keys) if not key]
        elif not copy.is_firm and self.seats and not self.device.may_play(copy):
            devices = [HOST]
        else:
            devices = copy.missing(copy.log.step)
        return [copy.terms.person_at(d) for d in devices if d != me or not self.seats]

    def orders(self) -> Json:
        return self.copy.orders(self.seat)

    def leave_orders(self, orders: Json, seat: int | None = None) -> None:
        """Changes those that it names. They hold at other devices, once the link is there."""
        copy, device = self.copy, self.device
        seat = self.seat if seat is None else seat
        if seat not in self.seats:
            raise not_your_seat()
        usual, post = copy.log.script.usual_orders, copy.post(device.number)
        every = [copy.orders(own) for own in self.seats]
        every[self.seats.index(seat)] |= read_orders(Field(orders, BadOptions, "orders"))
        for name in orders:
            Field(name, BadOptions, "orders").text(MAX_NAME)
        left = tuple({k: v for k, v in one.items() if v != usual.get(k, False)} for one in every)
        if (left := left if any(left) else ()) != post.orders:
            lapsing = tuple(one for one in (*post.lapsing, post.orders) if one != left)
            self._settle(device.sign(device.says(copy, orders=left, lapsing=lapsing)))

    def resign(self) -> None:
        """For all its seats. If more than one seat is left, a stand-in has to take them over."""
        if self.seats and not self.is_over:
            self._settle(self.device.sign(self.device.says(self.copy, notes={RESIGNED: True})))

    def go_back(self, earlier: Copy) -> None:
        """To a copy of its own, if no link has left the device since."""
        self._keep(earlier, self._memory)

    def set_room(self, room: str | None) -> None:
        self._keep(self.copy._replace(room=room), self._memory)

    # Links

    def link(self) -> str:
        self._link = self._link or link.write(self.copy)
        return self._link

    def private_text(self) -> str:
        """With a link, all that `resume` needs. It is never for another person's eyes."""
        return self._memory._replace(serial=self.device.serial).text()

    def receive(self, text: str, *, asks_first: bool = False) -> None:
        """With `asks_first`, a takeover waits for `agree`, as an undo always does."""
        if text == self.link():
            return
        with self._naming_cheats():
            arrival, memory, device = self._read(text, self.copy), self._memory, self.device
            lost_copies = dict(memory.abandoned), self._before_stand_ins
            me = merge.Standpoint(device.key, device.serial, memory.is_newcomer, *lost_copies)
            copy, gives_up = merge.merge(self.copy, arrival, me)
            lost = self.link() if gives_up else None
            memory = self._abandoning() if gives_up else memory
            self._settle(copy, memory, arrival.copy, grants=not asks_first)
            self.given_up += filter(None, [lost])

    def give_way(self, text: str) -> None:
        """Ends a split: this device goes on with that link, and gives up its own moves since."""
        with self._naming_cheats():
            arrival, lost, device = self._read(text, None), self.link(), self.device
            copy = merge.followed(self.copy, arrival)._replace(motion=None)
            self._settle(device.sign(copy) if device.is_seated(copy) else copy, self._abandoning())
            self.given_up.append(lost)

    def _read(self, text: str, known: Copy | None) -> Arrival:
        contents = read_link(text, GAMES.values(), self.copy.terms.record)
        if not contents.is_sealed or contents.record != self.copy.terms.record:
            raise BadLink("other-game", _("This link is of another game."))
        arrival = link.read(contents, known)
        checks.check_signatures(arrival.copy, self.copy)
        return arrival

    def _before_stand_ins(self) -> Copy | None:
        text = self._memory.before_stand_ins
        return link.read(read_link(text, GAMES.values())).copy if text else None

    def _abandoning(self) -> Memory:
        serials = {post.key: post.serial for post in self.copy.posts if post}
        return self._memory._replace(abandoned=(*(dict(self._memory.abandoned) | serials).items(),))

    @contextmanager
    def _naming_cheats(self) -> Iterator[None]:
        try:
            yield
        except FalseClaim as claim:
            raise false_claim(self.copy, claim) from None

    def _settle(
        self,
        copy: Copy,
        memory: Memory | None = None,
        heard: Copy | None = None,
        grants: bool = False,
    ) -> None:
        device, sources = self.device, [self.copy, *filter(None, [heard])]
        claims = merge.claims_in(heard, copy) if heard else []
        copy, memory = consent.hear_claims(copy, memory or self._memory, device, claims)
        if grants:
            memory = _granting(memory, [claim.wish for claim in memory.claims])
        with self._naming_cheats():
            copy = consent.settle(copy, memory, device, sources)
        if not (copy.terms.stand_ins and self.copy.terms.stand_ins):
            memory = memory._replace(before_stand_ins=self.link() if copy.terms.stand_ins else "")
        copy, memory = consent.hear_claims(copy, memory, device, ())
        with self._naming_cheats():
            if (copy, memory) != (self.copy, self._memory):
                self._keep(copy, memory)

    # What needs everyone's yes

    @property
    def request(self) -> bytes | None:
        """The wish of its own that waits for an answer."""
        motion = self.copy.motion
        if self.is_newcomer:
            return consent.own_claim(self._memory, self.device).wish
        is_asker = motion and motion.asker == self.device.number and self.has_voted
        return motions.wishes(motion)[0] if motion and is_asker else None

    def has_granted(self, wish: bytes) -> bool:
        return wish in self._memory.granted

    def unanswered(self) -> dict[bytes, Question]:
        copy, memory = self.copy, self._memory
        person_at = copy.terms.person_at
        questions = {
            claim.wish: Question(
                "stand-in" if claim.is_stand_in else "takeover", person_at(claim.device)
            )
            for claim in memory.claims
        }
        if (motion := copy.motion) and motion.asker is not None and not self.has_voted:
            questions[motions.wishes(motion)[0]] = Question("undo", person_at(motion.asker))
        has_a_say = self.seats or memory.is_newcomer
        return {w: q for w, q in questions.items() if has_a_say and w not in memory.granted}

    @property
    def question(self) -> Question | None:
        """What another device asks, and this one has yet to answer."""
        return next(iter(self.unanswered().values()), None)

    def agree(self, wish: bytes | None = None) -> None:
        """To the question, unless it names another."""
        self._settle(
            self.copy, _granting(self._memory, [wish] if wish else [*self.unanswered()][:1])
        )

    def refuse(self) -> None:
        """Says no to the question; with none, takes back a yes that still waits for others."""
        motion = self.copy.motion
        wishes = [*self.unanswered()][:1] or (motions.wishes(motion) if motion else [])
        if wishes and self.seats:
            self._settle(consent.refuse(self.copy, self.device, wishes))

    def undo_point(self) -> int | None:
        """The entry of the last choice of a person here, if the game can go back to it."""
        may_ask = self.seats and not (self.copy.motion or self._memory.claims or self.is_over)
        motion = motions.undo(self.copy, self.device.number) if may_ask else None
        return motion.base if motion else None

    def ask_to_undo(self) -> None:
        device = self.device
        copy = None if self.undo_point() is None else device.sign(self.copy)
        if not (copy and (motion := motions.undo(copy, device.number))):
            raise IllegalAction("nothing-to-undo", _("There is nothing to take back."))
        votes = with_one(motion.votes, device.number, device.vote(copy, motion))
        self._settle(copy, heard=copy._replace(motion=motion._replace(votes=votes)))


def _granting(memory: Memory, wishes: Sequence[bytes]) -> Memory:
    return memory._replace(granted=tuple(dict.fromkeys((*memory.granted, *wishes))))


def resume(text: str, private_text: str, known: Copy | None = None) -> Player:
    """The player that gave this link and this private text. The link is its own, and trusted."""
    contents, memory = read_link(text, GAMES.values()), read_memory(private_text)
    copy = link.read(contents, known).copy if contents.is_sealed else None
    numbers = [memory.device, *(claim.device for claim in memory.claims)]
    if copy is None or max(numbers) >= len(copy.posts):
        raise damaged()
    try:
        return Player(copy, memory)
    except FalseClaim as claim:
        raise false_claim(copy, claim) from None
