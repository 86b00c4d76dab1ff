"""Converts what says which model an item has: overrides until 1.21.4, and definitions since."""

from craton.packs._steps.items.definitions import convert_item_definitions, remove_later_items
from craton.packs._steps.items.dials import cut_dials
from craton.packs._steps.items.spawn_eggs import paint_spawn_eggs
from craton.packs._steps.items.to_definitions import add_item_definitions
from craton.packs._steps.items.to_overrides import remove_item_definitions

__all__ = [
    "add_item_definitions",
    "convert_item_definitions",
    "cut_dials",
    "paint_spawn_eggs",
    "remove_item_definitions",
    "remove_later_items",
]
