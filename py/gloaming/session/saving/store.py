"""Where texts are kept, and under which keys."""

from typing import Protocol

PREFIX = "gloaming.1."
GAME_KEYS = PREFIX + "game."
DAMAGED_KEYS = PREFIX + "damaged."
LIVE_KEYS = PREFIX + "live."
DELETED_KEY = PREFIX + "deleted"
OPEN_GAME_KEY = PREFIX + "open"  # Names the game to go on with when the page is opened again.


class Store(Protocol):
    """Shared by all tabs, and kept between visits. It may be full, or blocked altogether."""

    def get(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether it held. If not, the key has the text that it had."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...
