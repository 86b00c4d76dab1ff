import gzip
import json
import re
from collections import Counter

import numpy as np
import pytest
import yaml

import craton
from support import REPOSITORY, alpha, contents


def id_table(*names):
    table = {}
    for name in names:
        table |= yaml.safe_load((REPOSITORY / "data" / "ids" / f"{name}.yml").read_text())
    return {
        number: entry if isinstance(entry, dict) else {"default": entry}
        for number, entry in table.items()
    }


def block_name(state):
    return "minecraft:" + state.partition("[")[0]


def groups_by_name(table, numbers):
    """Ids that can give the same block, such as still and flowing water, are counted together."""
    groups = []
    for number in numbers:
        ids, names = {number}, {block_name(state) for state in table[number].values()}
        for other in [group for group in groups if group[1] & names]:
            groups.remove(other)
            ids, names = ids | other[0], names | other[1]
        groups.append((ids, names))
    return groups


@pytest.mark.parametrize(
    ("name", "tables"), [("alpha-obiwac", ["minecraft", "mccpp"]), ("alpha-base36", ["minecraft"])]
)
def test_a_real_world_matches_its_expected_values_and_is_untouched(samples, name, tables):
    folder, table = samples / "worlds" / name, id_table(*tables)
    expected = json.loads((folder / "expected.json").read_text())
    before = contents(folder)
    with craton.World.open(folder) as world:
        bounds = expected["chunk_bounds"]
        assert (world.min_y, world.height, len(world.chunks())) == (0, 128, expected["chunk_count"])
        assert world.chunks().min(axis=0).tolist() == [bounds["min_x"], bounds["min_z"]]
        assert world.chunks().max(axis=0).tolist() == [bounds["max_x"], bounds["max_z"]]

        counts = Counter(world.count_blocks())
        by_id = {int(number): count for number, count in expected["block_counts"].items()}
        assert counts.total() == sum(by_id.values())
        for ids, names in groups_by_name(table, by_id):
            assert sum(counts[name] for name in names) == sum(by_id[number] for number in ids), (
                names
            )

        for probe in expected["probes"]:
            entry = table[probe["block"]["id"]]
            state = world.states.id(entry.get(probe["block"]["data"], entry["default"]))
            assert world.get_block(probe["x"], probe["y"], probe["z"]) == world.states[state]
    assert contents(folder) == before


def test_chunks_are_found_by_their_base_36_names(tmp_path):
    places = [(-1, -1), (-100, 37), (1_000_000, -64)]
    for cx, cz in places:
        ids, data = alpha.stone_ground(), np.zeros((16, 128, 16), np.uint8)
        ids[1, 70:72, 2], data[1, 70:72, 2] = 35, (14, 11)
        ids[0, 0, 0] = 89
        alpha.write_chunk(tmp_path, cx, cz, ids, data)
    (tmp_path / "1r" / "1r" / "c.-1.-1.dat.bak").write_text("not a chunk")
    world = craton.World.open(tmp_path)
    assert world.chunks().tolist() == sorted(map(list, places))
    for cx, cz in places:
        names = [world.get_block(cx * 16 + 1, y, cz * 16 + 2).name for y in (70, 71)]
        assert names == ["minecraft:red_wool", "minecraft:blue_wool"]


@pytest.mark.parametrize(
    ("other_id", "choice", "name"),
    [
        (84, "auto", "red_wool"),
        (89, "auto", "lapis_ore"),
        (84, "minecraft", "lapis_ore"),
        (89, "mccpp", "red_wool"),
    ],
)
def test_id_21_is_cloth_only_in_mccpp_worlds(tmp_path, other_id, choice, name):
    ids = alpha.stone_ground()
    ids[0, 0:2, 0] = 21, other_id
    alpha.write_chunk(tmp_path, 0, 0, ids)
    assert (
        craton.World.open(tmp_path, id_table=choice).get_block(0, 0, 0).name == f"minecraft:{name}"
    )


def test_an_unknown_id_keeps_its_number_and_is_drawn(tmp_path):
    ids = np.zeros((16, 128, 16), np.uint8)
    ids[3, 3, 3] = 253
    alpha.write_chunk(tmp_path, 0, 0, ids)
    world = craton.World.open(tmp_path)
    assert str(world.get_block(3, 3, 3)) == "craton:numeric_253[data=0]"
    assert world.mesh([(0, 0)]).quad_count == 6


def test_it_is_never_written_to(tmp_path):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    before = contents(tmp_path)
    with pytest.raises(craton.RefusedError, match="only be opened read-only"):
        craton.World.open(tmp_path, "r+")
    with craton.World.open(tmp_path) as world:
        for change in (
            lambda: world.set_block(0, 0, 0, "dirt"),
            lambda: world.generate([(5, 5)]),
            world.save,
        ):
            with pytest.raises(craton.RefusedError, match="read-only"):
                change()
        assert world.get_block(99, 5, 99).name == "minecraft:air"
        assert world.chunks().tolist() == [[0, 0]]
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "gzip data is cut off"),
        (lambda data: b"", "gzip data is cut off"),
        (lambda data: gzip.compress(gzip.decompress(data)[:500]), "NBT is cut off"),
        (lambda data: gzip.compress(b"\x0a\0\0\0"), "no Blocks of 32768 bytes"),
        (lambda data: gzip.compress(bytes(65 << 20), 1), "inflates past 64 MiB"),
    ],
    ids=["half", "empty", "short NBT", "no blocks", "bomb"],
)
def test_a_damaged_chunk_is_named_and_costs_no_other(tmp_path, spoil, cause):
    alpha.write_chunk(tmp_path, 0, 0, alpha.stone_ground())
    path = alpha.write_chunk(tmp_path, 1, 0, alpha.stone_ground())
    path.write_bytes(spoil(path.read_bytes()))
    world = craton.World.open(tmp_path)
    assert world.sky_light[15, 60, 0] == 15
    with pytest.raises(craton.DamagedError, match=f"{re.escape(str(path))}: .*{cause}"):
        world.count_blocks()
