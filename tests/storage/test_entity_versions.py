"""Whole entities, converted from any version since Alpha to any from 1.18 on."""

import contextlib
import random

import nbtlib
import pytest

import craton
from support import versions as v
from support.versions import convert_entity, parse, typed

ALPHA, V1_9 = 0, 169

# A version, an entity's tags in it, and its tags in 1.18.2.
OLD = {
    "a dropped item": (
        ALPHA,
        'id: "Item", Item: {id: 31s, Damage: 1s, Count: 2b}',
        'id: "mc:item", Item: {id: "mc:grass", Count: 2b}',
    ),
    "falling sand": (
        ALPHA,
        'id: "FallingSand", Tile: 13b',
        'id: "mc:falling_block", BlockState: {Name: "mc:gravel"}',
    ),
    "a storage cart": (
        ALPHA,
        'id: "Minecart", Type: 1, Items: [{Slot: 0b, id: 276s, Damage: 3s, Count: 1b}]',
        """id: "mc:chest_minecart", Items: [{Slot: 0b, id: "mc:diamond_sword",
           Count: 1b, tag: {Damage: 3}}]""",
    ),
    "a painting by its wall": (
        ALPHA,
        'id: "Painting", Dir: 0b, Motive: "DonkeyKong", TileX: 1, TileY: 2, TileZ: 3',
        'id: "mc:painting", Facing: 2b, Motive: "mc:donkey_kong", TileX: 1, TileY: 2, TileZ: 2',
    ),
    "a frame by its wall": (
        ALPHA,
        'id: "ItemFrame", Direction: 3b, ItemRotation: 1b, TileX: 1, TileY: 2, TileZ: 3',
        'id: "mc:item_frame", Facing: 5b, ItemRotation: 2b, TileX: 2, TileY: 2, TileZ: 3',
    ),
    "a rider": (
        ALPHA,
        'id: "Skeleton", SkeletonType: 1b, CustomName: \'"A"\', Riding: {id: "Spider"}',
        r"""id: "mc:spider", Passengers: [{id: "mc:wither_skeleton", CustomName: '"\\"A\\""'}]""",
    ),
    "an enderman with nothing": (
        ALPHA,
        'id: "Enderman", carried: 0s, carriedData: 0s',
        'id: "mc:enderman"',
    ),
    "a saddled donkey": (
        ALPHA,
        'id: "EntityHorse", Type: 1, Saddle: 1b',
        'id: "mc:donkey", SaddleItem: {id: "mc:saddle", Count: 1b}',
    ),
    "a pet": (
        V1_9,
        """id: "Wolf", CollarColor: 1b, UUIDMost: 4294967298L, UUIDLeast: -1L,
           OwnerUUID: "00000001-0000-0002-0000-000300000004", Leash: {UUIDMost: 1L,
           UUIDLeast: 2L}""",
        """id: "mc:wolf", CollarColor: 14b, UUID: [I; 1, 2, -1, -1], Owner: [I; 1, 2, 3, 4],
           Leash: {UUID: [I; 0, 1, 0, 2]}""",
    ),
    "a cat": (v.V1_12, 'id: "mc:ocelot", CatType: 2, OwnerUUID: ""', 'id: "mc:cat", CatType: 2'),
    "a librarian": (
        v.V1_12,
        """id: "mc:villager", Profession: 1, Career: 2, CareerLevel: 3, Offers: {Recipes: [{sell:
           {id: "mc:enchanted_book", Count: 1b, Damage: 0s,
           tag: {StoredEnchantments: [{id: 22s}]}}}]}""",
        """id: "mc:villager", Xp: 70,
           VillagerData: {type: "mc:plains", profession: "mc:cartographer", level: 3},
           Offers: {Recipes: [{sell:
           {id: "mc:enchanted_book", Count: 1b,
           tag: {StoredEnchantments: [{id: "mc:sweeping"}]}}}]}""",
    ),
    "memories and attributes": (
        v.V1_15,
        """id: "mc:horse", Brain: {memories: {"mc:home": {pos: [I; 1, 2, 3]}}},
           Attributes: [{Name: "horse.jumpStrength", Base: 1d}]""",
        """id: "mc:horse", Brain: {memories: {"mc:home": {value: {pos: [I; 1, 2, 3]}}}},
           Attributes: [{Name: "mc:horse.jump_strength", Base: 1d}]""",
    ),
    "a fox's friends": (
        v.V1_15,
        'id: "mc:fox", TrustedUUIDs: [{M: 1L, L: 2L}]',
        'id: "mc:fox", Trusted: [[I; 0, 1, 0, 2]]',
    ),
    "a falling path": (
        v.V1_16,
        'id: "mc:falling_block", BlockState: {Name: "mc:grass_path"}',
        'id: "mc:falling_block", BlockState: {Name: "mc:dirt_path"}',
    ),
}


@pytest.mark.parametrize("name", OLD)
def test_an_old_entity_gets_the_tags_of_1_18(name):
    version, old, new = OLD[name]
    old, new = parse(f"{{{old}}}"), parse(f"{{{new}}}")
    assert typed(convert_entity(old, version, v.V1_18)) == typed(new)
    assert typed(convert_entity(old, version, v.V26_1)) == typed(
        convert_entity(new, v.V1_18, v.V26_1)
    )


# An entity's tags in 1.18.2, and in 26.1.
PAIRS = {
    "a painting": (
        'id: "mc:painting", Facing: 2b, Motive: "mc:sea", TileX: 1, TileY: 2, TileZ: 3',
        'id: "mc:painting", facing: 2b, variant: "mc:sea", block_pos: [I; 1, 2, 3]',
    ),
    "an armour stand": (
        """id: "mc:armor_stand", CustomName: '"A"', FallDistance: 1.5f, HandItems: [{}, {}],
           ArmorItems: [{}, {}, {}, {id: "mc:chain", Count: 1b}]""",
        """id: "mc:armor_stand", CustomName: "A", fall_distance: 1.5d,
           equipment: {head: {id: "mc:iron_chain", count: 1}}""",
    ),
    "a boat with a cat": (
        'id: "mc:boat", Type: "dark_oak", Passengers: [{id: "mc:cat", CatType: 10}]',
        'id: "mc:dark_oak_boat", Passengers: [{id: "mc:cat", variant: "mc:all_black"}]',
    ),
    "a pack llama on a lead": (
        """id: "mc:llama", Leash: {X: 1, Y: 2, Z: 3}, Items: [{Slot: 2b,
           id: "mc:stick", Count: 1b}]""",
        """id: "mc:llama", leash: [I; 1, 2, 3], Items: [{Slot: 0b, id: "mc:stick", count: 1}]""",
    ),
    "a sleeping villager": (
        """id: "mc:villager", SleepingX: 1, SleepingY: 2, SleepingZ: 3,
           ActiveEffects: [{Id: 1b, Duration: 5}],
           Attributes: [{Name: "mc:generic.max_health", Base: 20d}]""",
        """id: "mc:villager", sleeping_pos: [I; 1, 2, 3],
           active_effects: [{id: "mc:speed", duration: 5}],
           attributes: [{id: "mc:max_health", base: 20d}]""",
    ),
    "a cart that shows a block": (
        """id: "mc:tnt_minecart", TNTFuse: -1, CustomDisplayTile: 1b,
           DisplayState: {Name: "mc:chain", Properties: {axis: "x"}}""",
        """id: "mc:tnt_minecart", fuse: -1, DisplayState: {Name: "mc:iron_chain",
           Properties: {axis: "x"}}""",
    ),
    "a thrown potion": (
        'id: "mc:potion", Item: {id: "mc:lingering_potion", Count: 1b}',
        'id: "mc:lingering_potion", Item: {id: "mc:lingering_potion", count: 1}',
    ),
    "a cloud": (
        'id: "mc:area_effect_cloud", Potion: "mc:luck", Particle: "mc:flame"',
        """id: "mc:area_effect_cloud", potion_contents: {potion: "mc:luck"},
           custom_particle: {type: "mc:flame"}""",
    ),
    "a tipped arrow": (
        'id: "mc:arrow", Potion: "mc:luck"',
        """id: "mc:arrow", item: {id: "mc:tipped_arrow", count: 1,
           components: {"mc:potion_contents": {potion: "mc:luck"}}}""",
    ),
    "a mooshroom": (
        'id: "mc:mooshroom", EffectId: 19b, EffectDuration: 5',
        'id: "mc:mooshroom", stew_effects: [{id: "mc:poison", duration: 5}]',
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_an_entity_converts_both_ways_by_any_path(name):
    old, new = (parse(f"{{{tags}}}") for tags in PAIRS[name])
    assert typed(convert_entity(old, v.V1_18, v.V26_1)) == typed(new)
    assert typed(convert_entity(new, v.V26_1, v.V1_18)) == typed(old)
    generator = random.Random(name)
    for _ in range(12):
        entity, version = new, v.V26_1
        for target in [*generator.sample(v.TARGETS, 4), v.V26_1]:
            entity, version = convert_entity(entity, version, target), target
        assert typed(entity) == typed(new)


def test_saddles_and_horse_armour_become_equipment():
    armour = '{id: "mc:iron_horse_armor", Count: 1b}'
    horse = parse(f"""{{id: "mc:horse", ArmorItem: {armour}, ArmorItems: [{{}},
           {{}}, {armour}, {{}}],
        Passengers: [{{id: "mc:pig", Saddle: 1b}}], SaddleItem: {{id: "mc:saddle", Count: 1b}}}}""")
    new = convert_entity(horse, v.V1_19_4, v.V26_1)
    assert new["equipment"].keys() == {"body", "saddle"}
    assert new["Passengers"][0]["equipment"] == {"saddle": {"id": "minecraft:saddle", "count": 1}}
    back = convert_entity(new, v.V26_1, v.V1_19_4)
    assert (back["ArmorItem"], back["SaddleItem"]) == (horse["ArmorItem"], horse["SaddleItem"])
    assert back["Passengers"][0]["Saddle"] == 1


def test_what_an_older_version_implies_is_left_out():
    cow = parse("""{id: "mc:cow", variant: "mc:temperate", AgeLocked: 0b,
        attributes: [{id: "mc:step_height", base: 0.6000000238418579d}]}""")
    assert convert_entity(cow, v.V26_1, v.V1_20) == {"id": "minecraft:cow", "Attributes": []}


@pytest.mark.parametrize(
    ("target", "tags", "message"),
    [
        (v.V1_19_4, 'id: "mc:camel"', r"1\.19\.4 has no entity minecraft:camel"),
        (v.V1_18, 'id: "mc:pig", Passengers: [{id: "mc:allay"}]', "minecraft:allay"),
        (v.V1_18, 'id: "mc:oak_chest_boat"', "oak_chest_boat"),
        (v.V1_21_3, 'id: "mc:pale_oak_boat"', "pale_oak_boat"),
        (v.V1_21, 'id: "mc:cow", variant: "mc:warm"', "the tag variant of minecraft:cow"),
        (v.V1_21, 'id: "mc:cow", data: {a: 1}', "the tag data"),
        (v.V1_20, 'id: "mc:painting", variant: "mc:orb"', "painting minecraft:orb"),
        (
            v.V1_20,
            'id: "mc:cow", attributes: [{id: "mc:scale", base: 2d}]',
            "attribute minecraft:scale",
        ),
        (v.V1_20, 'id: "mc:cow", active_effects: [{id: "mc:oozing"}]', "effect minecraft:oozing"),
        (v.V1_20, 'id: "mc:zombie", equipment: {body: {id: "stick"}}', "equipment body"),
        (v.V1_20, 'id: "mc:item", Item: {id: "mc:mace"}', "item minecraft:mace"),
        (v.V1_18, 'id: "mc:falling_block", BlockState: {Name: "mc:mud"}', "block minecraft:mud"),
    ],
)
def test_what_an_older_version_lacks_is_refused_by_name(target, tags, message):
    with pytest.raises(craton.RefusedError, match=message):
        convert_entity(parse(f"{{{tags}}}"), v.V26_1, target)


@pytest.mark.parametrize("name", ["mod:deer", "TwilightForest.Deer"])
def test_a_mods_entity_is_copied(name):
    deer = parse(f'{{id: "{name}", UUIDMost: 1L, UUIDLeast: 2L}}')
    assert convert_entity(deer, v.V1_12, v.V26_1) == deer


def scrambled(tag, generator):
    """With some tags missing, and some of the wrong type."""
    if generator.random() < 0.08:
        return parse(
            generator.choice(['""', "-1L", "{}", "[]", "[I; 1]", '["a"]', "[{}]", "1e30d"])
        )
    if isinstance(tag, dict):
        kept = [name for name in tag if generator.random() > 0.05]
        return nbtlib.Compound({name: scrambled(tag[name], generator) for name in kept})
    if isinstance(tag, list) and tag and isinstance(tag[0], dict):
        items = [scrambled(item, generator) for item in tag]
        return nbtlib.List([item for item in items if isinstance(item, dict)])
    return tag


def test_odd_tags_are_converted_or_refused():
    generator = random.Random(1)
    texts = [tags for pair in PAIRS.values() for tags in pair] + [old for _, old, _ in OLD.values()]
    entities = [parse(f"{{{tags}}}") for tags in texts]
    converted = 0
    for _ in range(1000):
        riders = [scrambled(entity, generator) for entity in generator.sample(entities, 2)]
        pig = parse('{id: "mc:pig"}')
        pig["Passengers"] = nbtlib.List([rider for rider in riders if isinstance(rider, dict)])
        with contextlib.suppress(craton.RefusedError):
            source = generator.choice([ALPHA, v.V1_15, *v.TARGETS])
            result = convert_entity(pig, source, generator.choice(v.TARGETS))
            assert len(result["Passengers"]) == len(pig["Passengers"])
            converted += 1
    assert converted > 800


def entities_in(world):
    for chunk in [*v.chunks_in(world / "region"), *v.chunks_in(world / "entities")]:
        for entity in chunk.get("Level", chunk).get("Entities", []):
            yield int(chunk.get("DataVersion", 0)), entity


def types_in(tag, path=""):
    """The type at each path, but for what items and memories hold."""
    if isinstance(tag, list):
        return set().union(*(types_in(item, f"{path}/*") for item in tag))
    if not isinstance(tag, dict) or path.endswith(("/tag", "/memories")):
        return {(path, type(tag).__name__)}
    return set().union(*(types_in(value, f"{path}/{name}") for name, value in tag.items()))


@pytest.mark.integration
def test_a_real_old_entity_gets_only_tags_that_real_newer_ones_have(samples):
    # Minecraft 1.19.4 ignores the first of these, and its sample has no villager that trades.
    ignored = ("/Dimension", "/Leashed", "/Riches", "/Willing", "/Offers")
    known = {}
    for _, entity in entities_in(samples / "saves/java-1.19.4-village"):
        known.setdefault(entity["id"], set()).update(types_in(entity))
    compared = set()
    for version, entity in entities_in(samples / "saves/java-1.12.2-village"):
        entity = convert_entity(entity, version, v.V1_19_4)
        if entity["id"] in known:
            compared.add(entity["id"])
            strange = types_in(entity) - known[entity["id"]]
            assert {path for path, _ in strange if not path.startswith(ignored)} == set()
    assert len(compared) == 5


@pytest.mark.integration
def test_a_real_entity_comes_back_from_the_latest_version_with_the_same_meaning(samples):
    entities = list(entities_in(samples / "saves/java-1.19.4-village"))
    assert len(entities) > 100
    for version, entity in entities:
        latest = convert_entity(entity, version, v.V26_3)
        back = convert_entity(latest, v.V26_3, version)
        assert entity.keys() - back.keys() <= {"HandItems", "ArmorItems"}
        assert back.keys() <= entity.keys()
        assert typed(convert_entity(back, version, v.V26_3)) == typed(latest)
