"""Builds the built-in resource pack. assets/pack/README.md describes its sources."""

from .bundle import write_bundle
from .pack import write_pack
from .sources import PackError

__all__ = ["PackError", "write_bundle", "write_pack"]
