"""The room's messages, over WebRTC. Trystero introduces the devices through Nostr relays."""

from collections.abc import Callable
from typing import Any, Literal

import js
from pyodide.ffi import JsException, create_proxy

from gloaming.session.live.status import MAX_CHARACTERS
from gloaming.web.browser import dom

Obstacle = Literal["offline", "no-relay", "no-route", "nobody"]
_OPEN = 1


def _proxy(handler: Callable[..., object]) -> Any:
    return create_proxy(dom.guarded(handler))


class Trystero:
    """A `Transport`. There is one for the page, since Trystero keeps its sockets."""

    def __init__(self) -> None:
        self.on_message: Callable[[str, object], None] = lambda address, text: None
        self.on_join: Callable[[], None] = lambda: None
        self.on_leave: Callable[[str], None] = lambda address: None
        self._module: Any = None
        self._room: Any = None
        self._action: Any = None
        self._secret: str | None = None
        self._has_no_route = False
        self._hears = _proxy(lambda text, context: self.on_message(context.peerId, text))
        self._parts = _proxy(lambda address: self.on_leave(address))
        self._meets, self._fails = _proxy(self._on_join), _proxy(self._on_error)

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
        self.on_join()

    def _on_error(self, _details: Any) -> None:
        self._has_no_route = True


transport = Trystero()
