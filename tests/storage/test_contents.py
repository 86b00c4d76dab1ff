"""Block entities' contents from earlier versions, as convert writes them for Minecraft 1.21.1."""

import json
import random

import nbtlib
import pytest

import craton
from support import anvil, layouts
from support.block_entities import chunk_with, lines_of, plain, write_world

BEFORE_1_9, V1_10, V1_12, V1_13, V1_15, V1_19, V1_20_6 = 0, 512, 1343, 1631, 2230, 3337, 3839


def converted(folder, version, block, snbt):
    """The block entity that is written, without its place, or None."""
    craton.worlds.convert(write_world(folder / "old", version, [(block, snbt)]), folder / "new")
    chunk = anvil.read_chunk(folder / "new", 0, 0)
    assert chunk["DataVersion"] == 3955
    for entity in chunk["block_entities"]:
        assert [entity.pop(axis) for axis in "xyz"] == [0, 0, 0]
        return entity
    return None


def converted_item(folder, version, snbt):
    chest = f'{{id: "minecraft:chest", Items: [{snbt}]}}'
    (item,) = converted(folder, version, 54 if version < 1451 else "chest", chest)["Items"]
    return item


def typed(tag):
    """Compares NBT's types too, and ignores the order of a compound."""
    if isinstance(tag, dict):
        return {name: typed(value) for name, value in tag.items()}
    return list(map(typed, tag)) if isinstance(tag, list) else tag.snbt()


def expand(snbt):
    """With "mc:" short for Minecraft's namespace."""
    return typed(nbtlib.parse_nbt(snbt.replace("mc:", "minecraft:")))


@pytest.mark.parametrize(
    ("version", "old", "name"),
    [
        (BEFORE_1_9, "id: 35s, Damage: 14s", "red_wool"),
        (BEFORE_1_9, "id: 351s, Damage: 4s", "lapis_lazuli"),
        (BEFORE_1_9, "id: 17s, Damage: 99s", "oak_log"),
        (BEFORE_1_9, "id: 2256s, Damage: 0s", "music_disc_13"),
        (BEFORE_1_9, "id: 383s, Damage: 57s", "zombified_piglin_spawn_egg"),
        (BEFORE_1_9, "id: 355s, Damage: 0s", "red_bed"),
        (BEFORE_1_9, 'id: "minecraft:cooked_fished", Damage: 1s', "cooked_salmon"),
        (BEFORE_1_9, 'id: "minecraft:planks"', "oak_planks"),
        (V1_10, 'id: "minecraft:spawn_egg", Damage: 0s, tag: {EntityTag: {id: "Ozelot"}}',
         "ocelot_spawn_egg"),
        (V1_12, 'id: "minecraft:bed", Damage: 0s', "white_bed"),
        (V1_12, 'id: "minecraft:grass", Damage: 0s', "grass_block"),
        (V1_12, 'id: "minecraft:melon", Damage: 0s', "melon_slice"),
        (V1_12, 'id: "minecraft:skull", Damage: 4s', "creeper_head"),
        (V1_13, 'id: "minecraft:melon"', "melon"),
        (V1_13, 'id: "minecraft:stone_slab"', "smooth_stone_slab"),
        (V1_13, 'id: "minecraft:rose_red"', "red_dye"),
        (V1_15, 'id: "minecraft:stone_slab"', "stone_slab"),
        (V1_19, 'id: "minecraft:grass"', "short_grass"),
        (V1_19, 'id: "minecraft:scute"', "turtle_scute"),
    ],
)  # fmt: skip
def test_an_item_gets_todays_name(tmp_path, version, old, name):
    item = converted_item(tmp_path, version, f"{{Slot: 3b, Count: 7b, {old}}}")
    assert typed(item) == expand(f'{{Slot: 3b, count: 7, id: "mc:{name}"}}')


ITEMS = {
    "a name, lore, wear and enchantments before 1.13": (
        BEFORE_1_9,
        r"""id: 276s, Damage: 9s, tag: {RepairCost: 2, Unbreakable: 1b, HideFlags: 5, plugin: 1b,
            display: {Name: '"Edge"', Lore: ["a\\b", "{}"]},
            ench: [{id: 22s, lvl: 3s}, {id: 200s, lvl: 1s}]}""",
        r"""id: "mc:diamond_sword", components: {"mc:damage": 9, "mc:repair_cost": 2,
            "mc:unbreakable": {show_in_tooltip: 0b}, "mc:custom_name": '"\\"Edge\\""',
            "mc:lore": ['"a\\\\b"', '"{}"'],
            "mc:enchantments": {show_in_tooltip: 0b, levels: {"mc:sweeping_edge": 3}},
            "mc:custom_data": {plugin: 1b, Enchantments: [{id: 200s, lvl: 1s}]}}""",
    ),
    "lore was plain for longer than names": (
        V1_13,
        """id: "stick", tag: {display: {Name: '{"text":"A"}', Lore: ['"b"']}}""",
        r"""id: "stick", components: {"mc:custom_name": '{"text":"A"}',
            "mc:lore": ['"\\"b\\""']}""",
    ),
    "a splash potion by its damage value": (
        BEFORE_1_9,
        "id: 373s, Damage: 16421s",
        'id: "mc:splash_potion", components: {"mc:potion_contents": {potion: "mc:strong_healing"}}',
    ),
    "custom effects": (
        V1_19,
        """id: "potion", tag: {Potion: "minecraft:empty", CustomPotionColor: 255,
            CustomPotionEffects: [{Id: 19, Amplifier: 1b, Duration: 60}]}""",
        """id: "potion", components: {"mc:potion_contents": {custom_color: 255,
            custom_effects: [{id: "mc:poison", amplifier: 1b, duration: 60}]}}""",
    ),
    "a signed book": (
        BEFORE_1_9,
        """id: 387s, Damage: 0s, tag: {title: "T", author: "A", pages: ["[1]", '{"text":"x"}']}""",
        """id: "mc:written_book", components: {"mc:written_book_content": {title: {raw: "T"},
            author: "A", pages: [{raw: '"[1]"'}, {raw: '{"text":"x"}'}]}}""",
    ),
    "an unsigned book stays plain": (
        V1_19,
        'id: "writable_book", tag: {pages: ["hey"]}',
        'id: "writable_book", components: {"mc:writable_book_content": {pages: [{raw: "hey"}]}}',
    ),
    "a tag of another kind of item": (
        V1_19,
        'id: "stick", tag: {pages: ["hey"], Damage: "not a number"}',
        'id: "stick", components: {"mc:custom_data": {pages: ["hey"], Damage: "not a number"}}',
    ),
    "a shulker box": (
        V1_12,
        """id: "minecraft:silver_shulker_box", Damage: 0s, tag: {BlockEntityTag: {Lock: "",
            CustomName: "Kit", Items: [{Slot: 4b, id: "minecraft:dye", Count: 2b, Damage: 1s}]}}""",
        """id: "mc:light_gray_shulker_box", components: {"mc:custom_name": '"Kit"',
            "mc:container": [{slot: 4, item: {id: "mc:red_dye", count: 2}}]}""",
    ),
    "a bundle in a bundle": (
        V1_19,
        """id: "bundle", tag: {Items: [{id: "bundle", Count: 1b,
            tag: {Items: [{id: "grass", Count: 3b}, {id: "air", Count: 0b}]}}]}""",
        """id: "bundle", components: {"mc:bundle_contents": [{id: "bundle", count: 1,
            components: {"mc:bundle_contents": [{id: "mc:short_grass", count: 3}]}}]}""",
    ),
    "a spawner as an item": (
        V1_15,
        'id: "spawner", tag: {BlockEntityTag: {SpawnData: {id: "minecraft:zombie_pigman"}}}',
        """id: "spawner", components: {"mc:block_entity_data": {id: "mc:mob_spawner",
            SpawnData: {entity: {id: "mc:zombified_piglin"}}}}""",
    ),
    "a shield whose colours count from black": (
        V1_12,
        """id: "minecraft:shield", Damage: 5s,
            tag: {BlockEntityTag: {Base: 1, Patterns: [{Pattern: "cre", Color: 0}]}}""",
        """id: "mc:shield", components: {"mc:damage": 5, "mc:base_color": "red",
            "mc:banner_patterns": [{pattern: "mc:creeper", color: "black"}]}""",
    ),
    "a head": (
        V1_12,
        """id: "minecraft:skull", Damage: 3s, tag: {SkullOwner: {Name: "Alex",
            Id: "00000001-0000-0002-0000-0003ffffffff", Properties: {textures: [{Value: "v"}]}}}""",
        """id: "mc:player_head", components: {"mc:profile": {name: "Alex", id: [I; 1, 2, 3, -1],
            properties: [{name: "textures", value: "v"}]}}""",
    ),
    "a map": (
        V1_12,
        """id: "minecraft:filled_map", Damage: 12s,
            tag: {Decorations: [{id: "+", type: 8b, x: 1.0d, z: 2.0d, rot: 180.0d}]}""",
        """id: "mc:filled_map", components: {"mc:map_id": 12,
            "mc:map_decorations":
            {"+": {type: "mc:mansion", x: 1.0d, z: 2.0d, rotation: 180.0f}}}""",
    ),
    "a loaded crossbow": (
        V1_19,
        """id: "crossbow", tag: {Charged: 1b, ChargedProjectiles: [{id: "firework_rocket",
            Count: 1b, tag: {Fireworks: {Flight: 2b,
            Explosions: [{Type: 2b, Colors: [I; 7]}]}}}]}""",
        """id: "crossbow", components: {"mc:charged_projectiles": [{id: "firework_rocket", count: 1,
            components: {"mc:fireworks": {flight_duration: 2b,
            explosions: [{shape: "star", colors: [I; 7]}]}}}]}""",
    ),
    "modifiers, dye and adventure mode": (
        V1_15,
        """id: "leather_boots", tag: {display: {color: 9},
            CanDestroy: ["#logs", "furnace[lit=true]"],
            AttributeModifiers: [{AttributeName: "generic.maxHealth", Name: "n", Amount: 2.0d,
            Operation: 1, UUIDMost: 1L, UUIDLeast: 2L, Slot: "feet"}]}""",
        """id: "leather_boots", components: {"mc:dyed_color": {rgb: 9},
            "mc:can_break": {predicates: [{blocks: "#logs"},
                {blocks: "mc:furnace", state: {lit: "true"}}]},
            "mc:attribute_modifiers": {modifiers: [{type: "mc:generic.max_health", amount: 2.0d,
                id: "mc:00000000-0000-0001-0000-000000000002", operation: "add_multiplied_base",
                slot: "feet"}]}}""",
    ),
    "a compass": (
        V1_19,
        """id: "compass", tag: {LodestoneTracked: 1b, LodestonePos: {X: 1, Y: 2, Z: 3},
            LodestoneDimension: "minecraft:the_end"}""",
        """id: "compass", components: {"mc:lodestone_tracker": {tracked: 1b,
            target: {pos: [I; 1, 2, 3], dimension: "mc:the_end"}}}""",
    ),
    "a number that no version had": (
        BEFORE_1_9,
        "id: 5000s, Damage: 3s",
        'id: "craton:numeric_5000", components: {"mc:damage": 3}',
    ),
}


@pytest.mark.parametrize(("version", "old", "new"), ITEMS.values(), ids=ITEMS)
def test_an_items_tags_become_components(tmp_path, version, old, new):
    item = converted_item(tmp_path, version, f"{{Count: 1b, {old}}}")
    assert typed(item) == expand(f"{{count: 1, {new}}}")


def test_a_count_that_minecraft_would_refuse_is_kept_beside_the_nearest_one(tmp_path):
    item = converted_item(tmp_path, V1_19, '{id: "stone", Count: 127b}')
    assert typed(item) == expand(
        '{id: "stone", count: 99, components: {"mc:custom_data": {Count: 127b}}}'
    )


ENTITIES = {
    "a spawner of 1.8": (
        BEFORE_1_9,
        52,
        """{id: "MobSpawner", EntityId: "Skeleton", Delay: 3s, SpawnData: {SkeletonType: 1b,
            CustomName: "Bob", Equipment: [{id: 261s, Count: 1b, Damage: 0s}, {}, {}, {}, {}],
            ActiveEffects: [{Id: 1b}], Riding: {id: "Spider"}},
            SpawnPotentials: [{Type: "PigZombie", Weight: 2, Properties: {HealF: 5.0f}}]}""",
        """{id: "mc:mob_spawner", Delay: 3s, SpawnData: {entity: {id: "mc:spider", Passengers: [{
            id: "mc:wither_skeleton", CustomName: '"Bob"', active_effects: [{id: "mc:speed"}],
            HandItems: [{id: "mc:bow", count: 1}, {}], ArmorItems: [{}, {}, {}, {}]}]}},
            SpawnPotentials: [{weight: 2,
                data: {entity: {id: "mc:zombified_piglin", Health: 5.0f}}}]
        }""",
    ),
    "a spawner of 1.12": (
        V1_12,
        52,
        """{id: "minecraft:mob_spawner", SpawnData: {id: "minecraft:evocation_illager",
            Attributes: [{Name: "generic.maxHealth", Base: 9.0d}]},
            SpawnPotentials: [{Weight: 1, Entity: {id: "mod:thing"}}]}""",
        """{id: "mc:mob_spawner", SpawnData: {entity: {id: "mc:evoker",
            attributes: [{id: "mc:generic.max_health", base: 9.0d}]}},
            SpawnPotentials: [{weight: 1, data: {entity: {id: "mod:thing"}}}]}""",
    ),
    "a banner of 1.12": (
        V1_12,
        176,
        '{id: "minecraft:banner", Base: 4, Patterns: [{Pattern: "bs", Color: 1}]}',
        '{id: "mc:banner", patterns: [{pattern: "mc:stripe_bottom", color: "red"}]}',
    ),
    "a banner of 1.13": (
        V1_13,
        "red_banner",
        '{id: "minecraft:banner", Patterns: [{Pattern: "bs", Color: 1}]}',
        '{id: "mc:banner", patterns: [{pattern: "mc:stripe_bottom", color: "orange"}]}',
    ),
    "a head": (
        BEFORE_1_9,
        144,
        '{id: "Skull", SkullType: 3b, Rot: 2b, ExtraType: "Alex"}',
        '{id: "mc:skull", profile: {name: "Alex"}}',
    ),
    "a trapped chest": (
        V1_12,
        146,
        '{id: "minecraft:chest", CustomName: "[1]", Lock: "key"}',
        """{id: "mc:trapped_chest", CustomName: '"[1]"', Lock: "key"}""",
    ),
    "a jukebox of Beta": (
        BEFORE_1_9,
        84,
        '{id: "RecordPlayer", Record: 2257}',
        '{id: "mc:jukebox", RecordItem: {id: "mc:music_disc_cat", count: 1}}',
    ),
    "a jukebox that is playing": (
        V1_20_6,
        "jukebox",
        '{id: "minecraft:jukebox", IsPlaying: 1b, TickCount: 50L, RecordStartTick: 20L}',
        '{id: "mc:jukebox", ticks_since_song_started: 30L}',
    ),
    "a furnace": (
        V1_15,
        "furnace",
        '{id: "minecraft:furnace", RecipesUsedSize: 1s, RecipeLocation0: "a:b", RecipeAmount0: 4}',
        '{id: "mc:furnace", RecipesUsed: {"a:b": 4}}',
    ),
    "a hive": (
        V1_19,
        "beehive",
        """{id: "minecraft:beehive", FlowerPos: {X: 1, Y: 2, Z: 3},
            Bees: [{EntityData: {id: "minecraft:bee"},
            TicksInHive: 5, MinOccupationTicks: 600}]}""",
        """{id: "mc:beehive", flower_pos: [I; 1, 2, 3],
            bees: [{entity_data: {id: "mc:bee"}, ticks_in_hive: 5, min_ticks_in_hive: 600}]}""",
    ),
    "a beacon": (
        V1_19,
        "beacon",
        '{id: "minecraft:beacon", Primary: 3, Secondary: -1}',
        '{id: "mc:beacon", primary_effect: "mc:haste"}',
    ),
    "a lectern": (
        V1_19,
        "lectern",
        '{id: "minecraft:lectern", Book: {id: "writable_book", Count: 1b}}',
        '{id: "mc:lectern", Book: {id: "writable_book", count: 1}}',
    ),
    "a pot": (
        3700,
        "decorated_pot",
        '{id: "minecraft:decorated_pot", item: {id: "scute", Count: 9b}}',
        '{id: "mc:decorated_pot", item: {id: "mc:turtle_scute", count: 9}}',
    ),
    "a mod's, which is not ours to change": (
        V1_12,
        1,
        '{id: "mod:crate", CustomName: "x", Items: [{id: "mod:gear", Count: 1b, Damage: 2s}]}',
        '{id: "mod:crate", CustomName: "x", Items: [{id: "mod:gear", Count: 1b, Damage: 2s}]}',
    ),
}


@pytest.mark.parametrize(("version", "block", "old", "new"), ENTITIES.values(), ids=ENTITIES)
def test_a_block_entity_gets_todays_tags(tmp_path, version, block, old, new):
    assert typed(converted(tmp_path, version, block, old)) == expand(new)


def test_what_has_become_part_of_a_state_has_no_block_entity(tmp_path):
    assert converted(tmp_path, V1_12, 25, '{id: "minecraft:noteblock", note: 7b}') is None
    assert craton.World.open(tmp_path / "new").get_block(0, 0, 0).properties["note"] == "7"


@pytest.mark.parametrize(
    ("version", "stored", "lines"),
    [
        (BEFORE_1_9, ["12", 'say "hi" \\', "", "{Shop}"], ["12", 'say "hi" \\', "", "{Shop}"]),
        (BEFORE_1_9, ["null", '"a"', '{"text":"b"}', "[Buy]"], ["", "a", "b", "[Buy]"]),
        (V1_19, ['{"text":"a","extra":["b"]}', '""', '["c","d"]', '"é"'], ["ab", "", "cd", "é"]),
    ],
)
def test_a_sign_keeps_its_lines(tmp_path, version, stored, lines):
    tags = {f"Text{i}": nbtlib.String(line) for i, line in enumerate(stored, 1)}
    old = nbtlib.parse_nbt('{id: "minecraft:sign", Color: "red", GlowingText: 1b}') | tags
    block = 63 if version < 1451 else "oak_sign"
    sign = plain(converted(tmp_path, version, block, nbtlib.Compound(old).snbt()))
    assert lines_of(sign) == lines
    assert (sign["front_text"]["color"], sign["front_text"]["has_glowing_text"]) == ("red", 1)
    assert set(sign) == {"id", "front_text", "back_text", "is_waxed"}


def test_reading_a_world_gives_its_tags_as_they_are_and_a_copy_upgrades_them(tmp_path):
    chest = '{id: "minecraft:chest", Items: [{id: "diamond", Count: 40b, Slot: 0b}]}'
    world = craton.World.open(write_world(tmp_path / "old", V1_19, [("chest", chest)]))
    assert world.block_entity(0, 0, 0)["Items"][0]["Count"] == 40
    world.copy((0, 0, 0, 1, 1, 1)).save(tmp_path / "a.nbt")
    saved = nbtlib.load(tmp_path / "a.nbt")
    assert (saved["DataVersion"], saved["blocks"][0]["nbt"]["Items"][0]["count"]) == (3955, 40)


def test_forge_names_a_mods_items_and_enchantments(tmp_path):
    item = "{id: 4100s, Count: 2b, Damage: 0s, tag: {ench: [{id: 90s, lvl: 1s}]}}"
    write_world(tmp_path / "old", BEFORE_1_9, [(54, f'{{id: "Chest", Items: [{item}]}}')])
    registries = nbtlib.parse_nbt("""{"minecraft:items": {ids: [{K: "mod:gear", V: 4100}]},
        "minecraft:enchantments": {ids: [{K: "mod:shine", V: 90}]}}""")
    level = {"Data": nbtlib.Compound(), "FML": nbtlib.Compound({"Registries": registries})}
    nbtlib.File(level).save(tmp_path / "old" / "level.dat", gzipped=True)
    craton.worlds.convert(tmp_path / "old", tmp_path / "new")
    (item,) = anvil.read_chunk(tmp_path / "new", 0, 0)["block_entities"][0]["Items"]
    assert typed(item) == expand(
        '{id: "mod:gear", count: 2, components: {"mc:enchantments": {levels: {"mod:shine": 1}}}}'
    )


def nested_boxes(depth):
    """The bytes of a chunk whose chest has a box within a box, and so on, around a stick."""
    chest = '{id: "minecraft:chest", Items: [{id: "HERE"}]}'
    marker = b"\x08\0\2id\0\4HERE\0"
    start = (
        b"\x08\0\2id\0\x0bshulker_box\x0a\0\3tag\x0a\0\x0eBlockEntityTag\x09\0\5Items\x0a\0\0\0\1"
    )
    stick = b"\x08\0\2id\0\5stick\1\0\5Count\5\0"
    data = anvil.to_bytes(chunk_with(V1_19, [("chest", chest)]))
    data = b"\3" + data.replace(marker, start * depth + stick + b"\0\0\0" * depth)
    return len(data).to_bytes(4, "big") + data


def test_containers_are_upgraded_to_any_depth_that_can_be_written(tmp_path):
    layouts.write_region(tmp_path / "old", {(0, 0): nested_boxes(60)})
    craton.worlds.convert(tmp_path / "old", tmp_path / "new")
    item = craton.World.open(tmp_path / "new").block_entity(0, 0, 0)["Items"][0]
    for _ in range(60):
        item = item["components"]["minecraft:container"][0]["item"]
    assert plain(item) == {"id": "stick", "count": 5}

    layouts.write_region(tmp_path / "deep", {(0, 0): nested_boxes(126)})
    with pytest.raises(craton.UnsupportedError, match=r"\(0, 0, 0\).*nest more than 500"):
        craton.worlds.convert(tmp_path / "deep", tmp_path / "refused")


def test_a_text_that_would_outgrow_its_tag_is_refused_by_place(tmp_path):
    sign = json.dumps({"id": "Sign", "Text1": '"' * 32767})
    chunk = chunk_with(BEFORE_1_9, [(63, sign)])
    layouts.write_region(tmp_path / "old", {(0, 0): chunk})
    with pytest.raises(craton.UnsupportedError, match=r"\(0, 0, 0\).*65,535 bytes"):
        craton.worlds.convert(tmp_path / "old", tmp_path / "new")


ODD_VALUES = ["-1", "0s", "127b", "9000000000L", '""', "'{\"a\":'", "[]", "{}", "[{}]", "[I; 1]"]


def spoil(tag, rng):
    """Now and then a tag is missing, or has another type than Minecraft would give it."""
    for child in list(tag.values() if isinstance(tag, dict) else tag):
        if isinstance(child, dict | list):
            spoil(child, rng)
    for name in list(tag) if isinstance(tag, dict) else []:
        if rng.random() < 0.04:
            del tag[name]
        elif rng.random() < 0.08:
            tag[name] = nbtlib.parse_nbt(rng.choice(ODD_VALUES))
    return tag


@pytest.mark.parametrize("version", [BEFORE_1_9, V1_19])
def test_odd_contents_still_give_worlds_that_can_be_read(tmp_path, version):
    rng = random.Random(version)
    texts = [f'{{id: "Chest", Items: [{{Count: 1b, {old}}}]}}' for _, old, _ in ITEMS.values()]
    texts += [old for _, _, old, _ in ENTITIES.values()]
    root = chunk_with(version, [(1 if version < 1451 else "stone", None)])
    entities = root["Level"]["TileEntities"] if "Level" in root else root["block_entities"]
    for cell in range(1000):
        place = nbtlib.parse_nbt(f"{{x: {cell % 16}, y: {cell // 256}, z: {cell // 16 % 16}}}")
        entities.append(nbtlib.Compound(spoil(nbtlib.parse_nbt(rng.choice(texts)), rng) | place))
    layouts.write_region(tmp_path / "old", {(0, 0): root})
    craton.worlds.convert(tmp_path / "old", tmp_path / "new")
    with craton.World.open(tmp_path / "new", "r+") as world:
        world.set_block(0, 9, 0, "copper_chest")
    assert len(anvil.read_chunk(tmp_path / "new", 0, 0)["block_entities"]) == 1001
    report = craton.worlds.convert(tmp_path / "new", tmp_path / "alpha", to="alpha", lossy=True)
    carried = craton.World.open(tmp_path / "alpha").block_entities()
    assert len(carried) == report["block_entities"] > 500
