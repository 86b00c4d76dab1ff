"""From a score to the notes that are played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from .signals import SoundError

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
REST = "-"
BREATH = 0.07  # how much longer a section's last bar is


@dataclass
class Note:
    instrument: str
    pitch: int  # as MIDI counts
    start: float  # beats within a bar, and then seconds within a piece
    length: float
    strength: float


def read_pitch(name: str, key: list[str]) -> int:
    match = re.fullmatch(r"(([A-G])([#b]?))(\d)", name)
    if not match or match[1] not in key:
        raise SoundError(f"{name} is not a note of the key")
    return 12 * (int(match[4]) + 1) + SEMITONES[match[2]] + {"#": 1, "b": -1, "": 0}[match[3]]


def accompany(chord: list[int], part: dict[str, Any], beats: int) -> Iterator[Note]:
    """The figure divides the bar evenly, and names the chord's notes from the bass up."""
    steps = part["figure"].split()
    for index, step in enumerate(steps):
        start = index * beats / len(steps)
        for order, digit in enumerate("" if step == REST else step):
            strength = (0.55 if digit == "0" else 0.36) / len(step) ** 0.3
            rolled = start + 0.03 * order
            yield Note(part["backing"], chord[int(digit)], rolled, beats - rolled, strength)
    if part.get("pad"):
        yield from (Note("pad", pitch, 0, beats, 0.06) for pitch in chord[2:])


def sing(bar: str, part: dict[str, Any], beats: int, key: list[str]) -> Iterator[Note]:
    start = 0.0
    for word in bar.split():
        name, _, count = word.partition(":")
        length = float(count)
        if name != REST:
            pitch = read_pitch(name, key)
            yield Note(part["lead"], pitch, start, length, 0.9 if start == 0 else 0.8)
            if "halo" in part and length >= 1.5:
                yield Note(part["halo"], pitch + 12, start, length, 0.2)
        start += length
    if start != beats:
        raise SoundError(f"the bar '{bar.strip()}' has {start:g} beats, not {beats}")


def bars_of(part: dict[str, Any], score: dict[str, Any]) -> list[list[Note]]:
    section, key, beats = score["sections"][part["section"]], score["key"].split(), score["beats"]
    chords = [[read_pitch(n, key) for n in bar.split()] for bar in section["chords"].split("|")]
    bars = [list(accompany(chord, part, beats)) for chord in chords]
    if "lead" in part:
        melody = section["melody"].split("|")
        if len(melody) != len(bars):
            raise SoundError(f"{part['section']} has {len(bars)} chords for {len(melody)} bars")
        for notes, bar in zip(bars, melody, strict=True):
            notes.extend(sing(bar, part, beats, key))
    return bars


def perform(score: dict[str, Any], random: np.random.RandomState) -> list[Note]:
    """As a player would: each section swells and eases, and no two notes fall quite alike."""
    played: list[Note] = []
    last_bar: list[Note] = []
    clock = 0.0
    for part in score["form"]:
        bars = bars_of(part, score)
        for index, last_bar in enumerate(bars, 1):
            ease = part.get("slowing", 0) * index / len(bars) + BREATH * (index == len(bars))
            beat = 60 / score["tempo"] * (1 + ease)
            swell = 0.88 + 0.12 * float(np.sin(np.pi * (index - 0.5) / len(bars)))
            for note in last_bar:
                note.start = clock + note.start * beat + random.uniform(0, 0.014)
                note.length *= beat
                note.strength *= part.get("level", 1) * swell * random.uniform(0.9, 1.1)
            played += last_bar
            clock += score["beats"] * beat
    for note in last_bar:
        note.length += 2.5
    return played
