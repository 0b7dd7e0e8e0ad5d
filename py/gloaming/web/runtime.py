"""What the page's runtime offers: libraries on demand, offline use and updates."""

import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType

import js
from pyodide.ffi import create_once_callable


async def require(name: str) -> ModuleType:
    """Import a library that the site carries, installing it with micropip when first needed."""
    if name not in sys.modules:
        await js.gloamingRuntime.install(name)
    return import_module(name)


def watch_offline(callback: Callable[[], object]) -> None:
    """Call back once, as soon as the page will open with the network off."""
    _when_ready("offline", callback)


def watch_update(callback: Callable[[], object]) -> None:
    """Call back once, as soon as a new release is fully downloaded and waiting."""
    _when_ready("update", callback)


def apply_update() -> None:
    """Switch to the waiting release and reload. Call it only between moves."""
    js.gloamingRuntime.applyUpdate()


def _when_ready(what: str, callback: Callable[[], object]) -> None:
    if js.document.documentElement.getAttribute(f"data-{what}") == "ready":
        callback()
        return
    options = js.Object.new()
    options.once = True
    js.addEventListener(f"gloaming:{what}", create_once_callable(lambda _: callback()), options)
