"""Builds the built-in resource pack. assets/pack/README.md describes its sources."""

from .pack import write_pack
from .sources import PackError

__all__ = ["PackError", "write_pack"]
