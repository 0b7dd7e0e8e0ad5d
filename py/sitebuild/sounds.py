"""The page's sounds, each made from its material. The build renders them once, into files."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from sitebuild import Files, cache, synthesis
from sitebuild.synthesis import (
    Curve,
    Signal,
    clicks,
    loop,
    mix,
    noise,
    resonate,
    shape,
    strike,
    tone,
    wave_file,
)

_LOUD, _SOFT, _AMBIENT = -20, -27, -40  # Decibels below full scale.
_LOOP_SECONDS = 7
_OO, _OH, _AH, _EE = (330, 800), (480, 900), (760, 1250), (320, 2400)  # Two formants each.


# Materials


def wood(pitch: float, seconds: float = 0.09) -> Signal:
    modes = [
        (0, level, strike(tone(seconds / ratio**0.5, pitch * ratio)))
        for ratio, level in ((1, 1), (2.3, 0.6), (4.1, 0.3))
    ]
    return mix(*modes, (0, 0.5, strike(resonate(noise(0.02), 2400, 1))))


def bell(pitch: float, seconds: float = 0.7) -> Signal:
    partials = (1, 1), (2.01, 0.35), (2.76, 0.2)
    return mix(*[(0, level, strike(tone(seconds / n, pitch * n))) for n, level in partials])


def chime(gap: float, *pitches: float) -> Signal:
    return mix(*[(gap * number, 1, bell(pitch)) for number, pitch in enumerate(pitches)])


def air(seconds: float, pitch: Curve, sharpness: float = 3, seed: int = 0) -> Signal:
    return shape(resonate(noise(seconds, seed), pitch, sharpness), 0, 1, 0.7, 0)


def creak(seconds: float, rate: Curve, pitch: float) -> Signal:
    slips = clicks(seconds, rate)
    rings = [(0, 1 / n, resonate(slips, pitch * n, 14)) for n in (1, 1.7, 2.9)]
    return shape(mix(*rings), 0, 1, 0.8, 1, 0)


def voice(seconds: float, pitch: Curve, *vowels: tuple[int, int], vibrato: float = 0.02) -> Signal:
    throat = tone(seconds, pitch, 14, vibrato)
    first, second = zip(*vowels, vowels[-1], strict=True)
    mouth = mix((0, 1, resonate(throat, first, 4)), (0, 0.5, resonate(throat, second, 6)))
    return shape(mouth, 0, 1, 1, 0.8, 0.6, 0)


def repeated(signal: Signal, *starts: float) -> Signal:
    return mix(*[(start, 1 - 0.1 * number, signal) for number, start in enumerate(starts)])


def dice() -> Signal:
    """Three of them bounce on a table, each time sooner and softer."""
    random = Random(3).random
    return mix(
        *[
            (0.045 * die + 0.36 * (1 - 0.62**hop), 0.8**hop, wood(700 + 700 * random(), 0.05))
            for die in range(3)
            for hop in range(5)
        ]
    )


# The sounds

_SMALL: dict[str, Callable[[], Signal]] = {
    "pick": lambda: wood(1150, 0.05),
    "step": lambda: wood(520),
    "floorboard": lambda: mix((0, 1, wood(250, 0.12)), (0.02, 0.3, creak(0.13, (70, 130), 620))),
    "card": lambda: mix((0, 0.6, air(0.11, (1800, 4200), 1.5)), (0.09, 1, wood(900, 0.03))),
    "no": lambda: repeated(wood(290, 0.11), 0, 0.13),
}
_EVENTS: dict[str, Callable[[], Signal]] = {
    "roll": dice,
    "portal": lambda: mix(
        (0, 1, air(0.5, (400, 900, 3200), 9)), (0.05, 0.5, shape(tone(0.45, (440, 1320)), 0, 1, 0))
    ),
    "capture": lambda: chime(0.07, 784, 988, 1319),
    "hit": lambda: mix((0, 1, wood(210, 0.2)), (0.04, 0.7, strike(tone(0.5, (620, 210), 3, 0.1)))),
    "tilt": lambda: mix(
        (0, 0.5, creak(0.42, (25, 60, 110), 330)),
        (0.42, 1, wood(150, 0.4)),
        (0.56, 0.4, wood(230, 0.15)),
    ),
    "turn": lambda: mix((0, 1, creak(0.4, (45, 150, 90), 760)), (0.38, 0.8, wood(420))),
    "slide": lambda: mix(
        (0, 1, shape(resonate(clicks(0.4, 420), (380, 560), 3), 0, 1, 1, 0.3)),
        (0.38, 1, wood(260, 0.14)),
    ),
    "swap": lambda: mix((0, 1, air(0.3, (500, 2200), 5)), (0.16, 1, air(0.3, (2200, 500), 5, 1))),
    "door": lambda: mix((0, 1, creak(0.55, (190, 90, 260), 1100)), (0.55, 1, wood(200, 0.22))),
    "fall": lambda: mix(
        (0, 1, wood(340)),
        (0.06, 0.6, shape(tone(0.42, (1300, 420)), 0, 1, 1, 0)),
        (0.48, 1, wood(180, 0.2)),
    ),
    "ghost": lambda: mix(
        (0, 1, voice(0.85, (290, 470, 430, 300), _OO, _OH, _OO, vibrato=0.05)),
        (0, 0.3, air(0.85, (600, 1200, 500))),
    ),
    "disk": lambda: mix((0, 1, wood(1500, 0.04)), (0.03, 0.8, chime(0.06, 1568, 2093))),
    "yours": lambda: chime(0.14, 659, 988),
    "win": lambda: mix(
        (0, 1, chime(0.13, 523, 659, 784)),
        *[(0.46, 0.6, bell(pitch, 1.4)) for pitch in (523, 659, 784, 1047)],
    ),
    # The monsters, by their pictures: the bigger, the deeper.
    "monster-1": lambda: repeated(voice(0.1, (760, 980), _EE), 0, 0.13),
    "monster-1b": lambda: repeated(voice(0.06, (1250, 1050), _EE, _AH), 0, 0.08, 0.16, 0.24),
    "monster-1c": lambda: voice(0.45, (210, 250, 200, 240), _EE, vibrato=0.06),
    "monster-2": lambda: mix(
        (0, 0.7, repeated(air(0.07, 700, 1), 0, 0.1, 0.2)), (0.27, 1, voice(0.1, 1500, _EE))
    ),
    "monster-2b": lambda: voice(0.4, (420, 700, 430, 760, 520), _OO, _EE, vibrato=0.1),
    "monster-2c": lambda: repeated(voice(0.2, (400, 360), _OO), 0, 0.27),
    "monster-3": lambda: repeated(strike(tone(0.16, (220, 760), 2)), 0, 0.12, 0.27),
    "monster-3b": lambda: repeated(creak(0.17, (55, 80), 540), 0, 0.23),
    "monster-3c": lambda: shape(resonate(clicks(0.4, (30, 70)), 2700, 6), 0.5, 1, 0),
    "monster-4": lambda: shape(voice(0.55, (250, 190), _AH, _OO), *[1, 0.1] * 7),
    "monster-4b": lambda: voice(0.85, (260, 520, 500, 380), _AH, _OO, _OO),
    "monster-5": lambda: mix(
        (0, 1, voice(0.75, (85, 125, 95, 70), _OH, _AH, _OH, vibrato=0.08)),
        (0, 0.35, air(0.75, 1100, 1)),
    ),
}


def _wind(*pitches: float) -> Signal:
    gusts = resonate(noise(_LOOP_SECONDS + 1), pitches, 5)
    return shape(gusts, 0.5, 0.9, 0.4, 1, 0.6, 0.4, 0.8, 0.5, 0.9)


def _crickets() -> Signal:
    chirp = repeated(shape(tone(0.025, 4100), 0, 1, 0), 0, 0.04, 0.08)
    return mix((0, 1, _wind(300, 380, 320)), *[(t, 0.2, chirp) for t in (1.2, 1.8, 4.1, 4.7, 5.3)])


def _clock() -> Signal:
    ticks = [(second + 0.5, 0.6, wood(1300 - 250 * (second % 2), 0.04)) for second in range(8)]
    return mix((0, 1, _wind(260, 420, 300, 360)), *ticks)


def _attic() -> Signal:
    return mix((0, 1, _wind(420, 760, 520, 900, 440)), (3.6, 0.4, creak(0.9, (18, 45, 25), 480)))


_AMBIENCE = {"nachtwacht": _crickets, "haunting-house": _clock, "second-story": _attic}


def _effect(make: Callable[[], Signal], decibels: float) -> bytes:
    return wave_file(make(), decibels)


def _ambience(make: Callable[[], Signal]) -> bytes:
    return wave_file(loop(make(), _LOOP_SECONDS), _AMBIENT, fades=False)


def files() -> Files:
    renderers = {name: partial(_effect, make, _SOFT) for name, make in _SMALL.items()}
    renderers |= {name: partial(_effect, make, _LOUD) for name, make in _EVENTS.items()}
    renderers |= {f"ambience-{game}": partial(_ambience, make) for game, make in _AMBIENCE.items()}
    source = Path(__file__).read_bytes() + Path(synthesis.__file__).read_bytes()
    return {
        f"static/sound/{name}.wav": cache.cached(cache.digest(name, source), render)
        for name, render in renderers.items()
    }
