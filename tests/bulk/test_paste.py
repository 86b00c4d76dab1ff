import numpy as np
import pytest
from nbtlib import Compound, Int, List, String

import craton
from craton import Structure
from support import anvil, structures
from support.structures import load, names, names_of, schem, vanilla


def filled(*states):
    """A row along z."""
    structure = Structure.create((1, 1, len(states)))
    structure.blocks[0, 0] = [structure.states.id(state) for state in states]
    return structure


@pytest.mark.parametrize("rotation", [0, 90, 180, 270, -90, 450])
def test_cells_turn_clockwise_into_the_box_at_the_corner(rotation):
    structure = Structure.create((19, 20, 35))
    plain = [structure.states.id(name) for name in ("air", "stone", "dirt", "glass", "sand")]
    structure.blocks[...] = np.random.default_rng(1).choice(plain, structure.size)
    with craton.World.create(generator="void", min_y=-64, height=128) as world:
        world.paste(structure, -21, -9, 7, rotation)
        turned = np.rot90(structure.blocks, rotation // 90, axes=(0, 2))  # from east to south
        x, y, z = turned.shape
        assert np.array_equal(world.blocks[-22 : x - 20, -10 : y - 8, 6 : z + 8], np.pad(turned, 1))


def test_a_quarter_turn_turns_each_kind_of_property(tmp_path, void):
    pairs = {
        "oak_stairs[facing=west,shape=inner_left]": "oak_stairs[facing=north,shape=inner_left]",
        "observer[facing=up]": "observer[facing=up]",
        "oak_log[axis=x]": "oak_log[axis=z]",
        "oak_log[axis=y]": "oak_log[axis=y]",
        "oak_sign[rotation=13]": "oak_sign[rotation=1]",
        "brick_wall[north=tall,east=low]": "brick_wall[east=tall,south=low]",
        "vine[west=true,up=true]": "vine[north=true,up=true]",
        "redstone_wire[south=up,power=4]": "redstone_wire[west=up,power=4]",
        "rail[shape=north_south]": "rail[shape=east_west]",
        "rail[shape=north_west]": "rail[shape=north_east]",
        "rail[shape=ascending_east]": "rail[shape=ascending_south]",
        "crafter[orientation=down_west]": "crafter[orientation=down_north]",
        "jigsaw[orientation=south_up]": "jigsaw[orientation=west_up]",
        "mod:pipe[facing=north,north_east=on]": "mod:pipe[facing=east,south_east=on]",
    }
    void.paste(load(tmp_path, schem([[[state]] for state in pairs])), 0, 0, 0, 90)
    assert void.blocks[0, 0, 0 : len(pairs)].tolist() == list(map(void.states.id, pairs.values()))


def boxes_turned(boxes):
    return [(1 - z1, y0, x0, 1 - z0, y1, x1) for x0, y0, z0, x1, y1, z1 in boxes]


def solid_cells(boxes):
    grid = np.zeros((32, 48, 32), bool)
    for box in boxes:
        x0, y0, z0, x1, y1, z1 = np.clip(np.round(np.array(box) * 32).astype(int), 0, None)
        grid[x0:x1, y0:y1, z0:z1] = True
    return grid


def test_every_state_turns_into_a_defined_one_of_its_turned_shape(void):
    count = len(void.states)
    structure = Structure.create((1, 256, -(-count // 256)))
    structure.blocks.flat[:count] = np.arange(count)
    depth = structure.size[2]
    void.paste(structure, 0, 0, 0, 90)
    turned = void.blocks[0:depth, :, 0][::-1].T.ravel()[:count]
    assert len(void.states) == count
    states = np.delete(np.arange(count), void.states.id("structure_void"))
    assert np.array_equal(turned[turned[turned[turned[states]]]], states)
    for state in np.random.default_rng(2).choice(np.flatnonzero(turned != np.arange(count)), 500):
        before, after = (void.states.facts(s).collision for s in (state, turned[state]))
        assert np.array_equal(solid_cells(boxes_turned(before)), solid_cells(after)), void.states[
            state
        ]


@pytest.mark.parametrize(("skip_air", "air"), [(False, "air"), (True, "dirt")])
def test_voids_and_omitted_cells_are_left_alone_and_so_is_air_if_asked(
    tmp_path, flat, skip_air, air
):
    root = vanilla([1, 1, 4], ["structure_void", "air", "glass"], {(0, 0, i): i for i in range(3)})
    flat.paste(load(tmp_path, root), 0, 62, 0, skip_air=skip_air)
    assert flat.blocks[0, 62, 0:4].tolist() == list(
        map(flat.states.id, ["dirt", air, "glass", "dirt"])
    )


def test_a_paste_is_lit_and_saved(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        assert world.block_light[0, 9, 17] == 0
        world.paste(filled("glowstone"), 0, 9, 15)
        assert world.block_light[0, 9, 17] == 13
    with craton.World.open(tmp_path / "w") as world:
        assert world.count_blocks() == {"minecraft:glowstone": 1}
        with pytest.raises(craton.RefusedError, match="read-only"):
            world.paste(filled("stone"), 0, 9, 15)
        assert world.count_blocks() == {"minecraft:glowstone": 1}


def test_a_refused_paste_changes_nothing(void):
    tower = Structure.create((1, 3, 40))
    tower.blocks[...] = tower.states.id("stone")
    for place in ((0, 254, 0), (0, -1, 0), (0, 0, 29_999_990), (2**31 - 1, 0, 0)):
        with pytest.raises(IndexError, match="outside the world"):
            void.paste(tower, *place)
    with pytest.raises(IndexError, match="x = 30000029"):
        void.paste(tower, 29_999_990, 0, 0, rotation=90)
    with pytest.raises(ValueError, match="multiple of 90"):
        void.paste(tower, 0, 0, 0, rotation=45)
    with pytest.raises(TypeError, match="expected a Structure"):
        void.paste("house.schem", 0, 0, 0)
    tower.blocks[0, 2, 39] = 65_000
    with pytest.raises(ValueError, match="no state has the id 65000"):
        void.paste(tower, 0, 0, 0)
    assert len(void.chunks()) == 0


def test_a_damaged_chunk_stops_a_paste_before_it_starts(tmp_path):
    folder = tmp_path / "w"
    with craton.World.create(folder, generator="void") as world:
        world.set_block(0, 0, 16, "dirt")
    anvil.append_chunk(folder, 0, 1, b"not NBT")
    with craton.World.open(folder, "r+") as world:
        with pytest.raises(craton.DamagedError):
            world.paste(filled("stone", "stone"), 0, 0, 15)
        assert world.get_block(0, 0, 15).name == "minecraft:air"


def test_unknown_states_cross_by_name_whatever_their_ids(tmp_path, void):
    void.paste(load(tmp_path, schem([[["mod:first"]]])), 0, 0, 0)
    structure = load(tmp_path, schem([[["mod:second[a=1]", "mod:third"]]]))
    void.paste(structure, 0, 0, 1)
    assert np.array_equal(names_of(void.copy(np.s_[0, 0, 1:3])), names_of(structure))
    assert void.get_block(0, 0, 0).name == "mod:first"


def test_a_copy_is_a_snapshot_that_outlives_its_world():
    box = np.s_[-9:12, 60:70, 14:19]
    with craton.World.create(generator="flat") as world:
        world.set_block(-9, 69, 18, "oak_log[axis=x]")
        before = world.blocks[box]
        copy = world.copy(box)
        world.blocks[box] = "stone"
        with pytest.raises(ValueError, match="limit is 500000000 cells"):
            world.copy(np.s_[0:5000, :, 0:5000])
    assert np.array_equal(copy.blocks, before)
    assert str(copy.states[copy.blocks[0, 9, 4]]) == "minecraft:oak_log[axis=x]"


def test_a_house_turned_four_times_is_the_same_house(samples, void):
    house = original = Structure.load(structures.sample(samples, "schem-v2-house")[0])
    for turn in range(4):
        void.paste(house, 100 * turn - 7, 3, -5, rotation=90)
        z, y, x = house.size
        box = np.s_[100 * turn - 7 : 100 * turn - 7 + x, 3 : 3 + y, -5 : z - 5]
        house = void.copy(box)
        assert np.array_equal(names_of(house), names(void.blocks[box], void.states))
    assert np.array_equal(names_of(house), names_of(original))


def stored_block_entities(folder, cx, cz):
    entities = anvil.read_chunk(folder, cx, cz)["block_entities"].unpack()
    return {tuple(entity.pop(axis) for axis in "xyz"): entity for entity in entities}


def test_block_entities_follow_their_blocks_into_a_world_and_out_again(tmp_path):
    def chests(*locks):
        entities = [([0, 0, z], "chest", {"Lock": String(lock)}) for z, lock in enumerate(locks)]
        tags = structures.block_entities(*entities)
        return load(tmp_path, schem([[["chest"] * len(locks)]], BlockEntities=tags))

    folder = tmp_path / "w"
    with craton.World.create(folder, generator="void", min_y=-64) as world:
        world.paste(chests("a", "b", "c"), -2, -30, 5, rotation=90)  # c, b and a from the west
    with craton.World.open(folder, "r+") as world:
        world.paste(chests("new"), 0, -30, 5, rotation=90)  # the very state that is there
        world.paste(filled("stone"), -2, -30, 5)
    assert stored_block_entities(folder, -1, 0) == {(-1, -30, 5): {"id": "chest", "Lock": "b"}}
    assert stored_block_entities(folder, 0, 0) == {(0, -30, 5): {"id": "chest", "Lock": "new"}}
    with craton.World.open(folder) as world:
        world.copy(np.s_[0:40, -31:-29, 3:6]).save(tmp_path / "a.nbt")
    assert structures.read(tmp_path / "a.nbt")[1] == {(0, 1, 2): {"id": "chest", "Lock": "new"}}


def chests_with_locks(folder, shape):
    """Each chest's lock is its place."""
    entities = [(at, "minecraft:chest", {"Lock": String(at)}) for at in np.ndindex(shape)]
    cells = np.full(shape, "chest", object)
    return load(folder, schem(cells, BlockEntities=structures.block_entities(*entities)))


def test_an_empty_chest_pasted_over_a_full_one_is_empty(tmp_path):
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(chests_with_locks(tmp_path, (1, 1, 4)), 0, 5, 0)
    with craton.World.open(tmp_path / "w", "r+") as world:
        world.paste(filled("chest", "structure_void", "air"), 0, 5, 0, skip_air=True)
    with craton.World.open(tmp_path / "w") as world:
        locked = [at for at, tags in world.block_entities().items() if "Lock" in tags]
        assert sorted(locked) == [(0, 5, 1), (0, 5, 2), (0, 5, 3)]
        assert world.get_block(0, 5, 0).name == "minecraft:chest"


def test_block_entities_reach_their_own_cells_in_many_chunks(tmp_path, void):
    void.paste(chests_with_locks(tmp_path, (40, 1, 35)), -20, 5, -3, rotation=90)
    found = {at: tags["Lock"] for at, tags in void.block_entities().items()}
    assert found == {(14 - z, 5, x - 3): str((x, y, z)) for x, y, z in np.ndindex(40, 1, 35)}


def test_an_old_block_entity_gets_the_id_of_today(tmp_path):
    entity = Compound({"id": String("Trap"), "x": Int(0), "y": Int(0), "z": Int(0)})
    root = structures.schematic([[[23]]], TileEntities=List[Compound]([entity]))
    with craton.World.create(tmp_path / "w", generator="void") as world:
        world.paste(load(tmp_path, root), 1, 2, 3)
    assert stored_block_entities(tmp_path / "w", 0, 0) == {(1, 2, 3): {"id": "minecraft:dispenser"}}


def test_a_copy_that_no_file_could_give_back_is_not_saved(tmp_path):
    folder = tmp_path / "w"
    with craton.World.create(folder, generator="void") as world:
        world.blocks[0:16, 0:16, 0:16] = "stone"
    chunk = anvil.read_chunk(folder, 0, 0)
    anvil.section_of(chunk, 0)["block_states"]["palette"][0]["Name"] = String("mod:a[b")
    anvil.append_chunk(folder, 0, 0, anvil.to_bytes(chunk))
    with craton.World.open(folder) as world, pytest.raises(craton.DamagedError, match=r"mod:a\[b"):
        world.copy(np.s_[0, 0, 0]).save(tmp_path / "a.schem")
    assert not (tmp_path / "a.schem").exists()
