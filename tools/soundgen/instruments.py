"""The instruments, each a sum of partials."""

from collections.abc import Callable
from functools import cache

import numpy as np

from .signals import TAU, Samples, fade, times

RATE = 24000
HIGHEST_PARTIAL = 7000
LONGEST_RING = 7
STRIDE = 400

Partial = tuple[float, float, float]  # frequency, strength, and the seconds in which it falls by e


def frequency_of(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def sum_partials(partials: list[Partial], seconds: int) -> Samples:
    """A dying sine is the imaginary part of exp(z t). With t split into a coarse step and a fine
    one, that is a product, so the whole sum is one product of matrices."""
    frequency, strength, life = np.array([p for p in partials if p[0] < HIGHEST_PARTIAL]).T
    z = 1j * TAU * frequency - 1 / life
    coarse = strength * np.exp(np.outer(np.arange(0, seconds * RATE, STRIDE) / RATE, z))
    fine = np.exp(np.outer(z, np.arange(STRIDE) / RATE))
    return np.ravel((coarse @ fine).imag).astype(np.float32)


def struck(partials: list[Partial], attack: float) -> Samples:
    return fade(sum_partials(partials, LONGEST_RING), round(attack * RATE), RATE)


@cache
def piano(pitch: int) -> Samples:
    """Felt on stiff strings. Partials are pairs: a quick one, and a slow one that beats on it."""
    base = frequency_of(pitch)
    life = 2.6 * (220 / base) ** 0.4
    partials = []
    for n in range(1, 13):
        frequency = base * n * (1 + 0.00025 * (n * n - 1)) ** 0.5
        strength = n**-0.9 / (1 + (frequency / 1300) ** 2) * (0.35 + abs(np.sin(n * np.pi / 7.5)))
        partials.append((frequency, 0.75 * float(strength), life / (3 + n)))
        partials.append((frequency * 1.0006, 0.55 * float(strength), life / n**0.6))
    return struck(partials, 0.006)


@cache
def harp(pitch: int) -> Samples:
    base = frequency_of(pitch)
    life = 1.5 * (220 / base) ** 0.45
    strengths = [float(np.sin(n * np.pi * 0.28)) * 1.2 / n**1.5 for n in range(1, 11)]
    return struck([(base * n, s, life / n**0.9) for n, s in enumerate(strengths, 1)], 0.003)


@cache
def bell(pitch: int) -> Samples:
    """A celesta's bar."""
    base = frequency_of(pitch)
    shape = [(1, 0.55, 1.2), (1.002, 0.15, 1.9), (2, 0.1, 0.6), (4, 0.07, 0.25), (6.27, 0.02, 0.07)]
    return struck([(base * ratio, strength, life) for ratio, strength, life in shape], 0.003)


def flute(pitch: int, seconds: float) -> Samples:
    """Its vibrato grows as a note is held."""
    t = times(seconds + 0.18, RATE)
    waver = np.sin(TAU * 4.8 * t) * np.clip((t - 0.25) / 0.8, 0, 1)
    phase = TAU * frequency_of(pitch) * (t + waver * (0.003 / (TAU * 4.8)))
    tone = sum(s * np.sin(n * phase) for n, s in enumerate([0.36, 0.1, 0.045, 0.012], 1))
    return fade(tone * (1 + 0.07 * waver) * np.exp(-t / 6), RATE // 14, RATE // 4)


@cache
def _strings(pitch: int) -> Samples:
    partials = [
        (frequency_of(pitch) * detune * n, weight * strength, np.inf)
        for detune, weight in [(0.9975, 0.4), (1, 1), (1.003, 0.4)]
        for n, strength in enumerate([0.5, 0.2, 0.09, 0.035], 1)
    ]
    return sum_partials(partials, LONGEST_RING)


def pad(pitch: int, seconds: float) -> Samples:
    return fade(_strings(pitch)[: round((seconds + 0.7) * RATE)].copy(), RATE, RATE)


def damped(strike: Callable[[int], Samples], release: float) -> Callable[[int, float], Samples]:
    def play(pitch: int, seconds: float) -> Samples:
        held = strike(pitch)[: round((seconds + release) * RATE)]
        return fade(held.copy(), 0, round(release * RATE))

    return play


INSTRUMENTS: dict[str, Callable[[int, float], Samples]] = {
    "piano": damped(piano, 0.35),
    "harp": damped(harp, 0.5),
    "bell": damped(bell, 1.0),
    "flute": flute,
    "pad": pad,
}
