"""Which blocks and biomes each release from 1.18 on has, and how it spells them."""

import pytest

import craton
from craton import ffi, lib
from craton._bindings.library import take_bytes
from support import versions as v
from support.versions import bytes_from, chunks_in, compound_of, parse, typed


@pytest.fixture(scope="module")
def world():
    with craton.World.create() as world:
        yield world


def declare(world, name):
    state = ffi.new("cr_state *")
    world._handle.call(lib.cr_state_declare, name.encode(), state)
    return state[0]


def spell(world, states, version):
    """An empty string for each state that the version lacks."""
    ids = ffi.new("cr_state[]", [declare(world, state) for state in states])
    lines = ffi.new("cr_bytes *")
    world._handle.call(lib.cr_spell_states, ids, len(states), version, lines)
    return take_bytes(lines).decode().splitlines()


def spell_biome(name, version):
    return bytes_from(lib.cr_spell_biome, name.encode(), version).decode()


@pytest.mark.parametrize(
    ("state", "version", "spelling"),
    [
        ("short_grass", v.V1_20_2, "grass"),
        ("short_grass", v.V1_20_4, "short_grass"),
        ("chain", v.V1_21_8, "chain[axis=y,waterlogged=false]"),
        ("chain", v.V1_21_11, "iron_chain[axis=y,waterlogged=false]"),
        ("iron_chain", v.V1_18, "chain[axis=y,waterlogged=false]"),
        ("oak_leaves", v.V1_18, "oak_leaves[distance=7,persistent=false]"),
        ("oak_leaves[waterlogged=true]", v.V1_18, None),
        ("barrier", v.V1_20, "barrier"),
        ("barrier[waterlogged=true]", v.V1_20, None),
        ("barrier[waterlogged=true]", v.V1_20_2, "barrier[waterlogged=true]"),
        ("player_head[rotation=3]", v.V1_20, "player_head[rotation=3]"),
        ("player_head[powered=true]", v.V1_20, None),
        ("note_block[instrument=zombie]", v.V1_19_4, None),
        ("note_block[instrument=trumpet]", v.V1_21_11, None),
        ("mud", v.V1_18, None),
        ("mud", v.V1_19_2, "mud"),
        ("cherry_planks", v.V1_19_4, None),
        ("tuff_bricks", v.V1_20_6, None),
        ("pale_oak_planks", v.V1_21_3, None),
        ("creaking_heart[creaking_heart_state=dormant]", v.V1_21_4, None),
        ("creaking_heart[creaking_heart_state=awake,natural=true]", v.V1_21_4,
         "creaking_heart[axis=y,active=true,natural=true]"),
        ("sulfur", v.V26_1, None),
        ("not_yet_invented", v.V1_18, "not_yet_invented"),
    ],
)  # fmt: skip
def test_a_state_is_spelled_as_its_version_did(world, state, version, spelling):
    expected = f"minecraft:{spelling}" if spelling else ""
    assert spell(world, [state], version) == [expected]


def test_a_mods_state_exists_everywhere(world):
    assert spell(world, ["mod:mud[wet=true]"], v.V1_18) == ["mod:mud[wet=true]"]


@pytest.mark.parametrize(
    ("biome", "last_without", "first_with"),
    [
        ("deep_dark", v.V1_18, v.V1_19_2),
        ("cherry_grove", v.V1_19_4, v.V1_20),
        ("pale_garden", v.V1_21_3, v.V1_21_4),
    ],
)
def test_a_biome_exists_from_its_release_on(biome, last_without, first_with):
    assert spell_biome(f"minecraft:{biome}", last_without) == ""
    assert spell_biome(f"minecraft:{biome}", first_with) == f"minecraft:{biome}"


def test_a_biome_from_before_1_18_gets_its_new_name_and_a_mods_keeps_its_own():
    assert spell_biome("minecraft:mountains", v.V1_18) == "minecraft:windswept_hills"
    assert spell_biome("mod:mountains", v.V1_18) == "mod:mountains"


def entry_text(entry):
    pairs = ",".join(f"{key}={value}" for key, value in sorted(entry.get("Properties", {}).items()))
    return f"{entry['Name']}[{pairs}]" if pairs else str(entry["Name"])


@pytest.mark.integration
@pytest.mark.parametrize(
    "folder",
    [
        "worlds/anvil-1.18-debug",
        "more-worlds/anvil-1.18-pre1-one-chunk",
        "more-worlds/anvil-1.20.4-five-chunks",
        "saves/java-1.19.4-village",
        "saves/java-26.1",
    ],
)
def test_each_palette_of_a_real_world_is_written_back_as_it_was(samples, folder):
    stored = {}
    for region in (samples / folder).rglob("region"):
        for chunk in chunks_in(region):
            version = int(chunk["DataVersion"])
            for section in chunk.get("sections", []):
                palette = section.get("block_states", {}).get("palette", [])
                stored.setdefault(version, set()).update(map(entry_text, palette))
                for biome in section.get("biomes", {}).get("palette", []):
                    assert spell_biome(biome, version) == biome
    assert any(stored.values())
    with craton.World.create() as world:
        for version, names in stored.items():
            today = ["short_grass" if name == "minecraft:grass" else name for name in names]
            assert spell(world, today, version) == list(names)


def default_of(block, version):
    name = f"minecraft:{block}".encode()
    return compound_of(bytes_from(lib.cr_default_block_entity, name, version))


def test_a_new_sign_has_its_versions_form():
    blank = """'{"text":""}'"""
    lines = ", ".join(f"Text{number}: {blank}" for number in range(1, 5))
    old = parse(f'{{id: "mc:sign", Color: "black", GlowingText: 0b, {lines}}}')
    assert typed(default_of("oak_sign", v.V1_19_4)) == typed(old)
    for version, line in [(v.V1_20, '{"text":""}'), (v.V1_21, '""'), (v.V26_1, "")]:
        assert default_of("oak_sign", version)["back_text"]["messages"] == [line] * 4


def test_a_bed_has_a_block_entity_until_26_2():
    assert default_of("red_bed", v.V26_1) == {"id": "minecraft:bed"}
    assert default_of("red_bed", v.V26_3) is None
