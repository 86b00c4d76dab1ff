"""A player that reads the world as it likes, but acts only through `Game.step`."""

import heapq
import math

import numpy as np

from craton import Action
from craton.inventory import Slot

SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
RADIUS = 64  # of the land that a path may cross
DIGGING_COST = 3
SEARCH_LIMIT = 50_000
NEVER_DUG = ("bedrock", "crafting_table", "furnace", "farmland", "wheat", "cactus")


class Terrain:
    """What a path needs to know of the cells around a point."""

    def __init__(self, world, x, z):
        self.corner = (x - RADIUS, 0, z - RADIUS)
        box = np.s_[x - RADIUS : x + RADIUS, 0:160, z - RADIUS : z + RADIUS]
        self.world, self.box, ids = world, box, world.blocks[box]
        kinds = np.flatnonzero(np.bincount(ids.ravel()))
        places = np.searchsorted(kinds, ids)
        shapes = [world.states.facts(int(kind)).collision for kind in kinds]
        self.solid = np.array([len(shape) > 0 for shape in shapes])[places]
        cubes = [np.array_equal(shape, [[0, 0, 0, 1, 1, 1]]) for shape in shapes]
        self.floor = np.array(cubes)[places]
        wet = self.mask("water", "lava", "*[waterlogged=true]", "kelp*", "*seagrass")
        self.barred = wet | self.mask(*NEVER_DUG)
        self.barred[:, :-1] |= self.mask("sand", "red_sand", "gravel")[:, 1:] | wet[:, 1:]
        for axis in (0, 2):
            self.barred |= self.solid & (np.roll(wet, 1, axis) | np.roll(wet, -1, axis))
        self.barred[[0, -1]] = self.barred[:, :, [0, -1]] = self.barred[:, [0, 1, -3]] = True

    def mask(self, *patterns):
        return self.world.mask(*patterns)[self.box]

    def in_world(self, cell):
        return tuple(int(v) for v in np.add(cell, self.corner))

    def moves(self, x, y, z):
        """Each step to a neighbour, with the cells that must be empty for it, from the top."""
        for dx, dz in SIDES:
            ahead = [(x + dx, y + rise, z + dz) for rise in (2, 1, 0, -1)]
            for rise, cells in (
                (0, ahead[1:3]),
                (1, [(x, y + 2, z), *ahead[:2]]),
                (-1, ahead[1:]),
            ):
                is_clear = not any(self.barred[cell] for cell in cells)
                if is_clear and self.floor[x + dx, y + rise - 1, z + dz]:
                    yield (x + dx, y + rise, z + dz), cells

    def path(self, start, goals):
        """By A*, to the nearest goal that the body can pass through."""
        start = tuple(int(v) for v in np.subtract(start, self.corner))
        points = np.argwhere(goals & ~self.barred)
        points = points[np.argsort(np.abs(points - start).sum(axis=1), kind="stable")[:40]]
        queue, seen = [(0, 0, start, ())], set()
        while queue and len(seen) < SEARCH_LIMIT:
            _, cost, at, steps = heapq.heappop(queue)
            if steps and any(goals[cell] for cell in steps[-1][1]):
                return [(self.in_world(to), list(map(self.in_world, dug))) for to, dug in steps]
            if at in seen:
                continue
            seen.add(at)
            left = np.abs(points - at).max(axis=1).min()
            floors = {(x, y - 1, z) for (x, y, z), _ in steps[-3:]}
            dug = {cell for _, cells in steps[-3:] for cell in cells}
            for feet, cells in self.moves(*at):
                if floors.isdisjoint(cells) and (feet[0], feet[1] - 1, feet[2]) not in dug:
                    total = cost + 1 + DIGGING_COST * sum(self.solid[cell] for cell in cells)
                    heapq.heappush(queue, (total + 8 * left, total, feet, (*steps, (feet, cells))))
        raise AssertionError("there is no path")


class Bot:
    def __init__(self, game):
        self.game, self.world, self.player = game, game.world, game.player
        self.count = game.player.inventory.count

    @property
    def cell(self):
        x, y, z = self.player.position
        return math.floor(x), round(y), math.floor(z)

    def terrain(self):
        return Terrain(self.world, self.cell[0], self.cell[2])

    def name_at(self, cell):
        return self.world.get_block(*cell).name.removeprefix("minecraft:")

    def turn_to(self, point):
        dx, dy, dz = np.subtract(point, self.player.eye)
        yaw, pitch = math.atan2(-dx, dz), math.atan2(-dy, math.hypot(dx, dz))
        return math.degrees(yaw) - self.player.yaw, math.degrees(pitch) - self.player.pitch

    def hold(self, item):
        name = f"minecraft:{item}"
        slot = next(i for i, each in enumerate(self.player.inventory) if each and each.item == name)
        self.game.step(slot=1, action=Action.swap(slot, 0))

    def mine_aimed(self):
        target = self.player.target
        picks = [pick for pick in ("stone_pickaxe", "wooden_pickaxe") if self.count(pick)]
        if picks:
            self.hold(picks[0])
        for _ in range(1000):
            self.game.step(3, attack=True)
            if self.world.get_block(*target.cell) != target.state:
                self.game.step()
                return
        raise AssertionError(f"{target} does not break")

    def clear(self, cell):
        """Mines it, and whatever hides it."""
        while shape := self.world.states.facts(self.world.get_block(*cell)).shape:
            middle = np.reshape(shape[0], (2, 3)).mean(axis=0)
            self.game.step(turn=self.turn_to(np.add(cell, middle)))
            self.mine_aimed()

    def walk(self, feet):
        goal = np.add(feet, (0.5, 1.6, 0.5))
        for _ in range(150):
            x, y, z = self.player.position
            distance = math.hypot(goal[0] - x, goal[2] - z)
            if distance < 0.15 and self.player.on_ground:
                return
            speed = min(distance * 2, 1)
            self.game.step(2, speed, jump=y < feet[1] - 0.5, turn=self.turn_to(goal))
        raise AssertionError(f"stuck at {self.player.position} on the way to {feet}")

    def go(self, goals):
        """Digs and walks into a cell of `goals(terrain)`, and waits for what fell."""
        terrain = self.terrain()
        for feet, cells in terrain.path(self.cell, goals(terrain)):
            for cell in cells:
                self.clear(cell)
            self.walk(feet)
        self.game.step(40)

    def gather(self, item, count, *patterns):
        for _ in range(200):
            if self.count(item) >= count:
                return
            self.go(lambda terrain: terrain.mask(*patterns))
        raise AssertionError(f"only {self.count(item)} of {item} were found")

    def use(self, cell, height=0.99):
        self.game.step(turn=self.turn_to(np.add(cell, (0.5, height, 0.5))))
        assert self.player.target.cell == tuple(cell)
        self.game.step(use=True)
        self.game.step()

    def place(self, item):
        """On the floor beside the player. Returns the cell."""
        terrain = self.terrain()
        start = tuple(np.subtract(self.cell, terrain.corner))
        level = [feet for feet, _ in terrain.moves(*start) if feet[1] == start[1]]
        feet = max(level, key=lambda feet: terrain.solid[feet])  # so as not to block the way
        x, y, z = terrain.in_world(feet)
        self.clear((x, y + 1, z))
        self.clear((x, y, z))
        self.hold(item)
        self.use((x, y - 1, z))
        assert self.name_at((x, y, z)) == item
        return x, y, z

    def craft(self, item, times=1, table=None):
        if table:
            self.use(table)
        for _ in range(times):
            self.game.step(action=Action.fill_grid(item))
            assert self.player.menu.slots[Slot.RESULT].item == f"minecraft:{item}"
            self.game.step(action=Action.quick_move(Slot.RESULT))
        self.game.step(action=Action.close())

    def put(self, item, slot):
        self.hold(item)
        self.game.step(action=Action.click(0))
        self.game.step(action=Action.click(slot))
