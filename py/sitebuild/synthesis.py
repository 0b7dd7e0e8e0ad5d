"""A small synthesiser. A signal is a list of samples, and a curve is a list of values over it."""

import math
from array import array
from collections.abc import Sequence
from io import BytesIO
from random import Random
from wave import open as open_wave

RATE = 16_000
Signal = list[float]
Curve = float | Sequence[float]  # A value, or values at even times with straight lines between.

_LOUDNESS_WINDOW = RATE // 20
_HIGHEST_PEAK = 0.8


def _along(curve: Curve, count: int) -> Signal:
    if not isinstance(curve, Sequence):
        return [curve] * count
    places = (divmod(index * (len(curve) - 1) / count, 1) for index in range(count))
    return [curve[int(at)] * (1 - part) + curve[int(at) + 1] * part for at, part in places]


def noise(seconds: float, seed: int = 0) -> Signal:
    random = Random(seed).random
    return [2 * random() - 1 for _sample in range(int(seconds * RATE))]


def tone(seconds: float, pitch: Curve, overtones: int = 1, vibrato: float = 0) -> Signal:
    """A sine; or, with many overtones, a buzz like that of a throat."""
    signal, phase = [], 0.0
    for index, hertz in enumerate(_along(pitch, int(seconds * RATE))):
        phase += math.tau * hertz * (1 + vibrato * math.sin(index * math.tau * 7 / RATE)) / RATE
        audible = range(1, min(overtones, int(RATE / 2.2 / hertz)) + 1)
        signal.append(sum(math.sin(phase * number) / number for number in audible))
    return signal


def clicks(seconds: float, per_second: Curve, seed: int = 0) -> Signal:
    """Uneven ones, as of wood that sticks and slips."""
    random, signal, due = Random(seed).random, [], 0.0
    for rate in _along(per_second, int(seconds * RATE)):
        due -= rate / RATE
        signal.append(0.5 + random() if due <= 0 else 0)
        due += (0.85 + 0.3 * random()) * (due <= 0)
    return signal


def resonate(signal: Signal, pitch: Curve, sharpness: float) -> Signal:
    """A band-pass filter."""
    low = band = 0.0
    filtered = []
    for sample, hertz in zip(signal, _along(pitch, len(signal)), strict=True):
        gain = math.tan(math.pi * hertz / RATE)
        middle = (band + gain * (sample - low)) / (1 + gain * (gain + 1 / sharpness))
        band, low = 2 * middle - band, low + 2 * gain * middle
        filtered.append(middle / sharpness)
    return filtered


def shape(signal: Signal, *levels: float) -> Signal:
    return [a * b for a, b in zip(signal, _along(levels, len(signal)), strict=True)]


def strike(signal: Signal) -> Signal:
    """It begins at once, and dies away by its end."""
    count = len(signal)
    return [s * min(1, at / 24) * math.exp(-6 * at / count) for at, s in enumerate(signal)]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Each part is its start in seconds, its peak, and its signal."""
    mixed = [0.0] * max(int(start * RATE) + len(signal) for start, _peak, signal in parts)
    for start, peak, signal in parts:
        gain = peak / max(map(abs, signal))
        for index, sample in enumerate(signal, int(start * RATE)):
            mixed[index] += gain * sample
    return mixed


def loop(signal: Signal, seconds: float) -> Signal:
    """What lies beyond that length fades out over the start, so that there is no seam."""
    count = int(seconds * RATE)
    looped, tail = signal[:count], signal[count:]
    for index, sample in enumerate(tail):
        angle = math.pi / 2 * index / len(tail)
        looped[index] = looped[index] * math.sin(angle) + sample * math.cos(angle)
    return looped


def wave_file(signal: Signal, decibels: float, fades: bool = True) -> bytes:
    """At that loudness in its loudest twentieth of a second, or less if it would clip."""
    if fades:
        signal = [s * min(1, (len(signal) - 1 - at) / 160, at / 8) for at, s in enumerate(signal)]
    starts = range(0, len(signal), _LOUDNESS_WINDOW // 4)
    power = max(sum(s * s for s in signal[at : at + _LOUDNESS_WINDOW]) for at in starts)
    wanted = 10 ** (decibels / 20) / math.sqrt(power / _LOUDNESS_WINDOW)
    gain = 32767 * min(wanted, _HIGHEST_PEAK / max(map(abs, signal)))
    file = BytesIO()
    with open_wave(file, "wb") as wave:
        wave.setparams((1, 2, RATE, 0, "NONE", ""))
        wave.writeframes(array("h", [round(gain * sample) for sample in signal]).tobytes())
    return file.getvalue()
