import pickle
import re

import pytest

import craton
from support import REPOSITORY
from support.home import AHEAD, hold, start, use_floor
from support.packs import write_pack

ARMOUR = craton.lib.CR_SLOT_ARMOUR
PACK = """
ruby: {title: Rouge, text: Find a poppy., icon: poppy, parent: seeds, have: poppy, count: 3}
first_log: {title: Wood!}
"""


def announced(events):
    return [event.text for event in events if event.kind == "advancement"]


def test_they_form_one_tree_from_the_first_log_to_diamond_armour():
    listed = list(start().advancements.values())
    assert len(listed) == 35
    assert (listed[0].name, listed[0].parent, listed[-1].name) == (
        "first_log",
        None,
        "diamond_armour",
    )
    for index, each in enumerate(listed[1:], 1):
        assert each.parent in {earlier.name for earlier in listed[:index]}
        assert each.text.endswith(".")


def test_having_an_item_is_announced_once():
    game = start()
    game.player.inventory.add("cherry_log")
    game.step(5)
    assert announced(game.events) == ["first_log"]
    game.player.inventory[0] = None
    game.step(5)
    assert (announced(game.events), game.player.advancements) == ([], {"first_log"})


def test_an_event_counts_only_with_its_item_and_only_for_its_player():
    game = start()
    other = game.add_player()
    hold(game, "dirt")
    assert announced(use_floor(game)) == []
    game.world.set_block(*AHEAD, "air")
    hold(game, "crafting_table")
    assert announced(use_floor(game)) == ["crafting_table"]
    assert other.advancements == frozenset()


def test_armour_must_be_worn_and_the_deep_reached():
    game = start()
    pieces = [f"diamond_{piece}" for piece in ("boots", "leggings", "chestplate", "helmet")]
    for slot, piece in enumerate(pieces):
        game.player.inventory.add(piece)
        game.step()
        assert "diamond_armour" not in game.player.advancements
        game.player.inventory[ARMOUR + slot] = piece
    game.world.blocks[0, 15:18, 0] = "air"
    game.step()
    assert game.player.advancements == {"armour", "diamond_armour"}
    game.player.position = (0.5, 15, 0.5)
    game.step()
    assert announced(game.events) == ["deep"]


def test_a_creative_player_earns_none():
    game = start("creative")
    game.player.inventory.add("oak_log")
    game.player.held = "crafting_table"
    use_floor(game)
    assert game.player.advancements == frozenset()


def test_a_snapshot_holds_them():
    game = start()
    game.player.inventory.add("oak_log")
    game.step()
    snapshot = pickle.loads(pickle.dumps(game.snapshot()))
    game.player.inventory.add("stick")
    game.step()
    game.restore(snapshot)
    assert game.player.advancements == {"first_log"}


def test_a_packs_advancement_outlasts_a_time_without_the_pack(tmp_path):
    pack = write_pack(tmp_path / "pack", {"data/mine/advancements.yml": PACK})
    game = start(path=tmp_path / "world", packs=[pack])
    assert game.advancements["mine:ruby"][1:] == (
        "Rouge",
        "Find a poppy.",
        "minecraft:poppy",
        "seeds",
    )
    assert game.advancements["first_log"].title == "Wood!"
    for count, expected in [(2, set()), (1, {"mine:ruby"})]:
        game.player.inventory.add("poppy", count)
        game.step()
        assert game.player.advancements == expected
    game.player.inventory[0] = None
    game.world.save()
    game.world.close()
    with craton.World.open(tmp_path / "world", "r+", saved_packs=False) as world:
        game = craton.Game(world, distance=1)
        game.player.inventory.add("oak_log")
        game.step()
        assert game.player.advancements == {"first_log"}
        world.save()
    with craton.World.open(tmp_path / "world", packs=[pack]) as world:
        assert craton.Game(world, distance=1).player.advancements == {"first_log", "mine:ruby"}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("a: {text: T., icon: stone, have: stone}", "needs a title"),
        ("a: {title: T, text: T., have: stone}", "needs an icon"),
        ("a: {title: T, text: T., icon: stone}", "needs one of have, wear"),
        ("a: {title: T, text: T., icon: stone, have: stone, below: 3}", "needs one of have, wear"),
        ("a: {title: T, text: T., icon: stone, event: eats}", "unknown event 'eats'.*eat"),
        ("a: {title: T, text: T., icon: stone, have: stone, parent: a}", "no earlier advancement"),
        ("first_log: {parent: planks}", "no earlier advancement is named 'planks'"),
        ('first_log: {title: "a\\nb"}', "title must be one line"),
        ("first_log: {item: stone}", "item goes only with event"),
        ("A b: {title: T, text: T., icon: stone, have: stone}", "cannot be an advancement's name"),
    ],
)
def test_a_bad_entry_is_reported_and_left_out(tmp_path, entry, message):
    pack = write_pack(tmp_path / "pack", {"data/mine/advancements.yml": entry})
    with pytest.warns(craton.PackWarning, match=rf"advancements\.yml:1.*{message}"):
        game = start(packs=[pack])
    assert game.advancements == start().advancements


def obtainable_items(world):
    """By hand, from the default generator's blocks, and then by all that those items allow."""
    catalog = world.catalog
    settings = (REPOSITORY / "data" / "generator.yml").read_text()
    settings = re.sub(r"#.*|\w+:", "", settings)
    blocks = {f"minecraft:{word}" for word in re.findall(r"\w+", settings)} & set(catalog.names)
    made_by = {  # a block or an item that takes more than a recipe
        "wheat[age=7]": {"wheat_seeds", "wooden_hoe"},
        "obsidian": {"bucket"},
        "composter[level=8]": {"composter", "wheat_seeds"},
    }
    recipes, items, count = catalog.recipes(), set(), -1
    mined = set()
    while count < len(items):
        count = len(items)
        short = {name.removeprefix("minecraft:") for name in items}
        blocks |= {block for block, needs in made_by.items() if needs <= short}
        for tool in [None, *(name for name in short if name.endswith("_pickaxe"))]:
            for block in blocks - mined:
                if catalog.mining(block, tool).harvests:
                    mined.add(block)
                    tries = range(400 if block.endswith(("grass", "leaves", "gravel")) else 1)
                    items.update(*(catalog.drops(block, tool, seed=seed) for seed in tries))
        for recipe in recipes:
            if all(not choices or items.intersection(choices) for choices in recipe.ingredients):
                items.add(recipe.result)
        if "furnace" in short:
            items |= {cooked[0] for cooked in map(catalog.cook, items) if cooked}
    return {name.removeprefix("minecraft:") for name in items}


def test_the_default_generator_provides_for_every_one():
    game = start()
    icons = {each.icon.removeprefix("minecraft:") for each in game.advancements.values()}
    needed = icons - {"farmland", "water_bucket"} | {"bucket", "tnt", "carrot", "baked_potato"}
    items = obtainable_items(game.world)
    assert needed - items == set()
    assert "leather" not in items
