"""Plays a score in a hall."""

from functools import cache
from typing import Any

import numpy as np

from .instruments import INSTRUMENTS, RATE
from .score import perform
from .signals import Samples, add_at, band_pass, fade, seeded, times, with_peak

PEAK = 0.85  # leaves room for the encoder's overshoot
HALL_SECONDS = 2.7
HALL_GAIN = 0.42
BLOCK = 1 << 18


@cache
def hall() -> Samples:
    """An impulse response for each ear: noise that dies away, the treble first."""
    t = times(HALL_SECONDS, RATE)
    random = seeded("hall")
    ears = np.zeros((2, len(t)), np.float32)
    for ear in ears:
        for low, high, life in (140, 700, 0.46), (700, 2400, 0.36), (2400, 6000, 0.2):
            ear += band_pass(random.standard_normal(len(t)) * np.exp(-t / life), low, high, RATE)
        fade(ear, RATE // 25, RATE // 2)
        # So that it answers the melody's register at the strength with which it was played.
        response = np.abs(np.fft.rfft(ear))[round(200 * HALL_SECONDS) : round(1200 * HALL_SECONDS)]
        ear /= np.sqrt(np.mean(response**2))
    return ears


def add_hall(mix: Samples) -> None:
    spectra = np.fft.rfft(hall() * HALL_GAIN, BLOCK)
    dry = (mix[0] + mix[1]) / 2
    hop = BLOCK - hall().shape[1]
    for start in range(0, len(dry), hop):
        echoes = np.fft.irfft(np.fft.rfft(dry[start : start + hop], BLOCK) * spectra)
        for channel, echo in zip(mix, echoes, strict=True):
            add_at(channel, start, echo)


def make_piece(name: str, score: dict[str, Any]) -> Samples:
    """The left channel and the right. Low notes sit a little to the left, as at a piano."""
    notes = perform(score, seeded(name))
    seconds = max(note.start + note.length for note in notes) + HALL_SECONDS
    mix = np.zeros((2, round(seconds * RATE)), np.float32)
    for note in notes:
        sound = INSTRUMENTS[note.instrument](note.pitch, note.length)
        angle = np.pi / 4 + np.clip((note.pitch - 62) / 90, -0.25, 0.25)
        for channel, share in zip(mix, (np.cos(angle), np.sin(angle)), strict=True):
            add_at(channel, round(note.start * RATE), sound * np.float32(note.strength * share))
    add_hall(mix)
    return fade(with_peak(mix, PEAK), RATE // 100, RATE)
