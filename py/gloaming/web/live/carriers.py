"""The mailbox's `Network` in a browser: nostr-tools for the relays, and Trystero for WebRTC."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from secrets import token_hex
from time import monotonic, time
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from gloaming.session.mailbox.network import ChannelEvents, Envelope
from gloaming.session.mailbox.office import Office
from gloaming.web.browser import dom

_KIND = 30078  # NIP-78: an application's own data, of which a relay keeps the latest.
_LIBRARY_PATIENCE_MS = 600_000  # The mailbox gives up long before.
_CLOCK_PATIENCE_MS = 3000
_LONGEST_FRAME = 16_384  # Bytes. A longer text gets no receipt, and so goes by relay.


class Keys:
    def __init__(self, library: Any, signing: bytes, encrypting: bytes) -> None:
        self._library, self._signing, self._encrypting = library, to_js(signing), to_js(encrypting)
        self.author: str = library.getPublicKey(self._signing)

    def seal(self, envelope: Envelope) -> str:
        event = dom.options(
            kind=_KIND,
            created_at=envelope.stamp,
            tags=[["d", envelope.slot], ["expiration", str(envelope.expiry)]],
            content=self._library.encrypt(envelope.contents, self._encrypting),
        )
        return str(js.JSON.stringify(self._library.finalizeEvent(event, self._signing)))

    def unseal(self, contents: str) -> str | None:
        try:
            return str(self._library.decrypt(contents, self._encrypting))
        except JsException:
            return None


class Connection:
    def __init__(
        self, library: Any, url: str, on_open: Callable[[], None], on_close: Callable[[], None]
    ) -> None:
        # Only an event's contents are used, and decrypting checks those. A signature would prove
        # no more, since its key comes from the same secret.
        self._relay = library.AbstractRelay.new(url, dom.options(verifyEvent=js.Boolean))
        self._relay.baseEoseTimeout = self._relay.publishTimeout = _LIBRARY_PATIENCE_MS
        self._relay.onclose = dom.proxy(on_close)
        self._subscription: Any = None
        self._is_closed = False
        dom.spawn(self._open(library, on_open, on_close))

    async def _open(
        self, library: Any, on_open: Callable[[], None], on_close: Callable[[], None]
    ) -> None:
        is_open = not self._is_closed and await library.connect(self._relay)
        if not self._is_closed:
            (on_open if is_open else on_close)()

    def subscribe(
        self,
        authors: Sequence[str],
        on_event: Callable[[str, str], None],
        on_end: Callable[[], None],
        on_refusal: Callable[[str], None],
    ) -> None:
        if old := self._subscription:
            old.oneose = old.onclose = None
            old.close()
        handlers = dom.options(
            onevent=dom.proxy(lambda event: on_event(event.pubkey, getattr(event, "content", ""))),
            oneose=dom.proxy(on_end),
            onclose=dom.proxy(lambda reason: on_refusal(str(reason))),
        )
        wanted = dom.options(kinds=[_KIND], authors=list(authors))
        self._subscription = self._relay.subscribe(to_js([wanted]), handlers)

    def publish(self, event: str, on_answer: Callable[[str | None], None]) -> None:
        async def answer(receipt: Any) -> None:
            reason = None
            try:
                await receipt
            except JsException as refusal:
                reason = str(refusal.message)
            if not self._is_closed:
                on_answer(reason)

        dom.spawn(answer(self._relay.publish(js.JSON.parse(event))))

    def close(self) -> None:
        self._is_closed, self._relay.onclose = True, None
        if subscription := self._subscription:
            subscription.oneose = subscription.onclose = None
            subscription.closed = True  # Or its last word would be sent to a closed socket.
        self._relay.close()


class Channel:
    def __init__(self, library: Any, is_caller: bool, events: ChannelEvents) -> None:
        servers = dom.options(iceServers=js.gloamingRuntime.live.ice)
        self._peer = library.createPeer(is_caller, dom.options(trickleIce=False, rtcConfig=servers))
        self._expects = "answer" if is_caller else "offer"
        self._is_closed = False
        handlers = dom.options(
            signal=self._until_closed(lambda signal: events.on_description(signal.sdp)),
            connect=self._until_closed(events.on_open),
            data=self._until_closed(lambda data: events.on_text(data.to_string())),
            close=self._until_closed(events.on_close),
            error=self._until_closed(lambda _error: events.on_close()),
        )
        self._peer.setHandlers(handlers)

    def _until_closed(self, handler: Callable[..., object]) -> Any:
        return dom.proxy(lambda *arguments: self._is_closed or handler(*arguments))

    def accept(self, description: str) -> None:
        self._peer.signal(dom.options(type=self._expects, sdp=description))

    def send(self, text: str) -> None:
        if len(data := text.encode()) <= _LONGEST_FRAME:
            with suppress(JsException):  # It is closing, and will say so.
                self._peer.sendData(to_js(data))

    def close(self) -> None:
        self._is_closed = True
        self._peer.destroy()


class Browser:
    def __init__(self) -> None:
        self.relays: list[str] = list(js.gloamingRuntime.live.relays)
        self._library: Any = None
        self._epoch = time() - monotonic()

    @property
    def is_online(self) -> bool:
        return bool(js.navigator.onLine)

    def now(self) -> float:
        return monotonic()

    def date(self) -> float:
        return self._epoch + monotonic()

    def token(self) -> str:
        return token_hex(8)

    def later(self, seconds: float, then: Callable[[], None]) -> asyncio.Handle:
        return asyncio.get_event_loop().call_later(seconds, dom.guarded(then))

    def prepare(self, then: Callable[[bool], None]) -> None:
        async def run() -> None:
            clock = dom.spawn(self._set_clock())
            with suppress(JsException):
                self._library = await js.gloamingRuntime.live.load()
            await clock
            then(self._library is not None)

        dom.spawn(run())

    async def _set_clock(self) -> None:
        """Relays refuse an event from the future, so the time is that of the site's own host."""
        self._epoch = time() - monotonic()
        patience = js.AbortSignal.timeout(_CLOCK_PATIENCE_MS)
        with suppress(JsException):
            request = dom.options(method="HEAD", cache="no-store", signal=patience)
            response = await js.fetch(f"sw.js?{self.token()}", request)
            if (milliseconds := js.Date.parse(response.headers.get("Date"))) > 0:
                self._epoch = milliseconds / 1000 - monotonic()

    def keys(self, signing: bytes, encrypting: bytes) -> Keys:
        return Keys(self._library, signing, encrypting)

    def connect(
        self, url: str, on_open: Callable[[], None], on_close: Callable[[], None]
    ) -> Connection:
        return Connection(self._library, url, on_open, on_close)

    def channel(self, is_caller: bool, events: ChannelEvents) -> Channel | None:
        try:
            return Channel(self._library, is_caller, events)
        except JsException:
            return None


@cache
def office() -> Office:
    """The page's one. Nothing reaches another host until a room is opened in it."""
    office = Office(Browser())

    def on_visibility(_event: Any) -> None:
        (office.hurry if dom.document.hidden else office.wake)()

    dom.listen(dom.document, "visibilitychange", on_visibility)
    dom.listen(js.window, "pagehide", lambda _event: office.leave())
    for change in ("online", "offline"):
        dom.listen(js.window, change, lambda _event: office.wake())
    return office
