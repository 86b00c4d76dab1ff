"""Worlds that are larger than one machine: lazy xarray datasets, sweeps and pre-generation.

It needs ``pip install 'craton[dask]'``. Work runs on Dask's current scheduler, which is the newest
``distributed.Client`` if there is one. Workers need Craton, and the world's and packs' paths.

>>> import craton.dask
>>> land = craton.dask.open_seed(1, (-64, -64, 64, 64))
>>> land.blocks.shape, land.blocks.chunks[0]
((128, 256, 128), (64, 64))
>>> bool(craton.dask.mask(land, "bedrock").sel(y=0).all())
True
"""

from craton._base.extras import need

need("dask.array", "dask")
need("xarray", "dask")

from craton.dask._datasets import biome_names, mask, open_seed, open_world, states
from craton.dask._jobs import pregenerate, sweep

__all__ = ["biome_names", "mask", "open_seed", "open_world", "pregenerate", "states", "sweep"]
