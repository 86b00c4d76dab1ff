"""What ``craton-pack`` does. Each function returns the report that ``--json`` prints."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from craton.packs._check.main import check
    from craton.packs._convert import convert
    from craton.packs._merge import merge
    from craton.packs._preview import preview

__all__ = ["check", "convert", "merge", "preview"]
_MODULES = {"check": "_check.main", "convert": "_convert", "merge": "_merge", "preview": "_preview"}


def __getattr__(name: str) -> Any:
    """Each is imported when it is first asked for, so that one command does not wait for all."""
    if name in __all__:
        return getattr(import_module(f"craton.packs.{_MODULES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
