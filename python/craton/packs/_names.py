"""Chooses the new names of a Java pack's files, and rewrites the references to them."""

import itertools
import re
from typing import Any

from craton.packs._builder import PackBuilder
from craton.packs._source import Json, Kind
from craton.packs._tints import faces_of


class Names:
    def __init__(self, builder: PackBuilder) -> None:
        self._source, self._base = builder.source, builder.base
        self._assigned = {
            kind: self._assign_names(kind) for kind in (Kind.BLOCKSTATE, Kind.MODEL, Kind.TEXTURE)
        }
        self._rewritten: dict[tuple[Kind, str, bool], str] = {}
        self.wanted: dict[Kind, set[str]] = {Kind.MODEL: set(), Kind.TEXTURE: set()}
        """The resources that something refers to, by their names in the source."""

    def _latest(self, kind: Kind, name: str, later: str) -> str:
        return later if later and name not in self._base.resources[kind] else name

    def _standard(self, kind: Kind, name: str) -> str:
        """Minecraft refuses other characters, and looks for block textures only in block/."""
        namespace, _, path = name.partition(":")
        if kind == Kind.TEXTURE:
            path = re.sub("^blocks/", "block/", path)
        # A block's name is its identity in saves, and definitions are not rewritten.
        if kind == Kind.TEXTURE or (
            kind == Kind.MODEL and not self._source.resources[Kind.DEFINITION]
        ):
            path = re.sub("[^a-z0-9_./-]", "_", path)
        return f"{namespace}:{path}"

    def _assign_names(self, kind: Kind) -> dict[str, str]:
        files, assigned = self._source.resources[kind], {}
        taken = set(files)
        for name, file in files.items():
            later = "" if file.later_name in files else file.later_name
            preferred = self._standard(kind, self._latest(kind, name, later))
            others = (f"{preferred}_{number}" for number in itertools.count(2))
            free = (new for new in itertools.chain([preferred], others) if new not in taken)
            assigned[name] = name if preferred == name else next(free)
            taken.add(assigned[name])
        return assigned

    def of(self, kind: Kind, name: str, later: str = "") -> str:
        """The new name of a resource, whether it is in the source or in a lower pack."""
        assigned = self._assigned[kind]
        name = name if name in assigned else self._latest(kind, name, later)
        return assigned.get(name) or (
            self._standard(kind, name) if self._source.is_legacy else name
        )

    def rewrite_reference(self, kind: Kind, written: Any, by_blockstate: bool = False) -> Any:
        """The new spelling of a reference. An invalid one is kept, for ``check`` to report."""
        if not isinstance(written, str) or written[:1] in ("", "#") or "builtin/" in written:
            return written
        key = (kind, written, by_blockstate)
        if key not in self._rewritten:
            name, later = self._source.resolve(*key)
            self.wanted[kind].add(name)
            self._rewritten[key] = self.of(kind, name, later)
        return self._rewritten[key]

    def rewrite_model(self, model: Json) -> Json:
        if "parent" in model:
            model["parent"] = self.rewrite_reference(Kind.MODEL, model["parent"])
        textures = model.get("textures")
        for key, texture in textures.items() if isinstance(textures, dict) else ():
            if isinstance(texture, dict) and "sprite" in texture:
                texture["sprite"] = self.rewrite_reference(Kind.TEXTURE, texture["sprite"])
            elif not key.startswith("__"):
                model["textures"][key] = self.rewrite_reference(Kind.TEXTURE, texture)
        for face in faces_of(model):
            if isinstance(face.get("texture"), str):
                face["texture"] = "#" + face["texture"].removeprefix("#")
        return model

    def rewrite_options(self, options: Any) -> None:
        """Rewrite the model, or the list of models, of a variant or a multipart case."""
        for option in options if isinstance(options, list) else [options]:
            if isinstance(option, dict) and "model" in option:
                option["model"] = self.rewrite_reference(
                    Kind.MODEL, option["model"], by_blockstate=True
                )
