import numpy as np
import pytest

import craton
from support import alpha
from support.packs import cube_block, write_pack
from support.pictures import counts, look, towards

PLAIN = {"shadows": False, "antialiasing": False}


def same_without_culling(world, camera, **options):
    """The picture, and the share of the quads that culling left."""
    everything = look(world, camera, culling=False, **options)
    quads = counts(world).quads
    assert np.array_equal(look(world, camera, **options), everything), camera
    return everything, counts(world).quads / quads


@pytest.fixture(scope="module")
def land():
    with craton.World.create(seed=2) as world:
        yield world


@pytest.mark.parametrize(
    "camera", [(0, 110, 0, 30, 25), (16, 80, 16, 180, 0), (-3, 30, 9, 250, -70), (0, 400, 0, 0, 90)]
)
def test_culling_changes_no_pixel(land, camera):
    picture, share = same_without_culling(land, camera, time=3000, distance=3, shadow_size=256)
    assert picture.std(axis=(0, 1)).max() > 2
    assert share < 0.7


def test_culling_changes_no_pixel_under_water():
    picture, _ = same_without_culling(craton.World.create(seed=1), (345, 62, -140, 270, 15))
    assert picture[..., 2].mean() > 2 * picture[..., 0].mean()


@pytest.mark.parametrize("seed", [1, 2])
def test_culling_changes_no_pixel_in_a_maze_of_shafts(world, seed):
    """Straight shafts through rock, each of which is visible only along its length."""
    random = np.random.default_rng(seed)
    ids = [world.states.id(f"test:{name}") for name in ("red", "green", "blue")]
    x, y, z = np.indices((64, 64, 64))
    rock = np.choose((x // 5 + y // 3 + z // 7) % 3, ids).astype(np.uint16)
    shafts = [random.uniform(2, 62, (2, 3)) for _ in range(12)]
    for start, end in shafts:
        for i, j, k in np.linspace(start, end, 120).astype(int):
            rock[i - 1 : i + 2, j - 1 : j + 2, k - 1 : k + 2] = 0
    world.blocks[-32:32, 0:64, -32:32] = rock
    shares = []
    for start, end in shafts[:6]:
        camera = towards(start - (32, 0, 32), end - start)
        options = PLAIN | {"distance": 5, "fov": 40, "debug": "wireframe", "fog": False}
        shares.append(same_without_culling(world, camera, **options)[1])
    assert np.mean(shares) < 0.3


@pytest.mark.parametrize("camera", [(0, -30, 0, 10, -60), (5, 8, 5, 40, -20), (0, 90, 0, 0, 0)])
@pytest.mark.parametrize("fov", [20, 170])
def test_culling_changes_no_pixel_below_the_world_or_in_rock(land, camera, fov):
    same_without_culling(land, camera, fov=fov, preset="low", fog=False)


def rock_with_a_cave(world):
    """The cave has thousands of faces, and two sections of rock lie between it and the air."""
    x, y, z = np.indices((16, 16, 16))
    world.blocks[-64:64, 0:64, -64:64] = "stone"
    world.blocks[0:16, 16:32, 0:16] = (x + y + z) % 2 * world.states.id("glowstone")


def test_a_cave_is_drawn_only_once_it_can_be_seen_into(void):
    rock_with_a_cave(void)
    camera = (8.5, 70, 8.5, 0, 90)
    look(void, camera, fov=10, **PLAIN)
    sealed = counts(void).quads
    void.blocks[8, 31:64, 8] = "air"
    picture, _ = same_without_culling(void, camera, fov=10, **PLAIN)
    assert sealed < 1000 < 5000 < counts(void).quads
    assert picture[32, 48, 0] > 80


def test_an_opaque_block_with_holes_lets_sight_into_the_rock(tmp_path):
    pack = write_pack(tmp_path, cube_block("sieve", np.eye(16)[..., None] * (255, 0, 0, 255)))
    world = craton.World.create(generator="void", packs=[pack])
    assert "opaque: false" in world.pack_findings()[0].message
    rock_with_a_cave(world)
    world.blocks[6:11, 63, 6:11] = "test:sieve"
    picture, _ = same_without_culling(world, (8.5, 70, 8.5, 0, 90), fov=10, **PLAIN)
    assert (picture[..., 0] > picture[..., 2] + 20).mean() > 0.5


def test_culling_changes_no_pixel_at_the_edge_of_an_old_world(tmp_path):
    for x in (0, 2):
        alpha.write_chunk(tmp_path, x, 0, alpha.stone_ground())
    world = craton.World.open(tmp_path)
    picture, _ = same_without_culling(world, (-9, 40, -12, -50, 0), distance=4, fog=False, **PLAIN)
    assert picture.std() > 20


def test_far_leaves_are_drawn_without_their_insides_and_far_plants_not_at_all(void):
    void.blocks[0:8, 70:78, 30:38] = "oak_leaves"
    void.blocks[0:4, 78, 30:34] = "poppy"

    def quads(**settings):
        look(void, (4, 80, 0, 0, 0), distance=3, culling=False, **PLAIN, **settings)
        return counts(void).quads

    assert quads() == 6 * 8**3 + 4 * 16
    assert quads(leaf_distance=8) == 6 * 8**2 + 4 * 16
    assert quads(leaf_distance=8, plant_distance=8) == 6 * 8**2
    assert quads(leaf_distance=8, plant_distance=8, detail_distance=8) < 6 * 8


def test_merged_faces_look_like_those_that_they_replace(void):
    void.blocks[-12:12, 60, -12:12] = "bricks"
    void.blocks[-12:-5, 70:75, -6:3] = "bookshelf"
    void.blocks[4:11, 70:76, -6:3] = "oak_log[axis=x]"
    void.blocks[-3:2, 70:74, -6:3] = "furnace[facing=east]"
    for camera in [(20, 90, 20, 135, 35), (-20, 63, -20, -45, -15)]:
        options = {"size": (400, 300), "preset": "low", "leaf_distance": 0, "distance": 4}
        whole = look(void, camera, detail_distance=1024, **options)
        quads = counts(void).quads
        merged = look(void, camera, detail_distance=0, **options)
        assert counts(void).quads < quads / 5
        assert (np.abs(merged - whole).max(axis=2) > 25).mean() < 0.03


def test_draw_calls_do_not_grow_with_the_view(land):
    look(land, (0, 110, 0, 30, 25), distance=2, preset="low")
    near = counts(land)
    look(land, (0, 110, 0, 30, 25), distance=8, preset="low")
    assert counts(land).quads > 5 * near.quads
    assert counts(land).draw_calls == near.draw_calls <= 9
