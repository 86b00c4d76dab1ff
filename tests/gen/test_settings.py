import gzip
import re

import nbtlib
import numpy as np
import pytest

import craton
from support import square
from support.land import cells_of, digest, heart_of, lawn_settings
from support.packs import RED, cube_block, write_pack

CANDY = {
    "like": "plains",
    "temperature": 0.3,
    "humidity": 0.1,
    "ground": ["pink_wool"],
    "grass_colour": "#ff00ff",
}


def test_settings_merge_key_by_key():
    world = craton.World.create(
        settings={"terrain": {"sea_level": np.int64(250)}, "ores": {"coal": None}}
    )
    expected = craton.World.create().settings
    expected["terrain"]["sea_level"] = 250
    del expected["ores"]["coal"]
    assert world.settings == expected
    assert (world.heights[0:16, 0:16] >= 249).all()
    assert "minecraft:coal_ore" not in world.count_blocks()


def test_a_caller_adds_a_biome_with_its_own_ground_and_colour(tmp_path):
    settings = {"biomes": {"sweets:candy": CANDY}}
    land = craton.survey(1, (-2048, -2048, 2048, 2048), 16, settings=settings)
    x, z = heart_of(land, "sweets:candy")
    with craton.World.create(tmp_path, seed=1, settings=settings) as world:
        world.set_block(x, 200, z, "grass_block")
    world = craton.World.open(tmp_path)
    assert world.biome_names[world.biomes[x, z]] == "sweets:candy"
    assert world.count_blocks()["minecraft:pink_wool"] > 100
    mesh = world.mesh(world.chunks())
    assert mesh.tints[mesh.positions[:, :, 1].min(axis=1) == 201].tolist() == [[1, 0, 1]]


def test_a_pack_changes_the_terrain_and_the_save_keeps_its_settings(tmp_path):
    files = cube_block("ruby_ore", RED) | {
        "data/test/generator.yml": "ores:\n  ruby: {like: coal, block: 'test:ruby_ore'}\n"
        "terrain: {sea_level: 70}"
    }
    pack = write_pack(tmp_path / "pack.zip", files)
    options = {"seed": 4, "packs": [pack], "settings": {"terrain": {"sea_level": 75}}}
    expected = digest(craton.World.create(**options), square(0, 2))
    craton.World.create(tmp_path / "w", **options).close()
    write_pack(pack, cube_block("ruby_ore", RED))
    reopened = craton.World.open(tmp_path / "w", "r+")
    assert reopened.settings["terrain"]["sea_level"] == 75
    assert digest(reopened, square(0, 2)) == expected
    assert reopened.count_blocks()["test:ruby_ore"] > 20


@pytest.mark.parametrize(
    ("levels", "level"),
    [
        ({"Data/m/Generator.yml": 20}, 20),
        ({"data/m/generator.yml": 20, "a/data/m/generator.yml": 30}, 30),
        ({"data/m/generator.yml": 20, "later/data/m/generator.yml": 30}, 20),
        ({"old/backup/data/m/generator.yml": 20}, 64),
    ],
)
def test_a_packs_settings_are_found_as_its_other_files_are(tmp_path, levels, level):
    overlays = [{"directory": "a", "formats": [0, 99]}, {"directory": "later", "formats": [70, 80]}]
    files = {path: f"terrain: {{sea_level: {level}}}" for path, level in levels.items()}
    files["pack.mcmeta"] = {"pack": {"pack_format": 34}, "overlays": {"entries": overlays}}
    world = craton.World.create(packs=[write_pack(tmp_path, files)])
    assert world.settings["terrain"]["sea_level"] == level


def test_a_packs_bad_setting_is_refused_with_its_file_and_line(tmp_path):
    pack = write_pack(
        tmp_path / "pack", {"data/test/generator.yml": "terrain:\n  detail: 1\n  sea_level: high"}
    )
    with pytest.raises(
        ValueError, match=r"generator\.yml:3: terrain\.sea_level: must be a whole number"
    ):
        craton.World.create(tmp_path / "w", packs=[pack])
    assert not (tmp_path / "w").exists()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"terain": {}}, "terain: no such setting; there are noise, terrain,"),
        ({"terrain": 3}, "terrain: must be 'key: value' pairs"),
        ({"terrain": {"sea_level": 1.5}}, "terrain.sea_level: must be a whole number from -2032"),
        ({"terrain": {"sea_level": None}}, "terrain: it lacks 'sea_level'"),
        ({"terrain": {"detail": float("nan")}}, "terrain.detail: must be a number from 0 to 16"),
        ({"terrain": {"rock": "stoen"}}, "terrain.rock: no block 'stoen'; did you mean 'stone'"),
        (
            {"terrain": {"elevation": [[1, 2], [0, 3]]}},
            "terrain.elevation: must be 1 to 12 [input, output] points",
        ),
        (
            {"noise": {"hills": {"octaves": 9}}},
            "noise.hills.octaves: must be a whole number from 1 to 8",
        ),
        (
            {"noise": {"hills": {"wavelength": 0}}},
            "noise.hills.wavelength: must be a number from 2",
        ),
        ({"biomes": {"x": {"temperature": 0}}}, "biomes.x: it lacks 'ground'"),
        ({"biomes": {"My Biome": CANDY}}, "biomes.My Biome: a name is"),
        ({"biomes": {"x": {"like": "plain"}}}, "biomes.x.like: there is no 'plain' in biomes"),
        ({"biomes": {"x": {"like": "x"}}}, "biomes.x.like: it goes round in a circle"),
        (
            {"biomes": {"desert": {"zone": "sky"}}},
            "biomes.desert.zone: must be one of land, deep_ocean,",
        ),
        ({"biomes": {"desert": {"ground": []}}}, "biomes.desert.ground: must be 1 to 16 blocks"),
        (
            {"biomes": {"desert": {"trees": {"palm": 0.1}}}},
            "biomes.desert.trees.palm: there is none of that name in trees",
        ),
        (
            {"biomes": {"desert": {"trees": {"oak": 1}}}},
            "biomes.desert.trees: its chances add up to more than 1",
        ),
        (
            {"biomes": {"desert": {"water_colour": "blue"}}},
            "biomes.desert.water_colour: must be a colour",
        ),
        ({"biomes": {"plains": {"trees": ["oak"]}}}, "biomes.plains.trees: must map up to 16"),
        ({"biomes": None}, "settings: it lacks 'biomes'"),
        ({"trees": {"oak": {"height": [6, 5]}}}, "trees.oak.height: must be [lowest, highest]"),
        (
            {"trees": {"acacia": {"radius": 6}}},
            "trees.acacia: its radius, lean, width and vines reach 8 blocks",
        ),
        (
            {"ores": {str(i): {"like": "coal"} for i in range(99)}},
            "ores: it has more than 64 entries",
        ),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, message):
    with pytest.raises(ValueError, match="^" + re.escape(message)):
        craton.World.create(settings=settings)


def test_settings_that_cannot_apply_are_refused():
    with pytest.raises(ValueError, match="the generator 'flat' has no settings"):
        craton.World.create(generator="flat", settings={"terrain": {}})
    with pytest.raises(TypeError, match="settings must be a mapping"):
        craton.World.create(settings="big")
    with pytest.raises(TypeError, match="a setting cannot be a set"):
        craton.World.create(settings={"terrain": {"rock": {"stone"}}})


def numbers_in(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(item, (*path, key))
    elif isinstance(value, int | float):
        yield path


@pytest.mark.parametrize("seed", range(6))
def test_any_settings_that_are_accepted_generate(seed):
    random = np.random.default_rng(seed)
    settings = craton.World.create().settings
    paths = list(numbers_in(settings))
    accepted = 0
    for _ in range(25):
        *parents, key = paths[int(len(paths) * random.random() ** 2)]
        owner = settings
        for parent in parents:
            owner = owner[parent]
        old, owner[key] = (
            owner[key],
            random.choice([-2032, -10, 0, 1, 2, 6, 8, 40, 256, 1000, 2032]),
        )
        try:
            world = craton.World.create(seed=seed, settings=settings, threads=1)
        except ValueError:
            owner[key] = old
            continue
        accepted += 1
        x, z = random.integers(-9999, 9999, 2)
        assert world.blocks[x, :, z].shape == (256,)
    assert accepted > 0


def test_the_widest_and_tallest_trees_stay_within_their_reach():
    tree = {"shape": "round", "trunk": "oak_log", "leaves": "oak_leaves", "height": 40, "radius": 4}
    tree |= {
        "depth": 6,
        "width": 2,
        "lean": 1,
        "vines": 1,
        "branches": 8,
        "spread": 5,
        "spacing": 6,
    }
    world = craton.World.create(
        settings=lawn_settings({"trees": {"mine": 0.01}}, trees={"mine": tree})
    )
    blocks = world.blocks[0:160, 70:140, 0:160]
    roots = np.argwhere(cells_of(world, blocks[:, 0], ":dirt"))
    columns = np.argwhere(blocks[8:-8, 1:, 8:-8].any(axis=1)) + 8
    assert np.abs(columns[:, None] - roots).max(axis=2).min(axis=1).max() in (6, 7)


def test_a_world_from_another_generator_version_opens_only_to_be_read(tmp_path):
    with craton.World.create(tmp_path, seed=1) as world:
        world.generate([(0, 0)])
    level = nbtlib.load(tmp_path / "craton.dat")
    level["GeneratorVersion"] = nbtlib.Int(2)
    level.save()
    assert craton.World.open(tmp_path).count_blocks()["minecraft:bedrock"] >= 256
    with pytest.raises(craton.UnsupportedError, match="needs version 2 of the generator 'default'"):
        craton.World.open(tmp_path, "r+")


def test_damaged_settings_are_never_replaced_by_the_defaults(tmp_path):
    craton.World.create(tmp_path).close()
    level = tmp_path / "craton.dat"
    level.write_bytes(
        gzip.compress(gzip.decompress(level.read_bytes()).replace(b"sea_level", b"sea_leveL"))
    )
    with pytest.raises(
        craton.DamagedError, match=r"craton\.dat: terrain\.sea_leveL: no such setting"
    ):
        craton.World.open(tmp_path, "r+")


def test_some_biome_must_be_on_land():
    at_sea = {name: {"zone": "ocean"} for name in craton.World.create().settings["biomes"]}
    with pytest.raises(ValueError, match="at least one must have the zone land"):
        craton.World.create(settings={"biomes": at_sea})


def test_a_number_with_an_exponent_is_saved_as_a_number(tmp_path):
    craton.World.create(tmp_path, settings={"terrain": {"detail": 1e-05}}).close()
    assert craton.World.open(tmp_path).settings["terrain"]["detail"] == 1e-05


def test_a_null_with_nothing_to_remove_gives_a_warning(tmp_path):
    text = "ores:\n  coal: null\n  ruby: null\n---\nores: null"
    pack = write_pack(tmp_path, {"data/test/generator.yml": text})
    settings = {"biomes": {"minecraft:desert": None}, "ores": {"coal": None}, "rivers": None}
    with pytest.warns(craton.PackWarning):
        world = craton.World.create(packs=[pack], settings=settings)
    assert {(finding.line, finding.message) for finding in world.pack_findings()} == {
        (3, "there is no 'ruby' in ores to remove"),
        (5, "this is ignored: only the first YAML document of a file is read"),
        (None, "there is no 'minecraft:desert' in biomes to remove"),
        (None, "there is no 'rivers' in settings to remove"),
    }
