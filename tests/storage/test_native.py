import nbtlib
import numpy as np
import pytest

import craton
from support import anvil, contents, square
from support.packs import cube_block, write_pack


@pytest.mark.parametrize("extent", [(0, 256), (-64, 384), (-2032, 1024), (1008, 1024), (32, 16)])
@pytest.mark.parametrize("x", [-20, 29_999_950])
def test_everything_comes_back(tmp_path, extent, x):
    min_y, height = extent
    box = np.s_[x : x + 40, :, -20:20]
    with craton.World.create(tmp_path / "w", seed=-(2**63), min_y=min_y, height=height) as world:
        ids = np.random.default_rng(1).integers(len(world.states), size=(40, 9, 40))
        world.blocks[x : x + 40, min_y + height - 9 :, -20:20] = ids
        world.time = 2**40
        expected = world.blocks[box], world.sky_light[box], world.chunks()
    with craton.World.open(tmp_path / "w", "r+") as world:
        assert (world.seed, world.min_y, world.height, world.time) == (-(2**63), *extent, 2**40)
        assert np.array_equal(world.chunks(), expected[2])
        assert np.array_equal(world.blocks[box], expected[0])
        assert np.array_equal(world.sky_light[box], expected[1])


def test_an_independent_reader_sees_the_same_blocks_light_and_heights(tmp_path):
    box = np.s_[-16:0, :, 528:544]
    with craton.World.create(tmp_path, seed=3) as world:
        world.blocks[-16:0, 130:135, 528:544] = np.random.default_rng(1).integers(
            70, size=(16, 5, 16)
        )
        world.set_block(-3, 140, 530, "torch")
        ids, sky, glow = world.blocks[box], world.sky_light[box], world.block_light[box]
        names = np.array([str(state) for state in world.states])[ids]

    chunk = anvil.read_chunk(tmp_path, -1, 33)
    assert [chunk[key] for key in ("DataVersion", "xPos", "yPos", "zPos", "Status")] == [
        3955,
        -1,
        -4,
        33,
        "minecraft:full",
    ]
    assert [section["Y"] for section in chunk["sections"]] == list(range(-4, 20))
    assert all(section["biomes"]["palette"] for section in chunk["sections"])
    sections = [anvil.section_of(chunk, y) for y in range(16)]
    assert np.array_equal(np.hstack([anvil.state_names(section) for section in sections]), names)
    for key, levels in [("SkyLight", sky), ("BlockLight", glow)]:
        assert np.array_equal(
            np.hstack([anvil.light_levels(section, key) for section in sections]), levels
        )
    heights = anvil.unpack(chunk["Heightmaps"]["WORLD_SURFACE"], 9, 256).reshape(16, 16).T
    assert np.array_equal(
        heights, 64 + 256 - (~np.char.endswith(names, "air"))[:, ::-1].argmax(axis=1)
    )

    data = nbtlib.load(tmp_path / "level.dat")["Data"]
    assert (data["DataVersion"], data["Version"]["Name"], data["WorldGenSettings"]["seed"]) == (
        3955,
        "1.21.1",
        3,
    )


def test_an_edit_updates_the_light_stored_with_its_neighbours(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        world.generate([(0, 0), (1, 0)])
    with craton.World.open(tmp_path, "r+") as world:
        world.set_block(15, 70, 8, "glowstone")
    section = anvil.section_of(anvil.read_chunk(tmp_path, 1, 0), 4)
    assert anvil.light_levels(section, "BlockLight")[0, 6, 8] == 14


def test_a_reader_can_read_whatever_it_lists_beside_a_writer(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as writer:
        writer.generate([(0, 0)])
        writer.save()
        reader = craton.World.open(tmp_path)
        assert reader.block_light[15, 70, 0] == 0
        writer.set_block(16, 70, 0, "glowstone")
        writer.save()
        assert reader.count_blocks() == writer.count_blocks()
        assert reader.block_light[15, 70, 0] == 14


def test_a_reopened_world_goes_on_with_the_same_terrain(tmp_path):
    with craton.World.create(tmp_path, seed=8) as world:
        world.generate([(0, 0)])
    reopened = craton.World.open(tmp_path, "r+").blocks[-16:32, :, 0:16]
    assert np.array_equal(reopened, craton.World.create(seed=8).blocks[-16:32, :, 0:16])


def test_only_listed_chunks_are_stored_and_reading_rewrites_none(tmp_path):
    with craton.World.create(tmp_path) as world:
        world.generate([(0, 0), (40, -1)])
    before = contents(tmp_path / "region")
    with craton.World.open(tmp_path, "r+") as world:
        assert world.chunks().tolist() == [[0, 0], [40, -1]]
        world.mesh(world.chunks())
    assert contents(tmp_path / "region") == before


def test_a_read_only_world_writes_and_generates_nothing(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        world.generate([(0, 0)])
    before = contents(tmp_path)
    with craton.World.open(tmp_path) as world:
        assert world.blocks[15:17, 64, 0].tolist() == [world.states.id("grass_block"), 0]
    assert contents(tmp_path) == before


def test_a_world_in_memory_takes_a_folder_once(tmp_path, flat):
    flat.set_block(1, 70, 1, "bricks")
    with pytest.raises(ValueError, match="lives in memory"):
        flat.save()
    flat.save(tmp_path / "new" / "w\u00e9 %s")
    flat.save(tmp_path / "new" / "w\u00e9 %s")
    assert (
        craton.World.open(tmp_path / "new" / "w\u00e9 %s").get_block(1, 70, 1).name
        == "minecraft:bricks"
    )
    with pytest.raises(ValueError, match="already has a folder"):
        flat.save(tmp_path / "other")


def test_changing_the_working_folder_does_not_move_a_world(tmp_path, monkeypatch):
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    with craton.World.create("w", generator="void") as world:
        monkeypatch.chdir(tmp_path / "elsewhere")
        world.set_block(0, 0, 0, "stone")
    assert craton.World.open(tmp_path / "w").count_blocks() == {"minecraft:stone": 1}


def test_a_world_that_is_dropped_unclosed_is_saved(tmp_path):
    craton.World.create(tmp_path, generator="void").set_block(0, 0, 0, "stone")
    assert craton.World.open(tmp_path, "r+").count_blocks() == {"minecraft:stone": 1}


def test_repeated_saves_reuse_their_space(tmp_path):
    with craton.World.create(tmp_path) as world:
        world.generate(square(0, 2))
        world.save()
        first_size = anvil.region_path(tmp_path, 0, 0).stat().st_size
        for y in range(30):
            world.blocks[0:32, 200 + y, 0:32] = "stone"
            world.save()
    assert anvil.region_path(tmp_path, 0, 0).stat().st_size <= 3 * first_size


@pytest.fixture
def gem_world(tmp_path):
    pack = write_pack(
        tmp_path / "pack", cube_block("gem", (0, 0, 0, 255), "properties: {cut: int}")
    )
    with craton.World.create(tmp_path / "w", generator="void", packs=[pack]) as world:
        world.set_block(0, 0, 0, "test:gem[cut=7]")
    return tmp_path / "w", pack


def test_a_missing_pack_is_named_and_its_blocks_survive_until_it_is_back(gem_world):
    folder, pack = gem_world
    away = pack.rename(pack.with_name("away"))
    with pytest.warns(craton.PackWarning, match=f"{pack}: .*missing"):
        world = craton.World.open(folder, "r+")
    world.set_block(1, 0, 0, world.get_block(0, 0, 0))
    world.close()
    away.rename(pack)
    world = craton.World.open(folder)
    assert world.states.id("test:gem[cut=6]") + 1 == world.blocks[0, 0, 0] == world.blocks[1, 0, 0]


def test_a_saved_pack_that_has_gone_bad_does_not_keep_the_world_shut(gem_world):
    folder, pack = gem_world
    away = pack.rename(pack.with_name("away"))
    pack.write_text("half a download")
    with pytest.warns(craton.PackWarning, match=f"{pack}: .*blocks are kept; not a pack"):
        world = craton.World.open(folder, "r+")
    world.set_block(1, 0, 0, "stone")
    world.close()
    pack.unlink()
    away.rename(pack)
    world = craton.World.open(folder)
    assert (world.storage.packs, str(world.get_block(0, 0, 0))) == ((pack,), "test:gem[cut=7]")


def test_the_spare_level_gives_the_packs_too(gem_world):
    folder, pack = gem_world
    (folder / "craton.dat_old").write_bytes((folder / "craton.dat").read_bytes())
    (folder / "craton.dat").write_bytes(b"torn")
    assert craton.World.open(folder, on_damage="skip").storage.packs == (pack,)


def test_saved_packs_can_be_replaced_or_forgotten(gem_world, tmp_path):
    folder, pack = gem_world
    other = write_pack(tmp_path / "other", cube_block("ore", (0, 0, 0, 255)))
    with pytest.warns(craton.PackWarning, match=f"{pack}: .*take its place"):
        craton.World.open(folder, "r+", packs=[other]).close()
    assert craton.World.open(folder).storage.packs == (other,)
    craton.World.open(folder, "r+", saved_packs=False).close()
    assert craton.World.open(folder).storage.packs == ()


def test_each_height_map_stops_at_its_own_blocks(tmp_path):
    with craton.World.create(tmp_path, generator="void") as world:
        for y, name in [(10, "stone"), (20, "water"), (30, "oak_leaves"), (40, "torch")]:
            world.set_block(0, y, 0, name)
        world.blocks[1, 50, 0] = "water"
    maps = anvil.read_chunk(tmp_path, 0, 0)["Heightmaps"]
    assert {name: (anvil.unpack(longs, 9, 2) - 65).tolist() for name, longs in maps.items()} == {
        "WORLD_SURFACE": [40, 50],
        "MOTION_BLOCKING": [30, 50],
        "MOTION_BLOCKING_NO_LEAVES": [20, 50],
        "OCEAN_FLOOR": [30, -65],
    }


def test_the_level_is_a_full_one_and_keeps_what_an_editor_set(tmp_path):
    craton.World.create(tmp_path, seed=9, generator="void").close()
    with nbtlib.load(tmp_path / "level.dat") as level:
        level["Data"].update(nbtlib.parse_nbt('{LevelName: "Mine", Extra: {a: 1}}'))
    with craton.World.open(tmp_path, "r+") as world:
        world.time = 18_000
    data = nbtlib.load(tmp_path / "level.dat")["Data"].unpack()
    assert (data["LevelName"], data["Extra"], data["DayTime"]) == ("Mine", {"a": 1}, 18_000)
    assert (data["WorldGenSettings"]["seed"], len(data["WorldGenSettings"]["dimensions"])) == (9, 3)
    assert {"version", "SpawnY", "GameType", "DataPacks", "LastPlayed"} <= data.keys()


@pytest.mark.parametrize("in_bulk", [False, True])
def test_pending_ticks_come_back_and_a_replaced_block_loses_its_entity(tmp_path, in_bulk):
    with craton.World.create(tmp_path, generator="void", min_y=-512, height=1024) as world:
        world.blocks[0:2, -500, 0] = "chest"
    chunk = anvil.read_chunk(tmp_path, 0, 0)
    chunk.update(
        nbtlib.parse_nbt("""{
        block_entities: [{id: "chest", x: 0, y: -500, z: 0}, {id: "chest", x: 1, y: -500, z: 0}],
        block_ticks: [{i: "minecraft:sand", x: 3, y: 500, z: 3, t: 2, p: 0}],
        fluid_ticks: [{i: "minecraft:water", x: 3, y: -510, z: 3, t: 5, p: 0}]}""")
    )
    anvil.append_chunk(tmp_path, 0, 0, anvil.to_bytes(chunk))
    with craton.World.open(tmp_path, "r+") as world:
        for x, state in enumerate(["stone", "chest[facing=east]"]):
            if in_bulk:
                world.blocks[x, -500, 0] = state
            else:
                world.set_block(x, -500, 0, state)
    saved = anvil.read_chunk(tmp_path, 0, 0)
    assert list(saved["block_entities"]) == [chunk["block_entities"][1]]
    assert (saved["block_ticks"], saved["fluid_ticks"]) == (
        chunk["block_ticks"],
        chunk["fluid_ticks"],
    )


def test_what_an_editor_added_survives_a_save(tmp_path):
    with craton.World.create(tmp_path, generator="flat") as world:
        world.generate([(0, 0)])
    chunk = anvil.read_chunk(tmp_path, 0, 0)
    biomes = nbtlib.parse_nbt('{palette:["minecraft:desert","minecraft:plains"],data:[L;6L]}')
    anvil.section_of(chunk, 2)["biomes"] = biomes
    chunk["block_entities"] = nbtlib.parse_nbt('[{id:"minecraft:chest",x:1,y:2,z:3}]')
    anvil.append_chunk(tmp_path, 0, 0, anvil.to_bytes(chunk))
    with craton.World.open(tmp_path, "r+") as world:
        world.set_block(0, 40, 0, "dirt")
    saved = anvil.read_chunk(tmp_path, 0, 0)
    assert saved["block_entities"] == chunk["block_entities"]
    assert anvil.section_of(saved, 2)["biomes"].snbt() == biomes.snbt()


def test_a_chunk_too_large_for_its_region_goes_in_a_file_of_its_own(tmp_path):
    with craton.World.create(tmp_path, generator="void", height=1024) as world:
        ids = np.random.default_rng(1).integers(len(world.states), size=(16, 1024, 16))
        world.blocks[0:16, :, 0:16] = ids
    assert (tmp_path / "region" / "c.0.0.mcc").stat().st_size > 255 * 4096
    assert np.array_equal(craton.World.open(tmp_path).blocks[0:16, :, 0:16], ids)


def with_entity(folder, state, **tags):
    """A writable world that has this block at the origin, with a block entity."""
    with craton.World.create(folder, generator="void") as world:
        world.set_block(0, 0, 0, world.states._declare(state))
    chunk = anvil.read_chunk(folder, 0, 0)
    entity = nbtlib.parse_nbt('{id: "mod:crate", x: 0, y: 0, z: 0}')
    entity.update(tags)
    chunk["block_entities"] = nbtlib.List([entity])
    anvil.append_chunk(folder, 0, 0, anvil.to_bytes(chunk))
    return craton.World.open(folder, "r+")


@pytest.mark.parametrize(("state", "kept"), [("mod:crate[facing=east]", 1), ("mod:box", 0)])
def test_an_unknown_block_keeps_its_entity_while_it_keeps_its_name(tmp_path, state, kept):
    with with_entity(tmp_path, "mod:crate[facing=north]") as world:
        world.set_block(0, 0, 0, world.states._declare(state))
    assert len(anvil.read_chunk(tmp_path, 0, 0).get("block_entities", [])) == kept


def test_a_chunk_that_could_not_be_read_again_is_not_saved(tmp_path):
    with with_entity(
        tmp_path, "chest", load=nbtlib.ByteArray(np.zeros(33 << 20, np.int8))
    ) as world:
        world.paste(world.copy(np.s_[0:1, 0:1, 0:1]), 1, 0, 0)
        with pytest.raises(craton.RefusedError, match=r"r.0.0.mca: chunk \(0, 0\).* 64 MiB"):
            world.save()
        assert craton.World.open(tmp_path).count_blocks() == {"minecraft:chest": 1}
        world.set_block(1, 0, 0, "stone")


def test_a_name_that_no_save_could_hold_is_refused(void):
    with pytest.raises(craton.CratonError, match="over 65,535 bytes"):
        void.states._declare(f"mod:crate[label={'a' * 65536}]")


@pytest.mark.parametrize("size", [2, 16, 17, 32, 33, 64, 65])
def test_sections_of_each_palette_size_are_saved_cell_for_cell(tmp_path, each_kernel, size):
    with craton.World.create(tmp_path, generator="void") as world:
        ids = np.array(world.states.ids("*_wool", "*_concrete", "*_terracotta", "*_ore")[:size])
        assert len(ids) == size
        world.blocks[0:16, 0:16, 0:16] = ids[
            np.random.default_rng(size).integers(size, size=(16,) * 3)
        ]
        expected = [str(world.states[id]) for id in world.blocks[0:16, 0:16, 0:16].flat]
    section = anvil.section_of(anvil.read_chunk(tmp_path, 0, 0), 0)
    assert len(section["block_states"]["palette"]) == size
    assert anvil.state_names(section).ravel().tolist() == expected


@pytest.mark.parametrize("is_flat", [False, True])
def test_height_maps_of_rough_ground_are_each_columns_highest_block(tmp_path, is_flat):
    kinds = ["air", "stone", "water", "oak_leaves", "torch"]
    stops = {"WORLD_SURFACE": [1, 2, 3, 4], "MOTION_BLOCKING": [1, 2, 3]}
    stops |= {"MOTION_BLOCKING_NO_LEAVES": [1, 2], "OCEAN_FLOOR": [1, 3]}
    cells = np.random.default_rng(5).choice(5, (16, 64, 16), p=[0.92, 0.02, 0.02, 0.02, 0.02])
    cells[:, 16:32] = 2  # a uniform section
    with craton.World.create(tmp_path, generator="void") as world:
        world.blocks[0:16, 0:64, 0:16] = np.array([world.states.id(k) for k in kinds])[cells]
        if is_flat:
            cells[0, 50, 0] = (cells[0, 50, 0] + 1) % 5
            world.set_block(0, 50, 0, kinds[cells[0, 50, 0]])
    for name, longs in anvil.read_chunk(tmp_path, 0, 0)["Heightmaps"].items():
        heights = np.isin(cells, stops[name]) * np.arange(65, 129)[:, None]
        assert np.array_equal(anvil.unpack(longs, 9, 256).reshape(16, 16).T, heights.max(axis=1))
