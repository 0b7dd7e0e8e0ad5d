"""The hosts that a site's live play may reach: `--relay`, `--ice` and `--no-live`."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from sitebuild import BuildError

_HOST = r"[a-zA-Z0-9.-]+(?::\d{1,5})?"
_RELAY = re.compile(rf"(wss?://{_HOST})(/[\w./~%-]*)?", re.ASCII)
_STUN = re.compile(rf"stuns?:{_HOST}", re.ASCII)
_TURN = re.compile(rf"(turns?:)([^:@]+):(.+)@({_HOST}(?:\?transport=(?:udp|tcp))?)", re.ASCII)


class Servers(NamedTuple):
    """The relays and the STUN servers come from Trystero's own lists."""

    relays: Sequence[str] = (
        "wss://nos.lol",
        "wss://cdn.satellite.earth",
        "wss://nostr.robosats.org",
        "wss://relay.nostr.dev.br",
        "wss://relay.routstr.com",
    )
    ice: Sequence[str] = ("stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478")

    def origins(self) -> list[str]:
        """For the Content-Security-Policy."""
        return list(dict.fromkeys(map(_origin, self.relays)))

    def config(self) -> dict[str, object]:
        return {"relays": list(self.relays), "ice": [_ice_server(url) for url in self.ice]}


PUBLIC = Servers()


def chosen(relays: list[str] | None, ice: list[str] | None, no_live: bool) -> Servers | None:
    if no_live:
        if relays or ice:
            raise BuildError("--no-live reaches no other host, so leave out --relay and --ice.")
        return None
    if ice and "none" in ice and set(ice) != {"none"}:
        raise BuildError("--ice none names no server, so give no other --ice with it.")
    servers = Servers(relays or PUBLIC.relays, [url for url in ice or PUBLIC.ice if url != "none"])
    servers.origins(), servers.config()  # A typo is reported before the wait.
    return servers


def _origin(relay: str) -> str:
    if not (parts := _RELAY.fullmatch(relay)):
        raise BuildError(f"--relay takes an address such as wss://relay.example, not {relay!r}.")
    return parts[1]


def _ice_server(url: str) -> dict[str, str]:
    if _STUN.fullmatch(url):
        return {"urls": url}
    if not (parts := _TURN.fullmatch(url)):
        raise BuildError(
            f"--ice takes stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or none, not {url!r}."
        )
    scheme, user, password, host = parts.groups()
    return {"urls": scheme + host, "username": unquote(user), "credential": unquote(password)}
