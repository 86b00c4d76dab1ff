"""Entities and biomes in structure files."""

import nbtlib
import numpy as np
import pytest
from nbtlib import Compound, Double, Int, IntArray, List

import craton
from craton import Structure
from support import structures
from support.structures import byte_array, entity, litematic, load, region, schem, vanilla

# A save that leaves anything out warns.
pytestmark = pytest.mark.filterwarnings("error::UserWarning")

AIR = np.full((4, 3, 5), "air", object)
ORIGIN = np.array([-160, 60, 1000])
FORMS = [("a.schem", 2), ("a.schem", 3), ("a.nbt", None), ("a.litematic", None)]


def ints(cell):
    return "[I; {}, {}, {}]".format(*cell)


def scene(origin, id_name="id"):
    """A leashed pig with a rider, and a painting, as a world with the box at `origin` has them."""
    rider = entity("chicken", np.add(origin, (1.5, 0.75, 2.5))).snbt()
    pig = f"{{leash: {ints(np.add(origin, (3, 0, 4)))}, Passengers: [{rider}]}}"
    x, y, z = np.add(origin, (1, 1, 0))
    painting = f'{{facing: 0b, variant: "minecraft:pool", TileX: {x}, TileY: {y}, TileZ: {z}}}'
    return [
        entity("pig", np.add(origin, (1.5, 0, 2.5)), pig, id_name),
        entity("painting", np.add(origin, (2, 1.5, 1 / 32)), painting, id_name),
    ]


def relative(tags):
    return List[Double](np.array(tags["Pos"]) - ORIGIN)


def from_structure_block():
    entries = [Compound({"pos": relative(tags), "nbt": tags}) for tags in scene(ORIGIN)]
    passenger = Compound({"pos": List[Double]([1.5, 0.75, 2.5]), "nbt": Compound()})
    return vanilla(AIR.shape, [], {}, entities=List[Compound]([*entries, passenger]))


def from_worldedit_2():
    pig, painting = scene(ORIGIN, "Id")
    painting["Pos"] = List[Double](np.add(ORIGIN, (1, 1, 0)))  # its cell, and not its centre
    return schem(AIR, Offset=IntArray(ORIGIN), Entities=List[Compound]([pig, painting]))


def from_the_specification_2():
    entities = [Compound(tags | {"Pos": relative(tags)}) for tags in scene(ORIGIN, "Id")]
    return schem(AIR, Offset=IntArray(ORIGIN), Entities=List[Compound](entities))


def version_3(**tags):
    root = schem(AIR, Version=Int(3), **tags)
    root["Blocks"] = Compound({"Palette": root.pop("Palette"), "Data": root.pop("BlockData")})
    return {"Schematic": Compound(root)}


def from_worldedit_3():
    entities = [
        Compound({"Id": tags.pop("id"), "Pos": relative(tags), "Data": tags})
        for tags in scene(ORIGIN)
    ]
    entities[1]["Pos"] = List[Double]([1, 1, 0])
    return version_3(Entities=List[Compound](entities))


def from_litematica():
    entities = [Compound(tags | {"Pos": relative(tags)}) for tags in scene(ORIGIN)]
    return litematic({"a": region(AIR, Entities=List[Compound](entities))})


def check_scene(structure):
    table = structure.entities
    assert structure.dropped == {}
    assert table["id"].tolist() == ["minecraft:pig", "minecraft:chicken", "minecraft:painting"]
    assert np.column_stack([table[axis] for axis in "xyz"]).tolist() == [
        [1.5, 0, 2.5],
        [1.5, 0.75, 2.5],
        [2, 1.5, 1 / 32],
    ]
    pig, _, painting = table["nbt"]
    assert pig["leash"].tolist() == [3, 0, 4]
    assert [painting[f"Tile{axis}"] for axis in "XYZ"] == [1, 1, 0]


@pytest.mark.parametrize(
    "source",
    [
        from_structure_block,
        from_worldedit_2,
        from_the_specification_2,
        from_worldedit_3,
        from_litematica,
    ],
)
def test_entities_count_from_the_corner_whoever_wrote_them_and_survive_each_format(
    tmp_path, source
):
    structure = load(tmp_path, source())
    check_scene(structure)
    for name, version in FORMS:
        structure.save(tmp_path / name, version=version)
        check_scene(Structure.load(tmp_path / name))


def test_entities_are_written_where_each_program_looks_for_them(tmp_path):
    structure = load(tmp_path, from_worldedit_2())
    structure.save(tmp_path / "a.schem")
    assert nbtlib.load(tmp_path / "a.schem")["Entities"] == scene(ORIGIN, "Id")

    structure.save(tmp_path / "a.schem", version=3)
    root = nbtlib.load(tmp_path / "a.schem")["Schematic"]
    assert (root["Metadata"]["WorldEdit"]["Origin"] + root["Offset"]).tolist() == ORIGIN.tolist()
    for written, tags in zip(root["Entities"], scene(ORIGIN), strict=True):
        assert written == {"Id": tags.pop("id"), "Pos": relative(tags), "Data": tags}

    structure.save(tmp_path / "a.nbt")
    written = nbtlib.load(tmp_path / "a.nbt")["entities"]
    assert [each["pos"] for each in written] == list(map(relative, scene(ORIGIN)))
    assert [each["blockPos"] for each in written] == [[1, 0, 2], [1, 1, 0]]


def test_with_no_clue_to_the_origin_a_rider_and_a_sleeper_still_end_up_right(tmp_path):
    rider = entity("chicken", (900.5, 70, 900.5)).snbt()
    entities = [
        entity("pig", (1.5, 0, 2.5), f"{{Passengers: [{rider}]}}"),
        entity("villager", (3.5, 1.6875, 0.5), "{SleepingX: 903, SleepingY: 71, SleepingZ: 898}"),
    ]
    table = load(
        tmp_path, litematic({"a": region(AIR, Entities=List[Compound](entities))})
    ).entities
    assert table["nbt"][1]["Pos"] == [1.5, 0, 2.5]
    assert [table["nbt"][2][f"Sleeping{axis}"] for axis in "XYZ"] == [3, 1, 0]


@pytest.mark.parametrize("origin", [None, (500, 64, -70)], ids=["MCEdit", "WorldEdit"])
def test_a_schematics_entities_are_upgraded(tmp_path, origin):
    x, y, z = np.add(origin or (0, 0, 0), (1.5, 0, 0.5))
    tags = {f"WEOrigin{axis}": Int(value) for axis, value in zip("XYZ", origin or (), strict=False)}
    entities = structures.compounds(f"{{id: PigZombie, Pos: [{x}d, {y}d, {z}d]}}")
    table = load(tmp_path, structures.schematic([[[0]]] * 2, Entities=entities, **tags)).entities
    assert (table["id"][0], table["nbt"][0]["Pos"]) == ("minecraft:zombified_piglin", [1.5, 0, 0.5])


def test_an_entity_outside_the_box_stays_where_it_is(tmp_path):
    root = version_3(
        Offset=IntArray([20, 0, 0]),
        Entities=List[Compound]([entity("pig", (-19.5, 0, 0.5), id_name="Id")]),
    )
    structure = load(tmp_path, root)
    for name in ("a.schem", "a.nbt", "a.litematic"):
        structure.save(tmp_path / name)
        assert Structure.load(tmp_path / name).entities["x"].tolist() == [-19.5]


def test_an_entity_with_no_id_or_no_place_is_reported(tmp_path):
    entities = [Compound({"Pos": List[Double]([0, 0, 0])}), Compound({"Id": nbtlib.String("pig")})]
    entities += [entity("pig", (bad, 0, 0)) for bad in (np.nan, np.inf, 1e300)]
    structure = load(tmp_path, schem(AIR, Entities=List[Compound](entities)))
    assert (structure.dropped, len(structure.entities["id"])) == ({"entities": 5}, 0)


def test_a_newer_entity_keeps_its_version(tmp_path):
    structure = structures.with_entities(
        tmp_path, (1, 1, 1), ("creaking", (0.5, 0, 0.5)), DataVersion=Int(4671)
    )
    structure.save(tmp_path / "a.nbt")
    assert nbtlib.load(tmp_path / "a.nbt")["DataVersion"] == 4671


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "count"), [("more-worlds/schem-v2-evaluator", 8), ("schematic-house", 2)]
)
def test_what_hangs_in_a_sample_is_in_the_air_with_a_block_behind_it(samples, name, count):
    structure = Structure.load(structures.sample(samples, name)[0])
    assert len(structure.entities["id"]) == count
    for tags in structure.entities["nbt"]:
        cell = np.array([tags[f"Tile{axis}"] for axis in "XYZ"])
        towards_wall = np.trunc((np.array(tags["Pos"]) - cell - 0.5) / 0.46).astype(int)
        assert np.abs(towards_wall).sum() == 1
        assert structure.blocks[tuple(cell)] == 0
        behind = cell + towards_wall
        assert (behind == structure.size).any() or structure.blocks[tuple(behind)] != 0


BIOMES = ["minecraft:desert", "minecraft:swamp", "mod:orchard"]
BIOME_PALETTE = Compound({name: Int(index) for index, name in enumerate(BIOMES)})
INDICES = np.random.default_rng(1).integers(3, size=AIR.shape)


def biome_names_of(structure):
    return np.array(structure.biome_names)[structure.biomes]


def by_column():
    return schem(AIR, BiomePalette=BIOME_PALETTE, BiomeData=byte_array(INDICES[:, 0].T))


def by_cell():
    data = byte_array(INDICES.transpose(1, 2, 0))
    return version_3(Biomes=Compound({"Palette": BIOME_PALETTE, "Data": data}))


@pytest.mark.parametrize("version", [None, 3])
@pytest.mark.parametrize(
    ("source", "indices"),
    [(by_column, np.broadcast_to(INDICES[:, :1], AIR.shape)), (by_cell, INDICES)],
)
def test_biomes_survive_either_version_of_a_schem(tmp_path, source, indices, version):
    expected = np.array(BIOMES)[indices]
    structure = load(tmp_path, source())
    assert np.array_equal(biome_names_of(structure), expected)
    structure.save(tmp_path / "a.schem", version=version)
    assert np.array_equal(biome_names_of(Structure.load(tmp_path / "a.schem")), expected)

    root = nbtlib.load(tmp_path / "a.schem")
    if version == 3:
        palette, data = (root["Schematic"]["Biomes"][key] for key in ("Palette", "Data"))
    else:
        palette, data, expected = root["BiomePalette"], root["BiomeData"], expected[:, -1:]
    assert [palette[name] for name in expected.transpose(1, 2, 0).ravel()] == data.tolist()


def test_a_format_that_cannot_hold_the_biomes_says_so_and_spares_their_file(tmp_path):
    structure = load(tmp_path, by_cell())
    for name in ("a.nbt", "a.litematic"):
        with pytest.warns(UserWarning, match=rf"{name}: its format .* \(biomes: 3\)") as told:
            assert structure.save(tmp_path / name) is None
        assert [each.filename for each in told] == [__file__]
        assert Structure.load(tmp_path / name).biomes is None
    misnamed = structures.write(tmp_path / "b.nbt", by_cell())
    with pytest.raises(craton.RefusedError, match="cannot hold its biomes"):
        Structure.load(misnamed).save(misnamed)


def test_biomes_take_todays_names_and_raise_the_version_if_they_are_newer(tmp_path):
    def one_biome(name, version):
        tags = {"BiomePalette": Compound({name: Int(0)}), "BiomeData": byte_array([0])}
        return load(tmp_path, schem([[["air"]]], version, **tags))

    assert biome_names_of(one_biome("snowy_tundra", 2586)).item() == "minecraft:snowy_plains"
    one_biome("minecraft:pale_garden", 4671).save(tmp_path / "a.schem")
    assert nbtlib.load(tmp_path / "a.schem")["DataVersion"] > 3955


def test_a_schematics_biomes_are_numbers_and_all_zeros_is_none(tmp_path):
    def with_numbers(numbers):
        return load(
            tmp_path, structures.schematic(np.zeros((3, 1, 2), int), Biomes=byte_array(numbers))
        )

    names = biome_names_of(with_numbers([2, 2, 6, 2, 2, 0]))[:, 0].tolist()
    assert names == [BIOMES[:1] * 2, BIOMES[:1] * 2, [BIOMES[1], "minecraft:ocean"]]
    assert with_numbers([0] * 6).biomes is None
    assert with_numbers([2] * 5).dropped == with_numbers([2] * 5 + [250]).dropped == {"biomes": 1}


@pytest.mark.parametrize(("name", "version"), [("a.schem", 1), ("a.schem", 4), ("a.nbt", 2)])
def test_only_a_schem_takes_a_version(tmp_path, name, version):
    with pytest.raises(ValueError, match=r"only a \.schem takes a version, which is 2 or 3"):
        Structure.create((1, 1, 1)).save(tmp_path / name, version=version)


def test_an_export_warns_of_what_it_leaves_out_and_the_command_reports_it(tmp_path):
    box = (0, 0, 0, 4, 4, 4)
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.set_block(0, 0, 0, "stone")
        assert world.export(tmp_path / "a.schem", box) is None
        with pytest.warns(UserWarning, match=r"a.nbt: its format .* \(biomes: 1\)") as told:
            world.export(tmp_path / "a.nbt", box)
        assert [each.filename for each in told] == [__file__]
    report = craton.worlds.export(tmp_path / "w", tmp_path / "b.nbt", box=box)
    assert report["left_out"] == {"biomes": 1}
