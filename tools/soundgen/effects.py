"""Effects: layers of ringing, noise, grit and bubbles, drawn afresh for each take."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .signals import TAU, Samples, add_at, band_pass, fade, seeded, times, with_peak

RATE = 32000
TAKES = 4
CRACK_FRAMES = 8
LEAD_IN = 320  # silent frames, since the encoder smears an attack back in time
ONE_TOUCH = [[0, 1, 1, 1]]
LOUDEST_RMS = 0.2  # of the peak, over the loudest tenth of a second


@dataclass
class Touch:
    """One contact. Each kind of layer is a method, whose arguments are its keys in a recipe."""

    random: np.random.RandomState
    seconds: float
    pitch: float
    stretch: float

    def ring(self, modes: list[float], decay: float) -> Samples:
        """A struck body, whose higher modes are weaker and die sooner."""
        t = times(self.seconds, RATE)
        sound = np.zeros_like(t)
        for index, mode in enumerate(modes):
            frequency = mode * self.pitch * self.random.uniform(0.94, 1.06)
            strength = self.random.uniform(0.6, 1) / (1 + index / 2)
            life = decay * self.stretch / (1 + index / 3)
            sound += strength * np.sin(TAU * frequency * t) * np.exp(-t / life)
        return fade(sound, RATE // 2000, 0)

    def tone(self, partials: list[float], decay: float) -> Samples:
        """Like a ring, but the same in every take, so that several make a tune or a chord."""
        t = times(self.seconds, RATE)
        sound = np.zeros_like(t)
        for index, frequency in enumerate(partials):
            life = decay / (1 + index / 2)
            sound += np.sin(TAU * frequency * t) * np.exp(-t / life) / (1 + index)
        return fade(sound, RATE // 500, 0)

    def glide(self, pitches: list[float], decay: float) -> Samples:
        """A note that slides from the first pitch towards the second as it dies."""
        t = times(self.seconds, RATE)
        envelope = np.exp(-t / (decay * self.stretch))
        frequency = self.pitch * (pitches[1] + (pitches[0] - pitches[1]) * envelope)
        phase = TAU * np.cumsum(frequency, dtype=np.float64) / RATE
        return fade((np.sin(phase) * envelope).astype(np.float32), RATE // 500, 0)

    def hiss(self, band: list[float], decay: float, attack: float = 0.001) -> Samples:
        t = times(self.seconds, RATE) / self.stretch
        envelope = np.minimum(t / attack, 1) * np.exp(-np.maximum(t - attack, 0) / decay)
        return self._filtered(self.random.standard_normal(len(t)) * envelope, band)

    def grit(self, band: list[float], count: int, spread: float) -> Samples:
        """Tiny cracks, which thin out and weaken."""
        cracks = np.zeros_like(times(self.seconds, RATE))
        for start, strength in self._scatter(count, spread):
            add_at(cracks, start, self.random.normal(0, strength, CRACK_FRAMES).astype(np.float32))
        return self._filtered(cracks, band)

    def creak(self, band: list[float], rate: list[float], length: float) -> Samples:
        """Sticking and slipping, at a rate that glides from the first to the second."""
        slips = np.zeros_like(times(self.seconds, RATE))
        progress = 0.0
        while progress < 1:
            start = round(progress * length * self.stretch * RATE)
            slips[start : start + 1] = np.sin(np.pi * progress) * self.random.uniform(0.5, 1)
            gap = self.random.uniform(0.8, 1.2) / np.interp(progress, [0, 1], rate)
            progress += gap / length
        return self._filtered(self._filtered(slips, band), band)

    def bubbles(self, band: list[float], count: int, spread: float) -> Samples:
        """A bubble's note rises as it nears the surface."""
        return self._pings(band, count, spread, cycles=12, rise=0.12)

    def shards(self, band: list[float], count: int, spread: float) -> Samples:
        return self._pings(band, count, spread, cycles=110, rise=0)

    def _pings(
        self, band: list[float], count: int, spread: float, cycles: float, rise: float
    ) -> Samples:
        sound = np.zeros_like(times(self.seconds, RATE))
        for start, strength in self._scatter(count, spread):
            frequency = self.pitch * band[0] * (band[1] / band[0]) ** self.random.uniform()
            life = cycles / frequency
            age = times(7 * life, RATE) / life
            ping = np.sin(TAU * cycles * age * (1 + rise * age / 2)) * np.exp(-age)
            add_at(sound, start, strength * fade(ping, RATE // 2000, RATE // 500))
        return sound

    def _scatter(self, count: int, spread: float) -> Iterator[tuple[int, float]]:
        delays = self.random.gamma(1.5, 0.67, count)
        starts = np.rint(delays * spread * self.stretch * RATE).astype(int)
        strengths = self.random.uniform(0.3, 1, count) * np.exp(-delays / 2)
        return zip(starts.tolist(), strengths.tolist(), strict=True)

    def _filtered(self, samples: Samples, band: list[float]) -> Samples:
        return band_pass(samples, band[0] * self.pitch, band[1] * self.pitch, RATE)


def make_take(recipe: dict[str, Any], random: np.random.RandomState) -> Samples:
    take = np.zeros_like(times(recipe["length"], RATE))
    for start, strength, pitch, stretch in recipe.get("touches", ONE_TOUCH):
        start *= random.uniform(0.8, 1.2)
        touch = Touch(random, recipe["length"] - start, pitch * random.uniform(0.95, 1.05), stretch)
        for layer in recipe["layers"]:
            ((kind, settings),) = layer.items()
            settings = dict(settings)
            at, gain = settings.pop("at", 0), settings.pop("gain", 1)
            sound = with_peak(getattr(touch, kind)(**settings), gain * strength)
            add_at(take, round((start + at) * RATE), sound)
    take = with_peak(band_pass(take, 45, 11000, RATE), recipe["peak"])
    return np.pad(fade(even_out(take, recipe["peak"]), RATE // 2000, len(take) // 4), (LEAD_IN, 0))


def even_out(take: Samples, peak: float) -> Samples:
    """A sustained sound is louder than a tick of the same peak, so it is turned down."""
    energy = np.cumsum(take.astype(np.float64) ** 2)
    window = min(RATE // 10, len(take) - 1)
    rms = ((energy[window:] - energy[:-window]).max() / window) ** 0.5
    return take * np.float32(min(1, LOUDEST_RMS * peak / rms))


def make_effects(source: dict[str, Any]) -> dict[str, list[Samples]]:
    """Every sound's takes, by names such as "wood.step" and "splash"."""
    recipes = {
        f"{material}.{name}": {**gesture, "layers": layers}
        for material, layers in source["materials"].items()
        for name, gesture in source["gestures"].items()
    } | source["sounds"]
    return {
        name: [make_take(recipe, seeded(f"{name} {n}")) for n in range(recipe.get("takes", TAKES))]
        for name, recipe in recipes.items()
    }
