"""Plays the sounds that the build has made. Each is fetched and decoded at its first use."""

import asyncio
from contextlib import suppress
from time import monotonic
from typing import Any

import js
from pyodide.ffi import JsException

from gloaming.web.browser import dom, settings

# In milliseconds, on phones that can.
_VIBRATIONS = {"capture": 25, "hit": 60, "tilt": 45, "fall": 45, "ghost": 70, "win": 90}
_LATEST_SECONDS = 0.25  # A sound that arrives later would belong to nothing.
_SECONDS_AWAKE = 3

_audio: Any = None
_buffers: dict[str, Any] = {}
_nap: asyncio.TimerHandle | None = None
_game: str | None = None
_ambience: asyncio.Task[None] | None = None


def _is_audible() -> bool:
    return _audio is not None and settings.get("sound") and not dom.document.hidden


def play(name: str) -> None:
    if _is_audible():
        dom.spawn(_play(name))


async def _play(name: str) -> None:
    asked = monotonic()
    if (source := await _source(name)) and monotonic() - asked < _LATEST_SECONDS:
        source.start()
        _stay_awake()
    if name in _VIBRATIONS and hasattr(js.navigator, "vibrate"):
        js.navigator.vibrate(_VIBRATIONS[name])


async def _source(name: str) -> Any:
    """None if the sound cannot be had: the game goes on without it."""
    with suppress(JsException):
        if name not in _buffers:
            response = await js.fetch(f"static/sound/{name}.wav")
            _buffers[name] = await _audio.decodeAudioData(await response.arrayBuffer())
        source = _audio.createBufferSource()
        source.buffer = _buffers[name]
        source.connect(_audio.destination)
        return source
    return None


def set_ambience(game: str | None) -> None:
    """Call it again when a switch has changed."""
    global _game, _ambience
    is_wanted = game and _is_audible() and settings.get("ambience")
    if _ambience and (game != _game or not is_wanted):
        _ambience.cancel()
        _ambience = None
        _stay_awake()
    if is_wanted and not _ambience:
        _ambience = dom.spawn(_loop(f"ambience-{game}"))
    _game = game


async def _loop(name: str) -> None:
    if source := await _source(name):
        source.loop = True
        source.start()
        _stay_awake()
        try:
            await asyncio.Event().wait()
        finally:
            source.stop()


def _stay_awake() -> None:
    """A running audio context keeps a thread busy, even in silence. So it naps soon after."""
    global _nap
    if _nap:
        _nap.cancel()
    later = asyncio.get_event_loop().call_later
    _nap = None if _ambience else later(_SECONDS_AWAKE, _audio.suspend)
    _audio.suspend() if dom.document.hidden else _audio.resume()


def _on_gesture(event: Any) -> None:
    """Browsers allow sound only after a gesture. Opening it takes frames, so the tap goes first."""
    if not (event.isTrusted and settings.get("sound") and hasattr(js, "AudioContext")):
        return
    if _audio is None:
        asyncio.get_event_loop().call_later(0.1, _open)
    elif _audio.currentTime == 0:  # Safari starts it only during a gesture.
        _stay_awake()


def _open() -> None:
    global _audio
    _audio = _audio or js.AudioContext.new()
    _follow()


def _follow(*_event: Any) -> None:
    if _audio:
        set_ambience(_game)
        _stay_awake()


dom.listen(dom.document, "click", _on_gesture)
dom.listen(dom.document, "touchend", _on_gesture)  # A touch on the canvas makes no click.
dom.listen(dom.document, "visibilitychange", _follow)
