"""All that the mailbox asks of a browser. Nothing calls back before the call has returned."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Envelope(NamedTuple):
    """A Nostr event before it is signed. A relay keeps the latest for each key and `slot`."""

    slot: str
    stamp: int
    expiry: int
    contents: str


class Keys(Protocol):
    """Those of one room. Every device in it has the same."""

    @property
    def author(self) -> str: ...

    def seal(self, envelope: Envelope) -> str:
        """The signed event, with its contents encrypted."""

    def unseal(self, contents: str) -> str | None:
        """None unless someone with these keys wrote it."""


class Connection(Protocol):
    """To a relay. Once it is closed, it calls nothing back."""

    def subscribe(
        self,
        authors: Sequence[str],
        on_event: Callable[[str, str], None],
        on_end: Callable[[], None],
        on_refusal: Callable[[str], None],
    ) -> None:
        """In place of the last subscription. An event is told as its author and its contents.

        `on_end` comes after those that the relay had kept.
        """

    def publish(self, event: str, on_answer: Callable[[str | None], None]) -> None:
        """The answer is None, or the relay's reason to refuse. It may never come."""

    def close(self) -> None: ...


class Channel(Protocol):
    """A WebRTC connection to another device. Once it is closed, it calls nothing back."""

    def accept(self, description: str) -> None:
        """Takes the other end's offer or answer."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


class ChannelEvents(NamedTuple):
    on_description: Callable[[str], None]  # This end's offer or answer, with all its addresses.
    on_open: Callable[[], None]
    on_text: Callable[[str], None]
    on_close: Callable[[], None]


class Network(Protocol):
    @property
    def relays(self) -> Sequence[str]: ...

    @property
    def is_online(self) -> bool: ...

    def now(self) -> float:
        """Seconds on a clock that nobody can set."""

    def date(self) -> float:
        """The true Unix time, as far as `prepare` could find out."""

    def token(self) -> str:
        """A random name."""

    def later(self, seconds: float, then: Callable[[], None]) -> Timer: ...

    def prepare(self, then: Callable[[bool], None]) -> None:
        """Loads the libraries and asks the time. The methods below need it to have succeeded."""

    def keys(self, signing: bytes, encrypting: bytes) -> Keys: ...

    def connect(
        self, url: str, on_open: Callable[[], None], on_close: Callable[[], None]
    ) -> Connection: ...

    def channel(self, is_caller: bool, events: ChannelEvents) -> Channel | None:
        """None where WebRTC is switched off."""
