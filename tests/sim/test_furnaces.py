import pytest

import craton
from craton import Action, Slot
from support.inventory import (
    AHEAD,
    contents,
    fill,
    items,
    new_world,
    open_block,
    start,
    stored,
    use,
)

SMELT = 600  # the ticks that one item takes in a furnace
ORE_AND_COAL = {"Items": items(("raw_iron", 9), ("coal", 2))}
AFTER_ONE = {0: ("raw_iron", 8), 1: ("coal", 1), 2: ("iron_ingot", 1)}
FAR = (40, 65, -20)


@pytest.fixture
def game():
    with new_world() as world:
        yield start(world)


def load(world, tags=ORE_AND_COAL, block="furnace", at=AHEAD):
    world.set_block(*at, block)
    world.set_block_entity(*at, tags)


def is_lit(world, at=AHEAD):
    return "lit=true" in str(world.get_block(*at))


@pytest.mark.parametrize(("block", "ticks"), [("furnace", SMELT), ("blast_furnace", SMELT // 2)])
def test_one_coal_smelts_eight_with_nobody_looking(game, block, ticks):
    load(game.world, {"Items": items(("raw_iron", 9), ("coal", 1))}, block, FAR)
    game.step(ticks - 3)
    assert (stored(game.world, FAR), is_lit(game.world, FAR)) == ({0: ("raw_iron", 9)}, True)
    game.step(3)
    assert stored(game.world, FAR)[2] == ("iron_ingot", 1)
    game.step(9 * ticks)
    assert stored(game.world, FAR) == {0: ("raw_iron", 1), 2: ("iron_ingot", 8)}
    assert not is_lit(game.world, FAR)


@pytest.mark.parametrize(
    ("block", "before", "after"),
    [
        ("furnace", [("sand", 1), ("lava_bucket", 1)], {1: ("bucket", 1), 2: ("glass", 1)}),
        (
            "furnace",
            [("wet_sponge", 1), ("lava_bucket", 1)],
            {1: ("water_bucket", 1), 2: ("sponge", 1)},
        ),
        ("smoker", [("beef", 3), ("coal", 1)], {0: ("beef", 1), 2: ("cooked_beef", 2)}),
        ("smoker", [("sand", 1), ("coal", 1)], None),
        ("furnace", [("sand", 1), ("coal", 1), ("glass", 64)], None),
        ("furnace", [("sand", 1), ("coal", 1), ("stone", 1)], None),
        ("furnace", [("sand", 1), ("lava_bucket", 2)], None),
    ],
)
def test_fuel_burns_only_for_what_can_be_cooked(game, block, before, after):
    load(game.world, {"Items": items(*before)}, block)
    game.step(SMELT)
    assert stored(game.world) == (after or dict(enumerate(before)))


def test_the_menu_shows_progress_which_another_input_resets(game):
    open_block(game, "furnace")
    fill(game.player, {0: ("raw_iron", 2), 1: "coal", 2: "sand"})
    game.player.act(Action.quick_move(0))
    game.player.act(Action.quick_move(1))
    game.step(SMELT // 2)
    assert game.player.act(Action.click(Slot.INPUT, right=True))
    assert (game.player.menu.cooking, game.player.menu.fuel) == (0.5, 1501 / 1600)
    game.player.act(Action.swap(Slot.INPUT, 2))
    assert game.player.menu.cooking == 0
    game.step(SMELT)
    assert contents(game.player)[Slot.OUTPUT] == ("glass", 1)


def test_progress_falls_back_without_a_fire(game):
    load(game.world, {"Items": items(("sand", 1), ("stick", 1))})
    game.step(3 * 110)
    assert game.world.block_entity(*AHEAD)["CookTime"] == 80


@pytest.mark.parametrize("how", ["set_block_entity", "paste", "restore", "rollback"])
def test_a_furnace_that_is_put_back_as_it_was_starts_again(tmp_path, how):
    with new_world(tmp_path / "world") as world:
        game = start(world)
        load(world)
        game.step(30)
        world.save()
        tags, snapshot = world.block_entity(*AHEAD), game.snapshot()
        copy = world.copy(AHEAD)
        game.step(2 * SMELT)
        {
            "set_block_entity": lambda: world.set_block_entity(*AHEAD, tags),
            "paste": lambda: world.paste(copy, *AHEAD),
            "restore": lambda: game.restore(snapshot),
            "rollback": world.rollback,
        }[how]()
        game.step(SMELT)
        assert stored(world) == AFTER_ONE


def test_other_edits_leave_a_furnace_cooking(game):
    game.world.set_block(9, 66, 10, "chest")
    game.world.set_block_entity(9, 66, 10, ORE_AND_COAL)
    load(game.world)
    game.step(SMELT // 2)
    game.world.set_block(9, 66, 10, "air")
    game.world.set_block(*AHEAD, "furnace[facing=east]")
    game.step(SMELT // 2)
    assert (stored(game.world), is_lit(game.world)) == (AFTER_ONE, True)


def test_a_furnace_that_is_replaced_is_gone_unless_its_contents_are_kept(game):
    load(game.world)
    game.step(SMELT)
    game.world.replace(AHEAD, "furnace", "smoker", keep_properties=True)
    game.step(30)
    assert stored(game.world) == AFTER_ONE
    game.step(30)
    game.world.set_block(*AHEAD, "stone")
    game.world.set_block(*AHEAD, "smoker")
    game.step(30)
    assert (stored(game.world), is_lit(game.world)) == ({}, False)


def test_cooking_waits_while_the_player_is_away_or_the_world_is_closed(tmp_path):
    with new_world(tmp_path / "world") as world:
        game = start(world)
        load(world)
        game.step(SMELT // 3)
        game.player.position = (500, 65, 500)
        game.step(SMELT)
        game.player.position = (8.5, 65, 8.5)
        game.step(SMELT // 3)
    with craton.World.open(tmp_path / "world", mode="r+") as world:
        game = craton.Game(world, distance=1)
        game.step(SMELT // 3 - 3)
        assert 2 not in stored(world)
        game.step(3)
        assert stored(world) == AFTER_ONE


def test_a_furnace_cooks_with_no_player():
    with new_world() as world:
        load(world)
        world.tick(SMELT)
        assert stored(world) == AFTER_ONE
        world.tick(10**9)
        assert (stored(world), is_lit(world)) == ({2: ("iron_ingot", 9)}, False)


def test_nothing_cooks_without_the_rule():
    with new_world(interactions=False) as world:
        load(world)
        start(world).step(SMELT)
        assert stored(world) == {0: ("raw_iron", 9), 1: ("coal", 2)}


def test_cooking_replays(tmp_path):
    with new_world() as world:
        game = craton.Game(world, distance=1, record=tmp_path / "a.rec")
        load(world)
        use(game)
        game.step(SMELT)
        world.items()
        game.step(action=Action.quick_move(Slot.OUTPUT))
        game.step(SMELT)
        game.player.act(Action.quick_move(Slot.OUTPUT))
        game.step(SMELT)
        game.step(action=Action.quick_move(Slot.OUTPUT))
    assert craton.Game.replay(tmp_path / "a.rec").player.inventory.count("iron_ingot") == 3
