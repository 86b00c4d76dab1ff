"""Mirroring, and the entities and biomes that are copied and pasted with the blocks."""

import uuid

import nbtlib
import numpy as np
import pytest
from nbtlib import Compound, Int, IntArray

import craton
from craton import Structure
from support import structures
from support.structures import load, schem, with_entities

SYMMETRIES = [(rotation, mirror) for mirror in (None, "x", "z") for rotation in (0, 90, 180, 270)]
SIZE = (6, 4, 9)
CORNER = np.array([-19, 8, 13])


def transformed(array, rotation, mirror):
    """An array that is indexed [x, y, z], as a paste places it."""
    if mirror:
        array = np.flip(array, "xyz".index(mirror))
    return np.rot90(array, rotation // 90, axes=(0, 2))


def cell_after(cell, rotation, mirror):
    marked = np.zeros(SIZE, bool)
    marked[tuple(cell)] = True
    return CORNER + np.argwhere(transformed(marked, rotation, mirror))[0]


def box_after(rotation):
    size = SIZE[::-1] if rotation % 180 else SIZE
    return tuple(slice(low, low + side) for low, side in zip(CORNER.tolist(), size, strict=True))


def pasted(structure, rotation=0, mirror=None):
    """The NBT of each entity."""
    with craton.World.create(generator="void") as world:
        world.paste(structure, *CORNER, rotation, mirror=mirror)
        return list(world.entities()["nbt"])


def triple(tags, prefix):
    return [tags[prefix + axis] for axis in "XYZ"]


@pytest.mark.parametrize(("rotation", "mirror"), SYMMETRIES[4:])
def test_cells_are_mirrored_and_then_turned(void, rotation, mirror):
    structure = Structure.create(SIZE)
    plain = [structure.states.id(name) for name in ("air", "stone", "dirt", "glass", "sand")]
    structure.blocks[...] = np.random.default_rng(1).choice(plain, SIZE)
    void.paste(structure, *CORNER, rotation, mirror=mirror)
    expected = transformed(structure.blocks, rotation, mirror)
    assert np.array_equal(void.blocks[box_after(rotation)], expected)


@pytest.mark.parametrize(
    ("mirror", "before", "after"),
    [
        (
            "x",
            "oak_stairs[facing=east,shape=inner_left]",
            "oak_stairs[facing=west,shape=inner_right]",
        ),
        (
            "x",
            "oak_stairs[facing=north,shape=outer_right]",
            "oak_stairs[facing=north,shape=outer_left]",
        ),
        ("z", "oak_door[facing=north,hinge=left]", "oak_door[facing=south,hinge=right]"),
        ("x", "chest[facing=south,type=left]", "chest[facing=south,type=right]"),
        ("x", "rail[shape=north_east]", "rail[shape=north_west]"),
        ("z", "rail[shape=ascending_north]", "rail[shape=ascending_south]"),
        ("x", "oak_sign[rotation=3]", "oak_sign[rotation=13]"),
        ("z", "oak_sign[rotation=3]", "oak_sign[rotation=5]"),
        ("z", "brick_wall[north=tall,east=low]", "brick_wall[south=tall,east=low]"),
        ("x", "crafter[orientation=down_west]", "crafter[orientation=down_east]"),
        ("z", "oak_log[axis=x]", "oak_log[axis=x]"),
        ("x", "mod:pipe[left=on,facing=west]", "mod:pipe[right=on,facing=east]"),
    ],
)
def test_a_mirror_changes_each_kind_of_property(tmp_path, void, mirror, before, after):
    void.paste(load(tmp_path, schem([[[before]]])), 0, 0, 0, mirror=mirror)
    assert void.blocks[0, 0, 0] == void.states.id(after)


def solid_cells(boxes):
    grid = np.zeros((32, 48, 32), bool)
    for x0, y0, z0, x1, y1, z1 in np.round(np.reshape(boxes, (-1, 6)) * 32).astype(int).clip(0):
        grid[x0:x1, y0:y1, z0:z1] = True
    return grid


@pytest.mark.parametrize("mirror", ["x", "z"])
def test_every_state_is_mirrored_into_a_defined_one_of_its_mirrored_shape(void, mirror):
    count = len(void.states)
    structure = Structure.create((1, 256, -(-count // 256)))
    structure.blocks.flat[:count] = np.arange(count)
    void.paste(structure, 0, 0, 0, mirror=mirror)
    mirrored = transformed(void.blocks[0:1, :, 0 : structure.size[2]], 0, mirror).ravel()[:count]
    assert len(void.states) == count
    states = np.delete(np.arange(count), void.states.id("structure_void"))
    assert np.array_equal(mirrored[mirrored[states]], states)
    for state in np.random.default_rng(2).choice(states, 400):
        if not {"facing", "east"} & void.states[state].properties.keys():
            continue  # a group of candles is lopsided, and has no state for its mirror image
        before, after = (void.states.facts(s).collision for s in (state, mirrored[state]))
        expected = transformed(solid_cells(before), 0, mirror)
        assert np.array_equal(solid_cells(after), expected), void.states[state]


def test_an_unknown_mirror_is_refused(void):
    with pytest.raises(ValueError, match="mirror must be"):
        void.paste(Structure.create((1, 1, 1)), 0, 0, 0, mirror="y")


@pytest.mark.parametrize(("rotation", "mirror"), SYMMETRIES)
def test_an_entity_still_faces_and_refers_to_the_same_cells(tmp_path, rotation, mirror):
    """It stands in one cell, and looks and moves towards another, where all its tags point."""
    yaw = np.degrees(np.arctan2(-3, 4))
    tags = f"""{{Rotation: [{yaw}f, 20f], Motion: [3d, 0d, 4d], leash: [I; 4, 1, 6],
        HomePosX: 4, HomePosY: 1, HomePosZ: 6, HivePos: {{X: 4, Y: 1, Z: 6}},
        Brain: {{memories: {{"minecraft:home": {{value: {{pos: [I; 4, 1, 6]}}}}}}}},
        Passengers: [{{id: "minecraft:chicken", Pos: [1.5d, 2.5d, 2.5d],
            Rotation: [{yaw}f, 0f]}}]}}"""
    structure = with_entities(tmp_path, SIZE, ("pig", (1.5, 1.5, 2.5), tags))
    pig, rider = pasted(structure, rotation, mirror)
    own, other = (cell_after(cell, rotation, mirror) for cell in [(1, 1, 2), (4, 1, 6)])
    assert pig["Pos"] == (own + 0.5).tolist()
    assert rider["Pos"] == (np.add(own, (0.5, 1.5, 0.5))).tolist()
    assert pig["Motion"] == (other - own).tolist()
    for each in (pig, rider):
        angle = np.radians(float(each["Rotation"][0]))
        assert [-5 * np.sin(angle), 0, 5 * np.cos(angle)] == pytest.approx(other - own, abs=1e-4)
    assert pig["Rotation"][1] == 20
    home = pig["Brain"]["memories"]["minecraft:home"]["value"]["pos"]
    for cell in (pig["leash"], home, triple(pig, "HomePos"), triple(pig["HivePos"], "")):
        assert list(cell) == other.tolist()


NORMALS = np.array([(0, 0, 1), (-1, 0, 0), (0, 0, -1), (1, 0, 0)])  # by a painting's facing


def covered_cells(cell, facing, width, height):
    """As Minecraft lays a painting out: an even side has its extra cell to the right, or above."""
    right = NORMALS[facing - 1]
    columns, rows = (range(-((side - 1) // 2), side // 2 + 1) for side in (width, height))
    return {tuple(cell + right * i + (0, j, 0)) for i in columns for j in rows}


@pytest.mark.parametrize("version", [3955, 4671])
@pytest.mark.parametrize(("rotation", "mirror"), SYMMETRIES)
def test_a_painting_covers_the_same_wall(tmp_path, rotation, mirror, version):
    sizes = {
        "kebab": (1, 1),
        "pool": (2, 1),
        "skeleton": (4, 3),
        "pond": (3, 4),
        "pack:own": (2, 2),
    }
    cell = np.array([2, 1, 4])
    stated = "TileX: 2, TileY: 1, TileZ: 4" if version == 3955 else "block_pos: [I; 2, 1, 4]"
    paintings = []
    for variant, size in sizes.items():
        for facing in range(4):
            middle = np.mean(list(covered_cells(cell, facing, *size)), axis=0) + 0.5
            tags = f'{{variant: "{variant}", facing: {facing}b, was: {facing}, {stated}}}'
            paintings.append(("painting", middle - NORMALS[facing] * 15 / 32, tags))
    structure = with_entities(tmp_path, SIZE, *paintings, DataVersion=Int(version))
    found = pasted(structure, rotation, mirror)
    assert len(found) == len(paintings)
    for tags in found:
        size = sizes[tags["variant"].removeprefix("minecraft:")]
        hung_at = np.array(triple(tags, "Tile") if version == 3955 else tags["block_pos"])
        before = covered_cells(cell, tags["was"], *size)
        after = covered_cells(hung_at, int(tags["facing"]), *size)
        assert after == {tuple(cell_after(at, rotation, mirror)) for at in before}
        front = cell_after(cell + NORMALS[tags["was"]], rotation, mirror)
        assert (front - cell_after(cell, rotation, mirror)).tolist() == NORMALS[
            tags["facing"]
        ].tolist()


@pytest.mark.parametrize(
    ("facing", "item", "rotation", "mirror", "expected"),
    [
        (2, "arrow", 90, None, (5, 1)),  # north to east
        (4, "arrow", 0, "x", (5, 7)),
        (4, "arrow", 0, "z", (4, 7)),
        (1, "arrow", 90, None, (1, 3)),  # on the floor
        (1, "filled_map", 90, None, (1, 2)),
        (0, "arrow", 90, None, (0, 7)),  # on the ceiling
        (1, "arrow", 0, "z", (1, 3)),
    ],
)
def test_a_frame_and_its_item_turn(tmp_path, facing, item, rotation, mirror, expected):
    tags = f"""{{Facing: {facing}b, ItemRotation: 1b, Item: {{id: "minecraft:{item}", count: 1}},
        TileX: 1, TileY: 2, TileZ: 3}}"""
    (frame,) = pasted(
        with_entities(tmp_path, SIZE, ("item_frame", (1, 2, 3), tags)), rotation, mirror
    )
    assert (frame["Facing"], frame["ItemRotation"]) == expected
    cell = cell_after((1, 2, 3), rotation, mirror).tolist()
    assert triple(frame, "Tile") == np.floor(frame["Pos"]).tolist() == cell


def test_what_else_has_a_direction_turns(tmp_path):
    stairs = '{Name: "minecraft:oak_stairs", Properties: {facing: north}}'
    structure = with_entities(
        tmp_path,
        SIZE,
        ("shulker", (0.5, 0, 0.5), "{AttachFace: 2b}"),
        ("falling_block", (0.5, 0, 0.5), f"{{BlockState: {stairs}}}"),
        ("arrow", (0.5, 0, 0.5), "{Rotation: [180f, 0f], inGround: 1b}"),
    )
    shulker, falling, arrow = pasted(structure, 90)
    assert shulker["AttachFace"] == 5
    assert falling["BlockState"]["Properties"] == {"facing": "east"}
    assert arrow["Rotation"][0] == 90  # an arrow's yaw runs from south to east


def test_a_mirrored_block_display_fills_the_mirrored_space(tmp_path):
    rotation = pytest.importorskip("scipy.spatial.transform").Rotation

    def corners(tags):
        parts = tags["transformation"]
        points = rotation.from_quat(parts["right_rotation"]).apply(list(np.ndindex(2, 2, 2)))
        points = rotation.from_quat(parts["left_rotation"]).apply(points * parts["scale"])
        return points + parts["translation"] + tags["Pos"]

    tags = """{block_state: {Name: "minecraft:stone"}, transformation: {translation: [1f, 0f, 2f],
        left_rotation: [0.1f, 0.7f, 0.1f, 0.7f], scale: [2f, 1f, 3f],
        right_rotation: [0f, 0f, 0.6f, 0.8f]}}"""
    structure = with_entities(tmp_path, SIZE, ("block_display", (1, 1, 1), tags))
    expected = corners(structure.entities["nbt"][0]) * (-1, 1, 1) + (SIZE[0], 0, 0) + CORNER
    found = corners(pasted(structure, mirror="x")[0])
    assert np.roll(found, 4, axis=0) == pytest.approx(expected, abs=1e-4)


def bonded(tmp_path):
    """A llama on another's lead, in another chunk, with an owner; and a heart with its creaking."""
    heart = structures.block_entities(
        ((0, 0, 0), "creaking_heart", {"creaking": IntArray([3] * 4)})
    )
    cells = np.full((20, 1, 1), "air", object)
    cells[0] = "creaking_heart"
    entities = [
        (
            "llama",
            (0.5, 0, 0.5),
            "{UUID: [I; 1,1,1,1], leash: {UUID: [I; 2,2,2,2]}, Owner: [I; 9,9,9,9]}",
        ),
        (
            "wandering_trader",
            (19.5, 0, 0.5),
            "{UUID: [I; 2,2,2,2], Passengers: [{id: 'minecraft:bat'}]}",
        ),
        ("creaking", (9.5, 0, 0.5), "{UUID: [I; 3,3,3,3]}"),
    ]
    listed = nbtlib.List[Compound]([structures.entity(*each) for each in entities])
    return load(tmp_path, schem(cells, 4671, Entities=listed, BlockEntities=heart))


def uuids_of(world):
    return [
        uuid.UUID(bytes=tags["UUID"].astype(">i4").tobytes()) for tags in world.entities()["nbt"]
    ]


def test_each_paste_has_new_uuids_and_they_are_the_same_on_each_run(tmp_path):
    structure = bonded(tmp_path)
    runs = []
    for _ in range(2):
        with craton.World.create(generator="void", seed=1) as world:
            for y in (0, 1, 2):
                world.paste(structure, 0, y, 0)
            runs.append(uuids_of(world))
    assert runs[0] == runs[1]
    assert len(set(runs[0])) == 12
    assert {each.version for each in runs[0]} == {4}


def test_a_repeated_paste_replaces_its_entities(tmp_path, void):
    for _ in range(3):
        void.paste(bonded(tmp_path), 0, 0, 0, 90)
    assert len(void.entities()["id"]) == len(set(uuids_of(void))) == 4
    found = {tags["id"].removeprefix("minecraft:"): tags for tags in void.entities()["nbt"]}
    assert found["llama"]["leash"]["UUID"].tolist() == found["wandering_trader"]["UUID"].tolist()


def test_only_one_entity_of_the_same_kind_and_position_is_replaced(tmp_path, void):
    def paste(health, *entities):
        listed = [(kind, (x, 0, 0.5), f"{{Health: {health}f}}") for kind, x in entities]
        void.paste(with_entities(tmp_path, (1, 1, 1), *listed), 0, 0, 0)

    paste(1, ("pig", 0.5), ("pig", 0.5), ("cow", 0.5), ("bat", 0.5))
    paste(2, ("pig", 0.5), ("pig", 0.5), ("pig", 0.5), ("fox", 0.5), ("bat", 0.51))
    found = sorted((tags["id"][-3:], tags["Health"]) for tags in void.entities()["nbt"])
    assert found == [("bat", 1), ("bat", 2), ("cow", 1), ("fox", 2), *[("pig", 2)] * 3]
    assert len(set(uuids_of(void))) == 7


def test_a_copy_that_is_pasted_back_leaves_the_entities_as_they_were(tmp_path, void):
    entities = [("pig", (0.1, 0, 1 / 3)), ("item_frame", (1.5, 0.5, 0.03125), "{Facing: 3b}")]
    void.paste(with_entities(tmp_path, (2, 1, 1), *entities), 0, 0, 0)
    before = sorted(uuids_of(void))
    void.paste(void.copy(np.s_[-50:4, 0:2, -50:4]), -50, 0, -50)
    assert sorted(uuids_of(void)) == before


def test_a_copy_that_overlaps_its_source_gives_no_uuid_twice(tmp_path, void):
    row = [("armor_stand", (x + 0.5, 0, 0.5)) for x in range(3)]
    void.paste(with_entities(tmp_path, (3, 1, 1), *row), 0, 0, 0)
    void.paste(void.copy(np.s_[0:3, 0:1, 0:1]), 1, 0, 0)
    assert sorted(void.entities()["x"]) == [0.5, 1.5, 2.5, 3.5]
    assert len(set(uuids_of(void))) == 4


def test_references_follow_the_new_uuids(tmp_path, void):
    void.paste(bonded(tmp_path), 0, 0, 0)
    found = {tags["id"].removeprefix("minecraft:"): tags for tags in void.entities()["nbt"]}
    trader, creaking = (found[kind]["UUID"].tolist() for kind in ("wandering_trader", "creaking"))
    assert found["llama"]["leash"]["UUID"].tolist() == trader != [2] * 4
    assert void.block_entity(0, 0, 0)["creaking"].tolist() == creaking != [3] * 4
    assert found["llama"]["Owner"].tolist() == [9] * 4


def test_entities_are_saved_and_those_in_a_box_are_copied(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(bonded(tmp_path), -10, 5, 3)
        world.paste(bonded(tmp_path), -10, 6, 3, entities=False)
    with craton.World.open(tmp_path / "w") as world:
        assert len(world.entities()["id"]) == 4
        table = world.copy(np.s_[-1:10, 4:7, 3:4]).entities
        assert sorted(zip(table["x"], table["y"], table["id"], strict=True)) == [
            (0.5, 1, "minecraft:creaking"),
            (10.5, 1, "minecraft:bat"),
            (10.5, 1, "minecraft:wandering_trader"),
        ]
        bare = world.copy(np.s_[-1:10, 4:7, 3:4], entities=False, biomes=False)
        assert (len(bare.entities["id"]), bare.biomes) == (0, None)


def test_an_entity_outside_the_box_is_pasted_unless_it_leaves_the_world(tmp_path, void):
    structure = with_entities(tmp_path, (1, 1, 1), ("pig", (40.5, 0, 0.5)))
    with pytest.raises(ValueError, match="would be pasted outside the world"):
        void.paste(structure, 29_999_990, 0, 0)
    void.paste(structure, 0, 0, 0)
    assert void.entities()["x"].tolist() == [40.5]


def with_block_entities(tmp_path, *blocks, **tags):
    cells = np.full(SIZE, "air", object)
    for at, kind, _ in blocks:
        cells[at] = kind
    listed = [(at, f"minecraft:{kind}", nbtlib.parse_nbt(snbt)) for at, kind, snbt in blocks]
    return load(tmp_path, schem(cells, BlockEntities=structures.block_entities(*listed), **tags))


@pytest.mark.parametrize(("rotation", "mirror"), SYMMETRIES[1:6])
def test_block_entities_refer_to_the_same_cells(tmp_path, void, rotation, mirror):
    saving = "{mode: SAVE, posX: 1, posY: 1, posZ: 2, sizeX: 2, sizeY: 1, sizeZ: 4}"
    structure = with_block_entities(
        tmp_path,
        ((0, 0, 0), "beehive", "{flower_pos: [I; 104, 61, -44]}"),
        ((1, 0, 0), "end_gateway", "{exit_portal: [I; 2, 2, 2]}"),  # not in the box, in its world
        ((2, 0, 0), "structure_block", saving),
        Offset=IntArray([100, 60, -50]),
    )
    void.paste(structure, *CORNER, rotation, mirror=mirror)
    places = [cell_after((x, 0, 0), rotation, mirror) for x in range(3)]
    hive, gateway, saver = (void.block_entity(*at) for at in places)
    assert hive["flower_pos"].tolist() == cell_after((4, 1, 6), rotation, mirror).tolist()
    assert gateway["exit_portal"].tolist() == [2, 2, 2]
    ends = [cell_after(cell, rotation, mirror) for cell in [(3, 1, 2), (4, 1, 5)]]
    assert (places[2] + triple(saver, "pos")).tolist() == np.minimum(*ends).tolist()
    assert triple(saver, "size") == (np.abs(ends[0] - ends[1]) + 1).tolist()


def test_a_mirror_exchanges_a_pots_sides_and_is_added_to_a_loading_blocks_own(tmp_path, void):
    loading = "{mode: LOAD, posX: 1, posY: 0, posZ: 2, mirror: NONE, rotation: CLOCKWISE_90}"
    structure = with_block_entities(
        tmp_path,
        ((5, 0, 0), "decorated_pot", "{sherds: [back, left, right, front]}"),
        ((4, 0, 0), "structure_block", loading),
    )
    void.paste(structure, 0, 0, 0, mirror="x")
    assert void.block_entity(0, 0, 0)["sherds"] == ["back", "right", "left", "front"]
    loader = void.block_entity(1, 0, 0)
    assert triple(loader, "pos") == [-1, 0, 2]
    assert (loader["mirror"], loader["rotation"]) == ("FRONT_BACK", "COUNTERCLOCKWISE_90")


def desert(tmp_path, size, block="sand"):
    tags = {
        "BiomePalette": Compound({"minecraft:desert": Int(0)}),
        "BiomeData": structures.byte_array(np.zeros(size[0] * size[2])),
    }
    return load(tmp_path, schem(np.full(size, block), **tags))


@pytest.mark.parametrize(
    ("size", "block", "options", "cubes"),
    [
        ((7, 1, 4), "sand", {}, [(0, 0, 0), (1, 0, 0)]),  # 12 and 16 of their columns
        ((4, 4, 4), "sand", {}, [(0, 0, 0), (0, 1, 0)]),  # and 4 columns of the next
        ((1, 9, 1), "sand", {}, []),
        ((7, 1, 4), "sand", {"biomes": False}, []),
        ((3, 1, 4), "air", {}, [(0, 0, 0)]),
        ((7, 1, 4), "air", {"skip_air": True}, []),
        ((7, 1, 4), "structure_void", {}, []),
    ],
)
def test_a_cube_takes_the_biome_if_half_its_columns_are_pasted_in(
    tmp_path, void, size, block, options, cubes
):
    void.paste(desert(tmp_path, size, block), 1, 1, 0, **options)
    is_desert = void.biomes[0:16:4, 0:16:4, 0:16:4] == void.biome_names.index("minecraft:desert")
    assert list(map(tuple, np.argwhere(is_desert))) == cubes


@pytest.mark.parametrize(("rotation", "mirror"), [(0, None), (90, None), (180, "x"), (270, "z")])
def test_biomes_are_copied_and_turn_with_the_blocks(tmp_path, void, rotation, mirror):
    names = np.array(["minecraft:desert", "minecraft:swamp", "mod:orchard"])
    chosen = names[np.random.default_rng(3).integers(3, size=(3, 2, 5))]
    expected = chosen.repeat(4, 0).repeat(4, 1).repeat(4, 2)
    with craton.World.create(generator="void") as source:
        for cube, name in np.ndenumerate(chosen):
            x, y, z = np.add(np.multiply(cube, 4), (-8, 12, 8))
            source.biomes[x, y, z] = str(name)
        askew = source.copy(np.s_[-7:4, 15:20, 10:27])
        assert np.array_equal(np.array(askew.biome_names)[askew.biomes], expected[1:, 3:, 2:19])
        source.copy(np.s_[-8:4, 12:20, 8:28]).save(tmp_path / "a.schem")
    void.paste(Structure.load(tmp_path / "a.schem"), 12, 0, -4, rotation, mirror=mirror)
    expected = transformed(expected, rotation, mirror)
    x, y, z = expected.shape
    ids = void.biomes[12 : 12 + x, 0:y, -4 : z - 4]
    assert np.array_equal(np.array(void.biome_names)[ids], expected)


def test_an_alpha_world_takes_the_blocks_and_says_what_it_could_not(tmp_path):
    with craton.World.create(tmp_path / "new", generator="void", height=128) as world:
        world.set_block(0, 0, 0, "stone")
    craton.worlds.convert(tmp_path / "new", tmp_path / "old", to="alpha")
    pig = with_entities(tmp_path, (1, 1, 1), ("pig", (0.5, 0, 0.5)))
    with craton.World.open(tmp_path / "old", "r+") as world:
        for structure, left_out in [(pig, "entities"), (desert(tmp_path, (4, 1, 4)), "biomes")]:
            with pytest.warns(UserWarning, match=rf"the world's format .* \({left_out}: 1\)"):
                assert world.paste(structure, 0, 0, 0) is None
        assert world.count_blocks() == {"minecraft:sand": 16}
        assert world.copy(np.s_[0:4, 0:1, 0:4]).biomes is None


def hanging(table, shift=(0, 0, 0)):
    return sorted(
        (kind, np.add(tags["Pos"], shift).tolist(), np.add(triple(tags, "Tile"), shift).tolist())
        for kind, tags in zip(table["id"], table["nbt"], strict=True)
        if "TileX" in tags
    )


@pytest.mark.integration
@pytest.mark.parametrize(
    ("name", "box"),
    [
        ("java-1.19.4-village", np.s_[-48:32, -64:-48, -32:16]),
        ("java-1.12.2-village", np.s_[-1344:-1264, 0:16, -32:16]),
    ],
)
def test_what_minecraft_hung_is_the_same_after_each_transform_is_undone(samples, void, name, box):
    corner = [axis.start for axis in box]
    with craton.World.open(samples / "saves" / name) as world:
        expected = hanging(world.entities(box), np.negative(corner))
        structure = world.copy(box)
        assert len(structure.entities["id"]) == len(world.entities(box)["id"])
    assert {"minecraft:painting", "minecraft:item_frame"} <= {kind for kind, _, _ in expected}
    assert hanging(structure.entities) == expected
    steps = [(90, "x"), (90, "x"), (0, "z"), (0, "z"), *[(90, None)] * 4]
    for step, (rotation, mirror) in enumerate(steps):
        void.paste(structure, 0, 16 * step, 0, rotation, mirror=mirror)
        x, y, z = structure.size[:: -1 if rotation else 1]
        structure = void.copy(np.s_[0:x, 16 * step : 16 * step + y, 0:z])
        if step in (1, 3, 7):
            assert hanging(structure.entities) == expected
