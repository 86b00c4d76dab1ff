"""The table of signs, and how text of each version is made plain."""

import json

import nbtlib
import pytest

from craton import World, nbt
from support import layouts
from support.tables import chunk, holder, rows, write_one_chunk

BLANK = "\n\n\n"

JSON_LINES = {
    '{"text":"typed"}': "typed",
    '"quoted"': "quoted",
    '{"extra":[{"text":"Bukkit"}],"text":""}': "Bukkit",
    '{"text":"a","extra":["b",{"text":"c","bold":true}]}': "abc",
    '["a",{"text":"b"},3]': "ab3",
    '{"text":"say \\"hi\\" \\u00e9\\ud83d\\ude00"}': 'say "hi" \u00e9\U0001f600',
    '{"text":"a","color":"red"}': "a",
    '{"translate":"block.minecraft.stone"}': "block.minecraft.stone",
    '{"translate":"%2$s, %s%% %s","with":["a",{"text":"b"}]}': "b, a% b",
    '{"translate":"key","fallback":"%s left","with":[3]}': "3 left",
    '{"keybind":"key.jump"}': "key.jump",
    '{"score":{"name":"a","objective":"b"},"extra":["!"]}': "!",
    '{"text":"\u00a7aone\\nline"}': "one line",
    "null": "",
    "not json": "not json",
    "[Buy]": "[Buy]",
    '{"text":': '{"text":',
}


def sign(x, name="minecraft:sign", **tags):
    return nbtlib.Compound(nbtlib.parse_nbt(holder(name, x, 1, 2, "keepPacked: 0b")) | tags)


def side(*messages):
    return nbtlib.Compound(messages=nbtlib.List(messages))


def open_signs(folder, version, signs):
    root = chunk(version)
    body = root.get("Level", root)
    body["TileEntities" if "Level" in root else "block_entities"] = nbtlib.List(signs)
    layouts.write_region(folder, {(0, 0): root})
    return World.open(folder)


def test_json_becomes_the_characters_that_a_player_reads(tmp_path):
    signs = [sign(0, Text2=nbtlib.String(line)) for line in JSON_LINES]
    for y, each in enumerate(signs):
        each["y"] = nbtlib.Int(y)
    table = open_signs(tmp_path, 1976, signs).signs()
    assert rows(table, "front") == [f"\n{plain}\n\n" for plain in JSON_LINES.values()]
    assert set(rows(table, "back")) == {BLANK}


def test_both_sides_of_hanging_and_mods_signs_are_read_and_blank_signs_have_rows(tmp_path):
    front, back = (side(*(nbtlib.String(f'"{s}{n}"') for n in range(4))) for s in "fb")
    signs = [
        sign(0, "minecraft:hanging_sign", front_text=front, back_text=back),
        sign(1, "examplemod:board", front_text=back),
        sign(2),
        sign(3, "minecraft:chest"),
    ]
    assert rows(open_signs(tmp_path, 3955, signs).signs(), "x", "y", "z", "front", "back") == [
        (0, 1, 2, "f0\nf1\nf2\nf3", "b0\nb1\nb2\nb3"),
        (1, 1, 2, "b0\nb1\nb2\nb3", BLANK),
        (2, 1, 2, BLANK, BLANK),
    ]


def test_since_1_21_5_a_string_is_literal_and_components_are_nbt(tmp_path):
    mixed = '[{"": "plain"}, {text: "a", extra: [{"": "b"}, {translate: "%s", with: ["c"]}]}]'
    literal = """['"quoted"', '{"text":"x"}', "null", ""]"""
    text = f"front_text: {{messages: {mixed}}}, back_text: {{messages: {literal}}}"
    write_one_chunk(tmp_path, 4325, block_entities=[holder("sign", 0, 0, 0, text)])
    assert rows(World.open(tmp_path).signs(), "front", "back") == [
        ("plain\nabc\n\n", '"quoted"\n{"text":"x"}\nnull\n')
    ]


def test_the_same_stored_text_is_read_by_each_chunks_own_version(tmp_path):
    chunks = {}
    for cx, version in enumerate([3955, 4325, 3955]):
        quoted = holder("sign", 16 * cx, 0, 0, """front_text: {messages: ['"a"']}""")
        chunks[cx, 0] = chunk(version, cx, block_entities=[quoted])
    layouts.write_region(tmp_path, chunks)
    fronts = rows(World.open(tmp_path, threads=1).signs(), "front")
    assert [front.strip() for front in fronts] == ["a", '"a"', "a"]


def test_javas_encoding_is_decoded_and_what_is_no_character_is_replaced(tmp_path):
    root = nbt.loads(
        layouts.to_bytes(chunk(4325, block_entities=[holder("sign", 0, 0, 0, "a: 0")]))
    )
    lines = ["\U0001f600", "a\0b", "\ud83d!", "\u4e16\u754c"]
    root["block_entities"][0]["front_text"] = {"messages": lines}
    payload = b"\2" + nbt.dumps(root, "zlib")
    layouts.write_region(tmp_path, {(0, 0): len(payload).to_bytes(4, "big") + payload})
    expected = "\U0001f600\na\ufffdb\n\ufffd!\n\u4e16\u754c"
    assert rows(World.open(tmp_path).signs(), "front") == [expected]


@pytest.mark.parametrize("leaf", ["", "x"])
def test_text_that_multiplies_itself_is_cut_short(tmp_path, leaf):
    component = leaf
    for _ in range(40):
        component = {"translate": "%1$s" * 9, "with": [component]}
    line = json.dumps(component)
    (front,) = rows(
        open_signs(tmp_path, 1976, [sign(0, Text1=nbtlib.String(line))]).signs(), "front"
    )
    assert set(front) == {"\n", *leaf}
    assert len(front) < 20 * len(line)
