"""Block entities and their items, converted up and down between versions from 1.18 on."""

import json
import random

import nbtlib
import pytest

import craton
from craton import ffi, lib
from support import versions as v
from support.block_entities import plain, text_of
from support.versions import convert_block_entity, convert_item, parse, take_form, typed

# An item's id, its tag in 1.19.4, and its components in 1.21.1.
ITEMS = {
    "names and wear": (
        "iron_sword",
        """Damage: 9, RepairCost: 2, Unbreakable: 1b, HideFlags: 5, CustomModelData: 7,
           display: {Name: '{"text":"Edge","bold":true}', Lore: ['"a"', '{"text":"b"}']},
           Enchantments: [{id: "mc:sweeping", lvl: 3s}], plugin: {level: 1b}""",
        """"mc:damage": 9, "mc:repair_cost": 2, "mc:unbreakable": {show_in_tooltip: 0b},
           "mc:custom_model_data": 7, "mc:custom_name": '{"text":"Edge","bold":true}',
           "mc:lore": ['"a"', '{"text":"b"}'], "mc:custom_data": {plugin: {level: 1b}},
           "mc:enchantments": {show_in_tooltip: 0b, levels: {"mc:sweeping_edge": 3}}""",
    ),
    "a glint": ("stick", "Enchantments: [{}]", '"mc:enchantment_glint_override": 1b'),
    "a dye": ("leather_boots", "display: {color: 255}", '"mc:dyed_color": {rgb: 255}'),
    "a potion": (
        "potion",
        """Potion: "mc:luck", CustomPotionColor: 3,
           CustomPotionEffects: [{Id: 19, Amplifier: 1b, Duration: 60}]""",
        """"mc:potion_contents": {potion: "mc:luck", custom_color: 3,
           custom_effects: [{id: "mc:poison", amplifier: 1b, duration: 60}]}""",
    ),
    "a stew": (
        "suspicious_stew",
        "Effects: [{EffectId: 23, EffectDuration: 7}]",
        '"mc:suspicious_stew_effects": [{id: "mc:saturation", duration: 7}]',
    ),
    "a signed book": (
        "written_book",
        """title: "T", author: "A", generation: 1, pages: ['"x"', '{"text":"y"}']""",
        """"mc:written_book_content": {title: {raw: "T"}, author: "A", generation: 1,
           pages: [{raw: '"x"'}, {raw: '{"text":"y"}'}]}""",
    ),
    "an unsigned book": (
        "writable_book",
        """pages: ['{"text":"y"}']""",
        """"mc:writable_book_content": {pages: [{raw: '{"text":"y"}'}]}""",
    ),
    "a rocket": (
        "firework_rocket",
        "Fireworks: {Flight: 2b, Explosions: [{Type: 3b, Colors: [I; 1, 2], Trail: 1b}]}",
        """"mc:fireworks": {flight_duration: 2b,
           explosions: [{shape: "creeper", colors: [I; 1, 2], has_trail: 1b}]}""",
    ),
    "a shulker box": (
        "red_shulker_box",
        """BlockEntityTag: {id: "mc:shulker_box", Lock: "Key", Items: [
           {Slot: 4b, id: "mc:grass", Count: 2b, tag: {display: {Name: '"N"'}}}]}""",
        """"mc:lock": "Key", "mc:container": [{slot: 4,
           item: {id: "mc:short_grass", count: 2, components: {"mc:custom_name": '"N"'}}}]""",
    ),
    "a shield": (
        "shield",
        'BlockEntityTag: {id: "mc:banner", Base: 13, Patterns: [{Pattern: "bri", Color: 1}]}',
        '"mc:base_color": "green", "mc:banner_patterns": [{pattern: "mc:bricks", color: "orange"}]',
    ),
    "a hive": (
        "bee_nest",
        """BlockStateTag: {honey_level: "5"}, BlockEntityTag: {id: "mc:beehive", Bees: [
           {TicksInHive: 1, MinOccupationTicks: 2,
            EntityData: {id: "mc:bee", FlowerPos: {X: 1, Y: 2, Z: 3}}}]}""",
        """"mc:block_state": {honey_level: "5"}, "mc:bees": [{ticks_in_hive: 1,
           min_ticks_in_hive: 2, entity_data: {id: "mc:bee", flower_pos: [I; 1, 2, 3]}}]""",
    ),
    "a head": (
        "player_head",
        'SkullOwner: {Name: "A", Id: [I; 1, 2, 3, 4], Properties: {textures: [{Value: "e"}]}}',
        """"mc:profile": {name: "A", id: [I; 1, 2, 3, 4],
           properties: [{name: "textures", value: "e"}]}""",
    ),
    "a compass": (
        "compass",
        'LodestoneTracked: 1b, LodestoneDimension: "mc:the_end", LodestonePos: {X: 1, Y: 2, Z: 3}',
        """"mc:lodestone_tracker": {tracked: 1b, target: {dimension: "mc:the_end",
           pos: [I; 1, 2, 3]}}""",
    ),
    "a map": (
        "filled_map",
        'map: 5, Decorations: [{id: "+", type: 26b, x: 1d, z: 2d, rot: 180d}]',
        """"mc:map_id": 5, "mc:map_decorations": {"+": {type: "mc:red_x", x: 1d,
           z: 2d, rotation: 180f}}""",
    ),
    "a crossbow": (
        "crossbow",
        'Charged: 1b, ChargedProjectiles: [{id: "mc:arrow", Count: 1b}]',
        '"mc:charged_projectiles": [{id: "mc:arrow", count: 1}]',
    ),
    "a fish": (
        "tropical_fish_bucket",
        "Health: 3f, BucketVariantTag: 117506305",
        '"mc:bucket_entity_data": {Health: 3f, BucketVariantTag: 117506305}',
    ),
    "a painting": (
        "painting",
        'EntityTag: {variant: "mc:kebab"}',
        '"mc:entity_data": {id: "mc:painting", variant: "mc:kebab"}',
    ),
    "adventure mode": (
        "stick",
        'CanDestroy: ["mc:grass", "#mc:logs[axis=x]"]',
        """"mc:can_break": {predicates: [{blocks: "mc:short_grass"},
           {blocks: "#mc:logs", state: {axis: "x"}}]}""",
    ),
    "a modifier": (
        "stick",
        """AttributeModifiers: [{AttributeName: "mc:generic.attack_damage",
           Amount: 2d, Operation: 1,
           Name: "mc:base_attack_damage", Slot: "mainhand",
           UUID: [I; -885041709, 1683771192, -1533567981, -1556236849]}]""",
        """"mc:attribute_modifiers": {modifiers: [{type: "mc:generic.attack_damage", amount: 2d,
           operation: "add_multiplied_base", id: "mc:base_attack_damage", slot: "mainhand"}]}""",
    ),
}


def forms_of(name):
    item, tag, components = ITEMS[name]
    old = parse(f'{{Slot: 0b, id: "mc:{item}", Count: 1b, tag: {{{tag}}}}}')
    return old, parse(f'{{Slot: 0b, id: "mc:{item}", count: 1, components: {{{components}}}}}')


@pytest.mark.parametrize("name", ITEMS)
def test_a_tag_and_its_components_convert_into_each_other(name):
    old, new = forms_of(name)
    assert typed(convert_item(old, v.V1_19_4, v.V1_21)) == typed(new)
    assert typed(convert_item(new, v.V1_21, v.V1_19_4)) == typed(old)


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_survives_any_path_through_the_versions(name):
    generator = random.Random(name)
    _, new = forms_of(name)
    for _ in range(12):
        item, version = new, v.V1_21
        for target in [*generator.sample(v.TARGETS, 4), v.V1_21]:
            item, version = convert_item(item, version, target), target
        assert typed(item) == typed(new)


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_of_any_version_takes_any_others_form_without_a_label(name):
    _, new = forms_of(name)
    forms = {version: v.in_chest(convert_item(new, v.V1_21, version)) for version in v.TARGETS}
    for source, target in random.Random(name).sample([(a, b) for a in forms for b in forms], 30):
        # Some versions allow a value several forms, but the latest has one.
        result = convert_block_entity(take_form(forms[source], target), target, v.V26_3)
        assert typed(result) == typed(forms[v.V26_3]), (source, target)
    for version, form in forms.items():
        assert v.payload_of(take_form(form, version)) == v.payload_of(form)


@pytest.mark.parametrize(
    ("source", "target", "item", "message"),
    [
        (v.V1_21, v.V1_20_6, 'id: "mace"', "1.20.6 has no item minecraft:mace"),
        (v.V1_21, v.V1_19_4, 'id: "mc:cherry_log"', "1.19.4 has no item minecraft:cherry_log"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:max_damage": 5}',
         "1.20.4 cannot hold the component minecraft:max_damage of minecraft:stick"),
        (v.V1_21, v.V1_20_4, 'components: {"!mc:lore": {}}', "component !minecraft:lore"),
        (v.V1_21, v.V1_20_4, 'components: {"mod:charge": 1}', "component mod:charge"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:potion_contents": "luck"}', "potion_contents"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:container": []}', "container"),
        (v.V1_21, v.V1_20_4, """components: {"mc:item_name": '"A"'}""", "item_name"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:custom_data": {Unbreakable: 1b}}', "custom_data"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:enchantment_glint_override": 0b}', "glint"),
        (v.V1_21, v.V1_20_6, 'components: {"mc:enchantments": {levels: {"mc:breach": 1}}}',
         "enchantment minecraft:breach"),
        (v.V1_21, v.V1_20_4, 'components: {"mc:trim": {material: "iron", pattern: "bolt"}}',
         "trim pattern minecraft:bolt"),
        (v.V1_21, v.V1_19_4, 'components: {"mc:trim": {material: "iron", pattern: "rib"}}', "trim"),
        (v.V1_21, v.V1_20_4, """id: "writable_book", components:
         {"mc:writable_book_content": {pages: [{raw: "a", filtered: "b"}]}}""", "book_content"),
        (v.V1_21, v.V1_20_4, """components: {"mc:attribute_modifiers": [{type: "generic.luck",
         id: "a", amount: 1d, operation: "add_value", slot: "armor"}]}""", "slot armor"),
        (v.V1_20, v.V1_18, 'tag: {Enchantments: [{id: "swift_sneak", lvl: 1s}]}', "swift_sneak"),
        (v.V1_20, v.V1_18, 'id: "potion", tag: {CustomPotionEffects: [{Id: 33}]}', "darkness"),
        (v.V1_20, v.V1_18, 'id: "bundle", tag: {Items: [{id: "mud", Count: 1b}]}', "minecraft:mud"),
        (v.V26_1, v.V1_21, 'components: {"mc:jukebox_playable": "mc:tears"}', "music_disc_tears"),
        (v.V26_1, v.V1_21_4, 'components: {"mc:damage_resistant": {types: ["a"]}}', "resistant"),
        (v.V26_1, v.V1_21, 'components: {"mc:tool": {can_destroy_blocks_in_creative: 0b}}',
         "field can_destroy"),
        (v.V26_1, v.V1_21_4, 'components: {"mc:weapon": {}}', "component minecraft:weapon"),
        (v.V26_1, v.V1_21, 'components: {"mc:custom_model_data": {strings: ["a"]}}', "model_data"),
        (v.V26_1, v.V1_21, 'components: {"mc:custom_model_data": {floats: [0.5f]}}', "model_data"),
        (v.V26_1, v.V1_21_8, 'components: {"mc:custom_name": {sprite: "a"}}', "sprite"),
        (v.V1_21_4, v.V1_21, """components: {"mc:lore": ['{"text":"","shadow_color":1}']}""",
         "shadow_color"),
        (v.V26_1, v.V1_21, """components: {"mc:lore": ["a"],
         "mc:tooltip_display": {hidden_components: ["lore"]}}""", "tooltip minecraft:lore"),
    ],
)  # fmt: skip
def test_what_an_older_item_cannot_hold_is_refused_by_name(source, target, item, message):
    item = nbtlib.Compound(parse('{id: "mc:stick"}') | parse(f"{{{item}}}"))
    with pytest.raises(craton.RefusedError, match=message):
        convert_item(item, source, target)


# 1.19 renamed a painting's tags.
@pytest.mark.parametrize("name", sorted(ITEMS.keys() - {"a painting"}))
def test_what_no_version_between_changed_stays_byte_for_byte(name):
    chest = v.in_chest(forms_of(name)[0])
    for source, target in [(v.V1_18, v.V1_20), (v.V1_20, v.V1_18)]:
        assert v.payload_of(convert_block_entity(chest, source, target)) == v.payload_of(chest)


def test_food_takes_back_what_1_21_2_split_off():
    old = parse("""{id: "mc:stick", count: 1, components: {"mc:fire_resistant": {},
        "mc:food": {nutrition: 1, saturation: 1f, eat_seconds: 2f,
                    effects: [{effect: {id: "mc:luck"}, probability: 0.5f}]}}}""")
    new = convert_item(old, v.V1_21, v.V26_1)
    assert "minecraft:consumable" in new["components"]
    assert typed(convert_item(new, v.V26_1, v.V1_21)) == typed(old)


def test_a_modifiers_id_survives_a_version_that_has_only_uuids():
    new = parse("""{id: "mc:stick", count: 1, components: {"mc:attribute_modifiers": [
        {type: "mc:luck", id: "pack:a", amount: 1d, operation: "add_value"},
        {type: "mc:luck", id: "pack:b", amount: 1d, operation: "add_value"}]}}""")
    old = convert_item(new, v.V26_1, v.V1_18)
    assert len({tuple(modifier["UUID"]) for modifier in old["tag"]["AttributeModifiers"]}) == 2
    assert typed(convert_item(old, v.V1_18, v.V26_1)) == typed(new)


# A block entity in two versions.
BLOCK_ENTITIES = {
    "sign": (
        v.V1_18,
        """Color: "red", GlowingText: 1b, Text1: '"a"', Text2: '""', Text3: '"{}"',
           Text4: '{"text":"b","italic":true}'""",
        v.V26_1,
        """is_waxed: 0b, back_text: {color: "black", has_glowing_text: 0b,
           messages: ["", "", "", ""]},
           front_text: {color: "red", has_glowing_text: 1b,
                        messages: [{"": "a"}, {"": ""}, {"": "{}"}, {text: "b", italic: 1b}]}""",
    ),
    "banner": (
        v.V1_18,
        'Patterns: [{Pattern: "mr", Color: 9}]',
        v.V1_20_6,
        'patterns: [{pattern: "mc:rhombus", color: "cyan"}]',
    ),
    "beacon": (v.V1_20, "Primary: 3", v.V1_20_2, 'primary_effect: "mc:haste"'),
    "skull": (v.V1_18, 'SkullOwner: {Name: "A"}', v.V26_1, 'profile: {name: "A"}'),
    "end_gateway": (
        v.V1_18,
        "ExitPortal: {X: 1, Y: 2, Z: 3}",
        v.V1_21,
        "exit_portal: [I; 1, 2, 3]",
    ),
    "furnace": (
        v.V1_21,
        'BurnTime: 5s, CookTime: 6s, CookTimeTotal: 7s, Lock: "Key"',
        v.V26_1,
        """lit_time_remaining: 5s, lit_total_time: 5s, cooking_time_spent: 6s,
           cooking_total_time: 7s, lock: {components: {"mc:custom_name": "Key"}}""",
    ),
    "jukebox": (
        v.V1_20,
        """IsPlaying: 1b, RecordStartTick: 0L, TickCount: 9L,
           RecordItem: {id: "mc:music_disc_13", Count: 1b}""",
        v.V1_21,
        'ticks_since_song_started: 9L, RecordItem: {id: "mc:music_disc_13", count: 1}',
    ),
    "decorated_pot": (
        v.V1_20,
        'sherds: ["mc:brick", "mc:brick", "mc:brick", "mc:howl_pottery_sherd"]',
        v.V26_3,
        """sherds: {back: {id: "mc:brick"}, left: {id: "mc:brick"}, right: {id: "mc:brick"},
           front: {id: "mc:howl_pottery_sherd"}}""",
    ),
    "mob_spawner": (
        v.V1_18,
        'SpawnData: {entity: {id: "mc:boat", Type: "birch"}}',
        v.V26_1,
        'SpawnData: {entity: {id: "mc:birch_boat"}}',
    ),
    "piston": (
        v.V1_18,
        'blockState: {Name: "mc:grass"}',
        v.V26_3,
        'blockState: {id: "mc:short_grass"}',
    ),
    "chest": (
        v.V1_21,
        """CustomName: '{"text":"a","clickEvent":{"action":"change_page","value":"2"},\
"hoverEvent":{"contents":{"text":"b"},"action":"show_text"}}'""",
        v.V26_1,
        """CustomName: {text: "a", click_event: {action: "change_page", page: 2},
           hover_event: {action: "show_text", value: {text: "b"}}}""",
    ),
}


@pytest.mark.parametrize("kind", BLOCK_ENTITIES)
def test_a_block_entity_converts_both_ways_with_or_without_a_label(kind):
    earlier, old, later, new = BLOCK_ENTITIES[kind]
    old, new = (parse(f'{{id: "mc:{kind}", mod_tag: 1b, {tags}}}') for tags in (old, new))
    assert typed(convert_block_entity(old, earlier, later)) == typed(new)
    assert typed(convert_block_entity(new, later, earlier)) == typed(old)
    assert typed(take_form(old, later)) == typed(new)
    assert typed(take_form(new, earlier)) == typed(old)
    assert v.payload_of(take_form(old, earlier)) == v.payload_of(old)
    assert v.payload_of(take_form(new, later)) == v.payload_of(new)


@pytest.mark.parametrize(
    ("target", "tags", "message"),
    [
        (v.V1_19_4, 'id: "sign", back_text: {messages: ["", "a", "", ""]}', "1.19.4 .* back"),
        (v.V1_18, 'id: "chest", LootTable: "mc:chests/ancient_city"', "loot table .*ancient_city"),
        (v.V1_19_4, 'id: "sign", is_waxed: 1b', "is_waxed"),
        (v.V1_19_4, 'id: "hanging_sign"', "block entity minecraft:hanging_sign"),
        (v.V1_20, 'id: "decorated_pot", item: {id: "stick"}', "1.20.1 cannot hold the tag item"),
        (v.V1_20_6, 'id: "banner", patterns: [{pattern: "flow", color: "red"}]', "flow"),
        (v.V1_20, 'id: "chest", components: {"mc:lore": ["a"]}', "minecraft:lore"),
        (v.V1_21, 'id: "chest", lock: {items: "stick"}', "lock"),
        (v.V1_21, 'id: "trial_spawner", normal_config: "a"', "configuration a"),
        (v.V1_21_8, 'id: "skull", profile: {texture: "a"}', "texture"),
        (v.V1_18, 'id: "mob_spawner", SpawnData: {entity: {id: "warden"}}', "minecraft:warden"),
        (2800, 'id: "chest"', r"1\.18 \(a snapshot\), only to 1.18 or later"),
    ],
)
def test_what_an_older_block_entity_cannot_hold_is_refused_by_name(target, tags, message):
    with pytest.raises(craton.RefusedError, match=message):
        convert_block_entity(parse(f"{{{tags}}}"), v.V26_1, target)


def test_a_mods_block_entity_is_copied():
    tags = parse('{id: "mod:tank", Items: [{id: "mc:mace", count: 1}], CustomName: "a"}')
    assert convert_block_entity(tags, v.V26_1, v.V1_18) == take_form(tags, v.V1_18) == tags


def front_lines(sign, version):
    sign = plain(sign)
    if version < v.V1_20:
        return [text_of(json.loads(sign[f"Text{number}"])) for number in range(1, 5)]
    lines = sign["front_text"]["messages"]
    return [text_of(json.loads(line) if version < v.V1_21_5 else line) for line in lines]


@pytest.mark.parametrize("target", [v.V1_18, v.V1_20, v.V1_21, v.V26_1])
@pytest.mark.parametrize(
    "tags",
    [
        """Text1: '{"text":"Hi"}', Text2: "there", Text3: "", Text4: "" """,
        """front_text: {messages: ['{"text":"Hi"}', '"there"', "", ""]}""",
        """front_text: {messages: ["Hi", "there", "", ""]}""",
        """front_text: {messages: [{text: "Hi"}, {text: "there"}, {text: ""}, {text: ""}]}""",
    ],
)
def test_a_sign_written_by_hand_says_the_same_in_every_version(tags, target):
    sign = take_form(parse(f"{{{tags}}}"), target, "oak_sign")
    assert sign["id"] == "minecraft:sign"
    assert front_lines(sign, target) == ["Hi", "there", "", ""]


def test_items_of_two_forms_can_share_a_chest():
    chest = parse("""{id: "mc:chest", components: {}, Items: [
        {id: "mc:stick", count: 1, components: {"mc:custom_name": '"quoted"'}},
        {id: "mc:stick", Count: 1b, tag: {display: {Name: '"plain"'}}}]}""")
    names = [
        item["components"]["minecraft:custom_name"] for item in take_form(chest, v.V26_1)["Items"]
    ]
    assert names == ['"quoted"', "plain"]


def test_a_component_needs_no_namespace():
    chest = parse('{id: "chest", Items: [{id: "stick", components: {damage: 3}}]}')
    assert take_form(chest, v.V1_21) == chest
    assert take_form(chest, v.V1_18)["Items"] == [{"id": "stick", "Count": 1, "tag": {"Damage": 3}}]


def with_lines(sign, lines, version, is_back=False):
    document = b"\x0a\0\0" + v.payload_of(sign)
    lines = [ffi.new("char[]", line.encode()) for line in lines]
    arguments = (document, len(document), is_back, lines, version)
    return v.compound_of(v.bytes_from(lib.cr_sign_with_lines, *arguments))


def blank_sign(version):
    return v.compound_of(v.bytes_from(lib.cr_default_block_entity, b"minecraft:oak_sign", version))


@pytest.mark.parametrize("version", v.TARGETS)
def test_a_signs_lines_stay_text_whatever_they_hold(version):
    lines = ['{"text":"a"}', '"b"', "c\\ é\n", "[1]"]
    blank = nbtlib.Compound(blank_sign(version) | {"mod_tag": nbtlib.Byte(1)})
    sign = with_lines(blank, lines, version)
    assert front_lines(sign, version) == lines
    assert sign.keys() == blank.keys()
    assert v.payload_of(take_form(sign, version)) == v.payload_of(sign)
    for target in (v.V1_18, v.V1_21, v.V26_1):
        assert front_lines(convert_block_entity(sign, version, target), target) == lines


def test_the_back_of_a_sign_is_written_from_1_20_on():
    sign = with_lines(blank_sign(v.V26_1), list("abcd"), v.V26_1, is_back=True)
    assert sign["back_text"]["messages"] == list("abcd")
    assert sign["front_text"] == blank_sign(v.V26_1)["front_text"]
    with pytest.raises(craton.RefusedError, match=r"1\.19\.4 has no text on the back"):
        with_lines(blank_sign(v.V1_19_4), list("abcd"), v.V1_19_4, is_back=True)


def stacks_in(folder):
    """Each distinct stack as one item, by its types and values."""
    found = {}
    for chunk in v.chunks_in(folder / "region"):
        for item in (item for held in chunk["block_entities"] for item in held.get("Items", [])):
            del item["Slot"]
            item |= {"Count": nbtlib.Byte(1)} if "Count" in item else {"count": nbtlib.Int(1)}
            found[key_of(item)] = item
    return found


def key_of(item):
    """Without two default values, which one version writes and the other does not."""
    item = typed(item)
    for effect in item.get("components", {}).get("minecraft:suspicious_stew_effects", []):
        effect.setdefault("duration", "160")
    for effect in item.get("tag", {}).get("Effects", []):
        effect.setdefault("EffectDuration", "160")
    if item.get("tag", {}).get("Damage") == "0":
        del item["tag"]["Damage"]
    return json.dumps({name: value for name, value in item.items() if value}, sort_keys=True)


@pytest.mark.integration
def test_items_become_what_minecraft_itself_wrote_in_the_other_version(samples):
    old = stacks_in(samples / "saves/java-1.19.4-village")
    new = stacks_in(samples / "saves/java-1.20.5-items")
    raised = {key_of(convert_item(item, 3337, 3837)) for item in old.values()}
    # Minecraft leaves out a rocket's usual flight.
    (rocket,) = [key for key in new if "firework_rocket" in key and "components" not in key]
    lowered = {key_of(convert_item(new[key], 3837, 3337)) for key in raised & new.keys() | {rocket}}
    assert lowered <= old.keys()
    # The two worlds' banners and shields have different designs.
    others = [key for key in raised - new.keys() if "banner_patterns" not in key]
    assert ["firework_rocket" in key for key in others] == [True]
    assert len(lowered) > 1300
