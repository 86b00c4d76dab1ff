"""Packs add to the catalog, and change it."""

import pytest

import craton
from craton.packs._catalog_files import CATALOG_FILE
from support import REPOSITORY
from support.packs import RED, cube_block, world_with, write_pack

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")


def tables(**texts):
    return {f"data/test/{name}.yml": text for name, text in texts.items()}


def catalog_with(folder, *packs):
    world = world_with(folder, *packs)
    assert world.pack_findings() == []
    return world.catalog


def test_a_block_needs_no_other_file(tmp_path):
    slab = cube_block("shelf", RED, "block_class: SlabBlock")
    weed = cube_block("weed", RED, "block_class: PlantBlock")
    catalog = catalog_with(tmp_path, cube_block("ore", RED) | slab | weed)
    assert catalog.item("test:ore").block == "test:ore"
    assert catalog.drops("test:ore") == {"test:ore": 1}
    assert catalog.drops("test:shelf[type=double]") == {"test:shelf": 2}
    assert (catalog.mining("test:ore").ticks, catalog.mining("test:weed").ticks) == (135, 1)


def test_a_pack_adds_an_ore_and_its_tools(tmp_path):
    files = tables(
        words="part: [axe, hoe]",
        items="ruby: {}\nruby_<part>: {tool: <part>, tier: 4, speed: 10, durability: 900}",
        tags="coals: [ruby]",
        crafting="ruby_axe: {shape: [.RR, .RS, ..S], R: ruby, S: stick}",
        cooking="blast_furnace: {ore: ruby}\nfuels: {ruby: 100}",
        mining="ore: {hardness: 3, tool: axe, tier: 4}",
        loot="ore: {item: ruby, count: 2}",
    )
    catalog = catalog_with(tmp_path, cube_block("ore", RED) | files)
    assert catalog.item("test:ruby_hoe").tool == "hoe"
    assert catalog.mining("test:ore", "test:ruby_axe").ticks == 27
    assert catalog.drops("test:ore", "test:ruby_axe") == {"test:ruby": 2}
    assert catalog.drops("test:ore", "iron_axe") == {}
    grid = [["test:ruby", "test:ruby"], ["test:ruby", "stick"], [None, "stick"]]
    assert catalog.craft(grid).result == "test:ruby_axe"
    assert catalog.craft([["test:ruby"], ["stick"]]).result == "minecraft:torch"
    assert catalog.cook("test:ore") == ("test:ruby", 600)
    assert catalog.item("test:ruby").fuel_ticks == 300


def test_a_pack_changes_what_is_built_in(tmp_path):
    files = tables(
        items="apple: {hunger: 9}\nstick: {stack: 2}",
        tags="coals: {replace: true, items: [flint]}",
        crafting="bread: {replace: true, ingredients: wheat}\ntnt: {replace: true}\n"
        "diamond: {ingredients: oak_log}",
        cooking="furnace: {sand: none}\nfuels: {stick: 0}",
        mining="stone: {hardness: 3}",
        loot="glass: glass\ndirt: []",
    )
    catalog = catalog_with(tmp_path, files)
    assert (catalog.item("apple").hunger, catalog.item("apple").saturation) == (9, 2.4)
    assert catalog.craft([["oak_planks"], ["oak_planks"]]).count == 2
    assert catalog.tag("coals") == ("minecraft:flint",)
    assert [recipe.shape for recipe in catalog.recipes("bread")] == [None]
    assert catalog.recipes("tnt") == []
    assert catalog.craft([["oak_log"]]).result == "minecraft:diamond"
    assert (catalog.cook("sand"), catalog.item("stick").fuel_ticks) == (None, 0)
    assert catalog.mining("stone", "wooden_pickaxe").ticks == 135
    assert (catalog.drops("glass"), catalog.drops("dirt")) == ({"minecraft:glass": 1}, {})
    assert craton.World.create(generator="void").catalog.item("apple").hunger == 4


def test_choices_that_overlap_are_matched_in_any_order(tmp_path):
    files = tables(crafting="diamond: {ingredients: [[dirt, sand], dirt]}")
    catalog = catalog_with(tmp_path, files)
    found = [catalog.craft([row]) for row in (["dirt", "sand"], ["sand", "dirt"], ["sand"] * 2)]
    assert [recipe is not None for recipe in found] == [True, True, False]


def test_an_empty_tag_is_no_empty_cell(tmp_path):
    catalog = catalog_with(tmp_path, tables(tags="soul_fire_base_blocks: {replace: true}"))
    assert catalog.recipes("soul_torch") == []
    assert catalog.craft([["coal"], ["stick"]]).result == "minecraft:torch"


TWO_PACKS = (
    tables(items="ruby: {stack: 4}\napple: {hunger: 1}"),
    {"data/test/items.yml": "jade: {}", "data/a/items/food.yml": "apple: {hunger: 2}"},
)


def check_two_packs(catalog):
    assert [catalog.item(name).max_count for name in ("test:ruby", "test:jade")] == [4, 64]
    assert catalog.item("apple").hunger == 2


def test_every_packs_files_are_read_in_order(tmp_path):
    check_two_packs(catalog_with(tmp_path, *TWO_PACKS))


def test_merging_packs_keeps_every_file_in_order(tmp_path):
    metadata = {"pack.mcmeta": {"pack": {"pack_format": 34, "description": ""}}}
    packs = [write_pack(tmp_path / str(i), files | metadata) for i, files in enumerate(TWO_PACKS)]
    craton.packs.merge(packs, tmp_path / "merged")
    check_two_packs(craton.World.create(generator="void", packs=[tmp_path / "merged"]).catalog)


@pytest.mark.parametrize(
    ("table", "entry", "message"),
    [
        ("items", "ruby: {stak: 2}", "unknown key 'stak'; did you mean 'stack'?"),
        ("items", "ruby: {stack: 65}", "stack must be a whole number from 1 to 64"),
        ("items", "ruby: {stack: 2, durability: 5}", "with a durability cannot stack"),
        ("items", "ruby: {tool: pikaxe}", "did you mean 'pickaxe'?"),
        ("items", "ruby: {block: stoen}", "no block is named 'stoen'; did you mean 'stone'?"),
        ("items", "ruby: 5", "expected keys and values"),
        ("items", "Big Ruby: {}", "cannot be an item's name"),
        ("items", "<color>_gem: {}", "did you mean 'colour'?"),
        ("words", "loop: [<loop>]", "with no < or >"),
        ("tags", "gems: [diamnod]", "did you mean 'diamond'?"),
        ("tags", "gems: ['#coals']", "not the tag '#coals'"),
        ("crafting", "torch: {ingredients: '#plank'}", "did you mean 'planks'?"),
        ("crafting", "torch: {shape: [A], A: }", "a tag needs quotes"),
        ("crafting", "torch: {shape: [AB], A: dirt}", "no key B"),
        ("crafting", "torch: {shape: [AA, A], A: dirt}", "equally long"),
        ("crafting", "torch: {shape: [A, A, A, A], A: dirt}", "1 to 3 rows"),
        ("crafting", "torch: {count: 2}", "either a shape or ingredients"),
        ("crafting", "shears: {count: 2, ingredients: dirt}", "from 1 to 1"),
        ("cooking", "furnase: {dirt: sand}", "did you mean 'furnace'?"),
        ("cooking", "fuels: {dirt: long}", "game ticks, not 'long'"),
        ("mining", "dirt: {hardness: nan}", "hardness must be a number"),
        ("mining", "glass: {tier: 2}", "a tier needs a tool"),
        ("loot", "wheat: {when: {agee: 7}}", "did you mean 'age'?"),
        ("loot", "wheat: {when: {age: 8}}", "no value '8' for age"),
        ("loot", "dirt: {count: [3, 1]}", "a range such as"),
        ("loot", "fire: {count: 1}", "no item of its own"),
        ("loot", f"dirt: [{'dirt, ' * 9}]", "at most 8 drops"),
        ("loot", "dirt: a: b", "bad YAML"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(tmp_path, table, entry, message):
    files = tables(**{table: f"# A comment.\n{entry}\n"})
    (finding,) = world_with(tmp_path, files).pack_findings()
    assert finding.file.endswith(f"data/test/{table}.yml")
    assert (finding.is_error, finding.line) == (True, 2)
    assert message in finding.message


def test_a_bad_entry_changes_nothing_and_spares_the_others(tmp_path):
    files = tables(
        items="apple: {hunger: 9, saturation: -1}\nbread: {hunger: 9}",
        crafting="bread: [{replace: true, ingredients: dirt}, {ingredients: nothing}]",
    )
    with pytest.warns(craton.PackWarning, match="saturation must be"):
        catalog = world_with(tmp_path, files).catalog
    assert (catalog.item("apple").hunger, catalog.item("bread").hunger) == (4, 9)
    assert [recipe.shape for recipe in catalog.recipes("bread")] == [(3, 1)]


def test_the_pack_tool_reports_a_fault(tmp_path):
    files = tables(loot="dirt: stik") | {"pack.mcmeta": {"pack": {"pack_format": 34}}}
    report = craton.packs.check(write_pack(tmp_path / "pack", files))
    assert any("did you mean 'stick'" in error["message"] for error in report["errors"])


def test_words_that_multiply_are_stopped_by_the_quota(tmp_path):
    files = tables(words="e: [" + "'', " * 1000 + "]", tags="a: [dirt<e><e><e><e>]")
    (finding,) = world_with(tmp_path, files).pack_findings()
    assert "passes the limit" in finding.message


def test_a_misplaced_file_is_pointed_out_and_a_data_packs_json_is_not(tmp_path):
    names = ("recipe/a.json", "loot_table/blocks/a.json", "tags/item/a.json", "recipes.yml")
    world = world_with(tmp_path, {f"data/test/{name}": "{}" for name in names})
    (finding,) = world.pack_findings()
    assert finding.file.endswith("recipes.yml")
    assert "crafting.yml" in finding.message


def test_the_pack_tools_know_every_table():
    tables = [path.name for path in (REPOSITORY / "data" / "items").glob("*.yml")]
    assert "loot.yml" in tables
    assert [name for name in tables if not CATALOG_FILE.fullmatch(f"data/mine/{name}")] == []
