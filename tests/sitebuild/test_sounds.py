"""Nobody has listened to the sounds, so they are measured."""

import re
import wave
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest

from gloaming.games import GAMES
from gloaming.nachtwacht.text.monsters import MONSTERS
from sitebuild import ROOT, sounds
from sitebuild.synthesis import RATE


@pytest.fixture(scope="module")
def signals():
    def read(data):
        with wave.open(BytesIO(data)) as file:
            return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767

    return {path.split("/")[-1][:-4]: read(data) for path, data in sounds.files().items()}


@pytest.fixture(scope="module")
def effects(signals):
    return {name: signal for name, signal in signals.items() if "ambience" not in name}


def loudness(signal):
    window = RATE // 20
    return 10 * np.log10(np.convolve(signal**2, np.ones(window) / window).max())


def energy_below(signal, *pitches):
    power = np.abs(np.fft.rfft(signal)) ** 2
    return np.interp(pitches, np.fft.rfftfreq(len(signal), 1 / RATE), power.cumsum() / power.sum())


def test_every_sound_that_the_page_names_is_made(signals):
    code = "".join(path.read_text("utf-8") for path in ROOT.glob("py/gloaming/**/*.py"))
    named = set(re.findall(r'sound(?:\.play)?\("([\w-]+)"', code))
    assert len(named) > 4
    named |= {monster.picture for monster in MONSTERS} | {f"ambience-{game}" for game in GAMES}
    assert named <= signals.keys()


def test_an_effect_is_short_and_even_and_neither_clips_nor_clicks(effects):
    for name, signal in effects.items():
        assert 0.04 <= len(signal) / RATE <= 2, name
        assert -28 <= loudness(signal) <= -19, name
        assert np.abs(signal).max() <= 0.81 and signal[0] == signal[-1] == 0, name


def test_a_phones_speaker_can_play_each_sound_and_none_is_shrill(signals):
    for name, signal in signals.items():
        too_deep, not_shrill = energy_below(signal, 200, 5000)
        assert too_deep < 0.6 and not_shrill > 0.8, name


def test_an_ambience_lies_far_below_the_effects_and_has_no_seam(signals, effects):
    for game in GAMES:
        signal = signals[f"ambience-{game}"]
        assert loudness(signal) < min(map(loudness, effects.values())) - 10
        assert abs(signal[0] - signal[-1]) < 3 * np.diff(signal).std()


def test_any_two_effects_differ_in_spectrum_or_in_length(effects):
    bands = np.geomspace(100, 7000, 24)
    spectra = {
        name: np.array([energy_below(third, *bands) for third in np.array_split(signal, 3)])
        for name, signal in effects.items()
    }
    for one, other in combinations(effects, 2):
        lengths = sorted([len(effects[one]), len(effects[other])])
        is_alike = np.abs(spectra[one] - spectra[other]).max() < 0.2
        assert not is_alike or lengths[1] > 1.3 * lengths[0], (one, other)
