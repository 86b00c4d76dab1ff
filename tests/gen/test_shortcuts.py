"""The generator skips work that bounds prove needless. That must not change a block."""

import pytest

import craton
from support import square
from support.land import digest

FINE_CAVES = {
    "tunnels_a": {"wavelength": 30, "vertical_wavelength": 9, "octaves": 2},
    "tunnels_b": {"wavelength": 30, "vertical_wavelength": 14},
    "caverns": {"wavelength": 20, "vertical_wavelength": 12, "octaves": 3},
    "cave_walls": {"wavelength": 2},
}
STEEP_CAVERNS = [[y, 0.3 if y % 2 else 3] for y in range(20, 30)]
ORES = {
    "pockets": {"block": "gold_block", "y": [-99, 300], "per_section": 2.5, "radius": 8},
    "specks": {"block": "air", "y": [3, 77], "per_section": 9.9, "radius": 1},
    "veins": {"block": "glowstone", "y": [-9, 37], "per_section": 64, "steps": 64},
}

# The hashes are from an implementation of version 1 that works out every cell in full.
CASES = {
    "fine caves": ({"noise": FINE_CAVES}, "f2f5ea87b0cc3176"),
    "steep caverns": ({"caves": {"caverns": STEEP_CAVERNS, "roughness": 4}}, "a8050ec6c27332ad"),
    "tall caves": ({"terrain": {"elevation": 200}, "caves": {"highest": 300}}, "ff479881c37c8f15"),
    "crowded ores": ({"ores": ORES}, "7087f6fba15b196a"),
    "one rock": ({"ores": ORES, "terrain": {"deep_rock": "stone"}}, "3ee6cb428a35ad78"),
    "a sea of rock": (
        {"ores": ORES, "terrain": {"water": "stone", "sea_level": 120}},
        "07bd8398cd1a45f6",
    ),
    "small biomes": (
        {"noise": {name: {"wavelength": 60} for name in ("temperature", "erosion", "continents")}},
        "ade511c0d349d592",
    ),
}


def hash_of(settings):
    return digest(craton.World.create(seed=3, settings=settings), square(-1, 1))


@pytest.mark.parametrize("case", CASES)
def test_unusual_settings_keep_their_hashes(each_kernel, case):
    settings, expected = CASES[case]
    assert hash_of(settings) == expected
