"""An open world whose files go away raises, and never reads as air or as new land."""

import shutil

import pytest

import craton
from craton import World
from support import alpha
from support.layouts import chunk, write_region, write_zip

FAR = 40  # a chunk in a second region


def make_own(folder):
    with World.create(folder, generator="void") as world:
        for cx in (0, FAR):
            world.set_block(cx * 16, 0, 0, "stone")


def make_anvil(folder):
    for cx in (0, FAR):
        write_region(folder, {(cx, 0): chunk(cx)})


def make_alpha(folder):
    for cx in (0, FAR):
        alpha.write_chunk(folder, cx, 0, alpha.stone_ground())


def rename(path):
    path.rename(path.with_name("elsewhere"))


def replace(path):
    rename(path)
    World.create(path, generator="flat").close()


def assert_every_read_raises(world):
    x = FAR * 16
    reads = [lambda: world.get_block(x, 0, 0), lambda: world.blocks[x : x + 4, 0, 0]]
    reads += [lambda: world.heights[x, 0], lambda: world.exists[x, 0], world.chunks]
    reads += [lambda: world.sky_light[x, 0, 0], lambda: world.raycast((x, 90, 0), (0, -1, 0), 99)]
    for read in [*reads, world.count_blocks]:
        with pytest.raises(craton.StorageError, match="moved, deleted or replaced"):
            read()


@pytest.mark.parametrize("harm", [rename, shutil.rmtree, replace])
@pytest.mark.parametrize(
    ("make", "options"),
    [
        (make_own, {}),
        (make_own, {"mode": "r+"}),
        (make_anvil, {"on_damage": "skip"}),
        (make_alpha, {"mode": "r+"}),
    ],
)
def test_a_world_that_has_gone_raises(tmp_path, make, options, harm):
    make(tmp_path / "w")
    world = World.open(tmp_path / "w", **options)
    harm(tmp_path / "w")
    assert_every_read_raises(world)
    world.close(save=False)


def test_a_world_that_is_moved_back_goes_on(tmp_path):
    make_own(tmp_path / "w")
    with World.open(tmp_path / "w", "r+") as world:
        rename(tmp_path / "w")
        assert_every_read_raises(world)
        (tmp_path / "elsewhere").rename(tmp_path / "w")
        assert world.get_block(FAR * 16, 0, 0).name == "minecraft:stone"


def test_a_new_worlds_region_folder_is_not_made_afresh(tmp_path):
    world = World.create(tmp_path / "w", generator="flat")
    world.set_block(FAR * 16, 0, 0, "glass")
    world.unload()
    rename(tmp_path / "w/region")
    assert_every_read_raises(world)
    world.close(save=False)
    assert not (tmp_path / "w/region").exists()


@pytest.mark.parametrize("name", ["w.zip", "w/region/r.1.0.mca"])
def test_a_zip_or_a_region_file_that_has_gone_raises(tmp_path, name):
    make_anvil(tmp_path / "w")
    write_zip(tmp_path / "w.zip", tmp_path / "w")
    world = World.open(tmp_path / name)
    rename(tmp_path / name)
    assert_every_read_raises(world)


def far_file(folder):
    (path,) = [*folder.glob("region/r.1.0.mca"), *folder.glob("14/0/c.14.0.dat")]
    return path


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (make_own, {}),
        (make_own, {"mode": "r+"}),
        (make_anvil, {"on_damage": "skip"}),
        (make_alpha, {"mode": "r+"}),
    ],
)
def test_one_file_that_has_gone_raises_until_it_is_back(tmp_path, make, options):
    make(tmp_path)
    path = far_file(tmp_path)
    with World.open(tmp_path, **options) as world:
        world.chunks()
        rename(path)
        for read in (lambda: world.get_block(FAR * 16, 0, 0), world.chunks, world.count_blocks):
            with pytest.raises(craton.StorageError, match=f"{path.name}: .*moved, deleted"):
                read()
        assert world.get_block(0, 0, 0).name != "minecraft:air"
        path.with_name("elsewhere").rename(path)
        assert world.get_block(FAR * 16, 0, 0).name != "minecraft:air"


@pytest.mark.parametrize("make", [make_own, make_alpha])
def test_a_file_that_has_gone_is_not_made_afresh(tmp_path, make):
    make(tmp_path)
    path = far_file(tmp_path)
    with World.open(tmp_path, "r+") as world:
        world.set_block(FAR * 16, 100, 0, "glass")
        rename(path)
        with pytest.raises(craton.StorageError, match=path.name):
            world.save()
        assert not path.exists()
        path.with_name("elsewhere").rename(path)
    assert World.open(tmp_path).get_block(FAR * 16, 100, 0).name == "minecraft:glass"


def test_a_region_that_this_world_wrote_is_not_generated_again(tmp_path):
    with World.create(tmp_path, generator="flat") as world:
        world.set_block(FAR * 16, 0, 0, "glass")
        world.unload()
        rename(far_file(tmp_path))
        with pytest.raises(craton.StorageError, match=r"r\.1\.0\.mca"):
            world.get_block(FAR * 16 + 160, 0, 0)
