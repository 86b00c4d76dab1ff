import pytest

from craton import Action, Slot, Stack, World
from support.inventory import (
    AHEAD,
    contents,
    events,
    fill,
    items,
    new_world,
    open_block,
    short,
    start,
    use,
)
from support.packs import write_pack

CURSOR, GRID, RESULT, BOX = Slot.CURSOR, Slot.GRID, Slot.RESULT, Slot.CONTAINER
NAMED = {"custom_name": '"Lucky"'}
FULL = {slot: ("dirt", 64) for slot in range(36)}


@pytest.fixture(scope="module")
def saved_game():
    with new_world() as world:
        game = start(world)
        yield game, game.snapshot()


@pytest.fixture
def game(saved_game):
    game, snapshot = saved_game
    game.restore(snapshot)
    return game


def stone(count):
    return ("stone", count)


def right_click(slot):
    return Action.click(slot, right=True)


# The block whose menu is open, the slots before, the action, and the slots after, or None if the
# action is refused.
# fmt: off
GESTURES = {
    "pick up": (None, {3: stone(9)}, Action.click(3), {CURSOR: stone(9)}),
    "pick up half": (None, {3: stone(9)}, right_click(3), {CURSOR: stone(5), 3: stone(4)}),
    "put down one": (None, {CURSOR: stone(9)}, right_click(3), {CURSOR: stone(8), 3: stone(1)}),
    "top up": (None, {CURSOR: ("egg", 9), 3: ("egg", 10)}, Action.click(3),
               {CURSOR: ("egg", 3), 3: ("egg", 16)}),
    "exchange": (None, {CURSOR: stone(9), 3: ("egg", 2)}, right_click(3),
                 {CURSOR: ("egg", 2), 3: stone(9)}),
    "click on nothing": (None, {}, Action.click(3), None),
    "stone is no hat": (None, {CURSOR: stone(1)}, Action.click(Slot.HEAD), None),
    "boots are no hat": (None, {CURSOR: ("iron_boots", 1)}, Action.click(Slot.HEAD), None),
    "one pumpkin is worn": (None, {CURSOR: ("carved_pumpkin", 3)}, Action.click(Slot.HEAD),
                            {CURSOR: ("carved_pumpkin", 2), Slot.HEAD: ("carved_pumpkin", 1)}),
    "no third column": (None, {CURSOR: stone(1)}, Action.click(GRID + 2), None),
    "no container": (None, {CURSOR: stone(1)}, Action.click(BOX), None),
    "no sixth slot": ("hopper", {CURSOR: stone(1)}, Action.click(BOX + 5), None),
    "armour is hidden": ("chest", {Slot.FEET: ("iron_boots", 1)}, Action.click(Slot.FEET), None),
    "no box in a box": ("shulker_box", {CURSOR: ("red_shulker_box", 1)}, Action.click(BOX), None),
    "a box in a chest": ("chest", {CURSOR: ("red_shulker_box", 1)}, Action.click(BOX),
                         {BOX: ("red_shulker_box", 1)}),
    "stone is no fuel": ("furnace", {CURSOR: stone(1)}, Action.click(Slot.FUEL), None),
    "one bucket under the fire": ("furnace", {CURSOR: ("bucket", 3)}, Action.click(Slot.FUEL),
                                  {CURSOR: ("bucket", 2), Slot.FUEL: ("bucket", 1)}),
    "nothing into the output": ("furnace", {CURSOR: stone(1)}, Action.click(Slot.OUTPUT), None),
    "the output tops up the cursor": ("furnace", {CURSOR: stone(60), Slot.OUTPUT: stone(9)},
                                      Action.click(Slot.OUTPUT),
                                      {CURSOR: stone(64), Slot.OUTPUT: stone(5)}),

    "shift from the hotbar": (None, {0: stone(9), 20: stone(60)}, Action.quick_move(0),
                              {9: stone(5), 20: stone(64)}),
    "shift to the hotbar": (None, {20: stone(9), 0: ("egg", 1)}, Action.quick_move(20),
                            {0: ("egg", 1), 1: stone(9)}),
    "shift to wear": (None, {20: ("iron_leggings", 1)}, Action.quick_move(20),
                      {Slot.LEGS: ("iron_leggings", 1)}),
    "shift when dressed": (None, {20: ("iron_boots", 1), Slot.FEET: ("golden_boots", 1)},
                           Action.quick_move(20),
                           {0: ("iron_boots", 1), Slot.FEET: ("golden_boots", 1)}),
    "shift a shield": (None, {0: ("shield", 1)}, Action.quick_move(0),
                       {Slot.OFF_HAND: ("shield", 1)}),
    "shift to undress": (None, {Slot.FEET: ("iron_boots", 1)}, Action.quick_move(Slot.FEET),
                         {9: ("iron_boots", 1)}),
    "shift into a chest": ("chest", {0: stone(9), BOX + 4: stone(60)}, Action.quick_move(0),
                           {BOX: stone(5), BOX + 4: stone(64)}),
    "shift out of a chest": ("chest", {BOX: stone(9)}, Action.quick_move(BOX), {8: stone(9)}),
    "shift onto a table": ("crafting_table", {0: stone(9)}, Action.quick_move(0), {GRID: stone(9)}),
    "shift an ore": ("furnace", {0: ("raw_iron", 9)}, Action.quick_move(0),
                     {Slot.INPUT: ("raw_iron", 9)}),
    "shift a log": ("furnace", {0: ("oak_log", 9)}, Action.quick_move(0),
                    {Slot.INPUT: ("oak_log", 9)}),
    "shift a log to a smoker": ("smoker", {0: ("oak_log", 9)}, Action.quick_move(0),
                                {Slot.FUEL: ("oak_log", 9)}),
    "shift what a furnace has no use for": ("furnace", {0: ("egg", 9)}, Action.quick_move(0),
                                            {9: ("egg", 9)}),
    "shift the output": ("furnace", {Slot.OUTPUT: stone(9)}, Action.quick_move(Slot.OUTPUT),
                         {8: stone(9)}),
    "shift the input": ("furnace", {Slot.INPUT: stone(9)}, Action.quick_move(Slot.INPUT),
                        {9: stone(9)}),
    "shift an overfull stack": ("chest", {BOX: ("egg", 40)}, Action.quick_move(BOX),
                                {8: ("egg", 16), 7: ("egg", 16), 6: ("egg", 8)}),

    "number key": ("chest", {BOX: stone(9), 2: ("egg", 1)}, Action.swap(BOX, 2),
                   {2: stone(9), BOX: ("egg", 1)}),
    "number key on armour": (None, {2: stone(1)}, Action.swap(Slot.HEAD, 2), None),
    "number key with too many": (None, {2: ("carved_pumpkin", 3), Slot.HEAD: ("iron_helmet", 1)},
                                 Action.swap(Slot.HEAD, 2),
                                 {2: ("carved_pumpkin", 2), Slot.HEAD: ("carved_pumpkin", 1),
                                  0: ("iron_helmet", 1)}),
    "to the off hand": (None, {0: stone(9)}, Action.swap(0, Slot.OFF_HAND),
                        {Slot.OFF_HAND: stone(9)}),

    "drag": (None, {CURSOR: stone(11), 2: stone(63), 3: ("egg", 1)}, Action.drag([0, 1, 2, 3]),
             {CURSOR: stone(4), 0: stone(3), 1: stone(3), 2: stone(64), 3: ("egg", 1)}),
    "drag too few": ("chest", {CURSOR: stone(2)}, Action.drag([BOX + 20, BOX + 21, BOX + 22]),
                     {BOX + 20: stone(1), BOX + 21: stone(1)}),
    "drag one each": (None, {CURSOR: stone(9)}, Action.drag([0, GRID, RESULT], right=True),
                      {CURSOR: stone(7), 0: stone(1), GRID: stone(1)}),
    "double click": ("chest", {CURSOR: stone(1), BOX: stone(64), 0: stone(20), 9: stone(30)},
                     Action.collect(), {CURSOR: stone(64), BOX: stone(51)}),
    "close": ("crafting_table", {CURSOR: stone(1), GRID + 8: stone(2)}, Action.close(),
              {0: stone(3)}),

    "take a result": (None, {GRID: ("oak_log", 2)}, right_click(RESULT),
                      {GRID: ("oak_log", 1), CURSOR: ("oak_planks", 4)}),
    "a result is taken whole": (None, {GRID: ("oak_log", 1), CURSOR: ("oak_planks", 61)},
                                Action.click(RESULT), None),
    "a result by number key": (None, {GRID: ("oak_log", 1)}, Action.swap(RESULT, 4),
                               {4: ("oak_planks", 4)}),
    "shift a result": (None, {GRID + 4: ("oak_log", 17)}, Action.quick_move(RESULT),
                       {8: ("oak_planks", 64), 7: ("oak_planks", 4)}),
    "shift a result that overflows": (None, FULL | {5: ("oak_planks", 54), GRID: ("oak_log", 9)},
                                      Action.quick_move(RESULT),
                                      FULL | {5: ("oak_planks", 62), GRID: ("oak_log", 7)}),
    "shift stops at another recipe": (None, {GRID: ("oak_planks", 3), GRID + 3: ("oak_planks", 1)},
                                      Action.quick_move(RESULT),
                                      {8: ("stick", 4), GRID: ("oak_planks", 2)}),
    "bottles are left": (None, {GRID: ("honey_bottle", 2)}, Action.quick_move(RESULT),
                         {8: ("sugar", 6), 0: ("glass_bottle", 1), GRID: ("glass_bottle", 1)}),
    "create in survival": (None, {}, Action.create(0, "diamond"), None),
    "write with no sign": (None, {}, Action.write("Hello"), None),
}
# fmt: on


@pytest.mark.parametrize("name", GESTURES)
def test_a_gesture_moves_items_as_in_minecraft(game, name):
    block, before, action, after = GESTURES[name]
    if block:
        inside = [before.get(BOX + slot) for slot in range(27)]
        open_block(game, block, **({"Items": items(*inside)} if any(inside) else {}))
    fill(game.player, {slot: stack for slot, stack in before.items() if slot < BOX})
    assert game.player.act(action) == (after is not None)
    assert contents(game.player) == (before if after is None else after)


def test_a_cake_leaves_its_buckets_in_the_grid(game):
    open_block(game, "crafting_table")
    for item, count in {"milk_bucket": 3, "sugar": 2, "egg": 1, "wheat": 3}.items():
        game.player.inventory.add(item, count)
    game.step(action=Action.fill_grid("cake"))
    game.step(action=Action.click(RESULT))
    assert [event.item for event in events(game, "craft")] == ["minecraft:cake"]
    buckets = {GRID + column: ("bucket", 1) for column in range(3)}
    assert contents(game.player) == buckets | {CURSOR: ("cake", 1)}


@pytest.mark.parametrize(("wear", "left"), [((200, 220), 158), ((10, 20), 0)])
def test_two_worn_tools_make_one_with_a_bonus(game, wear, left):
    fill(game.player, {GRID: ("iron_axe", 1, wear[0]), GRID + 4: ("iron_axe", 1, wear[1])})
    game.player.act(Action.click(RESULT))
    assert game.player.inventory[CURSOR] == Stack("iron_axe", 1, left)
    assert game.player.inventory.count("iron_axe") == 1


def test_an_ingredient_that_holds_items_makes_nothing(game):
    full = Stack("chest", 1, 0, {"container": [{"slot": 0, "item": {"id": "minecraft:egg"}}]})
    fill(game.player, {GRID: "chest", GRID + 1: "tripwire_hook"})
    assert short(game.player.menu.slots[RESULT]) == ("trapped_chest", 1)
    game.player.inventory[GRID] = full
    assert game.player.menu.slots[RESULT] is None
    assert not game.craft("trapped_chest")


def test_crafting_is_all_or_nothing(game):
    fill(game.player, {0: ("oak_log", 2)})
    assert not game.craft("oak_planks", 9)
    assert contents(game.player) == {0: ("oak_log", 2)}
    assert game.craft("oak_planks", 5)
    assert contents(game.player) == {0: ("oak_planks", 8)}


def test_crafting_needs_room_for_the_result(game):
    fill(game.player, FULL | {7: ("oak_log", 2)})
    assert not game.craft("oak_planks")
    assert game.craft("oak_planks", 8)


def test_crafting_mixes_ingredients_and_recipes(game):
    fill(game.player, {0: "oak_planks", 1: "birch_planks", 2: ("bamboo", 3)})
    assert not game.craft("stick", 6)
    assert game.craft("stick", 5)
    assert contents(game.player) == {0: ("stick", 5), 2: ("bamboo", 1)}


RECIPES = """
diamond: {ingredients: ["#planks", oak_planks]}
red_shulker_box: {ingredients: [shulker_box, red_dye]}
"""


@pytest.fixture
def game_with_pack(tmp_path):
    pack = write_pack(tmp_path / "pack", {"data/test/crafting.yml": RECIPES})
    rules = {"simulation_distance": 2}
    with World.create(generator="flat", game_mode="survival", rules=rules, packs=[pack]) as world:
        yield start(world)


def test_an_item_is_saved_for_the_cell_that_takes_no_other(game_with_pack):
    player = game_with_pack.player
    fill(player, {0: ("oak_planks", 3), 1: ("birch_planks", 3)})
    assert player.act(Action.fill_grid("diamond", full=True))
    assert contents(player) == {GRID: ("birch_planks", 3), GRID + 1: ("oak_planks", 3)}
    player.act(Action.close())
    assert game_with_pack.craft("diamond", 3)
    assert contents(player) == {0: ("diamond", 3)}


def test_a_dyed_shulker_box_keeps_its_contents(game_with_pack):
    inside = {"minecraft:container": [{"slot": 0, "item": {"id": "minecraft:egg"}}]}
    fill(game_with_pack.player, {GRID: Stack("shulker_box", 1, 0, inside), GRID + 1: "red_dye"})
    assert game_with_pack.player.menu.slots[RESULT] == Stack("red_shulker_box", 1, 0, inside)


def test_crafting_uses_plain_stacks_first(game):
    named = Stack("oak_log", 2, 0, NAMED)
    fill(game.player, {0: named, 1: "oak_wood"})
    assert game.craft("oak_planks")
    assert game.player.inventory[0].count == 2
    assert game.craft("oak_planks")
    assert game.player.inventory[0].count == 1


def test_a_large_recipe_needs_a_table_within_reach(game):
    fill(game.player, {0: ("oak_planks", 8)})
    game.world.set_block(8, 66, 14, "crafting_table")
    assert not game.craft("chest")
    assert not game.player.act(Action.fill_grid("chest"))
    game.world.set_block(8, 66, 13, "crafting_table")
    assert game.craft("chest")


def test_filling_the_grid_adds_a_set_each_time(game):
    open_block(game, "crafting_table")
    fill(game.player, {0: ("oak_planks", 5), 1: ("birch_planks", 4), GRID: stone(2)})
    for depth in (1, 2):
        assert game.player.act(Action.fill_grid("stick"))
        assert contents(game.player)[GRID + 4] == ("oak_planks", depth)
    assert game.player.act(Action.fill_grid("stick", full=True))
    assert contents(game.player) == {
        0: ("oak_planks", 1),
        2: stone(2),
        GRID + 1: ("oak_planks", 4),
        GRID + 4: ("birch_planks", 4),
    }
    assert not game.player.act(Action.fill_grid("stick"))


def test_a_menu_closes_when_its_block_goes_or_is_left_behind(game):
    open_block(game, "crafting_table")
    fill(game.player, {GRID + 8: stone(2)})
    assert (game.player.menu.kind, game.player.menu.cell) == ("crafting_table", AHEAD)
    game.world.set_block(*AHEAD, "chest")
    game.step()
    assert (game.player.menu.kind, contents(game.player)) == ("inventory", {0: stone(2)})
    use(game)
    game.player.position = (8.5, 65, 2.5)
    game.step()
    assert game.player.menu.kind == "chest"
    game.player.position = (8.5, 65, 1.5)
    game.step()
    assert game.player.menu.kind == "inventory"


def test_wearing_armour_and_taking_what_was_smelted_are_events(game):
    fill(game.player, {0: "iron_helmet"})
    game.player.act(Action.quick_move(0))
    assert [event.item for event in events(game, "equip")] == ["minecraft:iron_helmet"]
    open_block(game, "furnace", Items=items(None, None, ("glass", 3)))
    game.player.act(Action.click(Slot.OUTPUT))
    assert [event.item for event in events(game, "smelt")] == ["minecraft:glass"]


def test_a_creative_player_creates_and_destroys_items(game):
    game.world.game_mode = "creative"
    player = game.player
    assert player.act(Action.create(9, "egg", 64))
    assert player.act(Action.create(0, "water"))
    assert not player.act(Action.create(Slot.HEAD, "egg"))
    assert (contents(player)[9], player.hotbar[0].name) == (("egg", 16), "minecraft:water")
    assert player.act(Action.create(9, None))
    assert player.inventory[9] is None


def test_added_items_top_up_the_off_hand_first(game):
    fill(game.player, {Slot.OFF_HAND: ("torch", 60), 3: ("torch", 1)})
    game.player.inventory.add("torch", 6)
    assert contents(game.player) == {Slot.OFF_HAND: ("torch", 64), 3: ("torch", 3)}


def test_select_holds_the_item(game):
    player = game.player
    fill(player, {0: stone(1), 3: "egg", 20: "apple"})
    assert player.inventory.select("egg")
    assert player.slot == 4
    assert player.inventory.select("apple")
    assert player.slot == 5
    assert contents(player) == {0: stone(1), 3: ("egg", 1), 4: ("apple", 1)}
    fill(player, FULL | {20: "apple"})
    assert player.inventory.select("apple")
    assert contents(player) == FULL | {4: ("apple", 1)}
    assert not player.inventory.select("egg")


def test_a_stack_keeps_its_components_when_it_is_copied(game):
    inventory = game.player.inventory
    inventory[0] = Stack("iron_sword", damage=7, components=NAMED)
    inventory[Slot.OFF_HAND] = inventory[0]
    copy = inventory[Slot.OFF_HAND]
    assert (*copy, copy.components) == (
        "minecraft:iron_sword",
        1,
        7,
        {"minecraft:custom_name": '"Lucky"'},
    )
    assert copy != Stack("iron_sword", 1, 7)
    assert list(inventory) == [copy] + [None] * 35
    assert (len(inventory), inventory.count("iron_sword")) == (36, 2)
    assert repr(inventory) == "<craton.Inventory 0: 1 iron_sword, 40: 1 iron_sword>"


@pytest.mark.parametrize(
    "call",
    [
        lambda game, name: game.craft(name),
        lambda game, name: game.step(action=Action.fill_grid(name)),
        lambda game, name: game.step(action=Action.create(0, name)),
        lambda game, name: game.player.inventory.add(name),
        lambda game, name: game.player.inventory.count(name),
        lambda game, name: game.player.inventory.select(name),
        lambda game, name: fill(game.player, {0: name}),
    ],
)
def test_a_misspelt_item_gets_a_suggestion(game, call):
    with pytest.raises(ValueError, match="iron_pickaxe"):
        call(game, "iron_pikaxe")


@pytest.mark.parametrize(
    ("slot", "stack", "error", "message"),
    [
        (0, ("egg", 17), ValueError, "at most 16"),
        (0, ("egg", -1), ValueError, "count"),
        (0, ("egg", 1, 5), ValueError, "damage"),
        (Slot.HEAD, "iron_boots", ValueError, "not worn"),
        (RESULT, "egg", IndexError, "from 0 to 50"),
        (0, 5, TypeError, "string"),
    ],
)
def test_a_slot_refuses_what_it_cannot_hold(game, slot, stack, error, message):
    with pytest.raises(error, match=message):
        game.player.inventory[slot] = stack
    assert contents(game.player) == {}
