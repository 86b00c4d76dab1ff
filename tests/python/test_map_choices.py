"""What a map chooses to show: the floor under a roof, the main land, and mods' colours."""

import json
import pickle
import warnings

import numpy as np
import pytest
from nbtlib import String

import craton
import craton.worlds
from support.layouts import chunk, entry, section, write_level, write_region

BLANK = (32, 34, 40)
KINDS = ("block", "biome", "height", "light")
NETHER = [(0, 1, "bedrock"), (1, 31, "netherrack"), (31, 32, "lava"), (100, 127, "netherrack")]
ROOF = [(127, 128, "bedrock")]


def layered(cx, cz, layers):
    """Each layer is its lowest y, its end and its block, and perhaps the slice of x that it has."""
    names = ["air", *dict.fromkeys(layer[2] for layer in layers)]
    cells = np.zeros((144, 16, 16), int)
    for low, end, name, *xs in layers:
        cells[low:end, :, xs[0] if xs else slice(None)] = names.index(name)
    sections = []
    for y, part in enumerate(cells.reshape(-1, 4096)):
        used, indices = np.unique(part, return_inverse=True)
        palette = [entry(names[i]) for i in used]
        sections.append(section(y, palette, indices if len(used) > 1 else None))
    return chunk(cx, cz, sections)


def world_of(folder, layers, within="DIM-1", **options):
    write_level(folder, '{DataVersion: 3955, DataPacks: {Enabled: ["vanilla", "file/p"]}}')
    write_region(folder / within, {(0, 0): layered(0, 0, layers)})
    return craton.World.open(folder, **options)


def row(world, area=None, by="block"):
    return [tuple(pixel) for pixel in world.map(area, by, shade=False)[0].tolist()]


@pytest.fixture
def colour(flat):
    def colour_of(block):
        flat.set_block(0, 65, 0, block)
        return row(flat, (0, 0, 1, 1))[0]

    return colour_of


@pytest.mark.parametrize("within", ["DIM-1", "DIM7", "dimensions/pack/deep"])
def test_every_kind_of_map_shows_what_cutting_the_roof_away_does(tmp_path, within, colour):
    ledge = [(31, 50, "soul_sand", np.s_[:4]), (140, 141, "gold_block")]
    world = world_of(tmp_path / "w", NETHER + ROOF + ledge, within)
    for by in KINDS:
        cut = world.map(np.s_[0:16, :90, 0:16], by)
        for area in (None, (0, 0, 16, 16), np.s_[0:16, :, 0:16]):
            picture = world.map(area, by)
            assert (picture.tolist(), picture.legend) == (cut.tolist(), cut.legend)
    assert row(world)[3:5] == [colour("soul_sand"), colour("lava")]


def test_y_bounds_show_the_roof_and_what_is_on_it(tmp_path, colour):
    world = world_of(tmp_path / "w", [*NETHER, *ROOF, (128, 129, "gold_block", np.s_[:1])])
    for area in ((0, 0, 0, 16, 256, 16), np.s_[0:16, 0:, 0:16]):
        assert row(world, area)[:2] == [colour("gold_block"), colour("bedrock")]


def test_a_column_shows_its_first_tall_opening_or_else_its_tallest(tmp_path, colour):
    pocket = [(110, 113, "air"), (109, 110, "gold_block")]
    bridge = [(70, 71, "nether_bricks", np.s_[1:2])]
    filled = [(31, 100, "netherrack", np.s_[2:3]), (31, 127, "netherrack", np.s_[3:4])]
    hole = [(100, 128, "air", np.s_[4:5])]
    void = [(0, 127, "air", np.s_[5:6])]
    world = world_of(tmp_path / "w", NETHER + ROOF + pocket + bridge + filled + hole + void)
    shown = row(world)
    assert shown[:3] == [colour("lava"), colour("nether_bricks"), colour("gold_block")]
    assert np.allclose(shown[3], np.multiply(colour("netherrack"), 0.45), atol=1)
    assert shown[4:6] == [colour("lava"), BLANK]


@pytest.mark.parametrize(
    ("within", "layers", "seen"),
    [
        ("", NETHER + ROOF, "bedrock"),
        ("DIM1", NETHER, "netherrack"),
        ("DIM-1", NETHER, "lava"),
        ("DIM-1", [(64, 65, "bedrock"), (65, 66, "gold_block")], "gold_block"),
        ("DIM-1", [(0, 1, "bedrock"), (1, 64, "soul_sand")], "soul_sand"),
    ],
)
def test_only_a_roof_is_looked_under(tmp_path, colour, within, layers, seen):
    assert set(row(world_of(tmp_path / "w", layers, within))) == {colour(seen)}


@pytest.mark.parametrize(("has_ceiling", "seen"), [(True, "lava"), (False, "netherrack")])
@pytest.mark.parametrize("within", ["", "dimensions/pack/deep"])
def test_a_data_packs_ceiling_may_be_of_any_rock(tmp_path, colour, within, has_ceiling, seen):
    name = "pack/{}/deep.json" if within else "minecraft/{}/overworld.json"
    path = tmp_path / "w/datapacks/p/data" / name.format("dimension_type")
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"has_ceiling": has_ceiling, "min_y": 0, "height": 256}))
    assert set(row(world_of(tmp_path / "w", NETHER, within))) == {colour(seen)}
    craton.worlds.convert(tmp_path / "w", tmp_path / "copy")
    assert set(row(craton.World.open(tmp_path / "copy"))) == {colour(seen)}


def test_a_nether_that_was_converted_by_itself_is_mapped_under_its_roof(tmp_path, colour):
    world_of(tmp_path / "w", NETHER + ROOF).close()
    craton.worlds.convert(tmp_path / "w", tmp_path / "copy", dimension="nether")
    assert set(row(craton.World.open(tmp_path / "copy"))) == {colour("lava")}


@pytest.mark.integration
def test_a_real_nether_is_the_same_scanned_or_loaded_and_shows_no_bedrock(samples, colour):
    world = craton.World.open(samples / "saves/paper-1.20-split", dimension="nether")
    scanned = world.map(shade=False)
    assert len(world.loaded_chunks()) == 0
    assert np.array_equal(world.map(shade=False), scanned)
    assert not (scanned == colour("bedrock")).all(axis=2).any()
    assert (scanned == colour("lava")).all(axis=2).mean() > 0.02


def square(x, z, side):
    return [(x + i, z + k) for i in range(side) for k in range(side)]


def scattered(folder, land, empty=(), unfinished=()):
    records = {place: chunk(*place) for place in land}
    records |= {place: chunk(*place, []) for place in empty}
    records |= {place: chunk(*place, Status=String("minecraft:noise")) for place in unfinished}
    for region in {(x >> 5, z >> 5) for x, z in records}:
        write_region(
            folder, {(x, z): r for (x, z), r in records.items() if (x >> 5, z >> 5) == region}
        )
    return craton.World.open(folder)


def test_far_off_chunks_are_left_out_and_named(tmp_path):
    far = [(60_000, 50_000), *square(-9001, 31, 2)]
    world = scattered(tmp_path, square(-3, -3, 7) + far, unfinished=[(-9002, 31), (4, 0), (0, 900)])
    with pytest.warns(UserWarning, match=r"5 far-off chunks, in \(-144016, 496, ") as told:
        picture = world.map()
    assert (picture.shape, picture.extent) == ((112, 112, 3), (-48, 64, 64, -48))
    assert told[0].filename == __file__
    assert picture.left_out == [
        {"chunks": 4, "area": (-144016, 496, -143984, 528)},
        {"chunks": 1, "area": (960_000, 800_000, 960_016, 800_016)},
    ]
    assert pickle.loads(pickle.dumps(picture)).left_out == picture.left_out
    assert json.dumps(picture.left_out)
    patch = world.map(picture.left_out[0]["area"])
    assert ((patch != BLANK).any(axis=2).all(), patch.left_out) == (True, [])
    with pytest.warns(UserWarning, match="far-off"):
        assert world.map(stride=2).shape == (56, 56, 3)


@pytest.mark.parametrize(
    ("land", "empty", "xs", "left_out"),
    [
        ([*square(0, 0, 4), (-60, 0)], [], (-60, 4), []),  # it fits in full detail
        ([*square(0, 0, 6), *square(200, 0, 6)], [], (0, 206), []),  # a second town
        ([*square(0, 0, 6), (200, 0)], [], (0, 6), [1]),
        ([*square(0, 0, 6), *square(200, 0, 6), (900, 0)], [], (0, 206), [1]),
        ([*square(-9000, 0, 3), *square(0, 0, 3)], [], (0, 3), [9]),  # both would be dots
        ([(x, 0) for x in range(0, 300, 30)], [], (0, 271), []),  # a road is not cut
        (square(5000, 0, 2), square(0, 0, 7), (5000, 5002), [49]),  # an arena in the void
    ],
)
def test_the_map_has_the_most_land_for_its_size(tmp_path, land, empty, xs, left_out):
    with warnings.catch_warnings(record=True) as told:
        warnings.simplefilter("always")
        picture = scattered(tmp_path, land, empty).map()
    assert picture.extent[:2] == pytest.approx((xs[0] * 16, xs[1] * 16), abs=2)  # whole strides
    assert ([patch["chunks"] for patch in picture.left_out], len(told)) == (left_out, len(left_out))


def test_a_notebook_says_what_its_map_leaves_out(tmp_path):
    html = scattered(tmp_path, [*square(0, 0, 2), (900, 0)])._repr_html_()
    assert "x 0 to 32, z 0 to 32, which leaves out 1 chunk<" in html


LOOKALIKES = {
    "twilight_leaves_3": "oak_leaves",
    "leavesRubber": "oak_leaves",
    "tile.TFLeaves": "oak_leaves",
    "mapleleaf": "oak_leaves",
    "magic_log_core": "oak_log",
    "dark_planks": "dark_oak_planks",
    "oreCopper": "copper_ore",
    "polished_marble_stairs": "calcite",
    "deadrock": "stone",
    "mossycobblestone": "mossy_cobblestone",
    "blockGold": "gold_block",
    "origin_grass_block": "grass_block",
    "huge_lilypad": "lily_pad",
    "blue_shingles": "blue_wool",
    "x" * 200 + "sand": "sand",
}


def test_a_mods_block_has_the_colour_of_the_block_that_its_name_is_most_like(tmp_path, colour):
    def on_stone(names):
        sections = [[section(0, [entry("stone")]), section(1, [entry(name)])] for name in names]
        folder = tmp_path / str(len(names))
        write_region(folder, {(x, 0): chunk(x, 0, parts) for x, parts in enumerate(sections)})
        return row(craton.World.open(folder))[::16]

    *found, device, unlike = on_stone(
        [f"sandmod:{name}" for name in (*LOOKALIKES, "tower_device", "q")]
    )
    wanted = on_stone(LOOKALIKES.values())
    assert dict(zip(LOOKALIKES, found, strict=True)) == dict(zip(LOOKALIKES, wanted, strict=True))
    assert device == unlike != colour("sand")  # neither "ice" nor the namespace counts


def test_a_section_draws_a_mods_block_as_a_map_does(tmp_path):
    names = ("mod:twilight_leaves", "oak_leaves", "mod:q")
    chunks = {(x, 0): chunk(x, 0, [section(0, [entry(name)])]) for x, name in enumerate(names)}
    write_region(tmp_path, chunks)
    picture = craton.World.open(tmp_path).cross_section(np.s_[8:48:16, 15:16, 8], scale=1)
    modded, oak, unlike = picture[0].astype(int)
    assert modded[1] > max(modded[0], modded[2]) + 15
    assert abs(modded - oak).max() < abs(unlike - oak).max()


@pytest.mark.integration
def test_a_mods_forest_is_green(samples):
    picture = craton.World.open(samples / "saves/forge-1.12.2", dimension="DIM7").map()
    red, green, blue = picture.astype(int).transpose(2, 0, 1)
    assert ((green > red + 15) & (green > blue + 15)).mean() > 0.85
