"""Going back to a snapshot, and stepping again, gives what happened the first time."""

import pickle
import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import craton
from craton import Input

BOX = np.s_[-24:40, 55:80, -24:40]
FIELDS = ("position", "velocity", "eye", "yaw", "pitch", "mode", "health", "air", "hotbar", "slot")
FIELDS += ("is_burning", "on_ground", "cause_of_death")


def state_of(game):
    world = game.world
    players = [[getattr(player, name) for name in FIELDS] for player in game.players]
    arrays = [world.blocks[BOX], world.sky_light[BOX], world.block_light[BOX]]
    return players, world.time, [array.tobytes() for array in arrays]


def play(game, seed, steps=25):
    """Gives the state after each few steps."""
    chance = random.Random(seed)
    states = []
    for step in range(steps):
        inputs = [
            Input(
                forward=chance.choice([0, 1]),
                jump=chance.random() < 0.3,
                attack=chance.random() < 0.3,
                use=chance.random() < 0.4,
                give=chance.choice([None, "sand", "water", "lava", "glowstone"]),
                turn=(chance.uniform(-40, 40), chance.uniform(-10, 20)),
                respawn=chance.random() < 0.1,
            )
            for _ in game.players
        ]
        game.step(chance.randrange(1, 20), inputs=inputs)
        if step % 8 == 0:
            states.append(state_of(game))
    return states


def burning_game(world):
    """One of two players is on fire, with water flowing and a button held."""
    game = craton.Game(world, distance=2)
    game.player.position = (8.5, 65, 8.5)
    game.add_player().position = (20.5, 65, 20.5)
    world.set_block(8, 65, 8, "lava")
    game.step(1)
    world.set_block(8, 65, 8, "air")
    world.place_block(-5, 65, -5, "water")
    game.step(19, attack=True, turn=(0, 45))
    assert game.player.is_burning
    return game


def new_world(path=None, **options):
    return craton.World.create(path, generator="flat", **options)


@pytest.mark.parametrize("seed", range(3))
def test_restoring_and_stepping_again_gives_the_same_states(seed):
    game = burning_game(new_world())
    snapshot, start = game.snapshot(), state_of(game)
    first = play(game, seed)
    assert first[-1] != start
    for _ in range(2):
        game.restore(snapshot)
        assert state_of(game) == start
        assert play(game, seed) == first


def test_the_fire_burns_for_just_as_long():
    game = burning_game(new_world())
    snapshot = game.snapshot()

    def healths():
        return [game.step(10) or game.player.health for _ in range(60)]

    first = healths()
    game.restore(snapshot)
    assert healths() == first
    assert min(first) < first[0]


def test_snapshots_can_be_restored_in_any_order():
    game = burning_game(new_world())
    taken = []
    for seed in range(4):
        taken.append((game.snapshot(), state_of(game)))
        play(game, seed, steps=8)
    for index in (1, 3, 0, 2, 2, 3):
        snapshot, state = taken[index]
        game.restore(snapshot)
        assert state_of(game) == state


@pytest.mark.parametrize("then", ["save", "unload", "rollback", "spill", "leave"])
def test_a_snapshot_outlasts_what_is_done_to_a_world_on_disk(tmp_path, then):
    world = new_world(tmp_path, cache_mb=1)
    world.set_block(0, 70, 0, "gold_block")
    world.save()
    world.set_block(900, 70, 0, "bricks")
    game = burning_game(world)  # whose first step sends that edit to the spill file
    snapshot, start = game.snapshot(), state_of(game)
    world.set_block(0, 70, 0, "air")
    world.set_block(-900, 70, 0, "bricks")
    play(game, 1, steps=8)
    if then == "spill":
        world.blocks[1000:1600, 70, 0:600] = "stone"
    elif then == "leave":
        game.player.position = (5000, 70, 0)
        game.step()
    else:
        getattr(world, then)()
    game.restore(snapshot)
    assert state_of(game) == start
    world.close()
    saved = craton.World.open(tmp_path)
    names = [saved.get_block(x, 70, 0).name for x in (0, 900, -900, 1200)]
    assert names == [f"minecraft:{name}" for name in ("gold_block", "bricks", "air", "air")]


def test_players_come_and_go_with_the_snapshot(flat):
    game = craton.Game(flat)
    alone = game.snapshot()
    other = game.add_player()
    other.health = 3
    together = game.snapshot()
    game.restore(alone)
    with pytest.raises(ValueError, match="no player 1"):
        _ = other.health
    game.restore(together)
    assert other.health == 3


@pytest.mark.parametrize("source_is_on_disk", [False, True])
@pytest.mark.parametrize("target_is_on_disk", [False, True])
def test_a_pickled_snapshot_plays_on_in_another_world(
    tmp_path, source_is_on_disk, target_is_on_disk
):
    source = new_world(tmp_path / "a" if source_is_on_disk else None)
    source.set_block(900, 70, 0, "bricks")
    source.unload()
    game = burning_game(source)
    snapshot, start = game.snapshot(), state_of(game)
    first = play(game, 2)
    source.set_block(900, 70, 0, "air")
    source.unload()
    data = pickle.dumps(snapshot)
    source.close()

    target = new_world(tmp_path / "b" if target_is_on_disk else None)
    target.blocks[-20:30, 66, 5] = "obsidian"
    target.set_block(-900, 70, 0, "bricks")
    target.unload()
    other = craton.Game(target, distance=2)
    copy = pickle.loads(data)
    for _ in range(2):
        other.restore(copy)
        assert state_of(other) == start
        assert target.blocks[-900:901:1800, 70, 0].tolist() == [0, target.states.id("bricks")]
        assert play(other, 2) == first


def test_a_pickle_holds_only_what_differs_from_the_generated_land(tmp_path):
    world = craton.World.create(tmp_path, seed=4)
    game = craton.Game(world, distance=6)
    game.step()
    world.unload()
    assert len(world.chunks()) > 100
    assert len(pickle.dumps(game.snapshot())) < 20_000


def test_a_death_and_its_cause_survive_pickling():
    game = craton.Game(new_world())
    game.player.position = (8.5, 120, 8.5)
    game.step(200)
    other = craton.Game(new_world())
    other.restore(game.snapshot())
    assert other.player.cause_of_death == "You fell too far."


def test_a_snapshot_of_a_copy_on_write_world_needs_the_same_files(tmp_path):
    for name in "ab":
        with new_world(tmp_path / name) as world:
            world.set_block(0, 70, 0, "gold_block")
    game = burning_game(craton.World.open(tmp_path / "a", "c"))
    snapshot = game.snapshot()
    other = craton.Game(craton.World.open(tmp_path / "a", "c"))
    other.world.set_block(0, 70, 0, "air")
    other.restore(snapshot)
    assert state_of(other) == state_of(game)
    for stranger in (craton.World.open(tmp_path / "b", "c"), new_world()):
        with pytest.raises(craton.RefusedError, match="the snapshot: it is of a world"):
            craton.Game(stranger).restore(snapshot)


def test_a_save_is_known_by_its_files_and_not_by_its_path(tmp_path):
    new_world(tmp_path / "a").close()
    (tmp_path / "link").symlink_to(tmp_path / "a")
    data = pickle.dumps(craton.Game(craton.World.open(tmp_path / "a", "c")).snapshot())
    craton.Game(craton.World.open(tmp_path / "link", "c")).restore(pickle.loads(data))
    with craton.World.open(tmp_path / "a", "r+") as world:
        world.set_block(3, 70, 3, "stone")
    with pytest.raises(craton.RefusedError, match="before it was last saved"):
        craton.Game(craton.World.open(tmp_path / "a", "c")).restore(pickle.loads(data))


def test_pickling_skips_damage_if_the_world_does(tmp_path):
    with new_world(tmp_path) as world:
        world.set_block(3000, 70, 3000, "stone")
    with (tmp_path / "region/r.5.5.mca").open("r+b") as region:
        region.seek(8212)
        region.write(b"x" * 40)
    with craton.World.open(tmp_path, "r+") as world, pytest.raises(craton.DamagedError):
        pickle.dumps(craton.Game(world, 1).snapshot())
    with craton.World.open(tmp_path, "r+", on_damage="skip") as world:
        game = craton.Game(world, 1)
        data = pickle.dumps(game.snapshot())
        world.set_block(0, 70, 0, "stone")
        game.restore(pickle.loads(data))
        assert world.get_block(0, 70, 0).name == "minecraft:air"


def test_block_entities_keep_their_old_form_through_a_pickle(tmp_path, samples):
    def stored_block_entities():
        levels = [craton.nbt.load(file)["Level"] for file in tmp_path.glob("*/*/c.*.dat")]
        return sorted(repr(entity) for level in levels for entity in level["TileEntities"])

    source = samples / "more-worlds/alpha"
    for file in source.rglob("*.dat"):
        copy = tmp_path / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    before = stored_block_entities()
    with craton.World.open(tmp_path, "r+") as world:
        game = craton.Game(world, 1)
        data = pickle.dumps(game.snapshot())
        world.replace(None, "chest", "air")
        world.save()
        assert stored_block_entities() != before
        game.restore(pickle.loads(data))
    assert stored_block_entities() == before


def test_running_the_world_again_after_a_restore_gives_the_same_flow(flat):
    game = craton.Game(flat, distance=1)
    flat.place_block(1007, 65, 1007, "water")
    snapshot = game.snapshot()
    for _ in range(2):
        flat.tick(300)
        assert flat.count_blocks()["minecraft:water"] == 113
        game.restore(snapshot)


def test_threads_can_pickle_one_snapshot_at_once():
    world = craton.World.create(seed=1)
    world.blocks[0:96, 100, 0:96] = "stone"
    snapshot = craton.Game(world).snapshot()
    with ThreadPoolExecutor(4) as pool:
        pickles = list(pool.map(pickle.dumps, [snapshot] * 4))
    for data in pickles:
        other = craton.World.create(seed=1)
        craton.Game(other).restore(pickle.loads(data))
        assert other.get_block(95, 100, 95).name == "minecraft:stone"


def test_a_world_with_other_land_refuses_a_snapshot():
    snapshot = craton.Game(craton.World.create(seed=1)).snapshot()
    for change in (dict(seed=2), dict(height=128), dict(generator="flat")):
        options = dict(seed=1) | change
        with pytest.raises(craton.RefusedError, match="another seed, generator or height"):
            craton.Game(craton.World.create(**options)).restore(snapshot)


def test_damaged_bytes_give_an_error_and_change_nothing():
    data = burning_game(new_world()).snapshot()._as_bytes()
    game = craton.Game(new_world())
    before = state_of(game)
    for size in range(0, len(data), 97):
        with pytest.raises(craton.DamagedError, match="the snapshot"):
            game.restore(craton.Snapshot(data[:size]))
    assert state_of(game) == before


def test_a_recording_refuses_to_go_back(tmp_path, flat):
    game = craton.Game(flat, record=tmp_path / "a.rec")
    snapshot = game.snapshot()
    game.step(10, forward=1)
    with pytest.raises(craton.RefusedError, match="stop recording first"):
        game.restore(snapshot)
    game.stop_recording()
    assert craton.Game.replay(tmp_path / "a.rec").player.position == game.player.position


def test_a_snapshot_of_a_closed_world_says_so(flat):
    snapshot = craton.Game(flat).snapshot()
    flat.close()
    with pytest.raises(craton.RefusedError, match="closed"):
        pickle.dumps(snapshot)
