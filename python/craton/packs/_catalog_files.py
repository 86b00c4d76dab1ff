"""The files in which a pack describes items, recipes, mining and loot."""

import re

CATALOG_FILE = re.compile(
    r"data/(?P<namespace>[^/]+)/"
    r"(?P<table>words|items|tags|crafting|cooking|mining|loot|uses|growth|advancements)"
    r"(?:/(?P<part>.+))?\.yml"
)
"""It matches a whole path within a pack, in lower case."""
