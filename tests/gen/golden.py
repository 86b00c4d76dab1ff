"""The area whose hash defines generator version 1. Run as a script, it prints that hash."""

import craton
from support.land import digest

SEED = 2

# A change to this needs a new GENERATOR_VERSION, with the old one kept beside it.
GOLDEN = "414de44ea14e6913"

# The middle chunks of patches of 3 x 3, which together exercise every stage.
PATCHES = {
    "forest": (-126, -122),
    "taiga": (-123, -25),
    "jungle": (-126, 9),
    "savanna": (-126, -113),
    "desert": (-126, -91),
    "frozen_peaks": (-126, -50),
    "frozen_ocean": (-8, 103),
    "ocean": (-120, -101),
    "river": (-96, -73),
    "plains": (-124, 42),
    "ruin": (-115, -40),
    "tower": (-120, 41),
    "dungeon": (-121, -112),
    "cliffs": (-98, 64),
    "far_forest": (1812374, -68),
    "far_slopes": (1812384, -47),
}
CHUNKS = [(x + dx, z + dz) for x, z in PATCHES.values() for dx in (-1, 0, 1) for dz in (-1, 0, 1)]

if __name__ == "__main__":
    print(digest(craton.World.create(seed=SEED), CHUNKS))
