"""Quiet sounds, synthesised on the spot."""

import asyncio
from typing import Any

import js

from gloaming.web.browser import dom, settings

# Each note: wave, start, length (seconds), pitch at the start and at the end (Hz), loudness.
Note = tuple[str, float, float, float, float, float]


def _tune(wave: str, gap: float, length: float, *pitches: float) -> list[Note]:
    return [(wave, i * gap, length, pitch, pitch, 1) for i, pitch in enumerate(pitches)]


SOUNDS: dict[str, list[Note]] = {
    "step": [("triangle", 0, 0.07, 330, 220, 0.8)],
    "pick": [("sine", 0, 0.06, 660, 740, 0.6)],
    "roll": _tune("triangle", 0.06, 0.03, 520, 390, 610, 340, 470),
    "card": [("triangle", 0, 0.09, 700, 350, 0.5)],
    "portal": [("sine", 0, 0.35, 240, 960, 0.8), ("sine", 0.05, 0.35, 300, 1200, 0.4)],
    "capture": _tune("triangle", 0.08, 0.2, 523, 659, 784),
    "hit": [("triangle", 0, 0.4, 392, 130, 1)],
    "tilt": [("sine", 0, 0.35, 110, 45, 2.5), ("triangle", 0, 0.08, 160, 80, 1)],
    "turn": [("triangle", 0, 0.25, 140, 190, 1)],
    "fall": [("sine", 0, 0.45, 700, 140, 0.9)],
    "ghost": [("sine", 0, 0.3, 330, 560, 1), ("sine", 0.25, 0.55, 560, 300, 1)],
    "disk": _tune("sine", 0.07, 0.25, 880, 1319),
    "yours": _tune("sine", 0.12, 0.3, 659, 988),
    "no": _tune("triangle", 0.1, 0.08, 196, 165),
    "win": _tune("triangle", 0.13, 0.4, 392, 523, 659, 784, 1047),
}
_VOLUME = 0.07

_audio: Any = None
_nap: asyncio.TimerHandle | None = None


def play(name: str) -> None:
    if _audio is None or not settings.get("sound"):
        return
    now = _audio.currentTime
    for wave, delay, length, pitch, last_pitch, loudness in SOUNDS[name]:
        start, end = now + delay, now + delay + length
        tone, volume = _audio.createOscillator(), _audio.createGain()
        tone.type = wave
        tone.frequency.setValueAtTime(pitch, start)
        tone.frequency.exponentialRampToValueAtTime(last_pitch, end)
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(_VOLUME * loudness, start + 0.01)
        volume.gain.exponentialRampToValueAtTime(0.0001, end)
        tone.connect(volume).connect(_audio.destination)
        tone.start(start)
        tone.stop(end)
    _audio.resume()
    _nap_later()


def _nap_later() -> None:
    """A running audio context keeps a thread busy, even in silence."""
    global _nap
    if _nap:
        _nap.cancel()
    _nap = asyncio.get_event_loop().call_later(3, _audio.suspend)


def _wake(event: Any) -> None:
    """Browsers allow sound only after a gesture. Opening it takes frames, so the tap goes first."""
    if not (event.isTrusted and settings.get("sound") and hasattr(js, "AudioContext")):
        return
    if _audio is None:
        asyncio.get_event_loop().call_later(0.1, _open)
    elif _audio.currentTime == 0:  # Safari starts it only during a gesture.
        _audio.resume()
        _nap_later()


def _open() -> None:
    global _audio
    _audio = _audio or js.AudioContext.new()
    _nap_later()


dom.listen(dom.document, "click", _wake)
dom.listen(dom.document, "touchend", _wake)  # A touch on the canvas makes no click.
