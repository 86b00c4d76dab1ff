"""A world's items and recipes, and how its blocks are mined."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from craton._bindings.arguments import c_string, integer
from craton._bindings.handle import Handle
from craton._bindings.library import ffi, lib, text
from craton.states import BlockState, StateLike, States


@dataclass(frozen=True)
class ItemFacts:
    """What an item is for. A number that does not apply is 0."""

    name: str
    max_count: int
    durability: int
    block: BlockState | None
    """What it places."""
    tool: str | None
    tier: int
    speed: float
    armour: str | None
    armour_points: int
    toughness: float
    hunger: int
    saturation: float
    fuel_ticks: int
    remainder: str | None
    """What is left when it is eaten, burnt, poured or crafted with."""


@dataclass(frozen=True)
class Recipe:
    """A way to craft ``count`` of ``result``."""

    result: str
    count: int
    shape: tuple[int, int] | None
    """The width and height, or None if the ingredients may lie anywhere."""
    ingredients: tuple[tuple[str, ...], ...]
    """For each cell, in rows from the top, the items of which any one will do."""


@dataclass(frozen=True)
class MiningFacts:
    """How a block yields to one miner."""

    ticks: int | None
    """For which the button must be held, or None if it never breaks."""
    harvests: bool
    """Whether the miner gets its drops."""
    hardness: float
    resistance: float
    item: str | None
    """The item that places the block."""


def _text_or_none(characters: Any) -> str | None:
    return text(characters) if characters else None


def _item_or_null(name: str | None) -> Any:
    return ffi.NULL if name is None else c_string("an item", name)


class Catalog:
    """Answers questions about a world's items, with those of its packs. It changes nothing.

    An item's name may omit ``minecraft:``. Times are in ticks, of which a second has 60.
    """

    def __init__(self, handle: Handle, states: States) -> None:
        self._handle = handle
        self._states = states

    @property
    def names(self) -> tuple[str, ...]:
        """The full name of every item."""
        return self._names(lib.cr_catalog_items)

    def tag(self, name: str) -> tuple[str, ...]:
        """The items of a tag.

        >>> world.catalog.tag("coals")
        ('minecraft:coal', 'minecraft:charcoal')
        """
        return self._names(lib.cr_catalog_tag, c_string("a tag", name))

    def item(self, name: str) -> ItemFacts:
        """An item's figures.

        >>> world.catalog.item("iron_pickaxe").durability
        250
        """
        facts = ffi.new("cr_item_facts *")
        with self._handle.held():  # the strings belong to the world
            self._handle.call(lib.cr_catalog_item, c_string("an item", name), facts)
            return ItemFacts(
                text(facts.name),
                facts.max_count,
                facts.durability,
                self._states[facts.block] if facts.block else None,
                _text_or_none(facts.tool),
                facts.tier,
                facts.speed,
                _text_or_none(facts.armour),
                facts.armour_points,
                facts.toughness,
                facts.hunger,
                facts.saturation,
                facts.fuel_ticks,
                _text_or_none(facts.remainder),
            )

    def recipes(self, item: str | None = None) -> list[Recipe]:
        """The crafting recipes that make an item, or all of them.

        >>> [(recipe.count, recipe.shape) for recipe in world.catalog.recipes("torch")]
        [(4, (1, 2))]
        """
        with self._handle.held():
            found = self._list("cr_recipe[]", lib.cr_catalog_recipes, _item_or_null(item))
            return [self._recipe(recipe) for recipe in found]

    def craft(self, rows: Sequence[Sequence[str | None]]) -> Recipe | None:
        """The recipe that a grid of up to three rows and columns holds.

        >>> world.catalog.craft([["oak_planks"], ["birch_planks"]]).result
        'minecraft:stick'
        """
        side = lib.CR_RECIPE_SIDE
        if any(isinstance(row, str) for row in rows):
            raise TypeError("a grid is a list of rows, each a list of items")
        if len(rows) > side or any(len(row) > side for row in rows):
            raise ValueError(f"a grid has at most {side} rows and {side} columns")
        cells = [ffi.NULL] * lib.CR_RECIPE_CELLS
        for y, row in enumerate(rows):
            cells[y * side : y * side + len(row)] = map(_item_or_null, row)
        recipe = ffi.new("cr_recipe *")
        with self._handle.held():
            self._handle.call(lib.cr_catalog_craft, ffi.new("char *[]", cells), recipe)
            return self._recipe(recipe) if recipe.result else None

    def cook(
        self, item: str, cooker: Literal["furnace", "blast_furnace", "smoker"] = "furnace"
    ) -> tuple[str, int] | None:
        """What an item cooks into, and in how many ticks.

        >>> world.catalog.cook("raw_iron", "blast_furnace")
        ('minecraft:iron_ingot', 300)
        """
        cooking = ffi.new("cr_cooking *")
        names = c_string("an item", item), c_string("a cooker", cooker)
        with self._handle.held():
            self._handle.call(lib.cr_catalog_cook, *names, cooking)
            return (text(cooking.result), cooking.ticks) if cooking.result else None

    def mining(
        self,
        state: StateLike,
        tool: str | None = None,
        *,
        airborne: bool = False,
        underwater: bool = False,
    ) -> MiningFacts:
        """How a block is mined with an item, or by hand.

        >>> world.catalog.mining("stone", "wooden_pickaxe").ticks
        69
        """
        name = _item_or_null(tool)
        miner = ffi.new("cr_miner *", [name, bool(airborne), bool(underwater)])
        facts = ffi.new("cr_mining_facts *")
        with self._handle.held():
            self._handle.call(lib.cr_catalog_mining, self._states.id(state), miner, facts)
            return MiningFacts(
                facts.ticks if facts.ticks >= 0 else None,
                bool(facts.harvests),
                facts.hardness,
                facts.resistance,
                _text_or_none(facts.item),
            )

    def drops(self, state: StateLike, tool: str | None = None, *, seed: int = 0) -> dict[str, int]:
        """One draw of what mining a block gives.

        >>> world.catalog.drops("stone", "wooden_pickaxe"), world.catalog.drops("stone")
        ({'minecraft:cobblestone': 1}, {})
        """
        drops = ffi.new("cr_drops *")
        arguments = _item_or_null(tool), integer("seed", seed, 64) % (1 << 64), drops
        with self._handle.held():
            self._handle.call(lib.cr_catalog_drops, self._states.id(state), *arguments)
            return {text(drops.items[i]): drops.counts[i] for i in range(drops.count)}

    def _list(self, array_type: str, function: Callable[..., int], *arguments: Any) -> Any:
        count = ffi.new("int32_t *")
        self._handle.call(function, *arguments, ffi.NULL, 0, count)
        found = ffi.new(array_type, count[0])
        self._handle.call(function, *arguments, found, count[0], count)
        return found

    def _names(self, function: Callable[..., int], *arguments: Any) -> tuple[str, ...]:
        with self._handle.held():
            return tuple(map(text, self._list("char *[]", function, *arguments)))

    def _recipe(self, recipe: Any) -> Recipe:
        return Recipe(
            text(recipe.result),
            recipe.count,
            (recipe.width, recipe.height) if recipe.width else None,
            tuple(
                self._names(lib.cr_catalog_ingredient, recipe.index, ingredient)
                for ingredient in range(recipe.ingredient_count)
            ),
        )
