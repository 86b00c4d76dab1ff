"""Mining in survival, and what blocks drop."""

from collections import Counter

import pytest

import craton
from support import alpha
from support.playing import GROUND, name_at, standing

AHEAD = (0, GROUND + 1, 2)  # at eye level
BELOW = (0, GROUND, 2)


def miner(tool=None, game_mode="survival"):
    game = standing(craton.World.create(generator="flat", game_mode=game_mode))
    if tool:
        game.player.inventory.add(tool)
    return game


def ticks_to_break(game, at=AHEAD, limit=400):
    before = name_at(game.world, *at)
    for tick in range(1, limit):
        game.step(attack=True)
        if name_at(game.world, *at) != before:
            return tick
    return None


def dropped(game):
    total = Counter()
    for entity in game.entities:
        total[entity.stack.item.removeprefix("minecraft:")] += entity.stack.count
    return total


def mine(block, tool=None, game_mode="survival"):
    game = miner(tool, game_mode)
    game.world.set_block(*BELOW, "stone")
    game.world.set_block(*AHEAD, block)
    return game, ticks_to_break(game, limit=500)


@pytest.mark.parametrize(
    ("block", "tool", "ticks", "drops"),
    [
        ("oak_log", None, 180, {"oak_log": 1}),
        ("stone", None, 450, {}),
        ("stone", "wooden_pickaxe", 69, {"cobblestone": 1}),
        ("oak_leaves", "shears", 1, {"oak_leaves": 1}),
        ("oak_slab[type=double]", "iron_axe", 30, {"oak_slab": 2}),
        ("bedrock", "diamond_pickaxe", None, {}),
    ],
)
def test_a_block_takes_its_time_and_drops_its_loot(block, tool, ticks, drops):
    game, taken = mine(block, tool)
    assert (taken, dropped(game)) == (ticks, drops)


def test_creative_breaks_at_once_and_drops_nothing():
    game, taken = mine("oak_log", game_mode="creative")
    assert (taken, dropped(game)) == (1, {})


def test_cracks_grow_with_strokes_and_then_the_block_breaks():
    game = miner()
    game.world.set_block(*AHEAD, "dirt")
    game.step(27, attack=True)
    assert game.player.mining == pytest.approx(0.6)
    assert [(event.kind, event.state.name) for event in game.events] == [
        ("hit", "minecraft:dirt")
    ] * 3
    game.step(18, attack=True)
    assert ([event.kind for event in game.events], game.player.mining) == (["hit", "break"], 0)


@pytest.mark.parametrize("interruption", [{}, {"attack": True, "slot": 2}, "look away"])
def test_an_interruption_starts_the_block_again(interruption):
    game = miner()
    game.world.set_block(*AHEAD, "dirt")
    game.step(40, attack=True)
    if interruption == "look away":
        game.step(attack=True, turn=(0, 60))
        game.player.pitch = 0
    else:
        game.step(**interruption)
    assert ticks_to_break(game) in (44, 45)


@pytest.mark.parametrize(("block", "gap"), [("dirt", 18 + 45), ("slime_block", 3)])
def test_the_next_block_follows_a_pause(block, gap):
    game = miner()
    game.world.blocks[0, GROUND + 1, 2:4] = block
    ticks_to_break(game)
    assert ticks_to_break(game, (0, GROUND + 1, 3)) == gap


def test_water_and_air_each_make_it_five_times_slower():
    game = miner("diamond_shovel")
    game.world.blocks[-1:2, GROUND : GROUND + 3, -1:2] = "water"
    game.world.set_block(*AHEAD, "dirt")
    game.step(2)
    assert ticks_to_break(game) == 30

    game = miner("diamond_shovel")
    game.world.blocks[0, GROUND : GROUND + 4, 2] = "dirt"
    game.step(jump=True)
    game.step(attack=True)
    assert game.player.mining == pytest.approx(8 / 0.5 / 30 / 5 / 3)


@pytest.mark.parametrize(
    ("block", "tool", "wear"),
    [
        ("dirt", "iron_pickaxe", 1),
        ("dirt", "iron_sword", 2),
        ("slime_block", "iron_pickaxe", 0),
        ("slime_block", "shears", 1),
        ("dirt", "iron_helmet", 0),
    ],
)
def test_tools_wear(block, tool, wear):
    game, _ = mine(block, tool)
    assert game.player.inventory[0].damage == wear


def test_a_tool_harvests_with_its_last_use_and_then_breaks():
    game = miner("golden_pickaxe")
    for _ in range(32):
        game.step()
        game.world.set_block(*AHEAD, "netherrack")
        ticks_to_break(game)
    assert "wear_out" in [event.kind for event in game.events]
    assert game.player.inventory.count("golden_pickaxe") == 0
    assert dropped(game)["netherrack"] + game.player.inventory.count("netherrack") == 32


def test_mining_is_tiring():
    game = miner()
    before = game.player.saturation
    for _ in range(801):
        game.world.set_block(*AHEAD, "slime_block")
        game.step(3, attack=True)
    assert game.player.saturation == before - 1


@pytest.mark.parametrize("pitch", [0, 30])
@pytest.mark.parametrize("block", ["oak_door", "sunflower"])
def test_a_tall_block_drops_once_whichever_half_is_hit(block, pitch):
    game = miner()
    game.world.place_block(*BELOW, block)
    game.player.pitch = pitch
    assert game.player.target.cell == (BELOW if pitch else AHEAD)
    ticks_to_break(game, BELOW)
    assert (dropped(game), name_at(game.world, *AHEAD)) == ({block: 1}, "air")


@pytest.mark.parametrize("facing", ["north", "south"])
def test_a_bed_drops_once_whichever_half_is_hit(facing):
    game = miner()
    game.world.place_block(0, GROUND, 3 if facing == "north" else 2, f"red_bed[facing={facing}]")
    game.player.pitch = 35
    ticks_to_break(game, (0, GROUND, 3))
    assert dropped(game) == {"red_bed": 1}


def test_an_iron_door_that_is_punched_drops_from_neither_half():
    game = miner()
    game.world.place_block(*BELOW, "iron_door")
    game.step(1500, attack=True)
    assert (dropped(game), name_at(game.world, *BELOW)) == ({}, "air")


@pytest.mark.parametrize(
    ("block", "height", "drops"),
    [("torch", 1, {"torch": 1}), ("iron_door", 1, {"iron_door": 1}), ("cactus", 3, {"cactus": 3})],
)
def test_what_loses_its_support_drops(block, height, drops):
    game = miner()
    game.world.blocks[0, GROUND : GROUND + 2, 2] = "sand"
    for y in range(height):
        game.world.place_block(0, GROUND + 2 + y, 2, block)
    ticks_to_break(game)
    assert dropped(game) == drops | {"sand": 1}


@pytest.mark.parametrize(("fluid", "drops"), [("water", {"poppy": 1}), ("lava", {})])
def test_water_washes_a_plant_away_and_lava_leaves_nothing(fluid, drops):
    game = miner()
    game.world.set_block(12, GROUND, 12, "poppy")
    game.world.place_block(11, GROUND, 12, fluid)
    for _ in range(200):
        game.step()
        if name_at(game.world, 12, GROUND, 12) == fluid:
            break
    assert (name_at(game.world, 12, GROUND, 12), dropped(game)) == (fluid, drops)


def test_ice_leaves_water_unless_it_hangs_in_the_air():
    game, _ = mine("ice")
    assert (name_at(game.world, *AHEAD), dropped(game)) == ("water", {})
    game = miner()
    game.world.set_block(*AHEAD, "ice")
    ticks_to_break(game)
    assert name_at(game.world, *AHEAD) == "air"


def with_container(block, game_mode="survival", **tags):
    game = miner("netherite_axe" if game_mode == "survival" else None, game_mode)
    game.world.set_block(*AHEAD, block)
    items = [{"Slot": craton.nbt.Byte(3), "id": "minecraft:diamond", "count": 5}]
    game.world.set_block_entity(*AHEAD, {"id": f"minecraft:{block}"} | (tags or {"Items": items}))
    return game


@pytest.mark.parametrize(
    ("block", "game_mode", "drops"),
    [
        ("chest", "survival", {"chest": 1, "diamond": 5}),
        ("hopper", "survival", {"diamond": 5}),
        ("chest", "creative", {"diamond": 5}),
        ("shulker_box", "survival", {"shulker_box": 1}),
        ("shulker_box", "creative", {"shulker_box": 1}),
    ],
)
def test_a_container_loses_none_of_its_contents(block, game_mode, drops):
    game = with_container(block, game_mode)
    ticks_to_break(game, limit=1000)
    assert dropped(game) == drops
    assert "minecraft:diamond" in str(list(game.world.entities()["nbt"]))


def test_a_chest_whose_loot_is_not_rolled_stays():
    game = with_container("chest", LootTable="minecraft:chests/simple_dungeon")
    game.step(40, attack=True)
    assert (name_at(game.world, *AHEAD), dropped(game)) == ("chest", {})
    assert "message" in [event.kind for event in game.events]
    assert game.player.inventory[0].damage == 0


def test_a_snapshot_in_mid_stroke_goes_on_alike():
    game = miner("iron_pickaxe")
    game.world.set_block(*AHEAD, "lapis_ore")
    game.step(20, attack=True)
    middle = game.snapshot()
    first = ticks_to_break(game), dropped(game)
    game.restore(middle)
    assert (ticks_to_break(game), dropped(game)) == first
    assert first[0] == 25


def test_what_is_blown_up_drops_once():
    game = miner()
    game.world.blocks[10:31, GROUND - 4 : GROUND, 10:31] = "bedrock"
    game.world.place_block(21, GROUND, 20, "oak_door")
    game.world.set_block(19, GROUND, 20, "netherrack")
    game.spawn("tnt", 20.5, GROUND, 20.5, fuse=1)
    game.step(4)
    assert dropped(game) == {"oak_door": 1, "netherrack": 1}


def test_a_recording_of_mining_replays_alike(tmp_path):
    with craton.World.create(generator="flat", game_mode="survival") as world:
        world.blocks[0, GROUND + 1, 2:5] = "melon"
        game = standing(world, record=tmp_path / "game.rec")
        game.step(310, attack=True)
        drops = dropped(game)
    assert drops["melon_slice"] >= 9
    assert dropped(craton.Game.replay(tmp_path / "game.rec", distance=1)) == drops


def test_where_nothing_can_be_dropped_the_miner_gets_it_or_the_block_stays(tmp_path):
    ids = alpha.stone_ground()
    ids[:, :GROUND] = 1
    alpha.write_chunk(tmp_path, 0, 0, ids)
    with craton.World.open(tmp_path, "r+", id_table="minecraft") as world:
        world.game_mode = "survival"
        game = standing(world)
        world.set_block(*AHEAD, "sand")
        assert (ticks_to_break(game), game.player.inventory.count("sand")) == (45, 1)
        game.player.inventory.add("stick", 64 * 36)
        world.set_block(*AHEAD, "dirt")
        game.step(90, attack=True)
        assert name_at(world, *AHEAD) == "dirt"
        assert any("no room" in (event.text or "") for event in game.events)


@pytest.mark.parametrize(
    ("game_mode", "above_torch", "drops"),
    [("survival", "air", {"sand": 3}), ("creative", "sand", {})],
)
def test_sand_that_falls_onto_a_torch_drops_in_survival(game_mode, above_torch, drops):
    game = miner(game_mode=game_mode)
    x, y, z = 5, GROUND, 5
    game.world.set_block(x, y, z, "torch")
    for height in (3, 4, 5):
        game.world.place_block(x, y + height, z, "sand")
    game.step(90)
    assert [name_at(game.world, x, y + up, z) for up in (0, 1)] == ["torch", above_torch]
    assert dropped(game) == drops
