"""Sound inputs from which the fuzzer's targets start. Each function is named for its target."""

import gzip
import io
import json
import zlib

import nbtlib
import numpy as np
import yaml
from nbtlib import Byte, ByteArray, Compound, Int, IntArray, List, String, parse_nbt

import craton
from support import REPOSITORY, layouts, minecraft, recordings, structures
from support.anvil import to_bytes
from support.linear import linear_file, raw_frame
from support.packs import raw_png

DATA = REPOSITORY / "data"
SAVE = REPOSITORY / "tests" / "storage" / "fixtures" / "format-1"
CHEST = '{id: "minecraft:chest", x: 1, y: 2, z: 3, Items: [{id: "stone", Count: 1b}]}'
CRATON_DAT = """{FormatVersion: 2, DataVersion: 4790, MinY: -128, Height: 512, Generator: "flat",
    GeneratorMinY: 0, GeneratorHeight: 256, Packs: [[B; 47b]], Source: [B; 47b], SourceTime: 5L,
    SourceLandmarks: [I; 1, 2, 3, 4], Regions: [L; 0L, 7L, 7L, 7L, 1L, 0L, 0L, 0L, 0L, 0L,
    0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L],
    Player: {X: 0.5, Y: 1.0, Z: 0.5, Hotbar: ["stone"]}}"""
TICK = '{i: "minecraft:water", x: 1, y: 2, z: 3, t: 4, p: 0}'
# With something for each of the upgrader's passes, and for each way in which things nest.
CONTENTS = r"""[
    {id: "Sign", x: 0, y: 3, z: 2, Text1: "a", Text2: '{"text":"\\ud83d\\ude00","extra":["b",{
        "text":"c","clickEvent":{"action":"change_page","value":"2"},
        "hoverEvent":{"action":"show_item","contents":"stone"}}]}'},
    {id: "Banner", x: 1, y: 3, z: 2, Base: 1, Patterns: [{Pattern: "bo", Color: 2}]},
    {id: "Skull", x: 2, y: 3, z: 2, Owner: {Id: "1-2", Properties: {textures: [{Value: "v"}]}}},
    {id: "MobSpawner", x: 3, y: 3, z: 2, EntityId: "Skeleton", SpawnPotentials: [{Type: "Pig"}],
        SpawnData: {SkeletonType: 1b, Equipment: [{id: 373s, Damage: 33s}, {}],
        Riding: {id: "Boat"},
        ActiveEffects: [{Id: 1b}], Attributes: [{Name: "a", Modifiers: [{UUIDMost: 1L}]}]}},
    {id: "minecraft:beehive", x: 4, y: 3, z: 2, Bees: [{EntityData: {}}], FlowerPos: {X: 1}},
    {id: "Chest", x: 5, y: 3, z: 2, Lock: "a", Items: [
        {id: 387s, Count: 1b, Damage: 0s, tag: {pages: ["a"], ench: [{id: 1s, lvl: 1s}],
            HideFlags: 255, CanDestroy: ["a[b=c]{d:1}"], display: {Name: "a", Lore: ["b"]}}},
        {id: "shulker_box", Count: 1b, tag: {BlockEntityTag: {Items: [{id: "bundle", Count: 1b,
            tag: {Items: [{id: "spawn_egg", Damage: 50s}]}}]}}},
        {id: "chain", count: 1, components: {"minecraft:food": {effects: [{effect: {}}]},
            "minecraft:pot_decorations": ["a"], "minecraft:hide_additional_tooltip": {}}}]}
]"""
PALETTE = [
    layouts.entry("air"),
    layouts.entry("chest", facing="west"),
    layouts.entry("water", level="3"),
    layouts.entry("cobblestone_wall", east="true"),
    layouts.entry("mod:thing", kind="odd"),
]


def _mostly_air(count, values):
    cells = np.zeros(count, int)
    cells[800 : 800 + len(values)] = values
    return cells


def _chunks():
    indices = _mostly_air(4096, np.arange(40) % len(PALETTE))
    ids = _mostly_air(4096, [1, 9, 26, 53, 54, 55, 64, 64, 85, 102, 139, 140, 144, 175, 176, 250])
    chests, ticks = (List[Compound]([parse_nbt(text)]) for text in (CHEST, TICK))
    newest = layouts.section(0, PALETTE, indices)
    biomes = List[String](["minecraft:desert", "mod:place"])
    newest["biomes"] = Compound({"palette": biomes, "data": layouts.pack([0, 1] * 32, 1)})
    yield layouts.chunk(sections=[newest], block_entities=chests, fluid_ticks=ticks, yPos=Int(-4))
    yield minecraft.chunk(0, 0, block_entities=chests)  # with light and height maps, to be patched
    for size in (17, 33, 65):  # five bits, six, and too many to stay packed
        palette = [layouts.entry(f"mod:b{i}") for i in range(size)]
        yield layouts.chunk(sections=[layouts.section(0, palette, _mostly_air(4096, range(size)))])
    for version, biome_count in ((1519, 256), (2586, 1024)):
        section = {"Y": Byte(0), "Palette": List(PALETTE), "BlockStates": layouts.pack(indices, 4)}
        tags = {"Status": String("full"), "Biomes": IntArray([2] * biome_count)}
        yield layouts.wrapped_chunk([section], version, TileEntities=chests, **tags)
    numbered = {"Blocks": structures.byte_array(ids), "Data": layouts.nibbles(ids % 16)}
    section = {"Y": Byte(0), "Add": layouts.nibbles(ids * 0), **numbered}
    tags = {"Biomes": ByteArray([1] * 256), "TileEntities": chests, "TileTicks": ticks}
    yield layouts.wrapped_chunk([section], 1343, **tags)
    ids = np.resize(ids, 32768)
    alpha = {"Blocks": structures.byte_array(ids), "Data": layouts.nibbles(ids % 16)}
    yield {"Level": Compound(alpha)}
    yield layouts.wrapped_chunk([section], TileEntities=parse_nbt(CONTENTS))
    for block in ("stone", "golden_dandelion"):  # as format 1 wrote them
        sections = [layouts.section(0, [layouts.entry(block)])]
        tags = {"block_entities": parse_nbt(CONTENTS), "CratonSavedAt": Int(1)}
        yield layouts.chunk(sections=sections, **tags)


def chunk(_):
    return map(to_bytes, _chunks())


def nbt(folder):
    return [to_bytes(layouts.chunk()), *level(folder), *structure(folder)]


def region(folder):
    for compression in layouts.COMPRESSORS:
        records = {(x, 0): layouts.record(layouts.chunk(x), compression) for x in range(2)}
        yield layouts.write_region(folder, records, padded=False).read_bytes()


def linear(folder):
    chunks = {(x, 0): layouts.chunk(x) for x in range(2)}
    return [linear_file(chunks, grid=grid, compress=raw_frame) for grid in (None, 1, 16)]


def level(_):
    yield gzip.decompress((SAVE / "level.dat").read_bytes())
    yield to_bytes(parse_nbt(CRATON_DAT))
    for seed in ("RandomSeed: 1L", "WorldGenSettings: {seed: 1L}, spawn: {pos: [I; 1, 2, 3]}"):
        yield to_bytes(parse_nbt(f"{{Data: {{{seed}, DataVersion: 2586, SpawnX: 1, SpawnY: 2}}}}"))


def structure(_):
    chest = structures.block_entities(((0, 0, 0), "chest", {"Lock": String("a")}))
    second = structures.schem([[["chest", "mod:thing[a=b]", "grass_path"]]], BlockEntities=chest)
    blocks = {"Palette": second["Palette"], "Data": second["BlockData"], "BlockEntities": chest}
    third = {key: second[key] for key in ("DataVersion", "Width", "Height", "Length")}
    third |= {"Version": Int(3), "Blocks": Compound(blocks)}
    tiles = List[Compound]([parse_nbt(CHEST)])
    old = structures.schematic(np.resize([54, 85, 64, 53, 175], (2, 3, 4)), TileEntities=tiles)
    old["AddBlocks"] = ByteArray([0] * 12)
    vanilla = structures.vanilla((2, 1, 1), ["chest", "stone"], {(0, 0, 0): 0, (1, 0, 0): 1})
    vanilla["blocks"][0]["nbt"] = parse_nbt(CHEST)
    entities = structures.compounds(
        "{id: painting, Id: painting, Pos: [1d, 1d, 0.03d], facing: 0b, variant: pool, TileX: 9}",
        "{id: boat, Id: boat, Pos: [0d, 0d, 0d], Passengers: [{id: bee, leash: [I; 1, 2, 3]}]}",
    )
    biomes = {
        "BiomePalette": Compound({"desert": Int(0)}),
        "BiomeData": structures.byte_array([0] * 3),
    }
    second |= biomes | {"Entities": entities}
    region = structures.region(
        [[["beehive", "water"]]],
        signs=(1, 1, -1),
        Entities=entities,
        TileEntities=structures.compounds("{x: 0, y: 0, z: 0, flower_pos: [I; 0, 0, 1]}"),
        PendingFluidTicks=structures.compounds("{x: 0, y: 0, z: 1, Fluid: water, Time: 2}"),
    )
    litematic = structures.litematic({"a": region, "b": structures.region([[["stone"]]])})
    return map(to_bytes, (second, {"Schematic": Compound(third)}, old, vanilla, litematic))


def models(_):
    model = {"model": "mine:block/a", "x": 90, "y": 180, "uvlock": True, "weight": 2}
    other = {"model": "mine:block/b"}
    when = {"OR": [{"north": "true|false"}, {"AND": [{"facing": "!east"}, {"age": 1}]}]}
    face = {"texture": "#a", "uv": [0, 0, 16, 8], "rotation": 90, "tintindex": 0, "cullface": "up"}
    element = {"from": [0, 0, 0], "to": [16, 8, 16], "shade": False, "light_emission": 3}
    element["rotation"] = {"origin": [8, 8, 8], "axis": "y", "angle": 22.5, "rescale": True}
    element["faces"] = {"up": face, "north": {"texture": "#b"}}
    frames = [0, {"index": 1, "time": 2}]
    overlay = {"formats": [1, 99], "directory": "more"}
    region = {"sprite": "block/sand", "x": 0, "y": 1, "width": 1, "height": 1}
    palettes = {"palette_key": "block/clay", "permutations": {"bricks": "block/dirt"}}
    sources = [
        {"type": "directory", "source": "block", "prefix": "block/oak_"},
        {"type": "filter", "pattern": {"namespace": "mine", "path": "b$"}},
        {"type": "single", "resource": "mine:block/a", "sprite": "block/dirt"},
        {"type": "unstitch", "resource": "mine:block/a", "divisor_y": 2, "regions": [region]},
        {"type": "paletted_permutations", "textures": ["block/stone"]} | palettes,
    ]
    rest = [
        {"parent": "mine:block/b", "textures": {"a": "mine:block/a", "b": "#a", "particle": "#b"}},
        {"ambientocclusion": False, "render_type": "cutout", "elements": [element]},
        {"animation": {"frametime": 2, "interpolate": True, "height": 16, "frames": frames}},
        {
            "pack": {"pack_format": 34, "supported_formats": [1, 99]},
            "overlays": {"entries": [overlay]},
            "filter": {"block": [{"namespace": "minecraft", "path": "block/(dirt|sand).*"}]},
        },
        {"sources": sources},
    ]
    for blockstate in (
        {"variants": {"lit=true,facing=east": [model, other], "lit=false": other}},
        {"multipart": [{"when": when, "apply": model}, {"apply": [other]}]},
    ):
        yield "\f".join(map(json.dumps, [blockstate, *rest])).encode()


def definitions(folder):
    for path in sorted((DATA / folder).glob("*.yml")):
        yield from yaml.load(path.read_text(), yaml.BaseLoader).items()


def blocks(_):
    """One built-in definition for each set of keys."""
    every = [*definitions("classes"), *definitions("blocks")]
    # That class has a rule for a property which only its blocks have.
    kinds = {tuple(keys): keys for name, keys in every if name != "CaveVinesBlock"}
    return [yaml.dump(keys, default_flow_style=None).encode() for keys in kinds.values() if keys]


def items(_):
    """A file for each table, in the order of fuzz_items."""
    tables = (
        "gem: [ruby, jade]\nkind: {a: stick, b: '#planks'}",
        "<gem>: {stack: 16, hunger: 2, remainder: bowl, block: [ice]}\n"
        "drill: {tool: pickaxe, tier: 4, speed: 9, durability: 5, also: [saw]}",
        "gems: [<gem>, stick]\nplanks: {replace: true, items: ruby}",
        "drill: [{shape: [GG, .S], G: '#gems', S: [stick, jade], replace: true}]\n"
        "<gem>: {count: 2, ingredients: [stone, '#gems']}",
        "smoker: {'#gems': glass, sand: none}\nfuels: {<gem>: 20}",
        "stone: {hardness: 2, resistance: 1, tool: axe, tier: 2, sword_speed: 3, also: dirt}",
        "snow: [{item: ruby, count: layers, when: {layers: [1, 2]}, stop: true}, jade]\n"
        "dirt: {drops: {count: [-1, 3], chance: 0.5, rolls: 2, tool: shears}, also: [sand]}",
    )
    yield "\f".join(tables).encode()


def mccpp(_):
    yield b'# mine\n1: name "One", texture.all a, texture.top b\n2: sameas 1, name "Two"\n'
    for model in ("liquid", "plant", "stairs", "door", "torch"):
        yield f'50: name "A", model models.{model}, texture.sides a, texture.y a\r\n'.encode()


def png(_):
    palette = [(b"PLTE", bytes(range(9))), (b"tRNS", b"\0")]
    yield raw_png((2, 2), bytes([0, 0, 1, 0, 2, 3]), colour_type=3, extra=palette)
    yield raw_png((1, 1), bytes(9), depth=16, interlace=1)
    yield raw_png(
        (1, 1), bytes(5), extra=[(b"tEXt", bytes(33_000))]
    )  # so that inflating is guarded


def state(_):
    return [b"stone", b"minecraft:oak_stairs[facing=east,half=top]"]


def generator(_):
    """Each entry of the default settings, laid over them again."""
    for name, table in yaml.load((DATA / "generator.yml").read_text(), yaml.BaseLoader).items():
        is_table = isinstance(table, dict) and name not in ("terrain", "caves")
        for part in [{key: table[key]} for key in list(table)[:6]] if is_table else [table]:
            yield yaml.dump({name: part}, default_flow_style=None).encode()


def settings(_):
    text = "# mine\r\npreset = high\nDistance=12 # far\nfov = 90.5\npack = a.zip\nkey_jump = j\n"
    yield from (text.encode(encoding) for encoding in ("utf-8", "utf-8-sig"))
    yield b"shadows = off"


def _records(file):
    """See tests/fuzz/recordings.c."""
    records = {
        f"{kind.decode()}{index}": (
            structures.byte_array(list(payload))
            if kind == b"T"
            else Compound(nbtlib.File.parse(io.BytesIO(zlib.decompress(payload))))
        )
        for index, (kind, payload) in enumerate(recordings.split(file))
    }
    return to_bytes(records)


def recording(folder):
    world = craton.World.create(generator="flat", height=80)
    world.set_block(1, 65, 1, "water")
    game = craton.Game(world, distance=1, record=folder / "game.rec")
    game.player.pitch, game.player.held = 60, "water"
    game.step(2, forward=1, use=True)
    game.step(1, jump=True, attack=True)
    game.stop_recording()
    file = (folder / "game.rec").read_bytes()
    return [file, _records(file)]


TARGETS = {
    make.__name__: make
    for make in (
        *(nbt, region, linear, chunk, level, structure),
        *(models, blocks, items, mccpp, png),
        *(state, generator, settings, recording),
    )
}
