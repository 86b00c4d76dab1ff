import numpy as np
import pytest

import craton
from support import alpha
from support.pictures import counts, look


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


@pytest.mark.parametrize("preset", ["low", "high"])
def test_no_sky_shows_between_the_quads_of_the_ground(world, preset):
    kinds = [world.states.id(name) for name in ("test:red", "test:green")]
    patches = np.random.default_rng(1).choice(kinds, (120, 120), p=(0.9, 0.1))
    world.blocks[-60:60, 5, -60:60] = patches  # so that merged quads meet at odd places
    settings = {"fog": False, "preset": preset, "shadows": False, "far_distance": 0}
    picture = world.render((0.3, 19.1, 0.7, 33, 70), (640, 480), distance=4, settings=settings)
    assert picture[..., 2].max() == 0


@pytest.mark.parametrize("preset", ["low", "high"])
def test_far_quads_take_no_colour_from_other_textures(world, preset):
    world.blocks[-200:200, 5, 0:200] = "test:red"
    plain = {"fog": False, "antialiasing": False, "clouds": False, "shadows": False}
    settings = plain | {"preset": preset, "far_distance": 0}
    picture = world.render((0.3, 9.1, 0.7, 13, 3), (1280, 720), distance=12, settings=settings)
    ground = picture[picture[..., 2] < 180]  # all but the sky
    assert len(ground) > 1280 * 300
    assert (ground == (255, 0, 0)).all()


def test_a_view_larger_than_one_arena_is_drawn_whole(world):
    x, y, z = np.indices((64, 32, 64))
    world.blocks[-32:32, 0:32, -32:32] = (x + y + z) % 2 * world.states.id("test:green")
    picture = look(world, (0.2, 52, 0.3, 0, 90), fog=False, shadows=False, antialiasing=False)
    assert picture[..., 2].max() == 0
    assert counts(world).draw_calls >= 4  # three arenas and the sky


def test_antialiasing_blends_the_pixels_along_an_edge(world):
    world.blocks[-9:9, 5, -9:9] = "test:blue"
    world.blocks[-9:0, 5, -9:9] = "test:red"
    mixed = [
        (look(world, (0, 9, 0, 20, 90), antialiasing=on)[..., ::2].min(axis=2) > 0).sum()
        for on in (False, True)
    ]
    assert mixed[0] == 0
    assert mixed[1] > 30


def test_the_same_call_gives_the_same_picture_whatever_came_between():
    world = craton.World.create(seed=1)
    first = look(world, (330, 70, -150, 265, 10), time=2000)
    look(world, (900, 120, 50, 0, 40), time=15000, size=(40, 30), preset="low")
    assert np.array_equal(look(world, (330, 70, -150, 265, 10), time=2000), first)


def test_a_damaged_chunk_in_view_is_reported(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground()).write_bytes(b"\x1f\x8b")
    with pytest.raises(craton.DamagedError, match=r"c\.0\.0\.dat"):
        look(craton.World.open(tmp_path), (0, 70, 0, 0, 0))
