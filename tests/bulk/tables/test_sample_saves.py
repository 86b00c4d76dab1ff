"""The tables of real saves, and of their conversions, against what another reader found in them."""

import json
from collections import Counter

import pytest

from craton import World, worlds
from support.tables import rows

pytestmark = pytest.mark.integration

SAVES = [
    *("java-1.12.2-village", "java-1.17.1-tall", "java-1.19.4-village", "java-26.1"),
    *("forge-1.12.2", "paper-1.20-split"),
]

# Stated here, not read from the engine's tables.
RENAMED_ENTITIES = {"ender_crystal": "end_crystal", "zombie_pigman": "zombified_piglin"}
RENAMED_ITEMS = {
    "grass": "short_grass",
    "scute": "turtle_scute",
    **{f"pottery_shard_{n}": f"{n}_pottery_sherd" for n in ("archer", "arms_up", "prize", "skull")},
}
HOLDERS_OF_ONE_STACK = {"jukebox", "lectern", "decorated_pot", "brushable_block"}
FIRST_VERSION_WITH_TODAYS_ITEMS = 1451


def total(names_and_counts, renamed=None):
    totals = Counter()
    for name, count in names_and_counts:
        name = name.removeprefix("minecraft:")
        totals[(renamed or {}).get(name, name)] += count
    return totals


def item_totals(world, stored_ids=False):
    """expected.json counts only what is in lists called Items."""
    table = world.items()
    ids = [tags["id"] for tags in table["nbt"]] if stored_ids else table["id"]
    stacks = zip(rows(table, "holder"), ids, rows(table, "count"), strict=True)
    return total((name, n) for holder, name, n in stacks if holder not in HOLDERS_OF_ONE_STACK)


def assert_items(world, original, part):
    expected = part["container_items"].items()
    if min(part["versions"]) >= FIRST_VERSION_WITH_TODAYS_ITEMS:
        assert item_totals(world) == total(expected, RENAMED_ITEMS)
        return
    # An old id stood for several of today's. Converting gives each stack its new id in the file.
    assert item_totals(original, stored_ids=True) == total(expected)
    assert item_totals(world) == item_totals(original, stored_ids=False)
    if world is not original:
        assert item_totals(world) == item_totals(world, stored_ids=True)


def assert_tables(world, original, part):
    assert Counter(rows(world.entities(), "id")) == total(
        part["entities"].items(), RENAMED_ENTITIES
    )
    assert Counter(rows(world.points_of_interest(), "id")) == total(part["poi"].items())
    assert_items(world, original, part)
    signs = rows(world.signs(), "x", "y", "z", "front")
    written = {(x, y, z): front.split("\n") for x, y, z, front in signs if front.strip()}
    assert written == {tuple(sign["pos"]): sign["lines"] for sign in part["signs"]}
    assert len(world.chunk_info()["cx"]) == part["chunk_count"]
    for name, columns in [("structures", ("id", "x0", "z1")), ("chunk_info", ("inhabited_time",))]:
        assert rows(getattr(world, name)(), *columns) == rows(getattr(original, name)(), *columns)


@pytest.mark.parametrize("converts", [False, True], ids=["original", "converted"])
@pytest.mark.parametrize("name", SAVES)
def test_a_real_saves_tables_are_as_expected(samples, tmp_path, name, converts):
    expected = json.loads((samples / "saves" / name / "expected.json").read_text())
    source = path = samples / "saves" / name
    if converts:
        path = tmp_path / "converted"
        worlds.convert(source, path)
    players = {(each["dimension"], *each["pos"]) for each in expected["players"]}
    for part in expected["parts"]:
        original = World.open(source, dimension=part["name"])
        world = World.open(path, dimension=part["name"]) if converts else original
        assert_tables(world, original, part)
        assert sorted(set(rows(original.chunk_info(), "data_version"))) == part["versions"]
        assert rows(world.players(), "dimension", "x", "y", "z") == list(players)
        assert set(world.dimensions) == {each["name"] for each in expected["parts"]}


def test_a_real_villages_box_holds_its_bell_and_villagers(samples):
    world = World.open(samples / "saves" / "java-1.19.4-village")
    ((name, *box),) = rows(world.structures(), "id", "x0", "y0", "z0", "x1", "y1", "z1")
    assert name == "village_plains"
    assert "meeting" in rows(world.points_of_interest(box), "id")
    assert "villager" in rows(world.entities(box), "id")
