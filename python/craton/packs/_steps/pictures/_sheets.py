"""Sheets that gained sprites, and were later cut into a file for each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from craton.packs._minecraft import RELEASES, Release, release
from craton.packs._steps.pictures._drawing import Box, backdrop, look_alike
from craton.packs._steps.pictures._rules import Rule, Sprite, rules_of
from craton.packs._steps.pictures._step import INCOMPLETE, SUFFIXES, Step, short, with_companions

_NAMES_SHOWN = 3


def _set_aside_name(rule: Rule, cut_in: Release) -> str:
    """Where a sheet with holes waits for a conversion back up. No release reads it there."""
    return f"minecraft:set_aside/{cut_in.name}/{short(rule.name)}"


def _move(step: Step, name: str, new_name: str) -> None:
    for suffix in SUFFIXES:
        if name + suffix in step.textures:
            step.textures.setdefault(new_name + suffix, step.textures.pop(name + suffix))


def _shares_format_with_earlier(step: Step, since: Release) -> bool:
    """Whether the pack's format leaves it open that it was made before this release."""
    earlier = RELEASES[since.index - 1]
    return step.builder.source_release.format == since.format == earlier.format


def _is_painted(step: Step, rule: Rule, boxes: Sequence[Box]) -> bool:
    name = next(name for name in with_companions([rule.name]) if name in step.textures)
    return any(map(step.read(name, rule.size).is_painted, boxes))


def _has_region(step: Step, rule: Rule, boxes: Sequence[Box], since: Release, reused: bool) -> bool:
    """Whether the pack's author meant what is in these boxes, even if that is nothing."""
    if not _shares_format_with_earlier(step, since):
        if since <= step.builder.source_release:
            return True
        if reused:
            return False
    return _is_painted(step, rule, boxes)


def _is_in_sheet(step: Step, rule: Rule, sprite: Sprite) -> bool:
    boxes = [piece.box for piece in sprite.pieces]
    if rule.is_kept and _shares_format_with_earlier(step, step.newer):
        return _is_painted(step, rule, boxes)  # it may be the newer sheet, which is blank there
    if sprite.since == RELEASES[0]:
        return True
    return _has_region(step, rule, boxes, sprite.since, sprite.is_reused)


def cut(step: Step, rule: Rule) -> None:
    set_aside = _set_aside_name(rule, step.newer)
    suffixes = [suffix for suffix in SUFFIXES if rule.name + suffix in step.textures]
    if suffixes:
        # The pack's own sprites win, and a map from the sheet would not fit them.
        absent = (sprite for sprite in rule.sprites if sprite.name not in step.textures)
        for sprite in [sprite for sprite in absent if _is_in_sheet(step, rule, sprite)]:
            for suffix in suffixes:
                if sprite.name + suffix not in step.textures:
                    drawing = step.draw(sprite.size, sprite.pieces, suffix)
                    step.textures[sprite.name + suffix] = drawing.texture(sprite.metadata)
        if not rule.entry.get("copies"):
            step.take_back_loss(with_companions([rule.name]))
        if not rule.is_kept:
            reason = f"{step.target} reads sprites instead, and the pack has its own"
            step.remove(with_companions([rule.name]), reason)
    _move(step, set_aside, rule.name)


def _missing_sprites(step: Step, rule: Rule, suffix: str) -> list[str]:
    """What the older release draws from the sheet, and the pack cannot supply."""
    sheet = rule.name + suffix
    if rule.is_kept and sheet not in step.textures:
        return [rule.name]
    supplied = np.zeros(rule.size[::-1], bool)
    for sprite in rule.sprites + rule.under:
        if sprite.name + suffix in step.textures:
            for piece in sprite.pieces:
                supplied[piece.box.slices(1, 1)] = True

    def is_missing(sprite: Sprite) -> bool:
        if sprite.name + suffix in step.textures or sprite.since > step.older:
            return False
        boxes = [piece.to for piece in sprite.pieces_back()]
        if sprite not in rule.over and all(supplied[box.slices(1, 1)].all() for box in boxes):
            return False
        if not rule.is_kept or rule.entry.get("required"):
            return True
        return not any(step.read(sheet, rule.size).region(box)[..., 3].any() for box in boxes)

    needed = (*rule.sprites, *rule.under, *rule.over)
    return list(dict.fromkeys(sprite.name for sprite in needed if is_missing(sprite)))


def _report_holes(step: Step, rule: Rule, cut_in: Release, suffix: str, missing: list[str]) -> None:
    listed = ", ".join(short(name) + suffix for name in missing[:_NAMES_SHOWN])
    if len(missing) > _NAMES_SHOWN:
        listed += f" and {len(missing) - _NAMES_SHOWN} more"
    reason = (
        f"{INCOMPLETE}before {cut_in.name} the game draws this from {short(rule.name)}{suffix}.png,"
        f" and the pack lacks {listed}"
    )
    for sprite in (*rule.sprites, *rule.over):
        step.unjoined.setdefault(sprite.name + suffix, reason)
    if (sheet := rule.name + suffix) in step.textures:
        step.lose([sheet], reason)
        step.textures[_set_aside_name(rule, cut_in) + suffix] = step.textures.pop(sheet)


def _draw_sheet(step: Step, rule: Rule, suffix: str) -> None:
    def present(sprites: list[Sprite]) -> list[Sprite]:
        return [sprite for sprite in sprites if sprite.name + suffix in step.textures]

    sheet, sprites, over = rule.name + suffix, present(rule.sprites), present(rule.over)
    if not sprites and not over:
        return
    pieces = [backdrop(rule.name, rule.size, rule.size)] if sheet in step.textures else []
    for sprite in present(rule.under):
        pieces += [replace(piece, is_backdrop=True) for piece in sprite.pieces_back()]
    for sprite in reversed(sprites):  # where sprites share a place, the first is on top
        pieces += sprite.pieces_back()
    for sprite in over:
        pieces += [replace(piece, blend=True) for piece in sprite.pieces_back()]
    drawing = step.draw(rule.size, pieces, suffix, rule.entry.get("animated", False))
    for sprite in sprites + over:
        name = sprite.name + suffix
        step.take_back_loss([name])
        step.joined.add(name)
        is_whole = step.read(name, sprite.size).is_within(piece.to for piece in sprite.pieces)
        if sprite in over or sprite.name in drawing.inexact or not is_whole:
            step.retained.add(name)
        if sprite.name in drawing.altered:
            reason = "which cannot animate it, or has one place for it and another sprite"
            step.lose([name], f"{step.target} draws it from {short(sheet)}.png, {reason}")
        elif "loss" in rule.entry and step.read(name, sprite.size).frames[..., 3].any():
            step.lose([name], rule.entry["loss"])
    step.take_back_loss([sheet])
    step.textures[sheet] = drawing.texture({})


def _join(step: Step, rule: Rule, cut_in: Release) -> None:
    names = [sprite.name for sprite in (*rule.sprites, *rule.over)]
    has_own_sheet = not rule.is_kept and rule.name in step.textures
    for suffix in SUFFIXES:
        present = [name + suffix for name in names if name + suffix in step.textures]
        has_sheet = rule.name + suffix in step.textures
        if has_own_sheet or (has_sheet and not rule.is_kept):
            continue
        if not present and not has_sheet:
            continue
        if suffix and rule.name in step.textures:  # a map may cover only part of its texture
            _draw_sheet(step, rule, suffix)
        elif missing := _missing_sprites(step, rule, suffix):
            step.take_back_loss([*present, rule.name + suffix])
            _report_holes(step, rule, cut_in, suffix, missing)
        else:
            step.take_back_loss([rule.name + suffix])
            _draw_sheet(step, rule, suffix)


def _remove_copies(step: Step, rule: Rule) -> None:
    """A copy of part of a texture is no loss, unless it differs from that part."""
    for sprite in rule.sprites:
        for suffix in SUFFIXES:
            name = sprite.name + suffix
            if name not in step.textures:
                continue
            reason = f"{step.target} draws {short(rule.name)}.png in its place"
            if rule.name + suffix in step.textures:
                expected = step.draw(sprite.size, sprite.pieces, suffix).frames
                if look_alike(step.read(name, sprite.size).frames, expected):
                    step.remove([name], reason)
                    continue
            step.lose([name], reason)


def join(step: Step, rule: Rule) -> None:
    if rule.entry.get("copies"):
        _remove_copies(step, rule)
    else:
        _join(step, rule, step.newer)


def add_region(step: Step, rule: Rule) -> None:
    """The sheet gained a region. Fill it from the sheet's own pixels, or report the hole."""
    if rule.name not in step.textures:
        return
    box = Box(*rule.entry["box"])
    if _has_region(step, rule, [box], step.newer, rule.entry.get("reused", False)):
        return
    if "fill" not in rule.entry:
        reason = f"{INCOMPLETE}{step.target} added {rule.entry['what']} to it"
        step.lose([rule.name], reason)
        return
    pieces = [backdrop(rule.name, rule.size, rule.size), *rule.pieces("fill", rule.size)]
    for suffix in SUFFIXES:
        if rule.name + suffix in step.textures:
            step.textures[rule.name + suffix] = step.draw(rule.size, pieces, suffix).texture({})


def retry_join(step: Step, rule: Rule) -> None:
    """Before a region was added, a sheet can be joined without that region's sprites."""
    if "cut_in" not in rule.entry or rule.name in step.textures:
        return
    cut_in = release(rule.entry["cut_in"])
    (sheet,) = (each for each in rules_of(cut_in) if (each.kind, each.name) == ("cut", rule.name))
    _move(step, _set_aside_name(sheet, cut_in), sheet.name)
    _join(step, sheet, cut_in)
