import numpy as np
import pytest
from PIL import Image

import craton
from support import run_game
from support.packs import BLUE, GREEN, RED, write_pack
from support.pictures import MIDNIGHT, NOON, counts, look
from support.playing import survivor

CAMERA = (0.5, 65.4, 0.5, 0, 0)
AHEAD = (0.5, 65, 1.5)
TEXTURES = "assets/minecraft/textures"


def game_in(packs=()):
    world = craton.World.create(generator="flat", packs=packs, rules={"simulation_distance": 2})
    game = craton.Game(world, distance=1)
    game.player.position = (0.5, 65, -8)
    return world, game


def plain(world, camera=CAMERA, time=NOON):
    return look(world, camera, time, shadows=False, clouds=False)


def changed(before, after):
    return np.abs(after - before).max(axis=2) > 12


def pixels_of_item(item, packs=(), time=NOON, count=1):
    world, game = game_in(packs)
    camera = (0.5, 65.8, 0.8, 0, 35)
    before = plain(world, camera, time)
    game.spawn("item", *AHEAD, item=item, count=count)
    after = plain(world, camera, time)
    return after[changed(before, after)]


def channel_of(pixels):
    assert len(pixels) > 10
    return np.median(pixels, axis=0).argmax()


def test_a_dropped_item_appears_turns_and_goes():
    world, game = game_in()
    empty = plain(world)
    item = game.spawn("item", *AHEAD, item="redstone_block")
    first = plain(world)
    assert channel_of(first[changed(empty, first)]) == 0
    game.step(ticks=40)
    assert changed(first, plain(world)).sum() > 10
    game.player.position = item.position
    game.step(ticks=60)
    assert not item.exists
    assert np.array_equal(plain(world), empty)


def test_an_item_is_dark_at_night():
    by_day, at_night = (pixels_of_item("snow_block", time=time) for time in (NOON, MIDNIGHT))
    assert at_night.mean() < 0.6 * by_day.mean()


def test_an_item_casts_a_shadow():
    world, game = game_in()
    camera = (0.5, 66, 0.6, 0, 45)
    before = look(world, camera, 3000)
    game.spawn("item", *AHEAD, item="snow_block")
    assert (look(world, camera, 3000)[..., 1] < before[..., 1] - 20).sum() > 10


def test_water_covers_an_item_only_if_it_is_in_front():
    def colour(water_z):
        world, game = game_in()
        world.set_block(0, 65, water_z, "water")
        game.spawn("item", 0.5, 65, 2.5, item="redstone_block")
        return plain(world, (0.5, 65.2, 0.5, 0, 0))[32, 48]

    dry = colour(-5)
    assert np.array_equal(colour(3), dry)
    assert colour(1)[2] > dry[2] + 20


def test_items_of_a_kind_are_one_draw_call_and_those_behind_are_culled():
    world, game = game_in()
    plain(world)
    empty = counts(world)
    for i in range(40):
        game.spawn("item", i / 40, 65, 2.5, item="stone", count=64)
        game.spawn("item", i / 40, 65, -4, item="stone", count=64)
    look(world, CAMERA, NOON, size=(192, 128), shadows=False, clouds=False)
    assert counts(world).draw_calls == empty.draw_calls + 1
    assert counts(world).quads == empty.quads + 40 * 5 * 6


def test_lit_tnt_flashes_and_swells():
    world, game = game_in()
    camera = (0.5, 65.5, -1, 0, 0)
    empty = plain(world, camera)
    game.spawn("tnt", *AHEAD, fuse=80)
    pictures = [plain(world, camera)]
    for ticks in (10, 69):
        game.step(ticks=ticks)
        pictures.append(plain(world, camera))
    dull, flashing, swollen = pictures
    assert flashing[32, 48].min() > dull[32, 48].min() + 20
    assert changed(empty, swollen).sum() > 1.3 * changed(empty, dull).sum()


def test_cracks_spread_over_the_shape_of_the_mined_block():
    game = survivor()
    world = game.world
    camera = (0.5, 65.5, 0.5, 0, 0)
    empty = plain(world, camera)
    world.set_block(0, 65, 2, "quartz_slab")
    whole = plain(world, camera)
    game.player.pitch = 35
    cracks = []
    for _ in range(2):
        game.step(attack=True, ticks=250)
        cracks.append(changed(whole, plain(world, camera)))
    assert 0 < cracks[0].sum() < cracks[1].sum()
    assert not (cracks[1] & ~changed(empty, whole)).any()
    game.step()
    assert np.array_equal(plain(world, camera), whole)


def test_a_grey_plant_takes_its_blocks_tint():
    red, green, blue = np.median(pixels_of_item("fern"), axis=0)
    assert green > max(red, blue) + 10


@pytest.mark.parametrize(
    "files",
    [
        {f"{TEXTURES}/item/golden_apple.png": BLUE},
        {f"{TEXTURES}/items/apple_golden.png": BLUE},
        {f"{TEXTURES}/item/golden_apple.png": Image.new("RGBA", (600, 600), BLUE)},
        {
            "assets/minecraft/models/item/golden_apple.json": {
                "parent": "block/cube_all",
                "textures": {"all": "test:item/blue"},
            },
            "assets/test/textures/item/blue.png": BLUE,
        },
        {
            "assets/minecraft/models/item/golden_apple.json": {
                "parent": "item/generated",
                "textures": {"layer0": "item/red", "layer1": "item/blue"},
            },
            f"{TEXTURES}/item/red.png": RED,
            f"{TEXTURES}/item/blue.png": BLUE,
        },
    ],
    ids=["texture", "old name", "large", "3D model", "layers"],
)
def test_a_pack_replaces_an_item(tmp_path, files):
    assert channel_of(pixels_of_item("golden_apple", [write_pack(tmp_path, files)])) == 2


def test_a_broken_item_texture_gives_way_to_the_built_in_one(tmp_path):
    pack = write_pack(tmp_path, {f"{TEXTURES}/item/apple.png": b"not a picture"})
    with pytest.warns(craton.PackWarning, match="apple.png"):
        assert channel_of(pixels_of_item("apple", [pack])) == 0


def test_an_items_texture_is_animated(tmp_path):
    frames = np.concatenate([np.full((16, 16, 4), colour) for colour in (BLUE, RED)])
    files = {
        f"{TEXTURES}/item/apple.png": frames,
        f"{TEXTURES}/item/apple.png.mcmeta": {"animation": {"frametime": 10}},
    }
    pack = write_pack(tmp_path, files)
    assert [channel_of(pixels_of_item("apple", [pack], time)) for time in (0, 30)] == [2, 0]


def test_an_item_keeps_its_texture_while_the_atlas_grows(tmp_path):
    files = {
        f"{TEXTURES}/item/apple.png": RED,
        f"{TEXTURES}/item/bread.png": Image.new("RGBA", (256, 256), GREEN),
    }
    world, game = game_in([write_pack(tmp_path, files)])
    game.spawn("item", *AHEAD, item="apple")
    before = plain(world)
    game.spawn("item", 0.5, 65, 0, item="bread")
    assert not changed(before, plain(world)).any()


@pytest.mark.integration
def test_the_screenshot_of_a_replay_shows_its_items(tmp_path):
    world = craton.World.create(generator="flat")
    game = craton.Game(world, distance=1, record=tmp_path / "a.rec")
    game.spawn("item", 0.5, 65, 5.5, item="redstone_block")
    game.step(ticks=2)
    game.stop_recording()
    view = ["--camera", "0.5,65.2,4.5,0,0", "--size", "96x64", "--distance", "2"]
    result = run_game("--replay", "a.rec", "--screenshot", "a.png", *view, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert np.asarray(Image.open(tmp_path / "a.png"))[32, 48].argmax() == 0
