"""For tests of the engine, and of packs and worlds: scenes as text, and assertions that explain.

The fixtures are in ``craton.testing.plugin``, which pytest loads by itself.

>>> world = craton.World.create(generator="void")
>>> scene = Scene("# t . . #", {"#": "stone", "t": "torch"})
>>> scene.build(world, at=(0, 0, 0))
>>> assert_blocks(world, scene)
>>> assert_light(world, "0 e d c 0")
"""

from craton.testing._assertions import assert_blocks, assert_light
from craton.testing._pictures import assert_picture
from craton.testing._scene import Scene

__all__ = ["Scene", "assert_blocks", "assert_light", "assert_picture"]
