"""Going down: sprites that the older release draws from one sheet."""

from dataclasses import replace

import numpy as np

from craton.packs._builder import Texture, path_of
from craton.packs._source import Kind
from craton.packs._steps.pictures._base import renamed
from craton.packs._steps.pictures._drawing import Piece, backdrop
from craton.packs._steps.pictures._rules import Rule, Sprite, rules_between
from craton.packs._steps.pictures._step import BASE, SUFFIXES, Step, short, with_companions

_NAMES_SHOWN = 3


def _drawn(step: Step, sprites: list[Sprite]) -> list[Sprite]:
    """Those that the target draws. The others stay in the pack as they are."""
    return [sprite for sprite in sprites if sprite.since <= step.builder.target_release]


def _present(step: Step, sprites: list[Sprite], suffix: str = "") -> list[Sprite]:
    return [sprite for sprite in _drawn(step, sprites) if sprite.name + suffix in step.textures]


def _missing_sprites(step: Step, rule: Rule) -> list[Sprite]:
    """What the target draws from the sheet, and the pack cannot supply."""
    supplied = np.zeros(rule.size[::-1], bool)
    for sprite in _present(step, rule.sprites + rule.under):
        for box in sprite.boxes:
            supplied[box.slices(1, 1)] = True

    def is_missing(sprite: Sprite) -> bool:
        if sprite.name in step.textures:
            return False
        if sprite not in rule.over and all(
            supplied[box.slices(1, 1)].all() for box in sprite.boxes
        ):
            return False
        is_overwritten = sprite.until is not None and sprite.until <= step.builder.source_release
        if rule.name not in step.textures or rule.entry.get("required") or is_overwritten:
            return True
        sheet = step.read(rule.name, rule.size)
        if sprite in rule.over:  # a slot without its icon is still a slot
            return not any(sheet.region(box)[..., 3].any() for box in sprite.boxes)
        return not any(map(sheet.is_painted, sprite.boxes))

    return list(filter(is_missing, _drawn(step, rule.sprites + rule.under + rule.over)))


def _base_pieces(step: Step, rule: Rule, missing: list[Sprite]) -> list[Piece]:
    if rule.name in step.textures:
        boxes = [box for sprite in missing for box in sprite.boxes]
        return [Piece(BASE, rule.size, box, box, is_backdrop=True) for box in boxes]
    pieces = [backdrop(BASE, rule.size, rule.size)]
    # The base's icon would show through the pack's, so the ground in its corner covers it.
    for sprite in _present(step, rule.over):
        for box in sprite.boxes:
            corner = box._replace(width=1, height=1)
            pieces.append(Piece(BASE, rule.size, corner, box, is_backdrop=True))
    return pieces


def _draw_sheet(step: Step, rule: Rule, suffix: str, base: Texture | None = None) -> None:
    sheet = rule.name + suffix
    sprites, over = _present(step, rule.sprites, suffix), _present(step, rule.over, suffix)
    if not sprites and not over and not base:
        return
    pieces = [backdrop(rule.name, rule.size, rule.size)] if sheet in step.textures else []
    if base:
        pieces += _base_pieces(step, rule, _missing_sprites(step, rule))
    if not base or len(over) == len(rule.over):  # the base's icon comes with its own ground
        for sprite in _present(step, rule.under, suffix):
            pieces += [replace(piece, is_backdrop=True) for piece in sprite.pieces_back()]
    for sprite in reversed(sprites):  # where sprites share a place, the first is on top
        pieces += sprite.pieces_back()
    for sprite in over:
        pieces += [replace(piece, blend=True) for piece in sprite.pieces_back()]
    drawing = step.draw(rule.size, pieces, suffix, rule.entry.get("animated", False), base)
    for sprite in sprites + over:
        name = sprite.name + suffix
        picture = step.read(name, sprite.size)
        step.joined.add(name)
        is_whole = picture.is_within(piece.to for piece in sprite.pieces)
        if sprite in over or sprite.name in drawing.inexact or not is_whole:
            step.retained.add(name)
        if sprite.name in drawing.altered:
            reason = "which cannot animate it, or has one place for it and another sprite"
            step.lose([name], f"{step.target} draws it from {short(sheet)}.png, {reason}")
        elif "loss" in rule.entry and picture.frames[..., 3].any():
            step.lose([name], rule.entry["loss"])
    step.textures[sheet] = drawing.texture({})


def _next_use(step: Step, name: str) -> Rule | None:
    """The rule of a later step that joins this texture into another, or gives it up."""
    for rule in reversed(rules_between(step.builder.target_release, step.older)):
        is_a_sprite = any(sprite.name == name for sprite in rule.sprites)
        if rule.applies(is_up=False) and (is_a_sprite or (rule.kind, rule.name) == ("lose", name)):
            return rule
    return None


def _target_has(step: Step, name: str) -> bool:
    target = step.builder.target_release
    if name.startswith("realms:"):  # the tables of names have only Minecraft's own namespace
        return target.at_least("1.14")
    return target.supplies(path_of(Kind.TEXTURE, renamed(name, step.older, target)))


def _describe_holes(rule: Rule, cut_in: str, lacking: list[str]) -> str:
    listed = ", ".join(map(short, lacking[:_NAMES_SHOWN]))
    if len(lacking) > _NAMES_SHOWN:
        listed += f" and {len(lacking) - _NAMES_SHOWN} more"
    return (
        f"the sheet would have holes: before {cut_in} the game draws this from "
        f"{short(rule.name)}.png, and the pack lacks {listed}"
    )


def _join_with_holes(step: Step, rule: Rule, lacking: list[str]) -> bool:
    """Fill the holes from the base, or leave the sheet out. Returns whether it was drawn."""
    sprites = with_companions(sprite.name for sprite in _drawn(step, rule.sprites + rule.over))
    reason = _describe_holes(rule, step.newer.name, lacking)
    use = _next_use(step, rule.name)
    if not use and not _target_has(step, rule.name):  # nobody would see the holes
        step.set_aside(rule.name)
        return False
    if use and (use.kind == "lose" or use.entry.get("copies")):
        target = step.builder.target_release
        reason = f"it belongs in {short(rule.name)}.png, which {target} does not have"
    elif "loss" not in rule.entry:
        if base := step.base_texture(rule.name):
            _draw_sheet(step, rule, "", base)
            return True
        reason += f"; {step.advice}"
    for name in sprites:
        step.unjoined.setdefault(name, reason)
    step.lose(with_companions([rule.name]), reason)
    step.set_aside(rule.name)
    return False


def _join_sprites(step: Step, rule: Rule) -> None:
    has_sheet = rule.name in step.textures
    if has_sheet and not rule.is_kept:  # the pack has its own for older releases
        return
    if has_sheet or _present(step, rule.sprites + rule.over):
        lacking = list(dict.fromkeys(sprite.name for sprite in _missing_sprites(step, rule)))
        if rule.is_kept and not has_sheet:
            lacking = [rule.name]
        if not lacking:
            _draw_sheet(step, rule, "")
        elif not _join_with_holes(step, rule, lacking):
            return
    for suffix in SUFFIXES[1:]:  # a map may cover only part of its texture
        if rule.is_kept or rule.name + suffix not in step.textures:
            _draw_sheet(step, rule, suffix)


def _is_a_copy(step: Step, sprite: Sprite, suffix: str) -> bool:
    """Whether cutting the sprite again would leave it as it is."""
    pieces = [Piece(sprite.name, sprite.size, piece.to, piece.to) for piece in sprite.pieces]
    return not step.draw(sprite.size, [*pieces, *sprite.pieces], suffix).altered


def _remove_copies(step: Step, rule: Rule) -> None:
    """A copy of part of a texture is no loss, unless it differs from that part."""
    for sprite in rule.sprites:
        for suffix in SUFFIXES:
            name = sprite.name + suffix
            if name not in step.textures:
                continue
            reason = f"{step.target} draws {short(rule.name)}.png in its place"
            if rule.name + suffix in step.textures and _is_a_copy(step, sprite, suffix):
                step.remove([name], reason)
            else:
                step.lose([name], reason)


def join(step: Step, rule: Rule) -> None:
    if rule.entry.get("copies"):
        _remove_copies(step, rule)
    else:
        _join_sprites(step, rule)
