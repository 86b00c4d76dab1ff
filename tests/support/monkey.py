"""A seeded player who does everything at once, and the state that comes of it."""

import math
import random
from contextlib import suppress

import numpy as np

import craton
from craton import Action, Slot

KIT = [
    "diamond_pickaxe", ("chest", 9), ("tnt", 30), "flint_and_steel", ("furnace", 9),
    ("oak_sapling", 9), ("bone_meal", 64), "red_bed", "water_bucket", ("oak_log", 64),
    ("raw_iron", 30), ("coal", 30), ("bread", 9), ("sand", 30), ("oak_sign", 9), "lava_bucket",
    ("cherry_planks", 30), ("crafter", 9), ("wind_charge", 9), "iron_hoe", ("wheat_seeds", 30),
]  # fmt: skip
ITEMS = [entry if isinstance(entry, str) else entry[0] for entry in KIT]
BLOCKS = ["oak_leaves", "tnt", "water", "farmland", "barrel", "oak_planks", "fire", "air", "ice"]
MOVES = {
    "walk": 4, "mine": 4, "use": 8, "menu": 4, "drop": 2, "wait": 2, "smelt": 1, "blast": 1,
    "edit": 2, "rule": 1, "die": 0.4, "travel": 1, "equip": 0.5, "tick": 0.3,
}  # fmt: skip


class Monkey:
    """What it does depends only on the seed and on the game."""

    def __init__(self, game, seed):
        self.game, self.world, self.player = game, game.world, game.player
        self.rng = random.Random(seed)

    def play(self, count):
        for move in self.rng.choices(list(MOVES), list(MOVES.values()), k=count):
            with suppress(craton.RefusedError, IndexError):  # as for an edit in the void
                getattr(self, move)()
            if self.player.health == 0:
                self.step(3, respawn=True)

    def step(self, ticks=1, **controls):
        """A refusal is raised only once all the ticks have run."""
        with suppress(craton.RefusedError):
            self.game.step(ticks, **controls)

    def near(self):
        return tuple(math.floor(at) + self.rng.randint(-2, 2) for at in self.player.position)

    def look(self):
        self.player.yaw, self.player.pitch = self.rng.uniform(0, 360), self.rng.uniform(10, 60)

    def equip(self):
        for slot, stack in enumerate(KIT):
            self.player.inventory[slot] = stack

    def walk(self):
        self.step(self.rng.randint(5, 90), forward=1, jump=True, turn=(self.rng.randint(0, 359), 0))

    def mine(self):
        self.look()
        self.player.inventory.select("diamond_pickaxe")
        self.step(self.rng.randint(20, 120), attack=True)

    def use(self):
        if self.rng.random() < 0.6:
            self.look()
        self.player.inventory.select(self.rng.choice(ITEMS))
        self.step(self.rng.choice([1, 1, 20]), use=True)
        self.step()
        if self.player.menu.kind != "inventory":
            self.menu()

    def menu(self):
        for _ in range(4):
            slot = self.rng.choice([self.rng.randrange(22), Slot.CONTAINER + self.rng.randrange(3)])
            action = self.rng.choice(
                [Action.click(slot), Action.quick_move(slot), Action.craft("oak_planks")]
            )
            if self.rng.random() < 0.5:
                self.player.act(action)
            else:
                self.step(action=action)
        self.step(action=Action.write(["Here"]))
        self.step(action=Action.close())

    def drop(self):
        self.step(action=Action.drop(self.rng.randrange(22), one=True))

    def wait(self):
        self.step(self.rng.randint(1, 400))

    def smelt(self):
        cell = self.near()
        stacks = [{"Slot": 0, "id": "sand", "count": 3}, {"Slot": 1, "id": "stick", "count": 5}]
        self.world.set_block(*cell, "furnace")
        self.world.set_block_entity(*cell, {"Items": stacks})

    def blast(self):
        x, y, z = self.near()
        self.game.spawn("tnt", x + 6.5, y + 2, z + 0.5, fuse=self.rng.randint(3, 90))

    def edit(self):
        x, y, z = self.near()
        if self.rng.random() < 0.5:
            self.world.fill(np.s_[x + 3 : x + 6, y : y + 2, z : z + 3], self.rng.choice(BLOCKS))
        else:
            self.world.break_block(x, y, z)

    def rule(self):
        rule = self.rng.choice(["growth", "fire", "surfaces", "keep_inventory", "mode", "distance"])
        if rule == "mode":
            self.world.game_mode = self.rng.choice(["creative", "survival", "survival"])
        elif rule == "distance":
            self.world.rules["simulation_distance"] = self.rng.randint(2, 3)
        else:
            self.world.rules[rule] = self.rng.random() < 0.7

    def die(self):
        self.player.health = 0
        self.step(2)

    def travel(self):
        """So far that the chunks are evicted."""
        x, y, z = self.player.position
        self.player.position = (x + 300, y + 30, z)
        self.step(2)
        self.player.position = (x, y, z)

    def tick(self):
        x, y, z = self.near()
        self.world.tick(40, np.s_[x - 9 : x + 9, y : y + 1, z - 9 : z + 9])


def whole_state(game):
    """The player, the clock, and all within the simulation distance."""
    world, player = game.world, game.player
    x, z = (math.floor(player.position[axis]) // 16 * 16 for axis in (0, 2))
    box = np.s_[x - 32 : x + 48, :, z - 32 : z + 48]
    ids, cells = np.unique(world.blocks[box], return_inverse=True)
    names = np.array([hash(str(world.states[int(state)])) for state in ids])
    return {
        "player": (player.position, player.health, player.food, player.saturation, player.bed),
        "items": [player.inventory[slot] for slot in range(Slot.RESULT)],
        "advancements": player.advancements,
        "clock": (world.time, world.game_mode, dict(world.rules)),
        "entities": [(e.uuid, e.position, e.velocity, e.stack, e.fuse) for e in game.entities],
        "block entities": {  # a save adds empty ones, as for a bed
            at: repr(tags)
            for at, tags in world.block_entities(box).items()
            if tags.get("Items") or "front_text" in tags
        },
        "blocks": hash(names[cells].tobytes()),
    }
