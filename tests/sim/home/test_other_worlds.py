"""Beds and buckets in the Nether and in the End."""

import pytest
from nbtlib import Compound, List, String

import craton
from support import layouts
from support.home import MIDNIGHT, aim, block_at, held, hold, kinds, messages, use, use_floor

FLOOR, AHEAD = (8, 15, 10), (8, 16, 10)


def survivor_in(folder, within, biome):
    section = layouts.section(0, [layouts.entry("stone")])
    above = layouts.section(1, [layouts.entry("air")])
    above["biomes"] = Compound({"palette": List([String(f"minecraft:{biome}")])})
    layouts.write_level(folder, "{DataVersion: 3955}")
    layouts.write_region(folder / within, {(0, 0): layouts.chunk(0, 0, [section, above])})
    world = craton.World.open(folder, "c")
    world.game_mode = "survival"
    world.rules["simulation_distance"] = 2
    game = craton.Game(world, distance=1)
    game.player.position = (8.5, 16, 8.5)
    game.step(2)
    return game


@pytest.mark.parametrize(
    ("within", "biome", "event", "water", "sponge"),
    [
        ("DIM-1", "crimson_forest", "fizz", "air", "sponge"),
        ("DIM1", "the_end", "pour", "water", "wet_sponge"),
        ("", "crimson_forest", "pour", "water", "wet_sponge"),
    ],
)
def test_water_boils_away_only_in_the_nether(tmp_path, within, biome, event, water, sponge):
    game = survivor_in(tmp_path, within, biome)
    hold(game, "wet_sponge")
    use_floor(game, (5, 15, 8))
    hold(game, "water_bucket")
    assert kinds(use_floor(game, FLOOR)) == [event]
    assert (block_at(game, AHEAD), block_at(game, (5, 16, 8))) == (water, sponge)
    assert held(game) == ("bucket", 1)


@pytest.mark.parametrize(
    ("within", "biome", "left"), [("DIM-1", "nether_wastes", "air"), ("DIM1", "the_end", "water")]
)
def test_mined_ice_leaves_no_water_in_the_nether(tmp_path, within, biome, left):
    game = survivor_in(tmp_path, within, biome)
    game.world.set_block(*AHEAD, "ice")
    aim(game.player, AHEAD, 0.5)
    game.step(50, attack=True)
    assert block_at(game, AHEAD) == left


def test_a_bed_under_no_sky_is_only_a_respawn_point(tmp_path):
    game = survivor_in(tmp_path, "DIM-1", "nether_wastes")
    game.world.place_block(*AHEAD, "red_bed", look="south")
    game.world.time = MIDNIGHT
    assert "no night" in messages(use(game, AHEAD, 0.5))[-1]
    assert (game.player.is_asleep, game.player.bed) == (False, (8, 16, 11))
