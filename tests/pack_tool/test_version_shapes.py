"""Files whose JSON has the wrong shape, converted across all releases."""

import random

import pytest

from support.conversion import ASSETS, BLOCKSTATES, MODELS, TEXTURES, convert, declared
from support.packs import RED

pytestmark = pytest.mark.tooling

ODD_VALUES = (
    None,
    True,
    0,
    -1,
    1.5,
    1e308,
    -1e308,
    "",
    "a",
    "#t",
    "a:b:c",
    "../x",
    "!",
    "é",
    [],
    {},
)

LEAF = {"type": "model", "model": "item/bow", "tints": [{"type": "constant", "value": 5}]}
SPECIAL = {
    "type": "special",
    "base": "item/shield",
    "model": {"type": "head", "kind": "player", "texture": "a"},
    "transformation": {"scale": [1, 1, 1]},
}
TREES = [
    {"type": "condition", "property": "using_item", "on_true": LEAF, "on_false": SPECIAL},
    {"type": "condition", "property": "component", "on_true": LEAF, "on_false": LEAF},
    {"type": "select", "property": "main_hand", "cases": [{"when": ["left"], "model": LEAF}]},
    {"type": "select", "property": "display_context", "cases": [{"when": "gui", "model": LEAF}]},
    {"type": "composite", "models": [LEAF, SPECIAL]},
]
DEFINITION = {
    "model": {
        "type": "range_dispatch",
        "property": "custom_model_data",
        "scale": 2,
        "entries": [{"threshold": number, "model": tree} for number, tree in enumerate(TREES)],
        "fallback": LEAF,
    }
}
FACES = {"up": {"texture": "#t", "tintindex": 0}}
MODEL = {
    "parent": "block/grass",
    "textures": {"t": "block/grass", "layer0": "item/apple", "o": {"sprite": "custom/a"}},
    "display": {"thirdperson": {"rotation": [0, 90, -35]}, "gui": {"scale": [2, 2, 2]}},
    "elements": [
        {"rotation": {"axis": "y", "angle": 30}, "faces": FACES},
        {"rotation": {"x": 10, "y": 20}, "faces": FACES},
    ],
    "overrides": [{"predicate": {"custom_model_data": 1, "pulling": 1}, "model": "item/bow"}],
}
OPTION = {"model": "block/grass", "z": 90}
WHEN = {"OR": [{"north": "true"}, {"east": "!low|tall"}], "up": "true"}
VARIANTS = {"variants": {"level=1": OPTION, "half=top,facing=up": [OPTION], "normal": OPTION}}
MULTIPART = {"multipart": [{"when": WHEN, "apply": OPTION}]}
REGION = {"sprite": "block/half", "x": 0, "y": 0, "width": 1, "height": 1}
SOURCES = [
    {"type": "single", "resource": "block/grass", "sprite": "custom/a"},
    {"type": "directory", "source": "block", "prefix": "custom/"},
    {"type": "unstitch", "resource": "block/grass", "divisor_x": 2, "regions": [REGION]},
    {
        "type": "paletted_permutations",
        "textures": ["trims/entity/humanoid/bolt"],
        "palette_key": "a",
        "permutations": {"resin": "trims/color_palettes/resin"},
    },
]
PROVIDERS = [
    {"type": "bitmap", "file": "block/grass.png", "filter": {"uniform": True}},
    {"type": "space", "advances": {" ": 4}},
    {"type": "reference", "id": "default"},
    {"type": "legacy_unicode", "template": "a"},
    {"type": "unihex"},
]
SOUNDS = ["mob/wolf/bark1", {"name": "music.nether", "type": "event"}, {"name": "a"}]
FILES = {
    f"{ASSETS}atlases/blocks.json": {"sources": SOURCES},
    f"{ASSETS}atlases/items.json": {"sources": SOURCES},
    f"{ASSETS}equipment/own.json": {"layers": {"pig_saddle": [{"texture": "a"}], "wings": []}},
    f"{ASSETS}font/default.json": {"providers": PROVIDERS},
    f"{ASSETS}lang/en_us.json": {"block.minecraft.grass": "Grass"},
    f"{ASSETS}particles/flame.json": {"textures": ["flame"]},
    f"{ASSETS}sounds.json": {"dig.stone": {"sounds": SOUNDS, "subtitle": "a"}},
    f"{TEXTURES}grass.png.mcmeta": {"animation": {"frames": [0]}, "craton": {"tinted": True}},
    f"over/{MODELS}dirt.json": MODEL,
}
FILES |= {f"{ASSETS}items/{name}.json": DEFINITION for name in ("bow", "shield", "trident")}
FILES |= {f"{ASSETS}models/item/{name}.json": MODEL for name in ("bow", "clock", "trident_in_hand")}
FILES |= {f"{MODELS}{name}.json": MODEL for name in ("grass", "fern", "block")}
FILES |= {f"{BLOCKSTATES}{name}.json": VARIANTS for name in ("cauldron", "oak_slab", "red_bed")}
FILES |= {f"{BLOCKSTATES}{name}.json": MULTIPART for name in ("cobblestone_wall", "water_cauldron")}
SECTIONS = {
    "filter": {"block": [{"namespace": "minecraft", "path": "block/grass"}]},
    "language": {"en_XX": {"name": "X"}},
    "overlays": {"entries": [{"directory": "over", "formats": [18, 88]}]},
}


def spoil(value, chance, rate):
    """A copy with some of its values replaced, wrapped in a list, or left out."""
    if chance.random() < rate:
        return chance.choice([*ODD_VALUES, [value], {"a": value}, [[chance.choice(ODD_VALUES)]]])
    if isinstance(value, list):
        return [spoil(item, chance, rate) for item in value]
    if isinstance(value, dict):
        kept = [key for key in value if chance.random() > rate / 2]
        return {key: spoil(value[key], chance, rate) for key in kept}
    return value


def convert_spoiled(folder, seed):
    chance = random.Random(seed)
    rate = chance.choice([0.03, 0.1, 0.3])
    journeys = [(1, "latest"), (88, "1.13"), (34, "latest"), (46, "latest"), (34, None), (3, None)]
    number, version = journeys[seed % len(journeys)]
    files = {
        path: {key: spoil(item, chance, rate) for key, item in contents.items()}
        for path, contents in (FILES | {"pack.mcmeta": SECTIONS}).items()
    }
    files["pack.mcmeta"] |= declared(number)["pack.mcmeta"]
    textures = f"{ASSETS}textures/blocks/" if number < 4 else TEXTURES
    files |= {f"{textures}grass.png": RED, f"{textures}fern.png": (0, 200, 0, 255)}
    return convert(folder, files, minecraft=version, lossy=True), files


@pytest.mark.parametrize("seed", range(12))
def test_each_file_is_written_or_listed_whatever_its_shape(tmp_path, seed):
    result, files = convert_spoiled(tmp_path, seed)
    combined = [path for paths in result.report["combined"].values() for path in paths]
    assert {*result.report["written"].values(), *combined, *result.unused} >= files.keys()
