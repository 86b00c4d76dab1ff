"""Converts a pack between Minecraft's releases, in a step from each release to the next."""

from collections.abc import Callable

from craton.packs._builder import BLOCK, PackBuilder, path_of
from craton.packs._minecraft import Release
from craton.packs._source import Kind
from craton.packs._steps import (
    atlases,
    equipment,
    fonts,
    items,
    keys,
    models,
    optifine,
    pack_sections,
    pictures,
)
from craton.packs._steps.leftovers import Leftovers, remove_shaders
from craton.packs._steps.overlays import Overlays, OverlayStack, choose_formats, write_pack_metadata
from craton.packs._steps.renames import copy_files, rename_files
from craton.packs._steps.states import convert_blockstates
from craton.packs._steps.tables import Step, steps_between
from craton.packs._tables import table
from craton.packs._texture_rules import expand, make_textures
from craton.packs._tints import prevent_double_tint

Change = Callable[[PackBuilder], None]


def _make_missing_textures(builder: PackBuilder) -> None:
    rules = expand(table("before_1_13")["textures"], {})
    make_textures(builder, rules, lambda name: builder.textures.get(BLOCK + name))


# What each release changed in the files themselves, beyond the names that the tables have.
_GOING_UP: dict[str, list[Change]] = {
    "1.9": [models.upgrade_display, models.add_first_overrides, items.cut_dials],
    "1.11": [pack_sections.lower_language_codes],
    "1.13": [_make_missing_textures],
    "1.15": [models.add_gui_light],
    "1.19": [fonts.add_spaces],
    "1.20": [fonts.remove_legacy_unicode, fonts.convert_unicode_pages],
    "1.20.5": [fonts.warn_of_true_type],
    "1.21.5": [items.paint_spawn_eggs],
    "1.21.11": [atlases.list_stray_textures, atlases.separate_item_atlas],
    "26.1": [models.remove_stray_textures],
    "26.2": [models.remove_sign_and_bed_states],
}
_GOING_DOWN: dict[str, list[Change]] = {
    "1.14": [models.remove_custom_model_data],
    "1.19": [fonts.remove_spaces, pack_sections.remove_filter],
    "1.19.3": [atlases.remove_atlases],
    "1.19.4": [atlases.remove_permutations],
    "1.20": [fonts.inline_references],
    "1.20.5": [fonts.apply_filters, fonts.warn_of_true_type],
    "1.21.2": [equipment.remove_equipment],
    "1.21.5": [atlases.remove_type_namespaces],
    "1.21.6": [models.snap_angles, fonts.add_size_overrides],
    "1.21.11": [models.limit_rotations, atlases.join_item_atlas],
    "26.1": [models.unwrap_texture_objects],
    "26.2": [models.remove_sign_and_bed_states],
}


def _convert_pictures(builder: PackBuilder, step: Step) -> None:
    """A texture that the step cuts up or joins stays too, if one of the pack's files names it."""
    before = builder.textures.copy()
    convert = pictures.upgrade if step.is_up else pictures.downgrade
    convert(builder, step.later)
    if removed := before.keys() - builder.textures.keys():
        named = builder.referenced_paths()
        for name in sorted(removed):
            if path_of(Kind.TEXTURE, name) in named:
                builder.textures[name] = before[name]


def _take_step(builder: PackBuilder, step: Step) -> None:
    """The changes of layout and of items are made while files have the earlier release's names."""
    remove_shaders(builder, step)
    if not step.start.at_least("1.13"):  # at once, since earlier releases renamed keys too
        keys.read_lang_files(builder)
    if step.is_to("1.21.4"):
        items.add_item_definitions(builder, step)
    if step.is_up:
        _convert_pictures(builder, step)

    rename_files(builder, step)
    pack_sections.rename_filtered_files(builder, step)
    copy_files(builder, step)
    if step.later.at_least("1.13"):
        convert_blockstates(builder, step)
    keys.rename_language_keys(builder, step)
    keys.rename_sound_events(builder, step)
    optifine.rewrite_ids(builder, step)

    if not step.is_up:
        _convert_pictures(builder, step)
        items.remove_later_items(builder, step)
    if step.is_from("1.21.4"):
        items.remove_item_definitions(builder, step)
    equipment.remove_later_layers(builder, step)
    items.convert_item_definitions(builder, step)
    builder.release = step.end
    changes = _GOING_UP if step.is_up else _GOING_DOWN
    for change in changes.get(step.later.name, ()):
        change(builder)


def convert_to_release(builder: PackBuilder, target: Release, kept: Overlays | None = None) -> None:
    """Bring the builder's files into the form that this release reads, and merge its overlays."""
    builder.target_release = target
    overlays, leftovers = OverlayStack(builder, target, kept or []), Leftovers(builder)
    overlays.merge_those_due()
    for step in steps_between(builder.release, target):
        leftovers.note(step)
        _take_step(builder, step)
        leftovers.accept(overlays.merge_those_due())
    leftovers.resolve()
    if target.at_least("1.19.3"):
        atlases.list_stray_textures(builder)
    if builder.shown_untinted is not None:
        prevent_double_tint(builder, builder.shown_untinted)


def finish_java_pack(builder: PackBuilder, target: Release | None) -> None:
    """Convert to the target, or with None to the default one, and add the pack.mcmeta."""
    target, formats, kept = choose_formats(builder, target)
    convert_to_release(builder, target, kept)
    write_pack_metadata(builder, formats, kept)
