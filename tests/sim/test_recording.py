import os
import random
import shutil
import signal
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest

import craton
from support import alpha, contents
from support.packs import RED, cube_block, write_pack
from support.playing import GROUND, name_at, standing
from support.recordings import HEADER_SIZE, joined, split


def snapshot(game):
    player = game.player
    x, _, z = np.floor(player.position).astype(int)
    ids = game.world.blocks[x - 30 : x + 30, :, z - 30 : z + 30]
    kinds, places = np.unique(ids, return_inverse=True)
    names = np.array([zlib.crc32(str(game.world.states[kind]).encode()) for kind in kinds])
    return (
        (player.position, player.velocity, player.yaw, player.pitch, player.mode),
        (player.hotbar, player.slot, player.health, player.air, game.world.time),
        zlib.crc32(names[places].tobytes()),
    )


def play(game, turns, blocks=("water", "lava", "sand", "oak_door", "stone")):
    dice = random.Random(1)
    for _ in range(turns):
        game.player.yaw, game.player.pitch = dice.uniform(-60, 60), dice.uniform(10, 50)
        buttons = {
            name: dice.random() < 0.4 for name in ("jump", "sprint", "attack", "use", "pick")
        }
        game.step(12, 1, dice.uniform(-1, 1), give=dice.choice(blocks), respawn=True, **buttons)


@pytest.fixture(scope="module")
def short(tmp_path_factory):
    path = tmp_path_factory.mktemp("short") / "game.rec"
    with craton.World.create(generator="flat") as world:
        world.place_block(3, GROUND, 3, "water")
        play(standing(world, record=path), 3)
    return path.read_bytes()


def test_a_game_replays_without_its_world_and_writes_nothing(tmp_path):
    folder, path = tmp_path / "world", tmp_path / "game.rec"
    with craton.World.create(folder, seed=4, settings={"terrain": {"sea_level": 60}}) as world:
        play(craton.Game(world, distance=1), 5)
    with craton.World.open(folder, "r+", threads=1) as world:
        game = craton.Game(world, distance=1, record=path)
        play(game, 15)
        x, y, z = start = game.player.position
        game.player.position, game.player.mode, game.player.held = (x + 300, y, z), "fly", "glass"
        game.step(10, slot=3)
        game.player.position, game.player.health, world.time = start, 7, 5000
        world.place_block(int(x) + 2, int(y) + 6, int(z), "gravel")
        game.step(5, toggle_flight=True)
        play(game, 5)
        game.player.yaw = 77
        expected = snapshot(game)
    shutil.rmtree(folder)
    before = contents(tmp_path)
    assert snapshot(craton.Game.replay(path, distance=2, threads=3)) == expected
    assert contents(tmp_path) == before


def test_land_that_the_seed_gives_is_not_carried(tmp_path):
    with craton.World.create(seed=1) as world:
        craton.Game(world, distance=1, record=tmp_path / "game.rec").step(60, forward=1)
    kinds = b"".join(kind for kind, _ in split((tmp_path / "game.rec").read_bytes()))
    assert kinds == b"WS" + (b"T" * 15 + b"K") * 4 + b"S"


def test_a_replay_can_stop_early_and_be_played_on(short, tmp_path):
    (tmp_path / "game.rec").write_bytes(short)
    game = craton.Game.replay(tmp_path / "game.rec", ticks=2, distance=1)
    assert (game.world.time, game.player.position) == (2, (0.5, GROUND, 0.5))
    game.step(20)
    assert name_at(game.world, 4, GROUND, 3) == "water"


@pytest.mark.parametrize("mode", ["r", "r+"])
def test_an_alpha_worlds_edges_and_refusals_replay(tmp_path, mode):
    alpha.write_chunk(tmp_path / "world", 0, 0, alpha.stone_ground())
    with craton.World.open(tmp_path / "world", mode, id_table="mccpp") as world:
        game = standing(world, 8.5, record=tmp_path / "game.rec")
        game.player.mode, game.player.pitch = "walk", 40
        game.step(60)
        if mode == "r+":
            with pytest.raises(craton.RefusedError):
                game.step(use=True, give="cherry_planks")
        play(game, 25 if mode == "r" else 6, ["water", "sand"])
        expected = snapshot(game)
    assert snapshot(craton.Game.replay(tmp_path / "game.rec", distance=1)) == expected


def test_blocks_go_by_name_and_a_missing_pack_is_named(tmp_path):
    mine, other, path = tmp_path / "mine", tmp_path / "other", tmp_path / "game.rec"
    write_pack(mine, cube_block("ruby", RED, "{falls: true}"))
    write_pack(other, cube_block("amber", RED))  # sorts first, and so takes the ruby's id
    with craton.World.create(generator="flat", packs=[mine]) as world:
        ruby = world.states[len(world.states) - 1].name
        world.place_block(2, 68, 2, ruby)
        game = standing(world, record=path)
        play(game, 4, [ruby])
        expected = snapshot(game)
    assert snapshot(craton.Game.replay(path, distance=1)) == expected
    assert snapshot(craton.Game.replay(path, distance=1, packs=[other, mine])) == expected
    shutil.rmtree(mine)
    with (
        pytest.warns(craton.PackWarning, match="mine.*missing"),
        pytest.raises(craton.DamagedError, match="tick 3: the replay diverged"),
    ):
        craton.Game.replay(path, distance=1)


def test_the_first_tick_that_diverges_is_named(short, tmp_path):
    records = split(short)
    at = [i for i, (kind, _) in enumerate(records) if kind == b"T"][20]
    payload = records[at][1]
    records[at] = b"T", payload[:6] + struct.pack(">d", -1) + payload[14:]  # walks backwards
    (tmp_path / "game.rec").write_bytes(joined(records))
    with pytest.raises(craton.DamagedError, match=r"game\.rec: tick 21: the replay diverged"):
        craton.Game.replay(tmp_path / "game.rec", distance=1)


def test_a_killed_game_replays_as_far_as_it_got(tmp_path):
    path = tmp_path / "game.rec"
    script = f"""import craton, os
game = craton.Game(craton.World.create(generator="flat"), 1, record={str(path)!r})
game.step(40, forward=1)
print(game.player.position, flush=True)
os.kill(os.getpid(), {int(signal.SIGKILL)})"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert str(craton.Game.replay(path, distance=1).player.position) == result.stdout.strip()
    os.truncate(path, path.stat().st_size - 3)
    assert craton.Game.replay(path, distance=1).world.time == 39


def test_any_cut_or_changed_byte_is_an_error_that_names_the_file(short, tmp_path):
    path = tmp_path / "game.rec"
    for at in [*range(HEADER_SIZE + 6), *range(HEADER_SIZE, len(short), 41), len(short) - 1]:
        for data in (short[:at], short[:at] + bytes([short[at] ^ 0x10]) + short[at + 1 :]):
            path.write_bytes(data)
            with pytest.raises((craton.DamagedError, craton.UnsupportedError), match=r"game\.rec"):
                craton.Game.replay(path)


def test_nonsense_under_sound_checksums_never_crashes(short, tmp_path):
    dice, path, messages = random.Random(2), tmp_path / "game.rec", []
    for kind in [b"W", b"S", b"C", b"T"] * 4:
        records = split(short)
        at = dice.choice([i for i, record in enumerate(records) if record[0] == kind])
        payload = bytearray(records[at][1] if kind == b"T" else zlib.decompress(records[at][1]))
        for _ in range(3):
            payload[dice.randrange(min(len(payload), 1200))] = dice.choice([0, 1, 127, 255])
        records[at] = kind, bytes(payload) if kind == b"T" else zlib.compress(payload)
        path.write_bytes(joined(records))
        try:
            craton.Game.replay(path, distance=1, threads=1).world.close()
        except craton.CratonError as error:
            messages.append(str(error))
    assert len(messages) >= 8
    assert all(message.startswith(str(path)) for message in messages)


def test_recording_replaces_only_a_recording(flat, short, tmp_path):
    (tmp_path / "notes").write_text("precious")
    (tmp_path / "old").write_bytes(short)
    with pytest.raises(craton.RefusedError, match="notes: it is not a recording"):
        craton.Game(flat, record=tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "precious"
    with pytest.raises(craton.NotFoundError, match="nowhere"):
        craton.Game(flat, record=tmp_path / "nowhere" / "game.rec")
    game = standing(flat, record=tmp_path / "old")
    game.stop_recording()
    game.step(5)
    assert craton.Game.replay(tmp_path / "old", distance=1).world.time == 2


def under_other_rules(data):
    (kind, world), *rest = split(data)
    tags = craton.nbt.loads(zlib.decompress(world))
    tags["RulesVersion"] = np.int32(999)
    return joined([(kind, zlib.compress(craton.nbt.dumps(tags))), *rest])


def test_a_recording_of_other_rules_is_shown_from_its_keyframes(tmp_path):
    path = tmp_path / "game.rec"
    with craton.World.create(generator="flat") as world:
        game = standing(world, record=path)
        play(game, 6)
        world.set_block(1, GROUND + 9, 1, "gold_block")
        game.step(7, forward=1)
        halfway = world.time, game.player.position
        play(game, 6)
        expected = snapshot(game)
    # No input could give this result, so it can only come from the keyframes.
    records = split(under_other_rules(path.read_bytes()))
    idle = [(kind, bytes(7) if kind == b"T" else payload) for kind, payload in records]
    path.write_bytes(joined(idle))
    with pytest.warns(craton.PackWarning, match="another release's rules"):
        assert snapshot(craton.Game.replay(path, distance=1)) == expected
    with pytest.warns(craton.PackWarning):
        assert craton.Game.replay(path, ticks=halfway[0]).player.position == halfway[1]


@pytest.mark.filterwarnings("ignore::craton.PackWarning")
def test_a_recording_of_other_rules_never_passes_as_a_test(short, pytester):
    (pytester.path / "test_old.rec").write_bytes(under_other_rules(short))
    (pytester.path / "test_new.rec").write_bytes(short)
    result = pytester.runpytest_inprocess("-p", "no:cacheprovider")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*test_old.rec*cannot be checked; record it again*"])
