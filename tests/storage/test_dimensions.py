"""One of Craton's saves with several dimensions, each of which has a writer of its own."""

import errno
import fcntl
import gzip
import io
import os
import shutil
import subprocess
import sys
import zlib

import nbtlib
import pytest

import craton
from craton import World, worlds
from support import alpha, anvil, contents
from support.disk import WORST_CRASHES, Disk
from support.layouts import chunk, entry, section, write_level, write_region


def floor(block):
    return {(0, 0): chunk(sections=[section(0, [entry(block)])])}


@pytest.fixture
def save(tmp_path):
    write_region(tmp_path / "old", floor("stone"))
    write_region(tmp_path / "old/DIM-1", floor("netherrack"))
    write_region(tmp_path / "old/dimensions/pack/sky", floor("glass"))
    sky = '"pack:sky": {type: {min_y: -16, height: 64}}'
    write_level(
        tmp_path / "old", f"{{DataVersion: 3955, WorldGenSettings: {{dimensions: {{{sky}}}}}}}"
    )
    (tmp_path / "disk").mkdir()
    worlds.convert(tmp_path / "old", tmp_path / "disk/w")
    return tmp_path / "disk/w"


def edit(save, dimension):
    return World.open(save, "r+", dimension=dimension, threads=1)


def top_of(save, dimension):
    return World.open(save, dimension=dimension).get_block(0, 16, 0).name.removeprefix("minecraft:")


def versions_of(save):
    level = nbtlib.load(save / "level.dat")["Data"]
    return level["DataVersion"], level["Version"]["Id"]


def test_each_dimension_has_its_own_height_sky_time_and_player(save):
    with edit(save, "nether") as nether:
        nether.time = 500
        craton.Game(nether, distance=1).player.position = (3.5, 40, 4.5)
    facts = {}
    for name in worlds.dimensions(save):
        with edit(save, name) as world:
            sky, time = world.sky_light[0, 20, 0], world.time
            is_there = craton.Game(world, distance=1).player.position == (3.5, 40, 4.5)
            facts[name] = (world.min_y, world.height, sky, time, is_there)
    assert facts == {
        "overworld": (-64, 384, 15, 0, False),
        "nether": (0, 256, 0, 500, True),
        "pack:sky": (-16, 64, 15, 0, False),
    }
    assert worlds.info(save / "DIM-1")["format"] == "craton"


def test_saving_one_dimension_neither_commits_nor_loses_anothers_edits(save):
    with edit(save, "overworld") as overworld, edit(save, "nether") as nether:
        overworld.set_block(0, 16, 0, "sand")
        nether.set_block(0, 16, 0, "bricks")
        nether.save()
        assert (top_of(save, "overworld"), top_of(save, "nether")) == ("air", "bricks")
        nether.set_block(0, 16, 0, "glass")
        overworld.save()
        nether.rollback()
    assert (top_of(save, "overworld"), top_of(save, "nether")) == ("sand", "bricks")


def test_a_version_that_one_dimension_raises_stays_raised(save):
    with edit(save, "overworld") as overworld:
        with edit(save, "nether") as nether:
            nether.set_block(0, 16, 0, "firefly_bush")
        raised = versions_of(save)
        overworld.time = 300
    edit(save, "overworld").close()
    assert versions_of(save) == raised == (4325, 4325)


def is_locked_for(save, lock):
    with (save / "session.lock").open("r+b") as file:
        try:
            lock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError:
            return True
    return False


def test_the_save_stays_locked_until_its_last_writer_closes(save, tmp_path):
    (tmp_path / "link").symlink_to(save)
    writers = [edit(save, "overworld"), edit(save, "nether")]
    for path, name in [(save, "overworld"), (tmp_path / "link", "DIM-1"), (save / "DIM-1", None)]:
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            edit(path, name)
    for writer in writers:
        assert is_locked_for(save, fcntl.lockf)  # as Minecraft asks
        assert is_locked_for(save, fcntl.flock)  # as earlier releases ask
        writer.close()
    assert not is_locked_for(save, fcntl.lockf)
    assert not is_locked_for(save, fcntl.flock)


@pytest.mark.parametrize("lock", [fcntl.lockf, fcntl.flock])
def test_no_dimension_opens_while_another_program_has_the_save(save, lock):
    with (save / "session.lock").open("r+b") as file:
        lock(file, fcntl.LOCK_EX)
        with pytest.raises(craton.RefusedError, match="already open for writing"):
            edit(save, "nether")


@pytest.mark.integration
def test_another_process_is_refused_any_dimension(save):
    script = "import craton, sys; craton.World.open(sys.argv[1], 'r+', dimension='nether')"
    with edit(save, "overworld"):
        result = subprocess.run(
            [sys.executable, "-c", script, save], capture_output=True, text=True
        )
    assert "already open for writing" in result.stderr


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_is_another_process(save):
    with edit(save, "overworld"):
        if (child := os.fork()) == 0:
            try:
                edit(save, "nether")
            except craton.RefusedError:
                os._exit(7)
            finally:
                os._exit(0)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7


def test_two_dimensions_of_an_alpha_world_are_edited_at_once(tmp_path):
    for folder in (tmp_path, tmp_path / "DIM-1"):
        alpha.write_chunk(folder, 0, 0, alpha.stone_ground())
    refusal = pytest.raises(craton.RefusedError, match="already open for writing")
    with edit(tmp_path, "overworld"), edit(tmp_path, "nether"), refusal:
        edit(tmp_path, "nether")


def test_a_dimension_is_not_saved_into_a_folder_that_took_its_saves_place(save, tmp_path):
    with edit(save, "nether") as nether:
        nether.set_block(0, 16, 0, "bricks")
        save.rename(tmp_path / "moved")
        shutil.copytree(tmp_path / "moved", save)
        before = contents(save)
        with pytest.raises(craton.StorageError, match="moved, deleted or replaced"):
            nether.save()
        assert contents(save) == before
        shutil.rmtree(save)
        (tmp_path / "moved").rename(save)
    assert top_of(save, "nether") == "bricks"


def test_it_goes_on_after_minecraft_26_has_moved_a_dimension(save):
    (save / "dimensions/minecraft").mkdir()
    (save / "DIM-1").rename(save / "dimensions/minecraft/the_nether")
    with edit(save, "nether") as nether:
        assert (nether.storage.format, nether.get_block(0, 0, 0).name) == (
            "craton",
            "minecraft:netherrack",
        )
        nether.set_block(0, 16, 0, "bricks")
    assert (top_of(save, "nether"), (save / "DIM-1").exists()) == ("bricks", False)


def test_a_dimension_that_minecraft_added_stays_minecrafts(save):
    write_region(save / "DIM1", floor("end_stone"))
    assert World.open(save, dimension="end").storage.format == "anvil"


def test_each_dimension_keeps_its_own_packs(save, tmp_path):
    (tmp_path / "pack/assets/some").mkdir(parents=True)
    (tmp_path / "pack/assets/some/notes.txt").touch()
    World.open(save, "r+", dimension="nether", packs=[tmp_path / "pack"]).close()
    assert World.open(save / "DIM-1").storage.packs == (tmp_path / "pack",)
    assert World.open(save).storage.packs == ()


def test_a_damaged_chunk_is_found_and_repaired_in_any_dimension(save):
    write_region(save / "DIM-1", {(0, 0): b"\0\0\0\x09\2nonsense"})
    assert not worlds.check(save)["ok"]
    assert [fault["mending"] for fault in worlds.check(save, repair=True)["damaged"]] == ["removed"]
    assert (save / "damaged/1/DIM-1/region/r.0.0.mca").exists()


def test_a_dimensions_damaged_file_is_reported_and_stops_only_that_dimension(save):
    (save / "craton.nether.dat").write_text("nonsense")
    with pytest.raises(craton.DamagedError, match=r"craton\.nether\.dat.*--repair"):
        edit(save, "nether")
    edit(save, "overworld").close()
    assert [fault["file"] for fault in worlds.check(save)["damaged"]] == [
        str(save / "craton.nether.dat")
    ]


def test_a_repair_restores_a_dimensions_file_from_its_backup(save):
    (save / "craton.nether.dat").write_text("nonsense")
    assert [fault["mending"] for fault in worlds.check(save, repair=True)["damaged"]] == [
        "restored"
    ]
    edit(save, "nether").close()


@pytest.mark.parametrize(
    ("folder", "ys"),
    [("", range(-4, 20)), ("DIM-1", range(16)), ("dimensions/pack/sky", range(-1, 3))],
)
def test_sections_and_height_maps_span_the_height_that_minecraft_gives_the_dimension(
    save, folder, ys
):
    stored = anvil.read_chunk(save / folder, 0, 0)
    assert (stored["yPos"], [section["Y"] for section in stored["sections"]]) == (ys[0], list(ys))
    heights = anvil.unpack(stored["Heightmaps"]["WORLD_SURFACE"], (16 * len(ys)).bit_length(), 256)
    assert set(heights + 16 * ys[0]) == {16}


def state_after_crash(files):
    """Whether each dimension has its edit, the Nether's time, and level.dat's version."""

    def is_edited(region):
        start = int.from_bytes(files[region][:3], "big") * anvil.SECTOR
        return b"firefly_bush" in zlib.decompress(files[region][start + 5 :])

    def root_of(name):
        return nbtlib.File.parse(io.BytesIO(gzip.decompress(files[f"/w/{name}"])))

    edits = [is_edited(f"/w{folder}/region/r.0.0.mca") for folder in ("/DIM-1", "")]
    time, level = root_of("craton.nether.dat")["Time"], root_of("level.dat")["Data"]
    return *edits, time, level["Version"]["Id"]


def save_nether_with(save, fault_at=None, fault=None):
    """Saves the Nether while the overworld has edits, and crashes before each call."""
    calls = []

    def before(call):
        for choose in WORST_CRASHES if call.name == "sync" else []:
            _, overworld, time, version = state_after_crash(disk.tree.files_after_crash(choose))
            assert (overworld, time in (0, 9), version in (3955, 4325)) == (False, True, True)
        calls.append(call)
        return fault if len(calls) - 1 == fault_at else None

    with edit(save, "overworld") as overworld, edit(save, "nether") as nether:
        for world in (overworld, nether):
            world.set_block(0, 16, 0, "firefly_bush")
        nether.time = 9
        with Disk(save.parent, before) as disk:
            if fault:
                with pytest.raises(craton.StorageError):
                    nether.save()
            nether.save()
        for choose in WORST_CRASHES:
            assert state_after_crash(disk.tree.files_after_crash(choose)) == (True, False, 9, 4325)
    return calls


def test_a_crash_or_a_full_disk_at_any_call_leaves_each_dimension_old_or_new(save, tmp_path):
    shutil.copytree(save, tmp_path / "fresh")
    calls = save_nether_with(save)
    struck = [index for index, call in enumerate(calls) if call.name in ("write", "sync", "rename")]
    assert len(struck) > 12
    for index in struck:
        shutil.rmtree(save)
        shutil.copytree(tmp_path / "fresh", save)
        save_nether_with(save, index, errno.ENOSPC)


@pytest.mark.parametrize(("dimension", "lowest"), [("overworld", -4), ("nether", 0)])
def test_an_unsaved_chunk_is_padded_as_its_dimension_will_store_it(tmp_path, dimension, lowest):
    for folder in (tmp_path / "w", tmp_path / "w" / "DIM-1"):
        write_region(folder, {(0, 0): chunk()})
    craton.worlds.convert(tmp_path / "w", tmp_path / "copy")
    with craton.World.open(tmp_path / "copy", "r+", dimension=dimension) as world:
        world.set_block(0, 20, 0, "stone")
        assert world.chunk_nbt(0, 0)["yPos"] == lowest
        world.save()
        assert world.chunk_nbt(0, 0)["yPos"] == lowest
