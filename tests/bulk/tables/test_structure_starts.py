"""The table of generated structures."""

import numpy as np
import pytest

import craton
from craton import World, worlds
from support import layouts
from support.tables import chunk, rows, write_dat, write_one_chunk

BOX = ("x0", "y0", "z0", "x1", "y1", "z1")


def start(name, piece='id: "piece"', more="references: 0", cx=0):
    pieces = f"[{{BB: [I; 0, 60, -5, 9, 64, 3], {piece}}}, {{BB: [I; -7, 62, 0, 2, 70, 20]}}]"
    return f'{{id: "{name}", ChunkX: {cx}, ChunkZ: 0, Children: {pieces}, {more}}}'


def template(style):
    return f'pool_element: {{location: "minecraft:village/{style}/town_centers/a"}}'


# The DataVersion, the stored id, the first piece's tags, and today's id.
IDS = [
    (1631, "Village", "Type: 2b", "village_savanna"),
    (1631, "Mineshaft", "MST: 1", "mineshaft_mesa"),
    (1631, "Mineshaft", "MST: 0", "mineshaft"),
    (1631, "EndCity", "GD: 0", "end_city"),
    (1631, "Ocean_Ruin", 'BiomeType: "WARM"', "ocean_ruin_warm"),
    (1976, "Village", template("snowy"), "village_snowy"),
    (1976, "Pillager_Outpost", "GD: 0", "pillager_outpost"),
    (2586, "minecraft:village", template("desert"), "village_desert"),
    (2586, "shipwreck", "isBeached: 1b", "shipwreck_beached"),
    (2586, "ruined_portal", 'VerticalPlacement: "in_nether"', "ruined_portal_nether"),
    (2586, "examplemod:village", "GD: 0", "examplemod:village"),
    (2865, "village", template("taiga"), "village_taiga"),
    (3955, "minecraft:mineshaft", "MST: 1", "mineshaft"),
    (3955, "minecraft:trial_chambers", "GD: 0", "trial_chambers"),
]


def test_starts_of_every_version_have_todays_ids_and_the_box_around_their_pieces(tmp_path):
    chunks = {}
    for cx, (version, stored, piece, _) in enumerate(IDS):
        padded = start(stored, piece, "BB: [I; -99, 0, -99, 99, 99, 99]")
        starts = f'{{a: {padded}, b: {{id: "INVALID"}}}}'
        tags = {"Structures": f"{{Starts: {starts}}}"}
        if version > 2844:
            tags = {"structures": f"{{starts: {starts}}}"}
        chunks[cx, 0] = chunk(version, cx, **tags)
    layouts.write_region(tmp_path / "w", chunks)
    worlds.convert(tmp_path / "w", tmp_path / "converted")
    world = World.open(tmp_path / "w", "c")
    world.blocks[0:256, 30, 0] = "glass"
    for each in (world, World.open(tmp_path / "w"), World.open(tmp_path / "converted")):
        table = each.structures()
        assert rows(table, "cx", "cz", "id") == [(cx, 0, case[-1]) for cx, case in enumerate(IDS)]
        assert set(rows(table, *BOX)) == {(-7, 60, -5, 10, 71, 21)}
        assert len(table["nbt"][0]["Children"]) == 2
    assert rows(world.structures(np.s_[31:33, 0:1]), "cx") == [1, 2]


def write_old_starts(path, *starts):
    features = ", ".join(f'"[{n},0]": {each}' for n, each in enumerate(starts))
    return write_dat(path, f"{{data: {{Features: {{{features}}}}}}}")


def test_before_1_13_the_starts_come_from_the_data_folder(tmp_path, tmp_path_factory):
    upgraded = chunk(1631, 2, Structures=f"{{Starts: {{Village: {start('Village', cx=2)}}}}}")
    layouts.write_region(tmp_path, {(0, 0): chunk(1343), (1, 0): chunk(0, 1), (2, 0): upgraded})
    write_one_chunk(tmp_path / "DIM-1", 1343)
    write_old_starts(
        tmp_path / "data/Village.dat",
        start("Village", "Desert: 1b", "Valid: 1b"),
        start("Village", more="Valid: 0b", cx=1),
        start("Village", cx=2),
        start("Village", cx=9),
    )
    temples = start("Temple", 'id: "TeSH"'), start("Temple", 'id: "TeDP"', cx=1)
    broken = write_old_starts(tmp_path / "data/Temple.dat", *temples)
    write_old_starts(tmp_path / "data/Fortress.dat", start("Fortress"))
    converted = tmp_path_factory.mktemp("converted") / "world"
    worlds.convert(tmp_path, converted)
    for path in (tmp_path, converted):
        assert rows(World.open(path).structures(), "cx", "id") == [
            *[(0, "village_desert"), (0, "swamp_hut")],
            *[(1, "desert_pyramid"), (2, "village_plains")],
        ]
        assert rows(World.open(path, dimension="nether").structures(), "id") == ["fortress"]

    broken.write_bytes(b"no gzip")
    with pytest.raises(craton.DamagedError, match=r"Temple\.dat"):
        World.open(tmp_path).structures()
    assert rows(World.open(tmp_path, on_damage="skip").structures(), "cx") == [0, 2]
