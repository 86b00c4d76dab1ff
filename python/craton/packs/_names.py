"""Gives a Java pack's files names that Minecraft accepts, and tidies the references to them."""

import itertools
import re
from collections.abc import Callable, Collection

from craton.packs._builder import PackBuilder
from craton.packs._minecraft import OLDEST_TARGET
from craton.packs._references import faces_of, kind_of
from craton.packs._source import Json

_INVALID_CHARACTER = re.compile("[^a-z0-9_./-]")
_EXTENSION = re.compile(r"(\.png\.mcmeta|\.\w+)?$")


def free_path(preferred: str, is_taken: Callable[[str], bool]) -> str:
    """That path, or else the first that is free of those with ``_2``, ``_3`` and so on."""
    numbered = (_EXTENSION.sub(rf"_{number}\1", preferred, 1) for number in itertools.count(2))
    return next(path for path in itertools.chain([preferred], numbered) if not is_taken(path))


def valid_paths(paths: Collection[str], kinds: Collection[str]) -> dict[str, str]:
    """New paths for the files of these kinds whose names have characters that Minecraft refuses."""
    taken, new_paths = set(paths), {}
    for path in sorted(filter(_INVALID_CHARACTER.search, paths)):
        if kind_of(path) not in kinds:
            continue
        texture = path.removesuffix(".mcmeta")
        if texture not in new_paths:
            _, namespace, rest = texture.split("/", 2)
            preferred = f"assets/{namespace}/{_INVALID_CHARACTER.sub('_', rest)}"
            is_valid = preferred == texture  # the namespace is the pack's identity
            new_paths[texture] = texture if is_valid else free_path(preferred, taken.__contains__)
            taken.add(new_paths[texture])
        new_paths[path] = new_paths[texture] + path[len(texture) :]
    return new_paths


def tidy_references(builder: PackBuilder, path: str, new_paths: dict[str, str]) -> None:
    kind = kind_of(path)
    # Before 1.13, a blockstate named its models relative to models/block/.
    is_relative = kind == "blockstates" and builder.release < OLDEST_TARGET
    for reference in builder.references(path):
        if kind in ("blockstates", "models") or reference.path in new_paths:
            reference.tidy()
        if is_relative and "/models/block/" not in reference.path:
            reference.point_to(reference.path.replace("/models/", "/models/block/", 1))
        if reference.path in new_paths:
            reference.point_to(new_paths[reference.path])


def tidy_faces(model: Json) -> None:
    """Older releases need the ``#`` before a face's texture variable."""
    for face in faces_of(model):
        if isinstance(face.get("texture"), str):
            face["texture"] = "#" + face["texture"].removeprefix("#")
