"""Rewrites the names of models and blockstates in Craton's own block definitions."""

import re
from collections.abc import Callable, Iterator

from craton.packs._builder import PackBuilder
from craton.packs._references import MODEL, name_for, path_for

_ENCODING = "latin-1"  # it keeps any bytes as they are
_FORMS = {"model": MODEL, "blockstate": ("blockstates/", ".json")}

# Only the name is replaced, so that the author's comments and layout stay.
_NAME = re.compile(r"""(\b(model|blockstate)["']?[ \t]*:[ \t]*["']?)([\w:./-]+)""", re.ASCII)


def _texts(builder: PackBuilder) -> Iterator[tuple[str, str]]:
    for path in [path for path in builder.files if path.startswith("data/")]:
        contents = builder.files[path]
        if "/block/" in path and isinstance(contents, bytes):
            yield path, contents.decode(_ENCODING)


def named_paths(builder: PackBuilder) -> set[str]:
    paths = set()
    for path, text in _texts(builder):
        paths.add(path_for(_block_of(path), _FORMS["blockstate"]))
        paths |= {path_for(name, _FORMS[key]) for _, key, name in _NAME.findall(text)}
    return paths


def _block_of(path: str) -> str:
    _, namespace, _, name = path.split("/", 3)
    return f"{namespace}:{name.removesuffix('.yml')}"


def rewrite_paths(builder: PackBuilder, rename: Callable[[str], str]) -> None:
    def rewrite(found: re.Match[str]) -> str:
        head, key, name = found.groups()
        old = path_for(name, _FORMS[key])
        new = rename(old)
        return found[0] if new == old else head + name_for(new, _FORMS[key])

    for path, text in _texts(builder):
        builder.files[path] = _NAME.sub(rewrite, text).encode(_ENCODING)
