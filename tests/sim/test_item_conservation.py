"""No sequence of actions creates or destroys an item.

Each item is worth the raw materials that it is made of, so crafting and smelting change no total.
"""

import random
from collections import Counter
from fractions import Fraction

import pytest

import craton
from craton import Action, Slot, Stack
from support.effort import example_count
from support.inventory import items, new_world, start

PLANK = Fraction(1, 4)
WORTH = {
    "oak_log": {"wood": 1},
    "charcoal": {"wood": 1},
    "oak_planks": {"wood": PLANK},
    "stick": {"wood": PLANK / 2},
    "oak_button": {"wood": PLANK},
    "oak_pressure_plate": {"wood": 2 * PLANK},
    "oak_slab": {"wood": PLANK / 2},
    "crafting_table": {"wood": 4 * PLANK},
    "chest": {"wood": 8 * PLANK},
    "raw_iron": {"iron": 1},
    "iron_ingot": {"iron": 1},
    "iron_nugget": {"iron": Fraction(1, 9)},
    "iron_block": {"iron": 9},
    "iron_boots": {"iron": 4},
    "bucket": {"iron": 3},
    "honey_bottle": {"honey": 1, "glass_bottle": 1},
    "sugar": {"honey": Fraction(1, 3)},
    "honey_block": {"honey": 4},
}
CRAFTED = [name for name in WORTH if name not in ("oak_log", "charcoal", "raw_iron")]
KIT = {"oak_log": 20, "raw_iron": 9, "iron_ingot": 30, "honey_bottle": 9, "egg": 30}
NAMED = Stack("egg", 5, 0, {"custom_name": '"Prize"'})

# In a row at the height of the eyes. The chest is a double one.
BLOCKS = {
    (6, 66, 10): "crafting_table",
    (7, 66, 10): "chest[facing=north,type=left]",
    (8, 66, 10): "chest[facing=north,type=right]",
    (9, 66, 10): "red_shulker_box",
    (10, 66, 10): "furnace",
}
FURNACE = (10, 66, 10)


def worth_of(name, count, components):
    name = name.removeprefix("minecraft:")
    if name == "egg" and "minecraft:custom_name" in components:
        name = "prize"
    total = Counter({part: share * count for part, share in WORTH.get(name, {name: 1}).items()})
    for entry in components.get("minecraft:container", ()):
        total += worth_of_tags(entry["item"])
    return total


def worth_of_tags(stack):
    return worth_of(stack["id"], int(stack["count"]), stack.get("components", {}))


def census(game):
    world, total = game.world, Counter()
    for player in game.players:
        for stack in filter(None, (player.inventory[slot] for slot in range(Slot.RESULT))):
            total += worth_of(stack.item, stack.count, stack.components)
    for stack in world.items()["nbt"]:
        total += worth_of_tags(stack)
    for entity in world.entities()["nbt"]:
        total += worth_of_tags(entity["Item"])
    for cell in BLOCKS:
        total += worth_of(world.get_block(*cell).name, 1, {})
    del total["air"]
    return total


def random_action(rng, player):
    own = [slot for slot in range(Slot.CURSOR) if player.inventory[slot]]
    menu = player.menu.slots
    filled = [slot for slot in menu if menu[slot]]
    slot = rng.choice(rng.choice([own, filled, list(menu), range(106)]) or [0])
    flag = rng.random() < 0.5
    return rng.choice(
        [
            *[Action.click(slot, right=flag), Action.quick_move(slot)] * 3,
            Action.swap(slot, rng.choice([0, 1, 8, Slot.OFF_HAND])),
            Action.drop(rng.choice([slot, Slot.CURSOR]), one=flag),
            Action.drag(rng.sample([*menu, *range(36)], 5), right=flag),
            Action.collect(),
            Action.fill_grid(rng.choice(CRAFTED), full=flag),
            Action.craft(rng.choice(CRAFTED), rng.randint(1, 5)),
        ]
    )


def would_change_the_worth(player, action):
    """Whether it might repair a tool, make something unlisted, or put something in the fire."""
    menu = player.menu
    if menu.kind == "furnace":
        return action not in (Action.quick_move(Slot.OUTPUT), Action.click(Slot.INPUT)) or bool(
            player.inventory[Slot.CURSOR]
        )
    result = menu.slots.get(Slot.RESULT)
    if result is None or action.slot != Slot.RESULT:
        return False
    name = result.item.removeprefix("minecraft:")
    cells = [stack for slot, stack in menu.slots.items() if stack and slot != Slot.RESULT]
    return name not in WORTH or cells[0].item == result.item


class Session:
    def __init__(self, folder, seed):
        self.folder, self.rng, self.snapshot = folder, random.Random(seed), None
        self.world = world = new_world(folder)
        for cell, block in BLOCKS.items():
            world.set_block(*cell, block)
        odd = items(("egg", 40), ("mod:gear", 99), ("oak_planks", 64))
        world.set_block_entity(7, 66, 10, {"Items": odd})
        world.set_block_entity(9, 66, 10, {"Items": items(("iron_nugget", 50))})
        self.game = start(world)
        for item, count in KIT.items():
            self.game.player.inventory.add(item, count)
        self.game.player.inventory[20] = NAMED
        self.game.player.inventory[21] = "iron_pickaxe"
        if seed % 2:  # so that there is little room
            self.game.player.inventory.add("dirt", 64 * 28)
        fire = {"Items": items(("raw_iron", 64)), "BurnTime": 30000, "CookTime": 190}
        world.set_block_entity(*FURNACE, fire)
        world.save()

    def stand_before(self, cell):
        player = self.game.player
        player.position, player.yaw, player.pitch = (cell[0] + 0.5, 65, 8.5), 0, 0

    def act(self):
        for _ in range(6):
            player = self.game.player
            action = random_action(self.rng, player)
            if would_change_the_worth(player, action):
                continue
            if self.rng.random() < 0.5:
                player.act(action)
            else:
                self.game.step(action=action)

    def open(self):
        cell = self.rng.choice(list(BLOCKS))
        self.game.step(action=Action.close())
        self.stand_before(cell)
        if self.world.get_block(*cell).name != "minecraft:air":
            self.game.step(use=True)

    def mine(self):
        cell = self.rng.choice(list(BLOCKS))
        if not self.game.player.inventory.select("iron_pickaxe"):
            return  # by hand, a furnace would drop nothing
        self.stand_before(cell)
        self.game.step(2)
        self.game.step(230, attack=True)

    def pick_up(self):
        for position in [entity.position for entity in self.game.entities[:3]]:
            self.game.player.position = position
            self.game.step(40)

    def wait(self):
        self.game.step(self.rng.randint(1, 700))

    def die(self):
        self.game.player.health = 0
        self.game.step(self.rng.randint(0, 2))
        if self.rng.random() < 0.5:
            self.reopen()
        self.game.step(2)
        self.game.step(3, respawn=True)

    def leave(self):
        home = self.game.player.position
        self.game.player.position = (300, 65, 300)
        self.game.step()
        self.game.player.position = home

    def save(self):
        self.world.save()

    def reopen(self):
        self.world.close()
        self.world = craton.World.open(self.folder, mode="r+", threads=1)
        self.game, self.snapshot = craton.Game(self.world, distance=1), None

    def roll_back(self):
        self.world.rollback()
        self.game.step(3, respawn=True)  # the save may have had a dead player

    def go_back(self):
        if self.snapshot:
            self.game.restore(self.snapshot)
        if not self.snapshot or self.rng.random() < 0.5:
            self.snapshot = self.game.snapshot()


STEPS = {"act": 12, "open": 5, "pick_up": 2, "go_back": 2, "mine": 0.7, "die": 0.4, "leave": 0.4}
STEPS |= {"wait": 0.5, "save": 0.5, "reopen": 0.5, "roll_back": 0.7}


@pytest.mark.parametrize("seed", range(example_count(4)))
def test_no_item_is_created_or_destroyed(tmp_path, seed):
    session = Session(tmp_path / "world", seed)
    expected = census(session.game)
    steps = session.rng.choices(list(STEPS), list(STEPS.values()), k=60)
    try:
        for done, step in enumerate(steps, 1):
            getattr(session, step)()
            if session.rng.random() < 0.5 or done == len(steps):  # counting also flushes
                assert census(session.game) == expected, steps[:done]
    finally:
        session.world.close()


def test_random_actions_replay(tmp_path):
    session = Session(tmp_path / "world", 2)
    session.game = craton.Game(session.world, distance=1, record=tmp_path / "a.rec")
    for step in session.rng.choices(["act", "open", "pick_up", "mine"], [6, 4, 1, 1], k=25):
        getattr(session, step)()
    expected = census(session.game)
    inventory = list(session.game.player.inventory)
    session.world.close()
    replayed = craton.Game.replay(tmp_path / "a.rec", distance=1)
    assert (census(replayed), list(replayed.player.inventory)) == (expected, inventory)
