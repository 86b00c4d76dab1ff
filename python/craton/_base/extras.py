"""Optional packages, imported when they are first needed."""

from importlib import import_module
from typing import Any


def need(module: str, extra: str) -> Any:
    """The module, or an ImportError that names the extra which brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise ImportError(
            f"this needs {module.partition('.')[0]}, which cannot be imported ({error}). "
            f"Install it with: pip install 'craton[{extra}]'",
            name=module,
        ) from error
