"""The switches that this device remembers."""

import json
from contextlib import suppress

from gloaming.session.saves import PREFIX
from gloaming.web.browser.storage import store

_KEY = PREFIX + "settings"
_switches = {"sound": True, "fast": False, "every_moment": False, "aids": False}

with suppress(ValueError, AttributeError, RecursionError):
    _switches.update({name: bool(on) for name, on in json.loads(store.get(_KEY, "{}")).items()})


def get(name: str) -> bool:
    return _switches[name]


def toggle(name: str) -> None:
    _switches[name] = not _switches[name]
    store[_KEY] = json.dumps(_switches)
