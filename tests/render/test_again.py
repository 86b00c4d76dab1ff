"""A world keeps its last view's meshes and picture, and yet never shows a stale one."""

import numpy as np
import pytest

import craton
from craton import World
from support.pictures import counts

CAMERA = (8.5, 70, 4.5, 0, 30)
SETTINGS = {"preset": "low"}
WALL = np.s_[4:13, 65:68, 12:13]


def take(world, camera=CAMERA, size=(48, 32), time=0, distance=1, settings=SETTINGS, **more):
    return world.render(camera, size, time, distance, settings, **more)


def afresh(world, **options):
    """A view of another distance shares nothing with the one before or the one after."""
    take(world, size=(1, 1), distance=options.get("distance", 1) + 1)
    return take(world, **options)


def tick_water(world):
    world.tick(60, np.s_[0:16, 0:16])


CHANGES = {
    "a block": lambda world: world.set_block(8, 68, 8, "red_wool"),
    "a box": lambda world: world.fill(WALL, "air"),
    "a replacement": lambda world: world.replace(None, "bricks", "gold_block"),
    "a paste": lambda world: world.paste(world.copy(WALL), 4, 65, 9),
    "a roof that is out of sight": lambda world: world.fill((-40, 90, -40, 40, 91, 40), "stone"),
    "a rollback": World.rollback,
    "flowing water": tick_water,
    "the eye's own cell": lambda world: world.set_block(8, 70, 4, "water"),
}


@pytest.fixture
def yard(flat_world):
    flat_world.fill(WALL, "bricks")
    flat_world.place_block(8, 65, 10, "water")
    return flat_world


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_a_change_to_the_world_shows(yard, change):
    before = take(yard)
    assert np.array_equal(take(yard), before)
    change(yard)
    after = take(yard)
    assert not np.array_equal(after, before)
    assert np.array_equal(after, afresh(yard))


def test_a_change_to_any_argument_shows(yard):
    cameras = [np.add(CAMERA, 3 * step) for step in np.eye(5)] + [(500, 70, 4.5, 0, 30)]
    changes = [{"camera": camera} for camera in cameras]
    changes += [{"size": (32, 32)}, {"size": (48, 48)}, {"time": 18000}, {"distance": 3}]
    changes += [{"settings": SETTINGS | {"fov": 50}}]
    before = take(yard)
    for options in changes:
        assert np.array_equal(take(yard), before)
        after = take(yard, **options)
        assert not np.array_equal(after, before)
        assert np.array_equal(after, afresh(yard, **options))


def test_the_kept_picture_is_a_copy_and_has_its_depths_and_counts(yard):
    first = take(yard)
    expected, quads = first.copy(), counts(yard).quads
    first[:] = 0
    yard.render_isometric((0, 64, 0, 1, 65, 1), (8, 8), settings=SETTINGS)
    assert np.array_equal(take(yard), expected)
    assert counts(yard).quads == quads
    (_, depths), (_, again) = take(yard, depth=True), take(yard, depth=True)
    assert depths.min() > 4
    assert np.array_equal(again, depths)


def test_distant_terrain_shows_an_edit_beyond_the_view(flat_world):
    options = {"camera": (8.5, 70, 4.5, 0, 0), "settings": SETTINGS | {"far_distance": 256}}
    before = take(flat_world, **options)
    flat_world.fill(np.s_[-32:48, 65:120, 96:128], "red_wool")
    assert not np.array_equal(take(flat_world, **options), before)


@pytest.mark.parametrize("is_read_first", [False, True])
def test_what_another_writer_saved_shows_once_it_is_read(tmp_path, is_read_first):
    with World.create(tmp_path / "a", generator="flat") as writer:
        writer.generate([(0, 0)])
    with World.open(tmp_path / "a") as reader:
        before = take(reader)
        with World.open(tmp_path / "a", "r+") as writer:
            writer.fill(WALL, "bricks")
        reader.unload()
        if is_read_first:
            reader.blocks[-64:64, 0, -64:64]
        after = take(reader)
        assert reader.get_block(8, 65, 12).name == "minecraft:bricks"
        assert not np.array_equal(after, before)


@pytest.fixture
def save(tmp_path):
    with World.create(tmp_path / "a", generator="flat") as world:
        world.generate([(0, 0)])
    return tmp_path / "a"


def damage(save):
    region = save / "region" / "r.0.0.mca"
    data = region.read_bytes()
    region.write_bytes(data[:8200] + bytes(len(data) - 8200))


def test_a_chunk_that_can_no_longer_be_read_is_not_drawn(save):
    with World.open(save, on_damage="skip") as world:
        before = take(world)
        damage(save)
        world.unload()
        after = take(world)
        assert not np.array_equal(after, before)
        assert np.array_equal(after, afresh(world))


def test_a_damaged_chunk_fails_each_picture(save):
    damage(save)
    with World.open(save) as world:
        for _ in range(2):
            with pytest.raises(craton.DamagedError):
                take(world)
