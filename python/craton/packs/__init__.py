"""What ``craton-pack`` does. Each function returns the report that ``--json`` prints."""

from craton.packs._check import check
from craton.packs._convert import convert
from craton.packs._merge import merge
from craton.packs._preview import preview

__all__ = ["check", "convert", "merge", "preview"]
