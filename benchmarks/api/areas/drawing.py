"""Maps, rendered pictures, meshes and models."""

import operator
import pickle

from craton import Mesh, Picture, World

from ..cases import case, given, reference
from ..floors import COPY_RESULT, INDEX, INFLATE, SCAN_WORLD, WRITE, deflate
from ..inputs import Box, Chunks

MESH_ARRAYS = (
    *("positions", "uvs", "sky_light", "block_light", "occlusion"),
    *("facings", "layers", "textures", "tints"),
)


@given("run")
def camera(x: int, y: int, z: int) -> tuple[float, ...]:
    return x, y + 20, z, 135, 30


@given("run")
def resolution(is_large: bool) -> tuple[int, int]:
    return (640, 360) if is_large else (64, 64)


@given("run")
def picture(world: World, is_large: bool) -> Picture:
    return world.map(scale=8 if is_large else 1)


@given("run")
def picture_bytes(picture: Picture) -> list[bytes]:
    return [picture.tobytes()]


@given("call")
def mesh(world: World, chunks: Chunks) -> Mesh:
    return world.mesh(chunks)


@given("run")
def kept_mesh(world: World, chunks: Chunks) -> Mesh:
    return world.mesh(chunks)


@given("run")
def texture(kept_mesh: Mesh) -> str:
    return str(kept_mesh.textures[0])


@given("run")
def cube_blocks(world: World, cube: Box) -> object:
    return world.blocks[cube]


MESHING = reference("meshing", lambda world, chunks: world.mesh(chunks))
SCAN_CUBE = reference("numpy's max", lambda cube_blocks: cube_blocks.max())
MESH_CUBE = reference("meshing", lambda world, cube: world.mesh_box(cube))
DEFLATE_PICTURE = reference("deflating", lambda picture_bytes: deflate(picture_bytes))

for by in ("block", "biome", "height", "light"):
    case(f"World.map: by {by}", lambda world, by=by: world.map(by=by), COPY_RESULT)
case("World.map: from files", lambda unread: unread.map(), INFLATE)
case(
    "World.cross_section",
    lambda world, whole, z: world.cross_section((whole[0], whole[1], z)),
    COPY_RESULT,
)
case("Picture.save", lambda picture, out: picture.save(out / "a.png"), DEFLATE_PICTURE + WRITE)
case("Picture: in a notebook", lambda picture: picture._repr_png_(), DEFLATE_PICTURE)
case("Picture: pickled", lambda picture: pickle.loads(pickle.dumps(picture)), COPY_RESULT)

# Python has no OpenGL to compare with, so these floors leave the drawing itself out.
case(
    "World.render",
    lambda unedited, camera, resolution: unedited.render(camera, resolution),
    MESHING + COPY_RESULT,
)
case("World.render: one pixel again", lambda world, camera: world.render(camera, (1, 1)), MESHING)
case(
    "World.render: one pixel, turned",
    lambda world, camera, seeds: world.render((*camera[:3], next(seeds), 30), (1, 1)),
    MESHING,
)
case(
    "World.render_isometric",
    lambda world, cube, resolution: world.render_isometric(cube, resolution),
    MESH_CUBE + COPY_RESULT,
)

case("World.mesh", lambda world, chunks: world.mesh(chunks), SCAN_WORLD)
case("World.mesh_box", lambda world, cube: world.mesh_box(cube), SCAN_CUBE)
case("Mesh.quad_count", lambda kept_mesh: kept_mesh.quad_count, INDEX)
case("Mesh.texture", lambda kept_mesh, texture: kept_mesh.texture(texture), COPY_RESULT)
for name in MESH_ARRAYS:
    case(
        f"Mesh.{name}", lambda mesh, get=operator.attrgetter(name): get(mesh), COPY_RESULT, MESHING
    )
case(
    "World.export: glTF",
    lambda world, cube, out: world.export(out / "a.glb", cube),
    MESH_CUBE + WRITE,
)
