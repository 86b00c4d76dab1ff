"""Worlds of format 1 become format 2 when opened for writing, whatever befalls the disk."""

import errno
import shutil
from pathlib import Path

import nbtlib
import numpy as np
import pytest

import craton
from craton import World, worlds
from support import anvil, contents, layouts
from support.disk import WORST_CRASHES, Disk

FIXTURES = Path(__file__).parent / "fixtures"


def copy_of(name, folder):
    return Path(shutil.copytree(FIXTURES / name, folder))


def block_entities_in(folder, cx):
    return {str(tag["id"]): tag for tag in anvil.read_chunk(folder, cx, 0)["block_entities"]}


def test_reading_changes_no_file(tmp_path):
    folder = copy_of("format-1-converted", tmp_path / "w")
    before = contents(folder)
    assert worlds.check(folder)["ok"]
    assert contents(folder) == before


def test_the_metadata_moves_and_level_dat_stops_being_experimental(tmp_path):
    folder = copy_of("format-1-played", tmp_path / "w")
    old = nbtlib.load(folder / "level.dat")["Data"]
    World.open(folder, "r+").close(save=False)
    level, metadata = nbtlib.load(folder / "level.dat")["Data"], nbtlib.load(folder / "craton.dat")
    assert level["Craton"] == {"FormatVersion": 2}
    assert level["LevelName"] == old["LevelName"]
    nether = level["WorldGenSettings"]["dimensions"]["minecraft:the_nether"]
    assert nether["generator"]["type"] == "minecraft:noise"
    del old["Craton"]["FormatVersion"]
    assert metadata["Rules"]["damage"] == (not old["Craton"].pop("Harmless"))
    stacks = metadata["Player"].pop("Tags")["Inventory"]
    states = [stack["components"]["minecraft:custom_data"]["CratonState"] for stack in stacks]
    assert states == list(old["Craton"]["Player"].pop("Hotbar"))
    for name, tag in old["Craton"].items():
        assert metadata[name].snbt() == tag.snbt(), name


def test_what_format_1_stored_under_the_wrong_version_is_rewritten(tmp_path):
    folder = copy_of("format-1-converted", tmp_path / "w")
    assert "Count" in block_entities_in(folder, 0)["minecraft:chest"]["Items"][0]
    World.open(folder, "r+").close(save=False)
    for cx in range(4):
        found = block_entities_in(folder, cx)
        assert all("count" in item for item in found["minecraft:chest"]["Items"])
        assert len(found["minecraft:sign"]["front_text"]["messages"]) == 4
    versions = [int(anvil.read_chunk(folder, cx, 0)["DataVersion"]) for cx in range(4)]
    assert versions[:3] == [3955] * 3
    assert nbtlib.load(folder / "level.dat")["Data"]["DataVersion"] == versions[3] > 3955


def test_chests_beds_and_signs_get_the_block_entities_that_format_1_left_out(tmp_path):
    folder = copy_of("format-1-played", tmp_path / "w")

    def stored_kinds():
        chunks = [anvil.read_chunk(folder, cx, cz) for cx, cz in World.open(folder).chunks()]
        return {str(tag["id"]) for chunk in chunks for tag in chunk["block_entities"]}

    assert stored_kinds() == set()
    World.open(folder, "r+").close(save=False)
    assert stored_kinds() >= {"minecraft:chest", "minecraft:bed", "minecraft:sign"}


@pytest.mark.parametrize("mode", ["r", "r+"])
def test_what_an_editor_built_above_a_world_of_format_1_is_found(tmp_path, mode):
    folder = copy_of("format-1-played", tmp_path / "w")
    tall = [layouts.section(19, [layouts.entry("gold_block")])]
    layouts.write_region(folder, {(100, 0): layouts.chunk(100, 0, tall)})
    with World.open(folder, mode) as world:
        assert world.get_block(1600, 319, 0).name == "minecraft:gold_block"


def describe(folder, mode):
    with World.open(folder, mode, threads=1) as world:
        blocks = world.blocks[0:64, :, 0:16]
        names = [str(world.states[state]) for state in np.unique(blocks)]
        return world.storage.format, world.seed, world.time, names, repr(world.block_entities())


def test_a_crash_at_any_call_of_a_migration_leaves_the_whole_world(tmp_path):
    folder = copy_of("format-1-converted", tmp_path / "disk" / "w")
    expected = describe(folder, "r")
    images = []

    def crash(call):
        if call.name in ("sync", "rename"):
            for choose in WORST_CRASHES:
                files = disk.tree.files_after_crash(choose)
                image = {path: data for path, data in files.items() if ".tmp" not in path}
                if image not in images:
                    images.append(image)

    with Disk(tmp_path / "disk", crash) as disk:
        World.open(folder, "r+", threads=1).close(save=False)
    formats = set()
    for index, files in enumerate(images):
        for path, data in files.items():
            (tmp_path / f"{index}{path}").parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / f"{index}{path}").write_bytes(data)
        left = tmp_path / str(index) / "w"
        formats.add(int(nbtlib.load(left / "level.dat")["Data"]["Craton"]["FormatVersion"]))
        assert describe(left, "r") == describe(left, "r+") == expected
        assert "count" in block_entities_in(left, 0)["minecraft:chest"]["Items"][0]
    assert formats == {1, 2}


def migrate_on_a_disk_that_fills(root, calls_that_work):
    """Whether it got to its end."""
    calls = []

    def fill_up(call):
        calls.extend([call] * (call.name in ("write", "sync", "rename")))
        return errno.ENOSPC if call in calls[calls_that_work:] else None

    with Disk(root, fill_up):
        try:
            World.open(root / "w", "r+", threads=1).close(save=False)
        except craton.StorageError:
            return False
    return True


def test_a_migration_that_fills_the_disk_fails_and_is_finished_next_time(tmp_path):
    expected = describe(FIXTURES / "format-1-converted", "r")
    for count in range(100):
        folder = copy_of("format-1-converted", tmp_path / str(count) / "w")
        if migrate_on_a_disk_that_fills(folder.parent, count):
            break
        assert describe(folder, "r+") == expected
        assert "count" in block_entities_in(folder, 0)["minecraft:chest"]["Items"][0]
    assert 10 < count < 99
