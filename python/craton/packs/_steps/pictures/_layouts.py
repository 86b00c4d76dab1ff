"""Textures that stayed one file, but whose layout or meaning changed."""

import numpy as np

from craton.packs._pixels import OPAQUE, frame_size, join_frames
from craton.packs._source import Pixels
from craton.packs._steps.pictures._drawing import (
    Box,
    backdrop,
    has_shape,
    make_texture,
)
from craton.packs._steps.pictures._rules import Rule, full_name, nine_slice
from craton.packs._steps.pictures._step import SUFFIXES, Step, with_companions

_GLINT_COLOUR = np.array([167, 85, 255, 255]) / 255
_GREY_MARGIN = 16
_WIND_FRAME_TICKS = 3


def _is_converted(step: Step, rule: Rule, name: str) -> bool:
    """Whether the texture shows that it already has the layout that the step leads to."""
    before, after = rule.sizes(step.is_up)
    texture = step.textures[name]
    size = texture.size
    if "animation" in texture.metadata and not has_shape(size, before):
        size = frame_size(texture.load(), texture.metadata["animation"])
    if not has_shape(before, after):
        return has_shape(size, after)
    if "new_if_painted" in rule.entry and step.is_up and rule.name in step.textures:
        return step.read(rule.name, before).is_painted(Box(*rule.entry["new_if_painted"]))
    if size == after and after < before:  # few packs have a lower resolution than the game
        for file in texture.origins[:1]:
            message = f"its size suggests that it already has the layout of {step.target}"
            step.builder.warn(file, f"{message}, so it is not converted")
        return True
    return False


def rearrange(step: Step, rule: Rule) -> None:
    names = [rule.name + suffix for suffix in SUFFIXES if rule.name + suffix in step.textures]
    for name in [name for name in names if not _is_converted(step, rule, name)]:
        size = rule.sizes(step.is_up)[1]
        if "border" in rule.entry and step.is_up and "gui" in step.textures[name].metadata:
            continue
        drawing = step.draw(size, rule.layout(step.is_up), name.removeprefix(rule.name))
        if drawing.altered:
            step.lose([name], f"{step.target} has one place for parts of it that differ")
        metadata = nine_slice(size, rule.entry.get("border")) if step.is_up else {}
        if "frames" in rule.entry:
            height = drawing.frames.shape[1] // rule.entry["frames"]
            metadata["animation"] = {"frametime": _WIND_FRAME_TICKS, "height": height}
        step.textures[name] = drawing.texture(metadata)


def _mask_to_layer(step: Step, rule: Rule, base: str) -> None:
    """The mask's red was the opacity of the dye, and the base texture gave the shading."""
    mask = step.read(rule.name, rule.size).frames
    if ((mask[..., 3] > 0) & (mask[..., 3] < OPAQUE)).any():  # only a layer is translucent
        return
    sources = [rule.name, base] if base in step.textures else [rule.name]
    whole = [backdrop(name, rule.size, rule.size) for name in sources]
    drawing = step.draw(rule.size, [*whole[1:], whole[0]], "", animate=False)
    opacity = np.where(drawing.frames[..., 3], drawing.frames[..., 0], 0)
    if base in step.textures:
        drawing = step.draw(rule.size, whole, "", animate=False)
    else:
        drawing.frames[:] = OPAQUE
    drawing.frames[..., 3] = opacity
    step.textures[rule.name] = drawing.texture({})


def _layer_to_mask(step: Step, rule: Rule, base: str) -> None:
    picture = step.read(rule.name, rule.size)
    layer = picture.frames[0]
    colours = layer[layer[..., 3] > 0][:, :3]
    # The game reads a mask and the base texture at the same coordinates.
    width, height = step.textures[base].size if base in step.textures else rule.size
    is_coloured = (np.ptp(colours, axis=1) > _GREY_MARGIN).any()
    if is_coloured or len(picture.frames) > 1 or layer.shape[1] > width:
        reason = f"{step.target} draws a pattern still, in one colour, at the size of its base"
        step.lose([rule.name], reason)
    rows = np.arange(height) * layer.shape[0] // height
    columns = np.arange(width) * layer.shape[1] // width
    mask = np.repeat(layer[rows[:, None], columns, 3:], 4, axis=2)
    mask[..., 3] = OPAQUE
    step.textures[rule.name] = make_texture(mask, {}, picture.texture.origins)


def _recolour_glint(step: Step, rule: Rule) -> None:
    """The game used to multiply the texture by purple."""
    picture = step.read(rule.name, rule.size)
    factors = _GLINT_COLOUR if step.is_up else 1 / _GLINT_COLOUR
    exact = np.rint(join_frames(picture.frames) * factors.astype(np.float32))
    if exact.max() > OPAQUE + _GREY_MARGIN:
        step.lose([rule.name], f"{step.target} tints the glint purple")
    pixels: Pixels = exact.clip(0, OPAQUE).astype(np.uint8)
    texture = picture.texture
    step.textures[rule.name] = make_texture(pixels, texture.metadata, texture.origins)


def recolour(step: Step, rule: Rule) -> None:
    if rule.name not in step.textures:
        return
    if "base" not in rule.entry:
        _recolour_glint(step, rule)
    elif step.is_up:
        _mask_to_layer(step, rule, full_name(rule.entry["base"]))
    else:
        _layer_to_mask(step, rule, full_name(rule.entry["base"]))


def lose(step: Step, rule: Rule) -> None:
    """No mapping exists, so the texture must not stay where the game would draw it."""
    reason = f"{rule.entry['what']} changed in {step.newer.name}, and no mapping exists"
    successors = rule.names("new_names")
    if not step.is_up:
        step.lose(with_companions(successors), reason)
    for name in with_companions([rule.name]):
        if name not in step.textures or ("size" in rule.entry and _is_converted(step, rule, name)):
            continue
        if not step.is_up or not any(each in step.textures for each in successors):
            step.lose([name], reason)
        step.remove([name], f"the pack also has the texture that {step.target} reads")


def drop(step: Step, rule: Rule) -> None:
    """The newer release has no use for the texture, and nothing is lost."""
    for name in with_companions([rule.name]):
        if name in step.textures and has_shape(step.textures[name].size, rule.size):
            step.remove([name], f"{step.target} no longer has {rule.entry['what']}")


def warn(step: Step, rule: Rule) -> None:
    """The textures in a folder are still right, but apply to less than they did."""
    names = sorted(name for name in step.textures if name.startswith(rule.name))
    if not any(rule.entry["unless_named"] in name for name in names):
        for file in step.files_of(names)[:1]:
            step.builder.warn(file, rule.entry["what"])
