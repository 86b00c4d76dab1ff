"""The names that a Java pack's files get, and the references to them."""

import itertools
import re
from typing import Any

from craton.packs._draft import Draft
from craton.packs._source import Json, Kind
from craton.packs._tints import faces_of


class Names:
    def __init__(self, draft: Draft) -> None:
        self._source, self._base = draft.source, draft.base
        self._given = {
            kind: self._give(kind) for kind in (Kind.BLOCKSTATE, Kind.MODEL, Kind.TEXTURE)
        }
        self._followed: dict[tuple[Kind, str, bool], str] = {}
        self.wanted: dict[Kind, set[str]] = {Kind.MODEL: set(), Kind.TEXTURE: set()}
        """What references have led to, by the source's names."""

    def _latest(self, kind: Kind, name: str, later: str) -> str:
        return later if later and name not in self._base.resources[kind] else name

    def _standard(self, kind: Kind, name: str) -> str:
        """Minecraft refuses other characters, and looks for block textures only in block/."""
        space, _, path = name.partition(":")
        if kind == Kind.TEXTURE:
            path = re.sub("^blocks/", "block/", path)
        # A block's name is its identity in saves, and definitions are not rewritten.
        if kind == Kind.TEXTURE or (
            kind == Kind.MODEL and not self._source.resources[Kind.DEFINITION]
        ):
            path = re.sub("[^a-z0-9_./-]", "_", path)
        return f"{space}:{path}"

    def _give(self, kind: Kind) -> dict[str, str]:
        files, given = self._source.resources[kind], {}
        taken = set(files)
        for name, file in files.items():
            later = "" if file.later_name in files else file.later_name
            wish = self._standard(kind, self._latest(kind, name, later))
            others = (f"{wish}_{number}" for number in itertools.count(2))
            free = (new for new in itertools.chain([wish], others) if new not in taken)
            given[name] = name if wish == name else next(free)
            taken.add(given[name])
        return given

    def of(self, kind: Kind, name: str, later: str = "") -> str:
        """For one of the source's files, or for what it leaves to lower packs."""
        given = self._given[kind]
        name = name if name in given else self._latest(kind, name, later)
        return given.get(name) or (self._standard(kind, name) if self._source.is_legacy else name)

    def follow(self, kind: Kind, written: Any, by_blockstate: bool = False) -> Any:
        """What is not a name is left for ``check`` to report."""
        if not isinstance(written, str) or written[:1] in ("", "#") or "builtin/" in written:
            return written
        key = (kind, written, by_blockstate)
        if key not in self._followed:
            name, later = self._source.resolve(*key)
            self.wanted[kind].add(name)
            self._followed[key] = self.of(kind, name, later)
        return self._followed[key]

    def rewrite_model(self, model: Json) -> Json:
        if "parent" in model:
            model["parent"] = self.follow(Kind.MODEL, model["parent"])
        textures = model.get("textures")
        for key, texture in textures.items() if isinstance(textures, dict) else ():
            if isinstance(texture, dict) and "sprite" in texture:
                texture["sprite"] = self.follow(Kind.TEXTURE, texture["sprite"])
            elif not key.startswith("__"):
                model["textures"][key] = self.follow(Kind.TEXTURE, texture)
        for face in faces_of(model):
            if isinstance(face.get("texture"), str):
                face["texture"] = "#" + face["texture"].removeprefix("#")
        return model

    def rewrite_options(self, options: Any) -> None:
        """A variant's or a part's model, or its list of them."""
        for option in options if isinstance(options, list) else [options]:
            if isinstance(option, dict) and "model" in option:
                option["model"] = self.follow(Kind.MODEL, option["model"], by_blockstate=True)
