"""The room's messages, over WebRTC. Trystero introduces the devices through Nostr relays."""

import asyncio
from collections.abc import Callable
from typing import Any, Literal

import js
from pyodide.ffi import JsException

from gloaming.session.live.room import Room
from gloaming.session.live.status import MAX_CHARACTERS
from gloaming.web.browser import dom
from gloaming.web.page import Page

Obstacle = Literal["offline", "no-relay", "no-route", "nobody"]
_OPEN = 1
_TICK_SECONDS = 0.5


class Trystero:
    """A `Transport`. There is one for the page, since Trystero keeps its sockets."""

    def __init__(self) -> None:
        self._served: tuple[Room, Page] | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._module: Any = None
        self._room: Any = None
        self._action: Any = None
        self._secret: str | None = None
        self._has_no_route = False
        self._hears = dom.proxy(lambda text, context: self._tell(Room.hear, context.peerId, text))
        self._parts = dom.proxy(lambda address: self._tell(Room.part, address))
        self._meets, self._fails = dom.proxy(self._on_join), dom.proxy(self._on_error)
        dom.listen(dom.document, "visibilitychange", self._on_waking)
        dom.listen(js.window, "online", self._on_waking)

    def serve(self, room: Room, page: Page) -> None:
        """Carries the room's messages for as long as the page's screen wants its news."""
        self._served = room, page
        if self._ticking:
            self._ticking.cancel()
        self._ticking = dom.spawn(self._tick(room, page))

    async def _tick(self, room: Room, page: Page) -> None:
        while page.command("live-news"):
            # Again and again, in case its module could not be fetched.
            dom.spawn(self.join(room.session.delivery.room or ""))
            dom.guarded(self._tell)(Room.settle)
            await asyncio.sleep(_TICK_SECONDS)
        self._served = None
        self.leave()

    def _tell(self, news: Callable[..., object], *arguments: object) -> None:
        if self._served and self._served[1].command("live-news"):
            room, page = self._served
            news(room, *arguments)
            page.run("live-news")

    def _on_waking(self, _event: Any) -> None:
        if self._served and not (dom.document.hidden or self._served[0].peers.present):
            self.wake()

    async def join(self, secret: str) -> None:
        if secret == self._secret:
            return
        self.leave()
        self._secret, site = secret, js.gloamingRuntime.live
        try:
            self._module = await site.load()
        except JsException:
            self._secret = None
        if self._secret != secret or self._room:
            return
        self._module.resumeRelayReconnection()
        config = dom.options(
            appId="gloaming-1",
            password=secret,
            relayConfig=dom.options(urls=site.relays),
            rtcConfig=dom.options(iceServers=site.ice),
            maxReceiveBytes=16 * MAX_CHARACTERS,
        )
        # The relays see only a hash of the room's name.
        self._room = self._module.joinRoom(config, secret, dom.options(onJoinError=self._fails))
        self._action = self._room.makeAction("status")
        self._action.onMessage = self._hears
        self._room.onPeerJoin, self._room.onPeerLeave = self._meets, self._parts

    def leave(self) -> None:
        if self._room:
            self._action.onMessage = self._room.onPeerJoin = self._room.onPeerLeave = None
            self._room.leave()
            self._module.pauseRelayReconnection()  # Or the sockets would stay open for good.
            self.wake()
        self._room = self._action = self._secret = None
        self._has_no_route = False

    def broadcast(self, text: str) -> None:
        if self._action:
            self._action.send(text).catch(js.Boolean)  # The next status makes up for a lost one.

    def wake(self) -> None:
        """A socket may have died unnoticed while the phone slept. Trystero opens a closed one."""
        for socket in self._sockets():
            socket.close()

    def obstacle(self) -> Obstacle:
        """The likely reason why someone is missing."""
        if not js.navigator.onLine:
            return "offline"
        if not any(socket.readyState == _OPEN for socket in self._sockets()):
            return "no-relay"
        return "no-route" if self._has_no_route else "nobody"

    def _sockets(self) -> Any:
        return js.Object.values(self._module.getRelaySockets()) if self._room else []

    def _on_join(self, _address: str) -> None:
        self._has_no_route = False
        self._tell(Room.publish, True)

    def _on_error(self, _details: Any) -> None:
        self._has_no_route = True


transport = Trystero()
