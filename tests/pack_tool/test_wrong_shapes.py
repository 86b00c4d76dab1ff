"""JSON of any shape gives a report or a CratonError, in every command."""

import json
import random

import pytest

from craton import CratonError, packs
from support.checking import pack_for, scramble
from support.conversion import noise
from support.packs import RED, write_pack

pytestmark = pytest.mark.tooling

OWN = "assets/minecraft/"
OPTION = {"model": "block/stone", "y": 90, "weight": 2}
WAND = {"type": "model", "model": "item/wand", "tints": [{"type": "dye", "default": [1, 0, 0]}]}
FACE = {"texture": "#a", "uv": [0, 0, 8, 8], "rotation": 90, "tintindex": 0}
MODEL = {
    "parent": "block/block",
    "textures": {"a": "#b", "b": "block/stone", "layer0": {"sprite": "item/wand"}},
    "elements": [{"from": [0, 0, 0], "to": [16, 16, 16], "faces": {"up": FACE, "east": FACE}}],
    "display": {"gui": {"rotation": [30, 225, 0]}},
    "overrides": [{"predicate": {"custom_model_data": 1}, "model": "block/stone"}],
}
METADATA = pack_for(34, 46, new=(46, 46))["pack.mcmeta"] | {
    "filter": {"block": [{"namespace": "minecraft", "path": "sounds"}]},
    "language": {"xx_xx": {"name": "X", "region": "X"}},
    "craton": {"bedrock": {"name": "Pack", "version": [1, 2, 3], "metadata": {"authors": ["A"]}}},
}
METADATA["pack"]["description"] = ["", {"translate": "a", "color": "red", "extra": ["b"]}]
JAVA = {
    "pack.mcmeta": METADATA,
    f"{OWN}blockstates/lever.json": {"variants": {"powered=true": OPTION, "face=wall": [OPTION]}},
    f"{OWN}blockstates/tnt.json": {"multipart": [{"when": {"unstable": True}, "apply": OPTION}]},
    f"{OWN}models/block/stone.json": MODEL,
    f"{OWN}models/item/wand.json": MODEL,
    f"new/{OWN}items/stick.json": {"model": {"type": "composite", "models": [WAND, WAND]}},
    f"{OWN}items/wand.json": {"model": {"type": "select", "cases": [{"when": 1, "model": WAND}]}},
    f"{OWN}atlases/blocks.json": {
        "sources": [
            {"type": "single", "resource": "item/wand", "sprite": "block/wand"},
            {"type": "filter", "pattern": {"path": "dirt"}},
            {"palette_key": "item/wand", "textures": ["item/wand"], "permutations": {"a": "b"}},
        ]
    },
    f"{OWN}font/default.json": {"providers": [{"chars": ["ab"]}, {"advances": {"c": 1}}]},
    f"{OWN}sounds.json": {"a": {"replace": False, "subtitle": "a", "sounds": [{"name": "b"}]}},
    f"{OWN}lang/en_us.json": {"a": "A"},
    f"{OWN}textures/block/stone.png": noise(1, 16, 32),
    f"{OWN}textures/block/stone.png.mcmeta": {
        "animation": {"frametime": 2, "width": 16, "frames": [0, {"index": 1, "time": 3}]}
    },
    f"{OWN}textures/item/wand.png": RED,
}
VARIATION = {"path": "textures/blocks/stone", "weight": 2, "tint_color": "#ff0000"}
BEDROCK = {
    "manifest.json": {
        "header": {"name": "A", "description": "B", "uuid": "0" * 32, "version": [1, 2, 3]},
        "modules": [{"type": "resources"}],
        "subpacks": [{"folder_name": "high", "memory_tier": 1}, {"folder_name": "low"}],
        "metadata": {"authors": ["A"]},
    },
    "textures/terrain_texture.json": {
        "texture_data": {"dirt": {"textures": [{"variations": [VARIATION, VARIATION]}]}}
    },
    "textures/flipbook_textures.json": [
        {"flipbook_texture": VARIATION["path"], "atlas_tile": "stone", "atlas_index": 0},
        {"flipbook_texture": VARIATION["path"], "ticks_per_frame": 2, "frames": [1, 0]},
    ],
    "textures/blocks/stone.png": noise(1, 16, 32),
}
COMMANDS = {
    "check": lambda make: packs.check(make(JAVA, "a"), base=[make(JAVA, "b")]),
    "merge": lambda make: packs.merge([make(JAVA, "a"), make(JAVA, "b")], "out", lossy=True),
    "preview": lambda make: packs.preview(make(JAVA, "a"), "out.png"),
    "scale": lambda make: packs.convert(make(JAVA, "a"), "out", resolution=8, lossy=True),
    "to Bedrock": lambda make: packs.convert(make(JAVA, "a"), "out.mcpack", lossy=True),
    "from Bedrock": lambda make: packs.convert(make(BEDROCK, "a"), "out", lossy=True),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_gives_a_json_report_or_a_clear_error(tmp_path, monkeypatch, command, seed):
    monkeypatch.chdir(tmp_path)
    rng = random.Random(seed)

    def make(files, name):
        texts = {
            path: json.dumps(scramble(content, rng))
            for path, content in files.items()
            if not path.endswith(".png")
        }
        return write_pack(tmp_path / name, files | texts)

    try:
        report = COMMANDS[command](make)
    except CratonError as error:
        report = {"errors": [str(error)]}
        assert str(error).startswith(str(tmp_path)), "an error names the pack"  # noqa: PT017
    assert "errors" in json.loads(json.dumps(report, allow_nan=False))
