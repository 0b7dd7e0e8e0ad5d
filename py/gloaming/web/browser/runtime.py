"""Libraries that the page loads only when it needs them."""

import sys
from importlib import import_module
from types import ModuleType

import js


def offers_live() -> bool:
    return bool(js.gloamingRuntime.live)


async def require(name: str) -> ModuleType:
    """Import a library that the site carries, installing it with micropip when first needed."""
    if name not in sys.modules:
        await js.gloamingRuntime.install(name)
    return import_module(name)
