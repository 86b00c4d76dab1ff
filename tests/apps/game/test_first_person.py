import numpy as np
import pytest

import craton
from support.packs import write_pack
from support.window import playing, x_server

pytestmark = pytest.mark.integration

MAGENTA = (255, 0, 255, 255)
RULES = {"simulation_distance": 2, "day_length": 0}


def is_magenta(picture):
    return np.minimum(picture[..., 0], picture[..., 2]) > picture[..., 1] + 100


def test_an_item_shows_in_its_slot_and_in_the_hand_and_lava_moves_on_a_stopped_clock(tmp_path):
    folder = tmp_path / "world"
    with craton.World.create(folder, generator="flat", game_mode="survival", rules=RULES) as world:
        world.set_block(0, 64, 2, "lava")
        game = craton.Game(world, distance=1)
        game.player.inventory.add("apple")
        game.step()
        world.save()
    pack = write_pack(tmp_path / "pack", {"assets/minecraft/textures/item/apple.png": MAGENTA})
    options = ["--pack", pack, "--time", "0", "--camera", "0.5,66.6,0.5,0,40"]
    hand, lava = np.s_[230:300, 340:], np.s_[160:175, 215:230]
    with x_server() as (_, display), playing(display, folder, folder, *options) as window:
        first = window.screenshot()
        assert is_magenta(first[hand]).mean() > 0.1
        icon = (first[300:, :240] == MAGENTA[:3]).all(axis=2)
        assert icon.sum() == icon.any(axis=0).sum() ** 2 > 100

        window.wait_for(lambda: (window.screenshot()[lava] != first[lava]).any())
        window.press("2")
        window.wait_for(lambda: not is_magenta(window.screenshot()[hand]).any())
        arm = window.screenshot()[hand]
        assert (arm[..., 0] > arm[..., 1] + 20).mean() > 0.05
