"""A folder in which one of the fuzzer's targets can run."""

import os
import re
import shutil

import nbtlib
import numpy as np
import yaml

from fuzz import seeds
from support import without_sanitizer
from support.packs import file_bytes, write_pack

# These make a world for each input. With a few blocks in place of all, that is far quicker.
WORLD_MAKERS = ("models", "blocks", "items", "mccpp", "recording")
FEW_BLOCKS = (
    *("water", "lava", "sand", "obsidian", "stone", "dirt", "grass_block"),
    # Those that the generator names, and those of a new player's hotbar.
    *("ice", "snow", "sugar_cane", "kelp", "kelp_plant", "lily_pad", "ladder", "chest"),
    *("spawner", "cobweb", "vine", "oak_planks", "cobblestone", "bricks", "stone_bricks"),
    *("oak_log", "glass", "white_wool", "torch", "wall_torch", "glowstone"),
)
FEW_ITEMS = {
    "words": "tool: [pickaxe, axe, shovel]",
    "items": "stick: {also: [bowl]}\nwooden_<tool>: {tool: <tool>, speed: 2, durability: 59}",
    "tags": "planks: [oak_planks]",
    "crafting": "oak_planks: {count: 4, ingredients: oak_log}",
    "cooking": "furnace: {sand: glass}\nfuels: {'#planks': 300}",
    "mining": "stone: {hardness: 1.5, tool: pickaxe, tier: 1}",
    "loot": "stone: cobblestone",
    "growth": "grass_block: {acts_as: turf, becomes: dirt}\noak_log: {acts_as: log, burns: 5}",
}
FEW_FILES = re.compile(r"pack\.mcmeta|/(block|cube|cube_all|placeholder|stone)\.(json|png)")


def _write_few_assets(assets, whole):
    shutil.copytree(whole / "data", assets / "data", ignore=shutil.ignore_patterns("blocks"))
    blocks = {name: keys for name, keys in seeds.definitions("blocks") if name in FEW_BLOCKS}
    write_pack(assets, {"data/blocks/few.yml": yaml.dump(blocks)})
    lookalikes = yaml.safe_load((whole / "data" / "lookalikes.yml").read_text())
    few_lookalikes = {name: words for name, words in lookalikes.items() if name in FEW_BLOCKS}
    write_pack(assets, {"data/lookalikes.yml": yaml.dump(few_lookalikes)})
    for table in (assets / "data" / "items").glob("*.yml"):
        table.write_text(FEW_ITEMS.get(table.stem, "{}"))
    bundle = nbtlib.load(whole / "pack.nbt")
    few = {name: bundle[name] for name in filter(FEW_FILES.search, bundle)}
    nbtlib.File(few).save(assets / "pack.nbt", gzipped=False)


def prepare(folder, program, target):
    """Fills an empty folder. Gives the program's copy there, its environment and the seeds."""
    assets = program.parent / "assets"
    if target in WORLD_MAKERS:
        _write_few_assets(folder / "assets", assets)
    else:
        (folder / "assets").symlink_to(assets)
    strip = file_bytes(np.arange(32 * 16 * 4).reshape(32, 16, 4) % 256)
    place = "assets/textures" if target == "mccpp" else "assets/mine/textures/block"
    write_pack(folder / "pack", {f"{place}/a.png": strip})
    inputs = {str(i): seed for i, seed in enumerate(seeds.TARGETS[target](folder))}
    environment = without_sanitizer() | {"CRATON_FUZZ": target, "CRATON_HOME": os.fspath(folder)}
    environment["ASAN_OPTIONS"] = "detect_leaks=1"
    return shutil.copy(program, folder), environment, write_pack(folder / "seeds", inputs)
