"""Hands a person a file."""

import asyncio
from typing import Any

import js

from gloaming.web.browser import dom


def save(blob: Any, name: str) -> None:
    url = js.URL.createObjectURL(blob)
    dom.h("a", href=url, download=name).click()
    asyncio.get_event_loop().call_later(60, js.URL.revokeObjectURL, url)
