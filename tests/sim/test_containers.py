import json
import shutil
from collections import Counter

import nbtlib
import pytest

import craton
from craton import Action, Input, Slot, Stack
from support import alpha, block_entities, minecraft, saves
from support.inventory import (
    AHEAD,
    contents,
    events,
    face,
    fill,
    items,
    new_world,
    open_block,
    short,
    start,
    stored,
    use,
)

BOX = Slot.CONTAINER
BESIDE = (9, 66, 10)
NAMED = {"minecraft:custom_name": '"Tools"'}


@pytest.fixture
def game():
    with new_world() as world:
        yield start(world)


def messages(game):
    return " ".join(event.text for event in events(game, "message"))


def mine(game):
    game.player.act(Action.close())
    game.player.inventory[0] = "netherite_axe"
    for _ in range(200):
        game.step(attack=True)
        if events(game, "break") or events(game, "message"):
            return


def dropped(game):
    counts = Counter()
    for entity in game.entities:
        name, count = short(entity.stack)
        counts[name] += count
    return counts


@pytest.mark.parametrize(
    ("block", "size"),
    [("trapped_chest", 27), ("copper_chest", 27), ("barrel", 27), ("hopper", 5), ("dropper", 9)],
)
def test_a_container_with_no_block_entity_is_empty_and_takes_items(game, block, size):
    open_block(game, block)
    assert list(game.player.menu.slots.values()) == [None] * size
    assert game.world.block_entity(*AHEAD) is None
    fill(game.player, {Slot.CURSOR: ("egg", 3)})
    game.step(action=Action.click(BOX + size - 1))
    assert stored(game.world) == {size - 1: ("egg", 3)}


@pytest.mark.parametrize("first", [AHEAD, BESIDE])
def test_a_double_chest_is_one_menu_whose_right_half_comes_first(game, first):
    facing, second = ("south", BESIDE) if first == AHEAD else ("north", AHEAD)
    game.world.set_block(*first, f"chest[facing={facing},type=right]")
    game.world.set_block(*second, f"chest[facing={facing},type=left]")
    game.world.set_block_entity(*second, {"CustomName": '"Stores"'})
    use(game)
    assert game.player.menu.name == "Stores"
    fill(game.player, {Slot.CURSOR: ("egg", 4)})
    game.player.act(Action.drag([BOX + 26, BOX + 27]))
    assert stored(game.world, first) == {26: ("egg", 2)}
    assert stored(game.world, second) == {0: ("egg", 2)}


def test_two_players_share_a_barrel_that_is_open_while_either_looks(game):
    other = game.add_player()
    game.world.set_block(*AHEAD, "barrel")
    game.world.set_block_entity(*AHEAD, {"Items": items(("egg", 9))})
    game.step(2)
    game.step(inputs=[Input(use=True)] * 2)
    game.step(inputs=[Input(action=Action.click(BOX, right=True))] * 2)
    assert contents(game.player) == {Slot.CURSOR: ("egg", 5), BOX: ("egg", 2)}
    assert contents(other) == {Slot.CURSOR: ("egg", 2), BOX: ("egg", 2)}
    for player, is_open in [(game.player, "true"), (other, "false")]:
        player.act(Action.close())
        assert f"open={is_open}" in str(game.world.get_block(*AHEAD))


@pytest.mark.parametrize(
    ("tags", "reason"),
    [({"LootTable": "minecraft:chests/igloo_chest"}, "loot"), ({"Lock": "key"}, "locked")],
)
def test_a_chest_with_unrolled_loot_or_a_lock_stays_shut(game, tags, reason):
    open_block(game, "chest", **tags)
    assert game.player.menu.kind == "inventory"
    assert reason in messages(game)


def test_what_is_on_the_cursor_at_a_save_is_in_the_inventory_afterwards(tmp_path):
    with new_world(tmp_path / "world") as world:
        game = start(world)
        open_block(game, "barrel", Items=items(("egg", 3)))
        game.player.act(Action.click(Slot.CONTAINER))
    with craton.World.open(tmp_path / "world", "r+") as world:
        assert contents(start(world).player) == {0: ("egg", 3)}


def test_a_chest_with_unrolled_loot_cannot_be_mined(game):
    open_block(game, "chest", LootTable="minecraft:chests/igloo_chest")
    mine(game)
    assert "loot" in messages(game)
    assert "LootTable" in game.world.block_entity(*AHEAD)


@pytest.mark.parametrize(("above", "kind"), [("stone", "inventory"), ("glass", "chest")])
def test_a_solid_block_holds_a_lid_down(game, above, kind):
    game.world.set_block(8, 67, 10, above)
    open_block(game, "chest")
    assert game.player.menu.kind == kind


def test_an_open_menu_sees_what_a_script_does(game):
    open_block(game, "chest", Items=items(("egg", 9)))
    assert contents(game.player) == {BOX: ("egg", 9)}
    game.world.set_block_entity(*AHEAD, {"Items": items(None, ("apple", 2))})
    assert contents(game.player) == {BOX + 1: ("apple", 2)}
    game.world.set_block(*AHEAD, "stone")
    assert game.player.menu.slots == {}
    assert not game.player.act(Action.click(BOX + 1))


def test_a_script_can_copy_a_mods_item_once_the_save_has_shown_it(game):
    with pytest.raises(ValueError, match="mod:gear"):
        game.player.inventory.add("mod:gear")
    open_block(game, "chest", Items=items(("mod:gear", 9)))
    game.player.inventory[0] = game.player.menu.slots[BOX]
    game.player.act(Action.quick_move(0))
    assert stored(game.world) == {0: ("mod:gear", 18)}


def test_a_broken_chest_drops_its_contents_and_keeps_its_name(game):
    open_block(game, "chest", Items=items(("egg", 9), ("mod:gear", 70)), CustomName='"Tools"')
    mine(game)
    assert dropped(game) == {"egg": 9, "mod:gear": 70, "chest": 1}
    game.player.position = (8.5, 65, 10.5)
    game.step(120)
    assert Stack("chest", 1, 0, NAMED) in list(game.player.inventory)


def test_a_shulker_box_keeps_its_contents_and_name_as_an_item(game):
    inside = [{"Slot": 5, "id": "iron_axe", "count": 1, "components": {"minecraft:damage": 3}}]
    open_block(game, "red_shulker_box", Items=inside, CustomName='"Tools"')
    before = game.world.block_entity(*AHEAD)
    game.player.act(Action.close())
    game.player.inventory[0] = "netherite_pickaxe"
    game.step(30, attack=True)
    assert dropped(game) == {"red_shulker_box": 1}
    game.player.position = (8.5, 65, 10.5)
    game.step(120)
    game.player.position = (8.5, 65, 8.5)
    assert game.player.inventory.select("red_shulker_box")
    game.world.set_block(8, 66, 11, "stone")
    use(game)
    assert game.world.block_entity(*AHEAD) == before
    assert "red_shulker_box" not in game.player.inventory


def test_a_read_only_chest_can_be_looked_into_and_not_changed(tmp_path):
    with new_world(tmp_path / "world") as world:
        start(world)
        world.set_block(*AHEAD, "barrel")
        world.set_block_entity(*AHEAD, {"Items": items(("egg", 9))})
    with craton.World.open(tmp_path / "world", mode="r") as world:
        game = start(world)
        use(game)
        assert not game.player.act(Action.quick_move(BOX))
        assert "read-only" in messages(game)
        assert contents(game.player) == {BOX: ("egg", 9)}


ORIGIN = (1, 0, 0)
SWORD = '{Slot: 0b, id: "minecraft:iron_sword", Count: 1b, tag: {Damage: 7, Plugin: {owner: 5L}}}'
ODD = '{Slot: 1b, id: "mod:gear", Count: 100b, ForgeCaps: {charge: 2s}}'
HIDDEN = '{Slot: 40b, id: "minecraft:apple", Count: 2b}'
OLD_CHEST = f'{{id: "minecraft:chest", Paper: [I; 1, 2], Items: [{HIDDEN}, {SWORD}, {ODD}]}}'


def imported(folder, block, snbt, version=3337):
    chunk = block_entities.chunk_with(version, [("air", None), (block, snbt)])
    return minecraft.write_world(folder, version, radius=1, chunks={(0, 0): chunk})


def opening(world, cell=ORIGIN):
    world.rules["simulation_distance"] = 2
    game = craton.Game(world, distance=1)
    face(game, cell)
    use(game)
    for slot in range(36):
        game.player.inventory[slot] = None
    return game


def test_a_chest_edited_in_place_keeps_its_version_and_every_tag(tmp_path):
    folder = imported(tmp_path / "world", "chest", OLD_CHEST)
    with craton.World.open(folder, mode="r+") as world:
        player = opening(world).player
        assert player.menu.slots[BOX].damage == 7
        assert contents(player) == {BOX: ("iron_sword", 1), BOX + 1: ("mod:gear", 100)}
        player.act(Action.click(BOX))
        player.act(Action.click(BOX + 9))
    chunk = minecraft.read(folder, 0, 0)
    expected = nbtlib.parse_nbt(OLD_CHEST.replace(f"{SWORD}, {ODD}", f"{ODD}, {SWORD}"))
    expected["Items"][2]["Slot"] = nbtlib.Byte(9)
    assert chunk["DataVersion"] == 3337
    assert list(chunk["block_entities"]) == [expected | {"x": 1, "y": 0, "z": 0}]


def test_a_stack_beyond_the_slots_drops_when_the_chest_breaks(tmp_path):
    with craton.World.open(imported(tmp_path / "world", "chest", OLD_CHEST), mode="c") as world:
        game = opening(world)
        game.player.act(Action.close())
        game.step()
        game.step(attack=True)
        assert dropped(game) == {"apple": 2, "iron_sword": 1, "mod:gear": 100}


@pytest.mark.parametrize("mode", ["r+", "c"])
def test_an_overfull_stack_is_split_without_loss(tmp_path, mode):
    with craton.World.open(imported(tmp_path / "world", "chest", OLD_CHEST), mode=mode) as world:
        player = opening(world).player
        player.act(Action.quick_move(BOX))
        player.act(Action.click(BOX + 1))
        player.act(Action.drag([BOX + 2, BOX + 3]))
        gears = {BOX + 2: ("mod:gear", 50), BOX + 3: ("mod:gear", 50)}
        assert contents(player) == {8: ("iron_sword", 1)} | gears
        assert player.menu.slots[BOX + 2].components == {}


def test_an_item_that_is_too_new_for_the_chunk_is_refused(tmp_path):
    folder = imported(tmp_path / "world", "chest", OLD_CHEST)
    with craton.World.open(folder, mode="r+") as world:
        game = opening(world)
        fill(game.player, {0: "mace"})
        before = contents(game.player)
        assert not game.player.act(Action.swap(BOX, 0))
        assert "cannot hold" in messages(game)
        assert contents(game.player) == before


def test_what_is_taken_from_a_chest_edited_in_place_is_saved_with_the_player(tmp_path):
    folder = imported(tmp_path / "world", "chest", OLD_CHEST)
    with craton.World.open(folder, mode="r+") as world:
        opening(world).player.act(Action.quick_move(BOX))
    with craton.World.open(folder, mode="r+") as world:
        assert "minecraft:iron_sword" not in world.items()["id"]
        assert craton.Game(world, distance=1).player.inventory.count("iron_sword") == 1


BURNING = """{id: "minecraft:furnace", BurnTime: 5s, CookTime: 198s,
    Items: [{Slot: 0b, id: "minecraft:sand", Count: 2b}]}"""


@pytest.mark.parametrize(
    ("block", "snbt"), [("barrel", OLD_CHEST.replace("chest", "barrel")), ("furnace", BURNING)]
)
def test_looking_rewrites_no_chunk_of_another_program(tmp_path, block, snbt):
    folder = imported(tmp_path / "world", block, snbt)
    before = minecraft.records(folder)
    with craton.World.open(folder, mode="r+") as world:
        game = opening(world)
        game.step(30)
        assert len(contents(game.player)) == 2
        world.save()
        game.step(action=Action.close())
    assert minecraft.records(folder) == before


@pytest.mark.parametrize(
    ("version", "names"),
    [(3337, ("BurnTime", "CookTime")), (4325, ("lit_time_remaining", "cooking_time_spent"))],
)
def test_a_furnace_edited_in_place_has_the_tags_of_its_version(tmp_path, version, names):
    folder = imported(tmp_path / "world", "furnace", None, version)
    with craton.World.open(folder, mode="r+") as world:
        game = opening(world)
        fill(game.player, {0: "sand", 1: "coal"})
        game.player.act(Action.quick_move(0))
        game.player.act(Action.quick_move(1))
        game.step(30)
    (furnace,) = minecraft.read(folder, 0, 0)["block_entities"]
    assert [furnace[name] for name in names] == [1591, 10]
    assert ("BurnTime" in furnace) == ("Count" in furnace["Items"][0]) == (version == 3337)


def test_an_alpha_chest_takes_only_what_alpha_has(tmp_path):
    ids = alpha.stone_ground()
    ids[8, 61, 8] = 54
    alpha.write_chunk(tmp_path / "world", 0, 0, ids)
    with craton.World.open(tmp_path / "world", mode="r+") as world:
        player = opening(world, (8, 61, 8)).player
        fill(player, {0: ("egg", 3), 1: Stack("egg", 1, 0, NAMED)})
        assert player.act(Action.quick_move(0))
        assert not player.act(Action.quick_move(1))
        assert contents(player) == {1: ("egg", 1), BOX: ("egg", 3)}
    chunk = nbtlib.load(tmp_path / "world" / "0" / "0" / "c.0.0.dat")
    (stack,) = chunk["Level"]["TileEntities"][0]["Items"]
    assert (stack["id"], stack["Count"]) == (344, 3)


def chests_in(world):
    table = world.items()
    columns = (table[name].tolist() for name in ("x", "y", "z", "holder"))
    cells = {(x, y, z) for x, y, z, holder in zip(*columns, strict=True) if "chest" in holder}
    return [cell for cell in sorted(cells) if "chest" in world.get_block(*cell).name]


def without_slots(dimension):
    """Every stack in a block entity as nbtlib reads it, wherever it lies."""
    stacks = []
    for chunk in saves.roots_in(dimension / "region"):
        for entity in chunk.get("block_entities", []):
            for stack in block_entities.plain(entity.get("Items", [])):
                if stack.get("tag", {}).get("Damage") == 0:  # the same as none
                    del stack["tag"]["Damage"]
                stacks.append(json.dumps({"tag": {}} | stack | {"Slot": 0}, sort_keys=True))
    return Counter(stacks)


@pytest.mark.integration
@pytest.mark.parametrize("name", ["java-1.19.4-village", "java-1.20.5-items"])
def test_real_stacks_survive_being_taken_out_and_put_back(samples, tmp_path, name):
    folder = shutil.copytree(samples / "saves" / name, tmp_path / "world")
    before = without_slots(folder)
    moved = 0
    with craton.World.open(folder, mode="r+") as world:
        for cell in chests_in(world)[:12]:
            player = opening(world, cell).player
            for slot in contents(player):
                assert player.act(Action.click(slot))
                assert player.act(Action.click(slot))
                moved += 1
    assert moved > 20
    assert without_slots(folder) == before


@pytest.mark.integration
def test_real_chests_from_before_1_13_show_todays_items(samples):
    with craton.World.open(samples / "saves" / "java-1.12.2-village", mode="c") as world:
        total = world.items()["count"].sum()
        taken = 0
        for cell in chests_in(world)[:6]:
            player = opening(world, cell).player
            for slot in contents(player):
                player.act(Action.quick_move(slot))
            taken += sum(stack.count for stack in player.inventory if stack)
            assert {stack.item for stack in player.inventory if stack} <= set(world.catalog.names)
        assert taken > 20
        assert world.items()["count"].sum() == total - taken
