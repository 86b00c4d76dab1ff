"""The textures that releases cut up, joined or laid out anew."""

import shutil

import numpy as np
import pytest

from craton import errors
from craton._commands.pack import convert as command
from craton.packs._builder import PackBuilder, Texture
from craton.packs._conversion_report import list_from_base
from craton.packs._minecraft import OLDEST_TARGET, RELEASES, release
from craton.packs._source import File, Kind
from craton.packs._steps import pictures
from craton.packs._steps.pictures._rules import full_name, rules_of
from support.conversion import convert, declared, files_in, noise, pixels_of
from support.packs import write_pack

pytestmark = pytest.mark.tooling

TEXTURES = "assets/minecraft/textures/"
SPRITES = "gui/sprites/"
CHANGED = [each for each in RELEASES if rules_of(each)]


class Pack(PackBuilder):
    """Textures alone, which go through no steps but the pictures'."""

    def __init__(self, version, textures, metadata=None):
        super().__init__(None, None, None)
        self.release = self.source_release = release(version)
        for index, (name, pixels) in enumerate(textures.items()):
            file = File(index, name, "", 0, index, False, False, Kind.TEXTURE, name)
            own = (metadata or {}).get(name, {})
            self.textures[full_name(name)] = Texture(pixels.copy, None, own, (file,))

    def over(self, base):
        for name, pixels in base.items():
            self.base_textures[full_name(name)] = Texture(pixels.copy, has_base_pixels=True)
        return self

    def warn(self, file, message):
        self.findings.append((file.path, message))

    def to(self, version):
        self.target_release = release(version)
        while self.release < release(version):
            self.release = RELEASES[self.release.index + 1]
            pictures.upgrade(self, self.release)
        while self.release > release(version):
            pictures.downgrade(self, self.release)
            self.release = RELEASES[self.release.index - 1]
        return self

    def __getitem__(self, name):
        return self.textures[full_name(name)].load()

    def __contains__(self, name):
        return full_name(name) in self.textures

    @property
    def from_base(self):
        return [path[len(TEXTURES) : -len(".png")] for path in list_from_base(self)]

    def metadata(self, name):
        return self.textures[full_name(name)].metadata

    @property
    def lost(self):
        return {file.path: reason for file, reason in self.losses.items()}


def enlarged(pixels, factor):
    return pixels.repeat(factor, 0).repeat(factor, 1)


def sprites_of(version, sheet):
    """Every sprite of a sheet, as the sheet of noise gives them."""
    (rule,) = (
        r for r in rules_of(release(version)) if (r.kind, r.name) == ("cut", full_name(sheet))
    )
    older = RELEASES[release(version).index - 1].name
    pack = Pack(older, {sheet: noise(1, *rule.size)}).to(version)
    return {each.name.removeprefix("minecraft:"): pack[each.name] for each in rule.sprites}


@pytest.mark.parametrize("scale", [1, 2])
def test_a_sheet_is_cut_into_sprites(scale):
    sheet = noise(1, 256 * scale, 256 * scale)
    pack = Pack("1.20.1", {"gui/widgets": sheet}, {"gui/widgets": {"texture": {"blur": True}}})
    pack.to("1.21.1")
    button = f"{SPRITES}widget/button"
    assert np.array_equal(pack[button], sheet[66 * scale : 86 * scale, : 200 * scale])
    assert np.array_equal(pack[f"{SPRITES}hud/hotbar"], sheet[: 22 * scale, : 182 * scale])
    scaling = pack.metadata(button)["gui"]["scaling"]
    assert (scaling["type"], scaling["width"], scaling["height"]) == ("nine_slice", 200, 20)
    assert pack.metadata(button)["texture"] == {"blur": True}
    assert "gui/widgets" not in pack
    assert not pack.lost


@pytest.mark.parametrize(("side", "factor"), [(128, 2), (384, 2)])
def test_a_sprite_that_starts_inside_a_pixel_is_enlarged(side, factor):
    sheet = noise(1, side, side)
    pack = Pack("1.20.1", {"gui/icons": sheet}).to("1.20.2")
    scale = side * factor // 256
    expected = enlarged(sheet, factor)[: 9 * scale, 61 * scale : 70 * scale]
    assert np.array_equal(pack[f"{SPRITES}hud/heart/half"], expected)


def test_the_packs_own_sprite_wins_and_a_background_stays():
    own, sheet = noise(2, 14, 14), noise(1, 256, 256)
    lit = f"{SPRITES}container/furnace/lit_progress"
    pack = Pack("1.20.1", {"gui/container/furnace": sheet, lit: own}).to("1.20.2")
    assert np.array_equal(pack[lit], own)
    assert np.array_equal(pack["gui/container/furnace"], sheet)
    assert np.array_equal(pack[f"{SPRITES}container/furnace/burn_progress"], sheet[14:30, 176:200])


@pytest.mark.parametrize(("version", "is_cut"), [("1.16.5", False), ("1.17", True)])
def test_a_blank_region_is_cut_only_if_the_packs_release_had_it(version, is_cut):
    pack = Pack(version, {"gui/icons": np.zeros((256, 256, 4), np.uint8)}).to("1.20.2")
    assert not pack[f"{SPRITES}hud/crosshair"].any()
    assert (f"{SPRITES}hud/heart/frozen_full" in pack) == is_cut


def test_an_inventory_that_may_be_from_1_14_does_not_blank_the_effects():
    sheet = noise(1, 256, 256)
    sheet[198:, 18:] = 0
    pack = Pack("1.13", {"gui/container/inventory": sheet}).to("1.14")
    assert np.array_equal(pack["mob_effect/speed"], sheet[198:216, :18])
    assert "mob_effect/haste" not in pack


def test_a_gained_region_is_filled_or_reported_until_the_sheet_is_cut():
    sheet = noise(1, 256, 256)
    sheet[94:112] = sheet[:, 178:] = 0
    pack = Pack("1.8.9", {"gui/icons": sheet}).to("1.17")
    assert np.array_equal(pack["gui/icons"][:9, 178:196], sheet[:9, 52:70])
    assert "the attack indicator" in pack.lost["gui/icons"]
    assert "--base with the client jar of 1.17.1" in pack.lost["gui/icons"]
    pack = Pack("1.8.9", {"gui/icons": sheet}).to("1.20.2")
    assert not pack.lost
    assert f"{SPRITES}hud/hotbar_attack_indicator_progress" not in pack


def test_chests_are_turned_over_and_double_ones_divided():
    single, double = noise(1, 64, 64), noise(2, 128, 64)
    pack = Pack("1.14.4", {"entity/chest/normal": single, "entity/chest/normal_double": double})
    pack.to("1.21.1")
    front = np.s_[33:43, 43:58]
    assert np.array_equal(pack["entity/chest/normal"][33:43, 42:56], single[42:32:-1, 27:13:-1])
    assert np.array_equal(pack["entity/chest/normal_left"][front], double[42:32:-1, 43:28:-1])
    assert np.array_equal(pack["entity/chest/normal_right"][front], double[42:32:-1, 28:13:-1])
    assert "entity/chest/normal_double" not in pack
    pack.to("1.14.4")
    assert np.array_equal(pack["entity/chest/normal"], single)
    assert np.array_equal(pack["entity/chest/normal_double"][33:43, :88], double[33:43, :88])
    origins = pack.textures["minecraft:entity/chest/normal_double"].origins
    assert [file.path for file in origins] == ["entity/chest/normal_double"]


def test_companion_maps_are_cut_and_normals_turn_with_their_faces():
    bed = noise(1, 64, 64)
    pack = Pack("26.1", {f"entity/bed/red{end}": bed for end in ("", "_n", "_s")}).to("26.2")
    side, normals = pack["block/red_bed_head_east"], pack["block/red_bed_head_east_n"]
    assert np.array_equal(side[7:13], np.rot90(bed[6:22, 22:28], -1))
    assert np.array_equal(pack["block/red_bed_head_east_s"], side)
    assert np.array_equal(normals[7:13, :, 0], 255 - side[7:13, :, 1])
    assert np.array_equal(normals[7:13, :, 1], side[7:13, :, 0])


def test_an_animation_is_cut_frame_by_frame_and_joined_again():
    bed, name = noise(1, 64, 128), "entity/bed/red"
    pack = Pack("26.1", {name: bed}, {name: {"animation": {"frametime": 5}}}).to("26.2")
    top = "block/red_bed_head_up"
    assert np.array_equal(pack[top], np.vstack([bed[6:22, 6:22], bed[70:86, 6:22]]))
    assert pack.metadata(top) == {"animation": {"frametime": 5, "width": 16, "height": 16}}
    assert np.array_equal(pack.to("26.1")[name][70:86, 6:22], bed[70:86, 6:22])
    assert not pack.lost


def test_sprites_of_mixed_scale_are_joined_at_the_largest():
    moons = sprites_of("1.21.11", "environment/moon_phases")
    full, new = "environment/celestial/moon/full_moon", "environment/celestial/moon/new_moon"
    moons[full] = noise(3, 64, 64)
    pack = Pack("1.21.11", moons).to("1.21.10")
    sheet = pack["environment/moon_phases"]
    assert np.array_equal(sheet[:64, :64], moons[full])
    assert np.array_equal(sheet[64:, :64], enlarged(moons[new], 2))
    assert list(pack.textures) == ["minecraft:environment/moon_phases"]
    origins = pack.textures["minecraft:environment/moon_phases"].origins
    assert {file.path for file in origins} == moons.keys()


def test_an_animated_sprite_is_a_loss_in_a_still_sheet():
    full = "environment/celestial/moon/full_moon"
    moons = sprites_of("1.21.11", "environment/moon_phases") | {full: noise(3, 32, 64)}
    pack = Pack("1.21.11", moons, {full: {"animation": {}}}).to("1.21.10")
    assert np.array_equal(pack["environment/moon_phases"][:32, :32], moons[full][:32])
    assert list(pack.lost) == [full]
    assert np.array_equal(pack[full], moons[full])


def test_a_nine_sliced_sprite_is_drawn_at_the_sheets_size():
    name, small = f"{SPRITES}widget/slider", noise(2, 6, 6)
    scaling = {"type": "nine_slice", "width": 6, "height": 6, "border": 2}
    sprites = sprites_of("1.20.2", "gui/slider") | {name: small}
    sheet = Pack("1.20.2", sprites, {name: {"gui": {"scaling": scaling}}}).to("1.20.1")[
        "gui/slider"
    ]
    rows, columns = [0, 1, *[2, 3] * 8, 4, 5], [0, 1, *[2, 3] * 98, 4, 5]
    assert np.array_equal(sheet[:20, :200], small[np.ix_(rows, columns)])


@pytest.mark.parametrize("filler", [0, 255])
def test_no_sheet_is_written_with_holes(filler):
    textures = {f"{SPRITES}hud/crosshair": noise(1, 15, 15)}
    furnace = textures["gui/container/furnace"] = noise(2, 256, 256)
    furnace[:, 176:] = filler
    pack = Pack("1.21.1", textures).to("1.16.5")
    assert "gui/icons" not in pack
    assert "gui/container/furnace" not in pack
    assert pack.lost.keys() == textures.keys()
    assert "lacks gui/sprites/container/furnace/lit_progress" in pack.lost["gui/container/furnace"]
    pack.to("1.21.1")
    assert len(pack.textures) == 2
    assert all(np.array_equal(pack[name], pixels) for name, pixels in textures.items())


def test_a_sprite_that_the_target_does_not_draw_is_not_needed():
    sprites = {
        name: each
        for name, each in sprites_of("1.20.2", "gui/icons").items()
        if "frozen" not in name
    }
    pack = Pack("1.20.2", sprites).to("1.17")
    assert "gui/icons" not in pack
    assert "frozen" in pack.lost[f"{SPRITES}hud/crosshair"]
    pack = Pack("1.20.2", sprites).to("1.16.5")
    assert np.array_equal(pack["gui/icons"][:15, :15], sprites[f"{SPRITES}hud/crosshair"])
    assert not pack.lost


def test_a_plain_sprite_stands_in_for_a_highlight_that_later_releases_lack():
    icon = noise(1, 8, 7)
    pack = Pack("1.21.1", {f"{SPRITES}player_list/remove_player": icon}).to("1.20.1")
    assert np.array_equal(pack["realms:gui/realms/cross_player_icon"], np.vstack([icon, icon]))
    assert not pack.lost


def test_a_pack_with_only_the_large_frame_for_effects_keeps_its_look():
    frame, name = noise(1, 120, 32), f"{SPRITES}container/inventory/effect_background"
    pack = Pack("1.21.10", {f"{name}_large": frame}).to("1.21.11")
    assert np.array_equal(pack[f"{name}_small"], np.hstack([frame[:, :16], frame[:, -16:]]))
    assert pack.metadata(f"{name}_small")["gui"]["scaling"]["type"] == "nine_slice"


def test_one_huge_sprite_does_not_make_a_huger_sheet():
    name = "map/decorations/player"
    icons = sprites_of("1.20.5", "map/map_icons") | {name: np.zeros((1024, 1024, 4), np.uint8)}
    pack = Pack("1.20.5", icons).to("1.20.4")
    assert "not fit in 8192 x 8192 pixels" in pack.lost[name]
    assert "map/map_icons" not in pack
    assert name in pack


def test_a_banners_mask_becomes_the_opacity_of_its_base():
    mask, base, name = noise(1, 64, 64), noise(2, 64, 64), "entity/banner/creeper"
    pack = Pack("1.14.4", {name: mask, "entity/banner_base": base}).to("1.15")
    assert np.array_equal(pack[name], np.dstack([base[..., :3], mask[..., 0]]))
    assert np.array_equal(pack.to("1.14.4")[name][..., 0], mask[..., 0])
    assert "one colour" in pack.lost[name]


def test_a_texture_is_padded_unless_its_shape_is_already_the_new_one():
    pig, cow = noise(1, 128, 64), noise(2, 64, 64)
    pack = Pack("1.21.4", {"entity/pig/pig": pig, "entity/cow/cow": cow}).to("1.21.5")
    assert np.array_equal(pack["entity/pig/pig"], np.vstack([pig, np.zeros_like(pig)]))
    assert np.array_equal(pack["entity/cow/cow"], cow)


@pytest.mark.parametrize(("source", "target"), [("1.20.2", "1.20.4"), ("1.20.4", "1.20.2")])
def test_a_texture_for_another_model_is_removed_and_reported(source, target):
    pack = Pack(source, {"entity/bat": noise(1, 64, 64), "entity/bat_e": noise(2, 64, 64)})
    assert not pack.to(target).textures
    reason = "the bat's model changed in 1.20.3, and no mapping exists"
    assert pack.lost == {"entity/bat": reason, "entity/bat_e": reason}


def test_a_mob_without_its_baby_gets_a_warning():
    pack = Pack("1.21.11", {"entity/fox/fox": noise(1, 48, 32)}).to("26.1")
    assert [file for file, message in pack.findings if "babies" in message] == ["entity/fox/fox"]
    assert not pack.lost


@pytest.mark.parametrize("newer", CHANGED, ids=lambda each: each.name)
def test_every_box_lies_inside_its_texture(newer):
    def is_inside(box, size):
        return min(box) >= 0 and box.x + box.width <= size[0] and box.y + box.height <= size[1]

    checks = [bool(rules_of(newer))]
    for rule in rules_of(newer):
        for sprite in rule.sprites + rule.under + rule.over:
            checks += [
                is_inside(p.box, rule.size) and is_inside(p.to, sprite.size) for p in sprite.pieces
            ]
        if rule.kind in ("rearrange", "add"):
            old, new = rule.size, rule.entry.get("new_size", rule.size)
            for key in ("up", "pieces", "fill", "down"):
                before, after = (new, old) if key == "down" else (old, new)
                checks += [
                    is_inside(p.box, before) and is_inside(p.to, after)
                    for p in rule.pieces(key, before)
                ]
    assert all(checks)


def random_pack(newer, random, share):
    """Noise for this share of the release's converted textures, and a mask of what must survive."""
    textures, masks = {}, {}

    def add(name, size, boxes, is_mask_outside=False):
        mask = np.full(size[::-1], is_mask_outside)
        for box in boxes:
            mask[box.slices(1, 1)] = not is_mask_outside
        masks[name] = masks.get(name, True) & mask
        if random.random() < share:
            scale = random.integers(1, 3) if max(size) <= 64 else 1
            textures[name] = noise(random.integers(1 << 30), size[0] * scale, size[1] * scale)

    for rule in rules_of(newer):
        if rule.kind == "cut" and rule.applies(is_up=False):
            for sprite in rule.sprites + rule.over:
                if sprite.name not in masks:
                    size = (32, 32) if sprite in rule.over else sprite.size  # any size will do
                    add(sprite.name, size, [], is_mask_outside=True)
            if rule.entry.get("kept"):
                boxes = [piece.box for each in rule.sprites + rule.over for piece in each.pieces]
                add(rule.name, rule.size, boxes, is_mask_outside=True)
        elif rule.kind == "rearrange" and "pieces" in rule.entry:
            boxes = [piece.to for piece in rule.pieces("pieces", rule.size)]
            add(rule.name, rule.entry.get("new_size", rule.size), boxes)
    return textures, masks


@pytest.mark.parametrize("share", [1, 0.8])
@pytest.mark.parametrize(
    "newer", [each for each in CHANGED if each > OLDEST_TARGET], ids=lambda each: each.name
)
def test_going_down_and_up_again_keeps_every_pixel(newer, share):
    textures, masks = random_pack(newer, np.random.default_rng(newer.index), share)
    pack = Pack(newer.name, textures).to(RELEASES[newer.index - 1].name).to(newer.name)
    for name, pixels in textures.items():
        if "parts of it that differ" in pack.lost.get(name, ""):
            continue  # the older model cannot hold them
        result = pack[name]
        mask = enlarged(masks[name], result.shape[0] // masks[name].shape[0])
        expected = enlarged(pixels, result.shape[0] // pixels.shape[0])
        assert np.array_equal(result[mask], expected[mask]), name


def test_the_base_fills_a_sheet_at_the_packs_resolution():
    base, button = noise(1, 256, 256), noise(2, 400, 40)
    pack = Pack("1.21.1", {f"{SPRITES}widget/button": button})
    pack.over({"gui/widgets": base, "gui/icons": base}).to("1.16.5")
    expected = enlarged(base, 2)
    expected[132:172, :400] = button
    assert np.array_equal(pack["gui/widgets"], expected)
    assert pack.from_base == ["gui/widgets"]
    assert "gui/icons" not in pack
    assert not pack.lost


def test_the_base_fills_only_the_holes_of_the_packs_own_background():
    base, furnace, lit = noise(1, 256, 256), noise(2, 256, 256), noise(3, 14, 14)
    furnace[:, 176:] = 0
    name = "gui/container/furnace"
    pack = Pack("1.21.1", {name: furnace.copy(), f"{SPRITES}container/furnace/lit_progress": lit})
    pack.over({name: base}).to("1.16.5")
    furnace[:14, 176:190], furnace[14:30, 176:200] = lit, base[14:30, 176:200]
    assert np.array_equal(pack[name], furnace)
    assert not pack.lost


def test_a_sheet_that_the_pack_can_fill_takes_nothing_from_the_base():
    pack = Pack("1.20.2", sprites_of("1.20.2", "gui/bars"))
    pack.over({"gui/bars": noise(2, 256, 256)}).to("1.16.5")
    assert not pack["gui/bars"][:, 182:].any()
    assert not pack.from_base


def test_the_bases_icon_does_not_show_through_the_packs():
    base, icon = noise(1, 32, 64), noise(2, 15, 15)
    icon[:, 8:] = 0
    pack = Pack("1.20.2", {f"{SPRITES}icon/accessibility": icon})
    sheet = pack.over({"gui/accessibility": base}).to("1.16.5")["gui/accessibility"]
    assert np.array_equal(sheet[2:17, 2:10], icon[:, :8])
    assert (sheet[2:17, 10:17] == base[2, 2]).all()


def test_the_base_keeps_its_layout_when_a_later_step_rearranges_the_sheet():
    base, box = noise(1, 32, 64), noise(2, 20, 20)
    pack = Pack("1.20.2", {f"{SPRITES}widget/checkbox": box})
    sheet = pack.over({"gui/checkbox": base}).to("1.15.2")["gui/checkbox"]
    assert sheet.shape == base.shape
    assert np.array_equal(sheet[:40, :20], np.vstack([box, base[20:40, :20]]))
    assert pack.from_base == ["gui/checkbox"]


def test_the_base_fills_a_sprite_that_a_later_step_joins_into_a_sheet():
    base, icon = noise(1, 256, 256), noise(2, 16, 16)
    pack = Pack("1.21.4", {f"{SPRITES}container/slot/saddle": icon})
    pack.over({"gui/container/horse": base.copy()}).to("1.16.5")
    base[221:237, 19:35] = icon
    assert np.array_equal(pack["gui/container/horse"], base)
    assert not pack.lost


def test_the_base_is_found_under_the_targets_name():
    base, side = noise(1, 64, 32), noise(2, 24, 26)
    pack = Pack("26.2", {"gui/signs/oak": side}).over({"entity/sign": base}).to("26.1")
    assert "the base lacks the sheet too" in pack.lost["gui/signs/oak"]
    pack = Pack("26.2", {"gui/signs/oak": side}).over({"entity/sign": base}).to("1.13")
    assert np.array_equal(pack["entity/signs/oak"][:, 26:], base[:, 26:])
    assert not pack.lost


def test_going_up_the_base_fills_regions_that_any_release_added():
    base, icons = noise(1, 128, 128), noise(2, 32, 32)
    icons[16:] = icons[8:, 24:] = 0
    pack = Pack("1.8.9", {"map/map_icons": icons}).over({"map/map_icons": base}).to("1.20.2")
    expected = np.zeros_like(base)
    expected[:16], expected[16:24, :16] = base[:16], base[16:24, :16]
    expected[:8, :56] = np.hstack([icons[:8], icons[8:16, :24]])
    assert np.array_equal(pack["map/map_icons"], expected)
    assert not pack.lost


def test_the_base_gives_no_sprite_that_the_target_has_itself():
    base, sheet, name = noise(1, 256, 256), noise(2, 256, 256), "gui/container/inventory"
    sheet[166:198, 141:] = 0
    pack = Pack("1.8.9", {name: sheet}).over({name: base}).to("1.16.5")
    assert np.array_equal(pack[name][166:190, 141:189], base[166:190, 141:189])
    assert pack.from_base == [name]
    assert "mob_effect/speed" in pack
    assert "mob_effect/luck" not in pack


def test_an_old_particle_sheet_lacks_the_conduits_particle():
    sheet = noise(1, 128, 128)
    sheet[104:112] = 0
    base = noise(2, 256, 256)
    pack = Pack("1.12.2", {"particle/particles": sheet}).over({"particle/particles": base})
    assert np.array_equal(pack.to("1.13")["particle/particles"][104:112, :8], base[104:112, :8])


def test_the_compact_frame_is_not_taken_for_the_icons_of_effects():
    name = "gui/container/inventory"
    icons = sprites_of("1.14", name)
    del icons["mob_effect/speed"]
    textures = icons | {name: noise(2, 256, 256)}
    assert not Pack("1.17", textures).to("1.13").lost
    assert "lacks mob_effect/speed;" in Pack("1.18", textures).to("1.13").lost[name]


def test_the_seventh_creative_tab_is_not_needed_before_there_was_one():
    name = "gui/container/creative_inventory/tabs"
    sprites = {key: each for key, each in sprites_of("1.20.2", name).items() if key[-1] != "6"}
    assert Pack("1.20.2", sprites).to("1.19.3").lost
    pack = Pack("1.20.2", sprites).to("1.19.2")
    assert name in pack
    assert not pack.lost


def test_holes_in_a_sheet_that_the_target_lacks_are_no_loss():
    textures = {f"{SPRITES}widget/tab": noise(1, 130, 24)}
    assert Pack("1.20.2", textures).to("1.19.4").lost
    assert not Pack("1.20.2", textures).to("1.19.2").lost


def test_a_slider_is_a_loss_only_if_it_differs_from_the_buttons():
    textures = {"gui/widgets": noise(1, 256, 256)}
    pack = Pack("1.19.3", textures).to("1.20.2")
    pack.textures["minecraft:gui/sprites/icon/language"] = Texture(noise(2, 15, 15).copy)
    assert not pack.to("1.19.3").lost
    pack = Pack("1.19.4", textures | {"gui/slider": noise(3, 256, 256)}).to("1.19.3")
    assert list(pack.lost) == ["gui/slider"]


def test_a_base_is_not_suggested_for_a_sheet_that_the_target_replaces():
    name = f"{SPRITES}widget/slider"
    pack = Pack("1.20.2", {name: noise(1, 200, 20)}).to("1.16.5")
    assert pack.lost == {name: "it belongs in gui/slider.png, which 1.16.5 does not have"}


def test_a_thin_strip_of_many_frames_does_not_make_a_huge_sprite():
    metadata = {"gui/widgets": {"animation": {}}}
    pack = Pack("1.19.3", {"gui/widgets": noise(1, 1, 8000)}, metadata).to("1.19.4")
    assert "would not fit" in pack.lost["gui/widgets"]


BUTTON = f"{TEXTURES}{SPRITES}widget/button.png"
BUTTON_PACK = declared(34) | {BUTTON: noise(1, 200, 20)}
WIDGETS = f"{TEXTURES}gui/widgets.png"
BASE_FILES = {WIDGETS: noise(2, 256, 256), f"{TEXTURES}block/stone.png": noise(3)}


def test_convert_takes_only_the_sheet_from_a_jar_and_says_so(tmp_path):
    lower = write_pack(tmp_path / "lower", declared(6) | {WIDGETS: noise(4, 256, 256)})
    folder = write_pack(tmp_path / "client", BASE_FILES | {"version.json": {"id": "1.16.4"}})
    jar = shutil.move(shutil.make_archive(folder, "zip", folder), tmp_path / "client.jar")
    source, target = write_pack(tmp_path / "source", BUTTON_PACK), tmp_path / "target"
    options = {"source": source, "target": target, "minecraft": "1.16.5", "base": [lower, jar]}
    report, lines = command.run(options)
    assert files_in(target).keys() == {"pack.mcmeta", WIDGETS}
    assert np.array_equal(pixels_of(target / WIDGETS)[:66], BASE_FILES[WIDGETS][:66])
    assert report["from_base"] == [WIDGETS]
    assert report["written"][WIDGETS] == BUTTON
    assert f"  {WIDGETS}" in lines


@pytest.mark.parametrize(
    ("files", "version"),
    [
        ({"version.json": {"id": "1.17.1"}}, "1.17.1"),
        (declared(15), "1.20.1"),
        (declared(4) | {f"{TEXTURES}particle/particles.png": noise(1)}, "1.13.2"),
    ],
)
def test_convert_refuses_a_base_of_another_version(tmp_path, files, version):
    base = write_pack(tmp_path / "base", BASE_FILES | files)
    with pytest.raises(errors.UnsupportedError, match=f"base: .* from Minecraft {version},"):
        convert(tmp_path, BUTTON_PACK, minecraft="1.14.4", base=[base], lossy=True)
    assert not (tmp_path / "target").exists()


def test_convert_refuses_a_base_that_can_fill_nothing(tmp_path):
    base = write_pack(tmp_path / "base", declared(34))
    with pytest.raises(errors.NotFoundError, match="it has no textures"):
        convert(tmp_path, BUTTON_PACK, base=[base])
    with pytest.raises(ValueError, match="this pack is for Bedrock"):
        convert(tmp_path, BUTTON_PACK, name="other", to="bedrock", base=[base])


def test_convert_never_replaces_its_base(tmp_path):
    base = write_pack(tmp_path / "target", declared(6) | BASE_FILES)
    before = files_in(base)
    with pytest.raises(errors.RefusedError, match="must lie apart"):
        convert(tmp_path, BUTTON_PACK, minecraft="1.16.5", base=[base], force=True)
    assert files_in(base) == before


def test_convert_names_a_damaged_sheet_of_the_base(tmp_path):
    base = write_pack(tmp_path / "base", declared(6) | {WIDGETS: b"no picture"})
    with pytest.raises(errors.CratonError, match=r"base.*widgets\.png"):
        convert(tmp_path, BUTTON_PACK, minecraft="1.16.5", base=[base], lossy=True)


def converted(folder, pack_format, name, pixels):
    files = {"pack.mcmeta": {"pack": {"pack_format": pack_format}}, f"{TEXTURES}{name}.png": pixels}
    result = convert(folder, files)
    assert not result.report["lost"]
    assert not (result.folder / f"{TEXTURES}{name}.png").exists()
    return result


def test_convert_divides_a_double_chest_from_before_1_15(tmp_path):
    double = noise(1, 128, 64)
    result = converted(tmp_path, 4, "entity/chest/normal_double", double)
    for side, left in (("right", 14), ("left", 29)):
        half = pixels_of(result.folder / f"{TEXTURES}entity/chest/normal_{side}.png")
        assert np.array_equal(half[:14, 29:44], double[13::-1, left : left + 15])


def test_convert_cuts_up_the_widgets_from_before_1_20_2(tmp_path):
    sheet = noise(1, 256, 256)
    result = converted(tmp_path, 15, "gui/widgets", sheet)
    button = f"{TEXTURES}{SPRITES}widget/button.png"
    assert np.array_equal(pixels_of(result.folder / button), sheet[66:86, :200])
    assert result.json(f"{button}.mcmeta")["gui"]["scaling"]["type"] == "nine_slice"
    assert result.report["written"][button] == f"{TEXTURES}gui/widgets.png"
