"""What music and effects share: samples, fades, filters and seeds."""

import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
TAU = 2 * np.pi


class SoundError(Exception):
    """A fault in a score or a recipe."""


def seeded(name: str) -> np.random.RandomState:
    """The older generator, since numpy promises that its numbers never change."""
    return np.random.RandomState(zlib.crc32(name.encode()))


def times(seconds: float, rate: int) -> Samples:
    return np.arange(round(seconds * rate), dtype=np.float32) / np.float32(rate)


@cache
def ramp(count: int) -> Samples:
    """From 0 to 1, with no corner at either end."""
    return np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2


def fade(samples: Samples, rise: int, fall: int) -> Samples:
    """Fades in and out over these numbers of frames, in place."""
    samples[..., :rise] *= ramp(rise)
    samples[..., samples.shape[-1] - fall :] *= ramp(fall)[::-1]
    return samples


def band_pass(samples: Samples, low: float, high: float, rate: int) -> Samples:
    """Falls away by 12 dB an octave on each side. It is causal, so nothing sounds early."""
    size = (len(samples) // 2048 + 2) * 2048
    s = 1j * np.fft.rfftfreq(size, 1 / rate).astype(np.float32)
    below, above = s / low, s / high
    response = below * below / ((below * (below + 2**0.5) + 1) * (above * (above + 2**0.5) + 1))
    passed = np.fft.irfft(np.fft.rfft(samples.astype(np.float32), size) * response)
    return passed[: len(samples)].astype(np.float32)


def with_peak(samples: Samples, peak: float) -> Samples:
    return samples * np.float32(peak / np.abs(samples).max())


def add_at(mix: Samples, start: int, samples: Samples) -> None:
    """Whatever would run past the mix's end is left out."""
    room = mix[start : start + len(samples)]
    room += samples[: len(room)]
