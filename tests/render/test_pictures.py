import numpy as np
import pytest

import craton
from support import alpha
from support.packs import cube_block, write_pack

SIZE = (96, 64)
COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (255, 255, 255)}


@pytest.fixture(scope="module")
def painted(tmp_path_factory):
    files = cube_block("film", (255, 0, 0, 128), "opaque: false")
    for name, colour in COLOURS.items():
        files |= cube_block(name, (*colour, 255))
    return write_pack(tmp_path_factory.mktemp("pack"), files)


@pytest.fixture
def world(painted):
    with craton.World.create(generator="void", packs=[painted]) as world:
        yield world


def look(world, camera, **options):
    return world.render(camera, SIZE, **{"distance": 2} | options).astype(int)


def is_pure(pixel, channel):
    return pixel[channel] > 100 and np.delete(pixel, channel).max() == 0


def test_the_picture_is_the_right_way_round(world):
    world.blocks[-6:-2, 8:12, 6] = "test:red"  # west is on the right of one who looks south
    world.blocks[-1:2, 12:15, 6] = "test:green"
    world.blocks[-6, 8:12, -1:2] = "test:blue"
    south = look(world, (0.5, 10, 0, 0, 0))
    assert south.shape == (64, 96, 3)
    assert is_pure(south[32, 80], 0)
    assert is_pure(south[8, 48], 1)
    assert is_pure(look(world, (0, 10, 0.5, 90, 0))[32, 48], 2)
    assert is_pure(look(world, (0.5, 20, 6.5, 0, 90))[32, 48], 1)


def test_a_sealed_room_is_black_until_a_torch_warms_it(world):
    world.blocks[-4:5, 6:14, -4:5] = "test:white"
    world.blocks[-3:4, 7:13, -3:4] = "air"
    assert look(world, (0.5, 9, 0.5, 0, 10)).max() <= 5
    world.set_block(0, 7, -1, "torch")
    red, green, blue = look(world, (0.5, 9, 0.5, 0, 10)).mean(axis=(0, 1))
    assert red > green > blue > 25


def test_night_is_darker_and_bluer(world):
    world.blocks[-9:9, 5, -9:9] = "test:white"
    noon, midnight = (look(world, (0, 9, 0, 0, 90), time=time)[32, 48] for time in (0, 18000))
    assert noon.tolist() == [255, 255, 255]
    assert 20 < midnight[0] < midnight[2] < 110
    world.time = 18000
    assert np.array_equal(look(world, (0, 9, 0, 0, 90))[32, 48], midnight)


def test_the_foot_of_a_wall_is_shaded(world):
    world.blocks[-9:9, 5, -9:9] = "test:white"
    world.blocks[-9:9, 6, 1] = "test:white"
    floor = look(world, (0, 8, 0, 0, 90))[10:50, 48, 0]
    assert floor[0] < 185
    assert (np.diff(floor) >= 0).all()
    assert floor[-1] == 255


def test_what_is_translucent_shows_what_is_behind(world):
    world.blocks[-9:9, 5, -9:9] = "test:blue"
    world.blocks[-9:9, 18, -9:9] = "test:film"
    assert look(world, (0, 22, 0, 0, 90))[32, 48] == pytest.approx([128, 0, 127], abs=2)


def test_water_is_drawn_under_what_floats_on_it(world):
    world.blocks[-16:16, 4, -16:16] = "test:white"
    world.blocks[-16:16, 5, -16:16] = "water"
    world.blocks[-16:16, 6, -16:16] = "test:film"
    red = look(world, (0, 16, 0, 0, 90))[..., 0]
    assert red.min() >= 127


@pytest.mark.parametrize(
    "camera", [(0, 110, 0, 30, 25), (16, 80, 16, 180, 0), (-3, 30, 9, 250, -70), (0, 400, 0, 0, 90)]
)
def test_culling_changes_no_pixel(camera):
    world = craton.World.create(seed=2)
    everything = look(world, camera, distance=3, settings={"culling": "off"})
    assert everything.std(axis=(0, 1)).max() > 2
    assert np.array_equal(look(world, camera, distance=3), everything)


def test_a_scene_looks_the_same_at_the_far_edge_of_the_world(void):
    # None of these picks its model by its position.
    kinds = ("_stairs", "_fence", "_log", "_leaves", "torch", "water", "glass")
    choices = [index for index, state in enumerate(void.states) if state.name.endswith(kinds)]
    ids = np.random.default_rng(1).choice(choices, size=(12, 2, 12))
    pictures = []
    for x in (0, 29_000_000):
        void.blocks[x - 6 : x + 6, 65:67, -x + 3 : -x + 15] = ids
        pictures.append(look(void, (x + 0.25, 70, -x + 0.75, 10, 30)))
    assert pictures[0].std(axis=(0, 1)).min() > 20
    assert np.array_equal(*pictures)


def test_no_sky_shows_between_the_quads_of_the_ground(world):
    world.blocks[-60:60, 5, -60:60] = "test:red"
    picture = world.render(
        (0.3, 19.1, 0.7, 33, 70), (640, 480), distance=4, settings={"fog": False}
    )
    assert picture[..., 2].max() == 0


def test_far_quads_take_no_colour_from_other_textures(world):
    world.blocks[-200:200, 5, 0:200] = "test:red"
    plain = {"fog": False, "antialiasing": False, "clouds": False, "shadows": False}
    picture = world.render((0.3, 9.1, 0.7, 13, 3), (1280, 720), distance=12, settings=plain)
    ground = picture[picture[..., 2] < 200]  # all but the sky
    assert len(ground) > 1280 * 300
    assert np.unique(ground, axis=0).tolist() == [[255, 0, 0]]


def test_a_view_larger_than_one_arena_is_drawn_whole(world):
    x, y, z = np.indices((96, 96, 96))
    world.blocks[-48:48, 0:96, -48:48] = (x + y + z) % 2 * world.states.id("test:green")
    picture = look(world, (0.2, 120, 0.3, 0, 90), distance=4, settings={"fog": False})
    assert picture[..., 2].max() == 0


def test_a_damaged_chunk_in_view_is_reported(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground()).write_bytes(b"\x1f\x8b")
    with pytest.raises(craton.DamagedError, match=r"c\.0\.0\.dat"):
        look(craton.World.open(tmp_path), (0, 70, 0, 0, 0))
