"""The switches that this device remembers."""

import json
from contextlib import suppress

from gloaming.session.saving.store import PREFIX
from gloaming.web.browser.storage import saves

_KEY = PREFIX + "settings"
_switches = {
    "sound": True,
    "ambience": True,
    "fast": False,
    "every_moment": False,
    "aids": False,
    "notifications": False,
    "spoken_lessons": False,
}


def load() -> None:
    with suppress(ValueError, AttributeError, RecursionError):
        _switches.update({k: bool(on) for k, on in json.loads(saves.text(_KEY) or "{}").items()})


def get(name: str) -> bool:
    return _switches[name]


def toggle(name: str) -> None:
    wanted = not _switches[name]
    load()  # Another tab may have changed another switch.
    _switches[name] = wanted
    saves.note(_KEY, json.dumps(_switches))


load()
