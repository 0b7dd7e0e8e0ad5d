"""Where the page starts, once Python has loaded."""

import js


async def start() -> None:
    js.document.documentElement.dataset.state = "ready"
