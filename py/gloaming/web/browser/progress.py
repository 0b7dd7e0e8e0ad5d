"""How far this device has got in each game's lessons."""

from gloaming.session.saving.store import PREFIX
from gloaming.web.browser.storage import saves

_KEYS = PREFIX + "lessons."


def next_lesson(game: str, total: int) -> int:
    """The first one again, for someone who has done them all."""
    done = saves.text(_KEYS + game)
    return next((number for number in range(total) if str(number) == done), 0)


def finish_lesson(game: str, number: int) -> None:
    saves.note(_KEYS + game, str(number + 1))
