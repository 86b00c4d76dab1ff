"""`craton.testing`, with scenes of 4 or 32 cells a side."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from craton import World
from craton.testing import Scene, assert_blocks, assert_light, assert_picture

from ..cases import case, given, reference
from ..floors import INDEX

LEGEND = {"#": "stone", "t": "torch"}


@given("run")
def layers(is_large: bool) -> str:
    side = 32 if is_large else 4
    symbols = np.random.default_rng(1).choice(list("#t...."), (side, side, side))
    return "\n\n".join("\n".join(map(" ".join, layer)) for layer in symbols)


@given("run")
def scene(layers: str) -> Scene:
    return Scene(layers, LEGEND)


@given("call")
def void() -> Iterator[World]:
    with World.create(generator="void", threads=1) as world:
        yield world


@given("run")
def built(scene: Scene) -> Iterator[World]:
    with World.create(generator="void", threads=1) as world:
        scene.build(world)
        yield world


@given("run")
def levels(built: World, scene: Scene) -> Any:
    return built.block_light[tuple(slice(0, side) for side in scene.size)]


COMPARE = reference("numpy's array_equal", lambda levels: np.array_equal(levels, levels))

case(
    "Scene",
    lambda layers: Scene(layers, LEGEND),
    reference("str.replace", lambda layers: layers.replace(" ", "")),
)
case("Scene.size", lambda scene: scene.size, INDEX)
case(
    "Scene.build",
    lambda scene, void: scene.build(void),
    reference("numpy's copy", lambda scene: scene.symbols.copy()),
)
case("testing.assert_blocks", lambda built, scene: assert_blocks(built, scene), COMPARE)
case("testing.assert_light", lambda built, levels: assert_light(built, levels), COMPARE)
case(
    "testing.assert_picture",
    lambda picture: assert_picture(picture, picture),
    reference("numpy's array_equal", lambda picture: np.array_equal(picture, picture)),
)
