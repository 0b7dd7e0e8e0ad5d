"""Where texts are kept, and under which keys."""

from typing import Protocol

PREFIX = "gloaming.1."
GAME_KEYS = PREFIX + "game."
DAMAGED_KEYS = PREFIX + "damaged."
LIVE_KEYS = PREFIX + "live."
PLAYER_KEYS = PREFIX + "player."
RESULT_KEYS = PREFIX + "result."
BOX_KEYS = PREFIX + "own-box."
CHOICE_KEYS = PREFIX + "choice."
LANGUAGE_KEY = PREFIX + "language"  # `words.js` reads it, and writes it until Python is there.
DELETED_KEY = PREFIX + "deleted"
OPEN_GAME_KEY = PREFIX + "open"  # Names the game to go on with when the page is opened again.
OLD_KEYS = tuple(PREFIX + kind for kind in ("record.", "box.", "box-in-use.", "rules."))
# These belong to one tab. All else that a tab holds is waiting for room in the store.
TRASH_KEY, SETUP_KEY, DRAFT_KEYS = PREFIX + "trash", PREFIX + "setup", PREFIX + "draft."


class Store(Protocol):
    """Shared by all tabs, and kept between visits. It may be full, or blocked altogether."""

    is_full: bool  # If not, what it last refused was blocked.

    def get(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """Whether it held. If not, the key has the text that it had."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...
