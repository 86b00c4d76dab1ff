"""The game's sound, as OpenAL's wave device records it."""

import itertools
import os
import re
import shutil
import subprocess
import sys
import threading

import numpy as np
import pytest
import yaml

from support import NATIVE, REPOSITORY, without_sanitizer

RATE = 44100
STEP, LAND, BREAK, PLACE, USE, SPLASH, SWIM, HURT, FIZZ, CLICK = range(10)
SOUNDS = NATIVE / "assets" / "sounds"
EVENTS = re.findall(r"CR_EVENT_(\w+),", (REPOSITORY / "csrc/include/craton/game.h").read_text())
SCORES = sorted((REPOSITORY / "assets" / "sounds" / "music").glob("*.yml"))
MATERIALS = yaml.safe_load((REPOSITORY / "data" / "sounds.yml").read_text())


def drive(*commands, program=NATIVE / "sound_driver", **environment):
    result = subprocess.run(
        [program, *commands],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 0, result.stderr
    return result


def read_wave(path, channels=2):
    data = path.read_bytes()
    return np.frombuffer(data[data.index(b"data") + 8 :], "<f4").reshape(-1, channels)


@pytest.fixture
def record(tmp_path):
    """Gives frames of left and right, and what the player was told. The device's own limiter is
    off and its samples are floats, so an overflow would show."""

    def run(*commands, built_in_music=False, channels=2):
        program = NATIVE / "sound_driver"
        if not built_in_music:
            program = shutil.copy(program, tmp_path)
            shutil.copytree(SOUNDS, tmp_path / "assets/sounds", ignore=lambda *_: ["music"])
            (tmp_path / "assets/data").symlink_to(NATIVE / "assets/data")
        (tmp_path / "al.conf").write_text(
            f"[general]\nfrequency={RATE}\nsample-type=float32\n"
            f"channels={'mono' if channels == 1 else 'stereo'}\n"
            f"output-limiter=false\n[wave]\nfile={tmp_path / 'out.wav'}\n"
        )
        settings = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "al.conf")}
        told = drive(*commands, program=program, **settings).stderr.splitlines()
        return read_wave(tmp_path / "out.wav", channels), told

    return run


def write_tone(path, hertz, seconds, rate=RATE, strengths=(0.5, 0.5)):
    wave = np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["oggenc", "-Q", "-r", f"-C{len(strengths)}", f"-R{rate}", "-o", path, "-"],
        input=(np.outer(wave, strengths) * 32767).astype("<i2").tobytes(),
        env=without_sanitizer(),
        check=True,
    )


def decode(path, channels):
    raw = subprocess.check_output(["oggdec", "-QRo", "-", path], env=without_sanitizer())
    return np.frombuffer(raw, "<i2").reshape(-1, channels) / 32768


def rms(samples, axis=None):
    return np.sqrt(np.mean(np.square(samples), axis=axis))


def bursts(frames, gap_seconds=0.1):
    """The stretches of sound between silences."""
    loud = np.flatnonzero(np.abs(frames).max(axis=1) > 1e-3)
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > gap_seconds * RATE) + 1)
    return [frames[run[0] : run[-1]] for run in runs if len(run) > 100]


def spectrum(frames, rate=RATE):
    power = np.abs(np.fft.rfft(frames.mean(axis=1))) ** 2
    return np.fft.rfftfreq(len(frames), 1 / rate), power / power.sum()


def pitch(frames):
    hertz, power = spectrum(frames)
    return hertz[power.argmax()]


def test_built_in_music_starts_at_once_at_any_clock_value(record):
    frames, told = record("clock 0", "wait 0.8", built_in_music=True)
    (music,) = bursts(frames)
    assert told == []
    assert 0.003 < rms(music) < 0.1


def test_music_follows_the_volume_from_a_half(record, home):
    write_tone(home / "music/tone.ogg", 441, 20)
    mute = ["volumes 0 1", "wait 0.25"]
    steps = ["wait 0.5", *mute, "volumes 1 0", "wait 0.3", *mute, "volumes 0.2 1", "wait 0.3"]
    first, full, fifth = (np.median(np.abs(burst)) for burst in bursts(record(*steps)[0]))
    assert [first / full, fifth / full] == pytest.approx([0.5, 0.2], rel=0.08)


@pytest.mark.parametrize("channels", [1, 2])
def test_music_has_its_share_of_a_speaker_and_a_lone_one_plays_both_sides(record, home, channels):
    write_tone(home / "music/loud.ogg", 441, 5, strengths=(1, 1))
    frames, _ = record("volumes 1 0", "wait 0.5", channels=channels)
    assert np.abs(frames).max() == pytest.approx(0.45 * 2 / channels, abs=0.02)


def test_another_device_takes_over_from_one_that_is_lost(record, home, tmp_path):
    def unplug():
        with (tmp_path / "out.wav").open("rb") as device:
            device.read(10_000)
            (tmp_path / "out.wav").unlink()

    write_tone(home / "music/tone.ogg", 441, 20)
    os.mkfifo(tmp_path / "out.wav")
    threading.Thread(target=unplug, daemon=True).start()
    frames, _ = record("volumes 0.2 0", "wait 2.5")
    assert np.abs(frames).max() == pytest.approx(0.5 * 0.2 * 0.45, rel=0.15)


def test_music_goes_on_through_a_frame_that_is_longer_than_its_queue(record, home):
    write_tone(home / "music/tone.ogg", 441, 1.9, rate=96000)
    (tone,) = bursts(record("wait 0.05", "stall 2.4")[0], gap_seconds=0.002)
    assert len(tone) / RATE == pytest.approx(1.9, abs=0.01)


def test_a_crowd_of_effects_over_the_loudest_music_does_not_clip(record, home):
    write_tone(home / "music/loud.ogg", 441, 5, strengths=(1, 1))
    crowd = [f"play {sound} oak_log 1 0 0" for sound in [HURT, BREAK, LAND] * 20]
    frames, _ = record("volumes 1 1", "wait 0.2", *[*crowd, "wait 0.03"] * 10, "wait 0.2")
    assert 0.55 < np.abs(frames).max() < 1


def test_tracks_of_any_rate_and_channels_take_turns_and_bad_ones_are_named_once(record, home):
    music = home / "music"
    write_tone(music / "mono.OGG", 300, 0.15, rate=8000, strengths=[0.5])
    write_tone(music / "album/centre é.ogg", 900, 0.15, 48000, strengths=[0, 0.9, 0, 0, 0, 0])
    good = (music / "mono.OGG").read_bytes()
    bad = {"empty.ogg": b"", "cut.ogg": good[:-9], "bent.ogg": good[:200] + b"??" + good[202:]}
    for name, data in (bad | {"cover.jpg": b"not music"}).items():
        (music / name).write_bytes(data)
    write_tone(music / "hollow.ogg", 300, 0)
    frames, told = record("clock 100000", "wait 2")
    assert all(line.startswith(f"{music}/") for line in told)
    named = [line.split(": ")[0].removeprefix(f"{music}/") for line in told]
    assert set() < set(named) <= {*bad, "hollow.ogg"}  # those that the shuffle has reached
    assert len(named) == len(set(named))
    tracks = [track for track in bursts(frames, gap_seconds=0.002) if len(track) > RATE // 10]
    pitches = [round(pitch(track), -2) for track in tracks]
    assert set(pitches) == {300, 900}
    assert all(first != second for first, second in itertools.pairwise(pitches))
    assert all(np.allclose(*track.T, atol=0.002) for track in tracks)


def test_a_silence_follows_a_track(record, home):
    write_tone(home / "music/tone.ogg", 441, 0.1)
    frames, _ = record("clock 9", "wait 1")
    (tone,) = bursts(frames, gap_seconds=0.002)
    assert len(tone) < 0.11 * RATE


def test_the_playlist_is_fair_never_repeats_and_pauses_from_10_to_190_seconds(home):
    write_tone(home / "music/mine.ogg", 441, 0.1)
    lines = [line.split() for line in drive("playlist 2000").stdout.splitlines()]
    tracks, silences = [name for name, _ in lines], [float(seconds) for _, seconds in lines]
    assert set(tracks) == {"mine.ogg", *(f"{score.stem}.ogg" for score in SCORES)}
    assert min(map(tracks.count, set(tracks))) > 0.8 * len(tracks) / len(set(tracks))
    assert all(first != second for first, second in itertools.pairwise(tracks))
    assert (min(silences), max(silences)) == (10, 190)


def test_effects_have_a_side_a_distance_and_a_volume_far_from_the_origin(record):
    x = 29_000_000.25

    def click(east, south=0):
        return [f"play {CLICK} stone {x + east} 70 {south}", "wait 0.3"]

    steps = [f"eye {x} 70 0 0", *click(0.5), *click(-0.5), *click(12), *click(40)]
    steps += [f"eye {x} 70 0 90", *click(0, 0.5), "volumes 0 0.5", *click(0, 0.5)]
    east, west, far, south, softer = (
        np.abs(burst).max(axis=0) for burst in bursts(record(*steps)[0])
    )
    assert east[0] > 2 * east[1]  # facing south, east is to the left
    assert west == pytest.approx(east[::-1], abs=0.01)
    assert 0.1 < far[0] / east[0] < 0.3
    assert south == pytest.approx(east, abs=0.01)
    assert softer == pytest.approx(south / 2, abs=0.01)


def test_materials_and_variants_differ_and_water_muffles(record):
    steps = [f"play {STEP} minecraft:{block}" for block in ["red_wool", "sand", "sand"]]
    steps = [command for step in steps for command in [step, "wait 0.5"]]
    frames, _ = record(*steps, "eye 0 0 0 0 underwater", f"play {STEP} sand", "wait 0.3")
    wool, sand, again, sunk = bursts(frames)
    treble = [power[hertz > 2500].sum() for hertz, power in map(spectrum, (wool, sand, sunk))]
    assert treble[1] > 3 * max(treble[0], treble[2])
    assert abs(np.corrcoef(sand[:3000, 0], again[:3000, 0])[0, 1]) < 0.7


def event(kind, block="air", item="stick", east=0):
    return f"event {EVENTS.index(kind)} minecraft:{block} minecraft:{item} {east} 0 0"


def test_every_event_but_a_message_makes_a_sound():
    names = [name for name in EVENTS if name != "KINDS"]
    commands = [command for name in names for command in (event(name, "chest"), "voices")]
    counts = drive(*commands, ALSOFT_DRIVERS="null").stdout.split()
    assert [name for name, count in zip(names, counts, strict=True) if count != "1"] == ["MESSAGE"]


def test_only_a_block_with_a_lid_is_heard_to_open():
    blocks = ["barrel", "ender_chest", "red_shulker_box", "furnace", "crafting_table"]
    commands = [command for block in blocks for command in (event("OPEN", block), "voices")]
    assert drive(*commands, ALSOFT_DRIVERS="null").stdout.split() == ["1", "1", "1", "0", "0"]


def test_an_explosion_carries_far_and_an_advancement_is_heard_anywhere():
    cases = [("BREAK", 60), ("EXPLODE", 60), ("EXPLODE", 100), ("ADVANCEMENT", 1000)]
    commands = [command for kind, east in cases for command in (event(kind, east=east), "voices")]
    assert drive(*commands, ALSOFT_DRIVERS="null").stdout.split() == ["0", "1", "0", "1"]


def test_an_item_gives_its_sound_a_material_and_a_button_is_no_door(record):
    events = [event("CHEW", item="bread"), event("CHEW", item="milk_bucket")]
    events += [event("USE", "oak_button"), event("USE", "oak_door")]
    frames, _ = record(*(command for each in events for command in (each, "wait 0.5")))
    bread, milk, button, door = bursts(frames)
    crunch, gulp = (power[hertz > 1500].sum() for hertz, power in map(spectrum, (bread, milk)))
    assert crunch > 10 * gulp
    assert len(door) > 2 * len(button)


def test_a_blocks_name_gives_its_material():
    expected = {
        "minecraft:oak_stairs[facing=east,half=top]": "wood",
        "minecraft:oak_leaves": "leaves",
        "minecraft:grass_block": "grass",
        "minecraft:short_grass": "leaves",
        "minecraft:sandstone": "stone",
        "minecraft:iron_ore": "stone",
        "minecraft:iron_door": "metal",
        "minecraft:red_concrete_powder": "sand",
        "minecraft:blue_stained_glass_pane": "glass",
        "glass:maple_planks": "wood",
        "mod:thing": "stone",
    }
    assert drive("materials " + " ".join(expected)).stdout.split() == list(expected.values())


def test_the_game_is_silent_without_a_device(tmp_path):
    (tmp_path / "alsa.conf").write_text("")
    commands = ["volumes 1 1", "wait 0.02", f"play {CLICK}"]
    result = drive(*commands, ALSOFT_DRIVERS="alsa", ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf"))
    assert (result.stdout, result.stderr) == ("no device\n", "")


@pytest.mark.tooling
def test_every_sound_has_variants_that_start_and_end_in_silence():
    index = yaml.safe_load((SOUNDS / "effects.yml").read_text())
    gestures = set(map(".".join, itertools.product(MATERIALS, ["step", "hit", "break", "place"])))
    assert set(index) >= gestures | {"use", "splash", "swim", "hurt", "fizz", "click"}
    rest = decode(SOUNDS / "effects.ogg", 1)[:, 0]
    for name, entry in index.items():
        assert entry["takes"] >= 4 or name in (
            "click",
            "fuse",
            "ring",
            "advancement",
            "wake",
            "death",
        )
        for _ in range(entry["takes"]):
            take, _, rest = np.split(rest, [entry["frames"], entry["frames"] + entry["gap"]])
            assert 0.03 < np.abs(take).max() < 0.5, name
            assert max(np.abs(take[:32]).max(), np.abs(take[-32:]).max()) < 0.002, name
            assert abs(take.mean()) < 0.001, name
    assert len(rest) == 0


@pytest.mark.tooling
@pytest.mark.parametrize("score", SCORES, ids=lambda path: path.stem)
def test_a_piece_is_in_its_key_and_at_a_calm_level(score):
    rate = 24000
    frames = decode(SOUNDS / "music" / f"{score.stem}.ogg", 2)
    assert 100 < len(frames) / rate < 180
    assert np.abs(frames).max() < 0.95
    assert 0.08 < rms(frames) < 0.16
    assert np.abs(frames[-100:]).max() < 0.001
    hertz, power = spectrum(frames[: 1 << 21], rate)
    classes = np.rint(12 * np.log2(hertz[1:] / 440) + 9) % 12
    names = yaml.safe_load(score.read_text())["key"].split()
    key = [("C D EF G A B".index(n[0]) + n.count("#") - n.count("b")) % 12 for n in names]
    shares = np.bincount(classes.astype(int), power[1:])
    assert np.delete(shares, key).max() < 0.02  # overtones leave a little in every class


@pytest.mark.tooling
@pytest.mark.slow
def test_the_generator_gives_the_same_bytes_again(tmp_path):
    subprocess.run(
        [sys.executable, "-B", REPOSITORY / "tools/make_sounds.py", tmp_path], check=True
    )
    for built in SOUNDS.rglob("*.*"):
        assert (tmp_path / built.relative_to(SOUNDS)).read_bytes() == built.read_bytes()
