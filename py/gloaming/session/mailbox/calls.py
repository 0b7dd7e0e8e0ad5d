"""The direct connections of one room. Whoever hears that another device has come calls it.

An offer and its answer each ride in a letter, with all their addresses at once. A pair that finds
no route does not try again: its moves go through the relays.
"""

from collections.abc import Callable
from functools import partial
from math import inf

from gloaming.session.mailbox.letter import MAX_DEVICES, Frame, Letter, Signal, read_frame, write
from gloaming.session.mailbox.network import Channel, ChannelEvents, Network

RING_SECONDS = 180  # At a full table, an answer may have to wait for the allowance.
CONNECTING_SECONDS = 2  # For so long, a text waits for a call that may be about to succeed.
ARRIVING_SECONDS = 10  # People hear that someone has come once their call is through, or by then.
RETURN_SECONDS = 15  # A page that reloads is back by then, and says hello itself.
PRESENT_SECONDS = 120  # After its last letter, for a device that has no direct connection.


class Call:
    def __init__(self, letter: Letter, number: str, is_caller: bool, now: float) -> None:
        self.name, self.visit = letter.name, letter.visit
        self.number, self.is_caller = number, is_caller
        self.channel: Channel | None = None  # None once it has failed.
        self.signal: Signal | None = None
        self.is_open = self.is_answered = False
        self.receipt = 0  # The serial of the last text that the other end has confirmed.
        self.begun_at = self.heard_at = now

    def send(self, frame: Frame) -> None:
        if self.channel and self.is_open:
            self.channel.send(write(frame))

    def hang_up(self) -> None:
        if self.channel:
            self.channel.close()
        self.channel, self.signal, self.is_open = None, None, False


class Calls:
    def __init__(
        self,
        network: Network,
        on_text: Callable[[str, str, Frame], None],
        on_change: Callable[[], None],
    ) -> None:
        self._network, self._on_text, self._on_change = network, on_text, on_change
        self._calls: dict[str, Call] = {}  # By the other device's name.
        self._offers: set[str] = set()  # Those that have been dealt with.
        self._lost: dict[str, float] = {}  # When each connection broke, by name.
        self._frame: Frame | None = None
        self.visit = self._network.token()
        self.attends = False
        self.greetings = 0  # Rises whenever the others should get a letter for the calls' sake.
        self.described_at = -inf

    def attend(self, attends: bool) -> None:
        if attends == self.attends:
            return
        # Those with a direct connection see it close.
        self.greetings += attends or bool(self.present - self.connected)
        self.attends, self.visit = attends, self._network.token() if attends else self.visit
        for call in self._calls.values():
            call.hang_up()
        self._calls.clear()
        self._lost.clear()

    def greet(self) -> None:
        self.greetings += self.attends

    @property
    def connected(self) -> set[str]:
        return {name for name, call in self._calls.items() if call.is_open}

    @property
    def present(self) -> set[str]:
        since = self._network.now() - PRESENT_SECONDS
        return self.connected | {n for n, call in self._calls.items() if call.heard_at > since}

    @property
    def is_by_relay_alone(self) -> bool:
        """Whether others are there, and none of them directly."""
        return bool(self.present) and not self.connected

    @property
    def arriving(self) -> set[str]:
        since = self._network.now() - ARRIVING_SECONDS
        ringing = (call for call in self._calls.values() if call.channel and not call.is_open)
        return {call.name for call in ringing if call.begun_at > since}

    def awaited_until(self, name: str) -> float:
        """How long it is worth waiting for a direct connection to that device."""
        call = self._calls.get(name)
        return call.begun_at + CONNECTING_SECONDS if call and call.channel else -inf

    def confirmers(self, serial: int) -> set[str]:
        return {name for name, call in self._calls.items() if call.receipt >= serial}

    @property
    def signals(self) -> list[Signal]:
        return [call.signal for call in self._calls.values() if call.signal]

    def send(self, frame: Frame) -> None:
        self._frame = frame
        for call in self._calls.values():
            call.send(frame)

    def settle(self) -> float:
        """Gives up calls that ring for too long. Returns when it next has something to do."""
        now, times = self._network.now(), [inf]
        for name, lost_at in list(self._lost.items()):
            times.append(lost_at + RETURN_SECONDS)
            if now >= lost_at + RETURN_SECONDS:
                del self._lost[name]
                self.greet()  # If the other is still there, it calls back.
        for call in (call for call in self._calls.values() if not call.is_open):
            if now >= call.begun_at + RING_SECONDS:
                call.hang_up()
            times.append(call.begun_at + ARRIVING_SECONDS)
            times += call.begun_at + RING_SECONDS, call.heard_at + PRESENT_SECONDS
        return min(time for time in times if time > now)

    def hear(self, letter: Letter, is_live: bool) -> None:
        """`is_live` if it has only just been written."""
        call = self._calls.get(letter.name)
        if call and call.visit != letter.visit and not letter.attends:
            return  # From another tab of that device.
        if call and (call.visit != letter.visit or not letter.attends):
            self._calls.pop(letter.name).hang_up()
            call = None
        if not (self.attends and letter.attends and (call or len(self._calls) < MAX_DEVICES)):
            return
        signal = next((one for one in letter.signals if one.to == self.visit), None)
        if signal and signal.is_offer and signal.call not in self._offers:
            self._offers.add(signal.call)
            is_ringing = call and call.is_caller and call.channel and not call.is_answered
            if not (is_ringing and self.visit < letter.visit):  # Of two offers, one must yield.
                call = self._begin(letter, signal)
        elif signal and call and call.channel and signal.call == call.number:
            if call.is_caller and not call.is_answered:
                call.is_answered = True
                call.channel.accept(signal.description)
        elif is_live and not call:
            call = self._begin(letter, None)
        if call and is_live:
            call.heard_at = self._network.now()

    def _begin(self, letter: Letter, offer: Signal | None) -> Call:
        if old := self._calls.get(letter.name):
            old.hang_up()
        self._lost.pop(letter.name, None)
        number = offer.call if offer else self._network.token()
        call = self._calls[letter.name] = Call(letter, number, not offer, self._network.now())
        handlers = self._on_description, self._on_open, self._on_frame, self._on_close
        events = ChannelEvents(*(partial(handler, call) for handler in handlers))
        call.channel = self._network.channel(call.is_caller, events)
        if call.channel and offer:
            call.channel.accept(offer.description)
        elif not offer and not call.channel:
            self.greet()  # It has yet to learn that this device is here.
        return call

    def _on_description(self, call: Call, description: str) -> None:
        call.signal = Signal(call.visit, call.number, call.is_caller, description)
        self.described_at = self._network.now()
        self.greet()
        self._on_change()

    def _on_open(self, call: Call) -> None:
        call.is_open, call.signal = True, None
        if self._frame:
            call.send(self._frame)
        self._on_change()

    def _on_frame(self, call: Call, text: str) -> None:
        frame = read_frame(text)
        if frame and frame.text:
            call.send(Frame(frame.serial))
            self._on_text(call.name, call.visit, frame)
        elif frame:
            call.receipt = frame.serial
        self._on_change()

    def _on_close(self, call: Call) -> None:
        if call.is_open:
            del self._calls[call.name]
            self._lost[call.name] = self._network.now()
        elif call.is_caller and not call.signal:
            self.greet()
        call.hang_up()
        self._on_change()
