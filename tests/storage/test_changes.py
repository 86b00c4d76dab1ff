"""Saves that hold only the changes to another program's world."""

import shutil
from pathlib import Path

import nbtlib
import numpy as np
import pytest

import craton
from craton import World, worlds
from craton._commands.world import main
from support import layouts

FIXTURE = Path(__file__).parent / "fixtures" / "format-1-changes"
CHUNKS = [(cx, cz) for cx in range(3) for cz in range(2)]


def write_original(folder, ground="stone", seed=42, time=1000, **tags_of_one_chunk):
    sections = [layouts.section(0, [layouts.entry(ground)])]
    chunks = {(cx, cz): layouts.chunk(cx, cz, sections) for cx, cz in CHUNKS}
    chunks[2, 0].update(tags_of_one_chunk)
    layouts.write_region(folder, chunks)
    layouts.write_level(folder, f"{{RandomSeed: {seed}L, Time: {time}L}}")


@pytest.fixture
def original(tmp_path):
    write_original(tmp_path / "original")
    return tmp_path / "original"


@pytest.fixture
def save(tmp_path, original):
    """Only the game starts such a save, so this is one of its own, emptied and linked anew."""
    folder = shutil.copytree(FIXTURE / "save", tmp_path / "save")
    shutil.rmtree(folder / "region")
    worlds.relink(folder, original)
    with World.open(folder, "r+") as world:
        world.set_block(0, 16, 0, "bricks")
    return folder


def own_chunks(save, original):
    hidden = original.rename(original.with_name("hidden"))
    chunks = World.open(save, on_damage="skip").chunks().tolist()
    hidden.rename(original)
    return chunks


def test_a_save_of_format_1_is_linked_to_its_moved_original_and_keeps_its_changes(tmp_path):
    shutil.copytree(FIXTURE, tmp_path / "moved")
    save, original = tmp_path / "moved" / "save", tmp_path / "moved" / "original"
    assert main(["relink", str(save), str(original)]) == 0
    counts = World.open(original).count_blocks()
    world = World.open(save)
    assert world.storage.source == original
    assert world.count_blocks()["minecraft:oak_planks"] == 1
    assert world.count_blocks()["minecraft:stone"] == counts["minecraft:stone"]


def test_later_building_in_the_original_shows_wherever_the_player_changed_nothing(save, original):
    water = [layouts.section(0, [layouts.entry("stone")])]
    indices = np.zeros(4096, int)
    indices[8 * 16] = 1
    water += [layouts.section(1, [layouts.entry("air"), layouts.entry("water")], indices)]
    ticks = nbtlib.parse_nbt('[{i: "minecraft:water", x: 32, y: 16, z: 8, t: 1, p: 0}]')
    write_original(original, sections=nbtlib.List(water), fluid_ticks=ticks)
    with World.open(save, "r+") as world:
        game = craton.Game(world, distance=3)
        game.player.position = (20.5, 16, 20.5)
        game.step(100)
        assert world.get_block(31, 16, 8).name == "minecraft:water"
        world.blocks[-50:100, 0, -50:100]
    assert own_chunks(save, original) == [[0, 0]]
    tower = [layouts.section(y, [layouts.entry("gold_block")]) for y in (0, 1)]
    write_original(original, time=2000, sections=nbtlib.List(tower))
    assert World.open(save).count_blocks()["minecraft:gold_block"] == 2 * 4096


def test_the_players_own_water_is_saved_where_it_flows(save, original):
    with World.open(save, "r+") as world:
        game = craton.Game(world, distance=1)
        game.player.position = (2.5, 16, 2.5)
        world.place_block(15, 16, 8, "water")
        game.step(200)
    assert World.open(save).get_block(20, 16, 8).name == "minecraft:water"


@pytest.mark.parametrize("change", [{"seed": 43}, {"time": 10}, {"ground": "sand"}], ids=str)
def test_another_world_at_the_same_path_is_not_merged_in(save, original, change):
    write_original(original, **change)
    for mode in ("r", "r+"):
        with pytest.raises(craton.RefusedError, match=r"original: this is another world.*relink"):
            World.open(save, mode)
    assert World.open(save, on_damage="skip").chunks().tolist() == [[0, 0]]
    with pytest.raises(craton.RefusedError, match="another world"):
        worlds.relink(save, original)
    worlds.relink(save, original, force=True)
    assert len(World.open(save).chunks()) == len(CHUNKS)


def test_without_its_original_it_fails_to_open_check_or_convert(save, original, tmp_path, capsys):
    moved = original.rename(tmp_path / "moved")
    with pytest.raises(craton.NotFoundError, match="holds only the changes to another world"):
        World.open(save)
    assert main(["check", str(save)]) == 1
    assert main(["convert", str(save), str(tmp_path / "copy")]) == 1
    assert not (tmp_path / "copy").exists()
    assert main(["relink", str(save), str(moved)]) == 0
    assert f"holds the changes to {moved}" in capsys.readouterr().out
    assert worlds.convert(save, tmp_path / "copy")["chunks"] == len(CHUNKS)


def test_it_deepens_with_its_original(save, original):
    deep = [layouts.section(y, [layouts.entry("stone")]) for y in (-6, 0)]
    layouts.write_region(original, {(cx, cz): layouts.chunk(cx, cz, deep) for cx, cz in CHUNKS})
    assert World.open(save).get_block(32, -90, 0).name == "minecraft:stone"


def test_a_world_that_stands_alone_is_not_linked(tmp_path, original):
    World.create(tmp_path / "alone").close()
    with pytest.raises(craton.RefusedError, match="stands alone"):
        worlds.relink(tmp_path / "alone", original)


@pytest.mark.parametrize("mode", ["r", "r+"])
def test_a_scan_takes_the_changed_chunks_from_the_save_and_the_rest_from_the_original(save, mode):
    box = np.s_[0:112, 0:32, 0:112]  # enough chunks to be scanned
    with World.open(save, mode) as world:
        assert world.count_blocks(box) == {"minecraft:stone": 6 * 4096, "minecraft:bricks": 1}
    with World.open(save, mode) as world:
        heights = world.heights[box[0], box[2]][:48, :32]
    assert heights[0, 0] == 16
    assert (heights.ravel()[1:] == 15).all()
