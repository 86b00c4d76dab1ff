"""Every item can be drawn from the built-in pack, and told from the others."""

import io
import itertools
import json
import re
import zipfile
from collections import defaultdict

import numpy as np
import pytest
from PIL import Image

from support import NATIVE


@pytest.fixture(scope="module")
def files():
    with zipfile.ZipFile(NATIVE / "assets" / "pack.zip") as archive:
        names = archive.namelist()
        return {name.removeprefix("assets/minecraft/"): archive.read(name) for name in names}


@pytest.fixture(scope="module")
def models(files):
    return {
        name.removeprefix("models/item/").removesuffix(".json"): json.loads(content)
        for name, content in files.items()
        if name.startswith("models/item/")
    }


def pixels_of(files, texture):
    return np.array(Image.open(io.BytesIO(files[f"textures/{texture}.png"]))).astype(int)


def icons_of(models):
    layers = {name: model.get("textures", {}).get("layer0") for name, model in models.items()}
    return {name: layer for name, layer in layers.items() if layer}


def test_every_item_has_a_model_or_a_block(files, models, void):
    items = [name.removeprefix("minecraft:") for name in void.catalog.names]
    assert len(items) > 1300
    assert [n for n in items if n not in models and f"blockstates/{n}.json" not in files] == []


def test_every_item_models_parent_and_textures_exist(files, models):
    wanted = {f"models/{model['parent']}.json" for model in models.values()}
    for model in models.values():
        wanted |= {f"textures/{name}.png" for name in model.get("textures", {}).values()}
    assert wanted - files.keys() == {"models/builtin/generated.json"}


def test_a_thin_block_has_a_flat_icon(files, models):
    kinds = "pane|bars|door|bed|torch|ladder|rail|sign|lantern|chain|sapling|candle|campfire|banner"
    thin = re.compile(rf"blockstates/((?!potted_|sea_|jack_o)(?:\w+_)?(?:{kinds}))\.json")
    blocks = {match[1] for match in map(thin.fullmatch, files) if match and "wall_" not in match[1]}
    assert len(blocks) > 140
    assert blocks - icons_of(models).keys() == {"bamboo_sapling"}  # bamboo places it


def test_no_two_items_have_the_same_icon(files, models):
    """Wax does not show, and a chain has two names."""
    owners = defaultdict(set)
    for name, texture in icons_of(models).items():
        owner = name.removeprefix("waxed_").replace("iron_chain", "chain")
        owners[files[f"textures/{texture}.png"]].add(owner)
    assert len(owners) > 600
    assert [names for names in owners.values() if len(names) > 1] == []


def test_an_icon_shows_on_a_dark_slot_and_on_a_light_one(files, models):
    of_blocks = {content for name, content in files.items() if name.startswith("textures/block/")}
    faint = []
    for name, texture in icons_of(models).items():
        if texture.startswith("item/") and files[f"textures/{texture}.png"] not in of_blocks:
            pixels = pixels_of(files, texture)
            assert pixels.shape == (16, 16, 4), name
            greys = pixels[pixels[..., 3] == 255, :3].max(axis=1)
            if (greys > 60).sum() < 4 or (greys < 110).sum() < 12:
                faint.append(name)
    assert faint == []


def test_cracks_spread_at_each_stage(files):
    stages = [pixels_of(files, f"block/destroy_stage_{stage}")[..., 3] > 0 for stage in range(10)]
    for earlier, later in itertools.pairwise(stages):
        assert later[earlier].all()
        assert later.sum() > earlier.sum()
