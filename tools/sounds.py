"""Synthesises the game's sounds into assets/sounds/: ``python -m tools.sounds``."""

from __future__ import annotations

import wave

import numpy as np
from numpy.typing import NDArray

from tractor_desktop.ui.look.sounds import Sound

RATE = 22_050
Samples = NDArray[np.float64]


def _seconds(length: float) -> Samples:
    return np.arange(round(length * RATE)) / RATE


def _envelope(length: float, attack: float, decay: float) -> Samples:
    """Rise, die away, and end at exactly zero, since a cut-off wave clicks."""
    time = _seconds(length)
    swell: Samples = (1 - np.exp(-time / attack)) * np.exp(-time / decay)
    return swell * np.linspace(1, 0, len(time)) ** 0.5


def _rustle(length: float, pitch: float, attack: float, decay: float) -> Samples:
    """Make the sound of card on cloth: noise, in a band of about two octaves."""
    count = len(_seconds(length))
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).standard_normal(count))
    octaves = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return _at_peak(noise * _envelope(length, attack, decay), 1)


def _mallet(note: int, length: float = 0.5) -> Samples:
    """Strike a wooden bar. The note is a MIDI number, so 69 is the A of 440 Hz."""
    phase = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * _seconds(length)
    partials = ((1, 1.0, 4), (2, 0.12, 7), (4, 0.16, 18))
    struck: Samples = np.sum(
        [
            strength * np.sin(multiple * phase) * _envelope(length, 0.003, length / damping)
            for multiple, strength, damping in partials
        ],
        axis=0,
    )
    return struck


def _mix(*parts: tuple[float, Samples]) -> Samples:
    """Lay sounds over each other, each starting at its own second."""
    starts = [round(start * RATE) for start, _ in parts]
    mixed = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mixed[start : start + len(part)] += part
    return mixed


def _tune(step: float, *notes: int) -> Samples:
    return _mix(*((step * place, _mallet(note)) for place, note in enumerate(notes)))


def _at_peak(samples: Samples, peak: float) -> Samples:
    return samples * (peak / float(np.abs(samples).max()))


def synthesise(sound: Sound) -> Samples:
    """The more often a sound is heard, the quieter it is. The notes are all of C major."""
    landing = _mix((0, _rustle(0.09, 1800, 0.002, 0.016)), (0.004, 0.7 * _mallet(48, 0.08)))
    samples, peak = {
        Sound.DEAL: (_rustle(0.06, 3000, 0.008, 0.012), 0.10),
        Sound.SELECT: (_rustle(0.03, 2200, 0.0007, 0.005), 0.12),
        Sound.PLAY: (landing, 0.26),
        Sound.SWEEP: (_rustle(0.3, 1400, 0.2, 0.09), 0.11),
        Sound.DECLARE: (_tune(0.09, 67, 74), 0.24),
        Sound.RUFF: (_mix((0, landing), (0.02, 0.6 * _tune(0.05, 55, 67, 79))), 0.28),
        Sound.REFUSE: (_mix((0, _mallet(53, 0.14)), (0.1, _mallet(52, 0.2))), 0.24),
        Sound.YOUR_TURN: (_mallet(76, 0.4), 0.12),
        Sound.ROUND_WON: (_tune(0.11, 64, 67, 72, 76), 0.28),
        Sound.ROUND_LOST: (_tune(0.18, 64, 60, 57), 0.22),
        Sound.LEVEL_UP: (_tune(0.065, 72, 74, 76, 79, 84), 0.24),
    }[sound]
    return _at_peak(samples, peak)


if __name__ == "__main__":
    for each in Sound:
        each.path.parent.mkdir(exist_ok=True)
        with wave.open(str(each.path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(synthesise(each) * 32767).astype("<i2").tobytes())
