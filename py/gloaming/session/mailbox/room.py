"""One device's letters in one room: what it has heard, and when it writes to which relay."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from hashlib import sha256
from math import inf
from typing import Literal

from gloaming.session.mailbox.allowance import (
    HAND_OVER,
    INTRODUCTION,
    LEISURE,
    MOVE,
    Allowance,
    Share,
)
from gloaming.session.mailbox.calls import Calls
from gloaming.session.mailbox.letter import MAX_DEVICES, Frame, Letter, read_letter, write
from gloaming.session.mailbox.network import Envelope, Keys, Network
from gloaming.session.mailbox.relay import Relay

Kind = Literal["hand-over", "move", "aside", "echo"]

KEPT_SECONDS = 60 * 24 * 3600
RECEIPT_SECONDS = 0.3  # A device that takes longer may be asleep, and gets the text by relay too.
# A text that nobody waits for is needed only at a later visit. It goes in a lull, or late.
_LULL_SECONDS, _LEISURE_SECONDS = 3, 30
_ASIDE_SECONDS = 1  # For so long, an aside waits for a move to ride along with.
_GATHERING_SECONDS = 0.2  # So that the signals for several devices share a letter.
_COPIES = 2  # Of one text for one relay. One that forgets it twice does not keep letters.


class Shelf:
    """What one relay keeps of a room."""

    def __init__(self) -> None:
        self.allowance = Allowance()
        self.texts: dict[str, tuple[str, int]] = {}  # By name, with the look that found it.
        self.stamps: dict[str, int] = {}
        self.greetings = self.copies = 0
        self.said: object = None  # By the last letter that this device sent there.


class Room:
    def __init__(
        self,
        secret: str,
        name: str,
        network: Network,
        relays: Sequence[Relay],
        on_change: Callable[[], None],
    ) -> None:
        self._secret, self.name, self._network = secret, name, network
        self._shelves = {relay: Shelf() for relay in relays}
        self.calls = Calls(network, self._take, on_change)
        self.hear: Callable[[str, str], None] | None = None
        self.latest: dict[str, str] = {}  # The last text that was heard of each name.
        self._stamps: dict[str, int] = {}
        self._had_company: dict[str, bool] = {}
        self._serials: dict[str, int] = {}  # By visit.
        self._frame = Frame(0)
        self._sealed: tuple[object, Letter, str] | None = None
        # The news is the last text with something of this device's own. Any later one holds it too.
        self._news: set[str] = set()
        self._news_serial = 0
        self.news_at = self._unkept_since = -inf
        self._is_urgent = self._is_hurried = self._is_aside = False
        self.is_kept = self._is_confirmed = True  # By a relay; by a relay or a device.

    def _derive(self, purpose: str) -> bytes:
        return sha256(f"gloaming mailbox 1\n{self._secret}\n{purpose}".encode()).digest()

    @cached_property
    def keys(self) -> Keys:
        return self._network.keys(self._derive("signing"), self._derive("encrypting"))

    @property
    def is_delivered(self) -> bool:
        return self._is_confirmed or self.is_kept

    # Reading

    def receive(self, relay: Relay, contents: str) -> None:
        letter, shelf = read_letter(self.keys.unseal(contents) or ""), self._shelves[relay]
        if not letter or (letter.name not in self._stamps and len(self._stamps) >= MAX_DEVICES):
            return
        name, newest = letter.name, self._stamps.get(letter.name, 0)
        is_new_there = letter.stamp > shelf.stamps.get(name, 0)
        is_live = is_new_there and self.keys.author in relay.followed
        if letter.visit == self.calls.visit:
            pass  # It was counted when it was sent.
        elif is_live:
            shelf.allowance.count(self._network.now())
        elif is_new_there:
            self._count_earlier_events(shelf, letter)
        if letter.stamp >= shelf.stamps.get(name, 0):
            shelf.texts[name], shelf.stamps[name] = (letter.text, relay.looks), letter.stamp
        if letter.stamp < newest or letter.visit == self.calls.visit:
            return
        self._stamps[name], self._had_company[name] = letter.stamp, letter.has_company
        if name != self.name:
            self.calls.hear(letter, is_live)
            if letter.attends and letter.stamp > newest and name not in self.calls.present:
                self.calls.greet()  # It came while this device was not listening.
        self._take(name, letter.visit, Frame(letter.serial, letter.text))

    def _count_earlier_events(self, shelf: Shelf, letter: Letter) -> None:
        age = self._network.date() - letter.stamp
        if age > -60:  # Or one of the two clocks is wrong, and the age is not known.
            written = self._network.now() - max(age, 0)
            shelf.allowance.catch_up(written - before for before in (0, *letter.recent))
            others = (stamp for name, stamp in shelf.stamps.items() if name != letter.name)
            if any(abs(stamp - letter.stamp) <= 1 for stamp in others):
                shelf.allowance.count(written)  # Of two letters that crossed, each lacks the other.

    def _take(self, name: str, visit: str, frame: Frame) -> None:
        if frame.serial > self._serials.get(visit, 0):
            self._serials[visit], self.latest[name] = frame.serial, frame.text
            if self.hear:
                self.hear(name, frame.text)

    # Writing

    def post(self, text: str, kind: Kind) -> None:
        if text != self._frame.text:
            self._frame = Frame(self._frame.serial + 1, text)
            self.calls.send(self._frame)
            if kind != "echo" or not self._news:
                self._begin_news(is_aside=kind == "aside")
            self._news.add(text)
        self._is_urgent |= kind == "hand-over"

    def _begin_news(self, is_aside: bool) -> None:
        self._news, self._news_serial = set(), self._frame.serial
        self.news_at = self._network.now()
        if self.is_kept:
            self._unkept_since, self._is_urgent, self._is_hurried = self.news_at, False, False
        self._is_aside = is_aside and (self.is_kept or self._is_aside)
        self.is_kept = self._is_confirmed = False
        for shelf in self._shelves.values():
            shelf.copies = 0

    def hurry(self) -> None:
        """The page may be about to close."""
        self._is_urgent = self._is_hurried = True

    def say_last_words(self) -> None:
        """Without waiting for a relay to answer for the letter before."""
        for relay, shelf in self._shelves.items():
            has_more = self.keys.author in relay.followed and shelf.said != self._says
            if has_more and self._write_at(relay) <= self._network.now():
                self._write(relay, shelf)

    @property
    def can_spare_a_letter(self) -> bool:
        now, devices = self._network.now(), len({*self._stamps, self.name})
        return all(one.allowance.free_at(MOVE, devices) <= now for one in self._shelves.values())

    def settle(self) -> float:
        """Writes to each relay that is due a letter. Returns when it next has something to do."""
        now, due = self._network.now(), self.calls.settle()
        self._is_confirmed |= bool(self.calls.confirmers(self._news_serial))
        for relay, shelf in self._shelves.items():
            if relay.is_ready_for(self.keys.author):
                self.is_kept |= self._has_the_news(relay)
                if (write_at := self._write_at(relay)) <= now:
                    self._write(relay, shelf)
                else:
                    due = min(due, write_at)
        return due

    def _has_the_news(self, relay: Relay) -> bool:
        held = self._shelves[relay].texts.values()
        return any(text in self._news and look == relay.looks for text, look in held)

    def _write_at(self, relay: Relay) -> float:
        shelf, others = self._shelves[relay], self._stamps.keys() - {self.name}
        free_at = partial(shelf.allowance.free_at, devices=len(others) + 1)
        times = [inf]
        if shelf.greetings < self.calls.greetings:
            gathered_at = self.calls.described_at + _GATHERING_SECONDS * (len(others) > 1)
            # People who take turns at visiting have no use for a hello.
            is_meeting = self.calls.present or any(self._had_company.values())
            times.append(max(gathered_at, free_at(INTRODUCTION if is_meeting else LEISURE)))
        if self._news and shelf.copies < _COPIES and not self._has_the_news(relay):
            wanted_at, share = self._haste(others)
            times.append(max(wanted_at, free_at(share)))
        return max(min(times), relay.resumes_at)

    def _haste(self, others: set[str]) -> tuple[float, Share]:
        """When the relays should get the news, and which share of the allowance it may use."""
        calls, share = self.calls, HAND_OVER if self._is_urgent else MOVE
        lull = min(self.news_at + _LULL_SECONDS, self._unkept_since + _LEISURE_SECONDS)
        if self._is_aside and not self._is_urgent and calls.present != calls.connected:
            return self.news_at + _ASIDE_SECONDS, LEISURE
        if self._is_hurried or not calls.present:
            return -inf if self._is_urgent else lull, share
        if lacking := others - calls.confirmers(self._news_serial):
            receipt_due = self.news_at + RECEIPT_SECONDS
            waits = (
                receipt_due if n in calls.connected else calls.awaited_until(n) for n in lacking
            )
            return min(waits), share
        return lull, LEISURE

    def _write(self, relay: Relay, shelf: Shelf) -> None:
        letter, event = self._event(shelf)
        greetings, shelf.said = self.calls.greetings, self._says
        shelf.allowance.count(self._network.now())

        def on_kept() -> None:
            shelf.texts[self.name], shelf.greetings = (letter.text, relay.looks), greetings
            shelf.stamps[self.name] = letter.stamp
            self._stamps[self.name] = max(self._stamps.get(self.name, 0), letter.stamp)
            if letter.text in self._news:
                self.is_kept = True
                shelf.copies += 1

        relay.publish(self.keys.author, event, on_kept)

    @property
    def _says(self) -> object:
        return self._frame, self.calls.greetings, self.calls.attends

    def _event(self, shelf: Shelf) -> tuple[Letter, str]:
        """The same for every relay that has yet to see it."""
        calls, says = self.calls, self._says
        date, last = int(self._network.date()), self._stamps.get(self.name, 0)
        if self._sealed and abs(date - self._sealed[1].stamp) < 60:
            said, letter, event = self._sealed
            if said == says and letter.stamp > shelf.stamps.get(self.name, 0):
                return letter, event
            last = max(last, letter.stamp)
        stamp = max(date, last + 1)  # Of two events in one second, a relay may keep either.
        recent = shelf.allowance.ages(self._network.now())
        letter = Letter(
            self.name,
            calls.visit,
            stamp,
            *self._frame,
            calls.attends,
            bool(calls.present),
            calls.signals,
            recent,
        )
        slot = self._derive(f"slot {self.name}").hex()
        event = self.keys.seal(Envelope(slot, stamp, stamp + KEPT_SECONDS, write(letter)))
        self._sealed = says, letter, event
        return letter, event
