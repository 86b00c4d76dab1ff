"""A survival game's save is atomic, so a crash neither loses nor doubles an item."""

import errno
import shutil

import nbtlib
import pytest

import craton
from support.disk import WORST_CRASHES, Disk
from support.playing import GROUND, survivor

pytestmark = pytest.mark.integration

FAR_CHEST = (-3, GROUND, 0)  # in another region than the player
JOURNAL = "craton.dat-journal"
BEFORE, AFTER = (10, 0, 0), (4, 5, 1)


def diamonds(folder):
    """With the player, in the chest and on the ground."""
    with craton.World.open(folder, "r+", threads=1) as world:
        assert not (folder / JOURNAL).exists()
        dropped = sum(nbt["Item"]["count"] for nbt in world.entities()["nbt"])
        stored = int(world.items()["count"].sum())
        held = craton.Game(world, distance=1).player.inventory.count("diamond")
        world.close(save=False)
    return held, stored, dropped


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("journal") / "w"
    game = survivor(folder, growth=False)
    game.world.set_block(*FAR_CHEST, "chest")
    game.player.inventory.add("diamond", 10)
    game.world.close()
    return folder


def move_diamonds(world):
    game = craton.Game(world, distance=1)
    game.player.inventory[0] = craton.Stack("diamond", 5)
    world.set_block_entity(*FAR_CHEST, {"Items": [{"Slot": 0, "id": "diamond", "count": 5}]})
    game.step(action=craton.Action.drop(0, one=True))
    return game


def write_image(files, root):
    shutil.rmtree(root, ignore_errors=True)
    for path, data in files.items():
        (root / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        (root / path[1:]).write_bytes(data)
    return root / "w"


def crash_images(saved, root, walks_away=False):
    shutil.copytree(saved, root / "w")
    images = {}

    def before(call):
        for choose in WORST_CRASHES[:4] if call.name == "sync" else ():
            files = disk.tree.files_after_crash(choose)
            images[hash(frozenset(files.items()))] = files

    disk = Disk(root, before)
    with disk, craton.World.open(root / "w", "r+", threads=1) as world:
        game = move_diamonds(world)
        if walks_away:  # so that the edited chunks are in the spill file
            game.player.position = (400, GROUND, 0)
            game.step()
    return list(images.values())


@pytest.mark.parametrize("walks_away", [False, True])
def test_a_power_cut_at_any_sync_leaves_every_item_in_one_place(saved, tmp_path, walks_away):
    images = crash_images(saved, tmp_path / "disk", walks_away)
    outcomes = [diamonds(write_image(files, tmp_path / "image")) for files in images]
    assert set(outcomes) == {BEFORE, AFTER}
    assert sum(f"/w/{JOURNAL}" in files for files in images) > 5


def test_a_failed_save_is_finished_later_and_never_undoes_a_newer_one(saved, tmp_path):
    shutil.copytree(saved, tmp_path / "w")
    is_full = True

    def before(call):
        is_struck = is_full and call.name == "write" and "/region/" in call.place
        return errno.ENOSPC if is_struck else None

    with Disk(tmp_path, before), craton.World.open(tmp_path / "w", "r+", threads=1) as world:
        move_diamonds(world)
        with pytest.raises(craton.StorageError):
            world.save()
        shutil.copytree(tmp_path / "w", tmp_path.with_name(f"{tmp_path.name}-killed"))
        is_full = False
        world.rollback()
        world.set_block(*FAR_CHEST, "gold_block")
    assert diamonds(tmp_path.with_name(f"{tmp_path.name}-killed")) == AFTER
    with craton.World.open(tmp_path / "w", "r+") as world:
        assert world.get_block(*FAR_CHEST).name == "minecraft:gold_block"


@pytest.mark.parametrize("event", ["minecraft", "damage"])
def test_a_journal_that_is_outdated_or_damaged_is_dropped(saved, tmp_path, event):
    files = next(each for each in crash_images(saved, tmp_path / "disk") if f"/w/{JOURNAL}" in each)
    folder = write_image(files, tmp_path / "image")
    if event == "damage":
        (folder / JOURNAL).write_bytes(files[f"/w/{JOURNAL}"][:-20])
    else:
        with nbtlib.load(folder / "level.dat") as level:
            del level["Data"]["Craton"]
            level["Data"]["LastPlayed"] = nbtlib.Long(level["Data"]["LastPlayed"] + 10**8)
    assert diamonds(folder) == BEFORE
