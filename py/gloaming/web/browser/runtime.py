"""Libraries that the page loads only when it needs them."""

import asyncio
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from types import ModuleType

import js

_one_at_a_time: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)


def offers_live() -> bool:
    return bool(js.gloamingRuntime.live)


async def require(name: str) -> ModuleType:
    """Imports a library that the site carries. A failed download raises `JsException`."""
    site = js.gloamingRuntime.libraries
    async with _one_at_a_time[name]:
        if name not in sys.modules:
            await (site.add(name) if name in site.readyMade else _install_with_micropip(name))
        return import_module(name)


async def _install_with_micropip(name: str) -> None:
    site, wheels = js.gloamingRuntime.libraries, []
    micropip = await require("micropip")
    await site.add(name)
    for path in getattr(site.wheels, name):
        wheels.append(Path("/tmp", Path(path).name))
        wheels[-1].write_bytes((await site.bytesOf(path)).to_bytes())
    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
