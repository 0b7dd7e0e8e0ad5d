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
    "spoken_lessons": False,
}

with suppress(ValueError, AttributeError, RecursionError):
    _switches |= {name: bool(on) for name, on in json.loads(saves.text(_KEY) or "{}").items()}


def get(name: str) -> bool:
    return _switches[name]


def toggle(name: str) -> None:
    _switches[name] = not _switches[name]
    saves.note(_KEY, json.dumps(_switches))
