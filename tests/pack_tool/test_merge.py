import itertools
import json
import random
import re
import sys
import zipfile

import numpy as np
import pytest

import craton
from craton import packs
from craton._commands.pack import main
from support.checking import pack_for
from support.conversion import (
    BLOCKSTATES,
    MODELS,
    OLD_TEXTURES,
    TEXTURES,
    Converted,
    files_in,
    noise,
    world_under,
)
from support.packs import BLUE, GREEN, RED, cube_block, write_pack

pytestmark = pytest.mark.tooling

ASSETS = "assets/minecraft/"
STONE, LANGUAGE, SOUNDS = f"{TEXTURES}stone.png", f"{ASSETS}lang/en_us.json", f"{ASSETS}sounds.json"


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def declaring(low=34, high=None, overlays=(), **sections):
    section = {"pack_format": low, "description": f"For {low}"}
    section |= {"supported_formats": [low, high]} if high else {}
    entries = [{"directory": name, "formats": formats} for name, formats in overlays]
    sections |= {"overlays": {"entries": entries}} if entries else {}
    return {"pack.mcmeta": {"pack": section} | sections}


def write(folder, *stack):
    """The packs are named a, b, c and so on."""
    names = list("abcdef"[: len(stack)])
    for name, files in zip(names, stack, strict=True):
        write_pack(folder / name, declaring() | files)
    return names


def merge(folder, *stack, **options):
    names = write(folder, *stack)
    report = packs.merge(names, "out", **options)
    listed = {entry["file"] for entry in report["unused"]}
    written = {*report["written"].values(), *itertools.chain(*report["combined"].values())} - {None}
    assert listed | written == {f"{n}/{path}" for n in names for path in files_in(folder / n)}
    assert not listed & written
    assert report["written"].keys() == files_in(folder / "out").keys()
    return Converted(folder / "out", report)


def conflicts(result):
    return {(c["path"], c["key"]): (c["winner"], *c["losers"]) for c in result.report["conflicts"]}


def test_later_packs_win_and_equal_files_are_no_conflict(tmp_path):
    model = f"{MODELS}a.json"
    result = merge(
        tmp_path,
        {STONE: RED, f"{TEXTURES}dirt.png": RED, model: '{"a":1}', "notes.psd": "", ".hidden": ""},
        {STONE: GREEN, f"{TEXTURES}sand.png": GREEN, model: '{ "a": 1 }'},
        {STONE: BLUE, f"{TEXTURES}dirt.png": RED},
    )
    assert [tuple(result.texture(name)[0, 0]) for name in ("stone", "sand")] == [BLUE, GREEN]
    assert conflicts(result) == {(STONE, None): ("c", "b", "a")}
    assert result.unused[f"a/{TEXTURES}dirt.png"] == "a higher pack has the same file"
    assert result.json("pack.mcmeta") == declaring()["pack.mcmeta"]


def test_a_mcmeta_attaches_to_its_own_packs_texture_or_a_lower_one(tmp_path):
    animated = {"animation": {}}
    lower = {STONE: RED, f"{STONE}.mcmeta": animated, f"{TEXTURES}dirt.png": RED}
    result = merge(tmp_path, lower, {STONE: BLUE, f"{TEXTURES}dirt.png.mcmeta": animated})
    assert result.unused[f"a/{STONE}.mcmeta"] == "a higher pack overrides its texture"
    assert result.mcmeta("dirt") == animated


def test_atlases_append_their_sources(tmp_path):
    path, folder = (
        f"{ASSETS}atlases/blocks.json",
        {"type": "directory", "source": "x", "prefix": ""},
    )
    one, two = ({"type": "single", "resource": name, "sprite": "s"} for name in ("one", "two"))
    result = merge(tmp_path, {path: {"sources": [folder, one]}}, {path: {"sources": [two, folder]}})
    assert result.json(path) == {"sources": [one, two, folder]}
    assert conflicts(result) == {(path, "s"): ("b", "a")}


def test_a_higher_packs_font_providers_come_first(tmp_path):
    path = f"{ASSETS}font/default.json"
    low = {"type": "bitmap", "file": "low.png", "chars": ["\ue000\ue001\0"]}
    high = {"type": "bitmap", "file": "high.png", "chars": ["\ue001\ue002\0"]}
    space = {"type": "space", "advances": {" ": 4}}
    result = merge(
        tmp_path, {path: {"providers": [space, low]}}, {path: {"providers": [high, space]}}
    )
    assert result.json(path) == {"providers": [high, space, low]}
    assert conflicts(result) == {(path, "U+E001"): ("b", "a")}


def test_sound_events_append_unless_they_replace(tmp_path):
    result = merge(
        tmp_path,
        {SOUNDS: {"add": {"sounds": ["a"], "subtitle": "first"}, "swap": {"sounds": ["a"]}}},
        {SOUNDS: {"swap": {"sounds": ["b"], "replace": True}, "own": {"sounds": ["b"]}}},
        {SOUNDS: {"add": {"sounds": ["c"], "subtitle": "last"}, "swap": {"sounds": ["c"]}}},
    )
    assert result.json(SOUNDS) == {
        "add": {"sounds": ["a", "c"], "subtitle": "first"},
        "swap": {"sounds": ["b", "c"], "replace": True},
        "own": {"sounds": ["b"]},
    }
    assert conflicts(result) == {(SOUNDS, "swap"): ("b", "a"), (SOUNDS, "add/subtitle"): ("a", "c")}


def test_languages_combine_by_key_and_the_lowest_pack_defines_one(tmp_path):
    lower = declaring(language={"aa": {"name": "Low"}, "bb": {"name": "B"}})
    lower[LANGUAGE] = '\ufeff{"a": "low", "b": "\u77f3", "c": "same",} // as people save it'
    higher = declaring(language={"aa": {"name": "High"}}) | {LANGUAGE: {"a": "high", "c": "same"}}
    result = merge(tmp_path, lower, higher)
    assert result.json(LANGUAGE) == {"a": "high", "b": "\u77f3", "c": "same"}
    assert result.json("pack.mcmeta")["language"] == {"aa": {"name": "Low"}, "bb": {"name": "B"}}
    expected = {(LANGUAGE, "a"): ("b", "a"), ("pack.mcmeta", "language/aa"): ("a", "b")}
    assert conflicts(result) == expected


def test_old_packs_of_one_format_keep_it_and_combine_their_lang_files(tmp_path):
    path = f"{ASSETS}lang/en_US.lang"
    lower = {path: "\ufeffa=low\r\n#c=comment\r\nb=1=2\r\n", f"{OLD_TEXTURES}log_oak.png": RED}
    result = merge(tmp_path, declaring(1) | lower, declaring(1) | {path: "a=high"})
    assert (result.folder / path).read_text() == "a=high\nb=1=2\n"
    assert f"{OLD_TEXTURES}log_oak.png" in result.report["written"]
    assert result.report["formats"] == [1, 1]


@pytest.mark.parametrize("seed", range(12))
def test_each_state_is_drawn_by_the_highest_pack_that_lists_it(tmp_path, seed):
    chance, path = random.Random(seed), f"{BLOCKSTATES}oak_slab.json"
    values = {"type": ("bottom", "top", "double"), "waterlogged": ("true", "false")}

    def blockstate(model):
        if chance.random() < 0.15:
            return {"multipart": [{"apply": {"model": model}}]}
        names = chance.sample(sorted(values), chance.randint(0, 2))
        tests = itertools.product(*([f"{name}={v}" for v in values[name]] for name in names))
        keys = [",".join(each) for each in tests]
        return {"variants": {key: {"model": model + key} for key in chance.choices(keys, k=2)}}

    def drawn(file, state):
        variants = file.get("variants", {})
        found = [item for key, item in variants.items() if set(key.split(",")) <= {"", *state}]
        assert len(found) <= 1
        return found[0] if found else file.get("multipart")

    stack = [blockstate(model) for model in "abc"]
    merged = merge(tmp_path, *({path: file} for file in stack)).json(path)
    for state in itertools.product(*([f"{n}={v}" for v in each] for n, each in values.items())):
        expected = next(filter(None, (drawn(file, state) for file in reversed(stack))), None)
        assert drawn(merged, state) == expected


def test_only_the_states_that_two_packs_list_are_conflicts(tmp_path):
    path = f"{BLOCKSTATES}note_block.json"
    lower = {"variants": {"note=1": {"model": "a"}, "note=2": {"model": "a"}}}
    result = merge(tmp_path, {path: lower}, {path: {"variants": {"note=2": {"model": "b"}}}})
    assert result.variants("note_block") == {"note=1": "a", "note=2": "b"}
    assert conflicts(result) == {(path, "note=2"): ("b", "a")}


def test_keys_that_name_no_state_cover_none(tmp_path):
    path, model = f"{BLOCKSTATES}note_block.json", {"model": "a"}
    lower = {"variants": {"note=1": model, "note=2,note=3": model}}
    higher = {"variants": {"__comment": "mine", "note=2": model, "note=3": model}}
    result = merge(tmp_path, {path: lower}, {path: higher})
    assert result.json(path)["variants"] == higher["variants"] | {"note=1": model}


def test_a_filter_hides_only_lower_files_and_still_hides_the_games(tmp_path):
    entries = [{"namespace": "minecraft", "path": name} for name in ("stone", "lang/")]
    result = merge(
        tmp_path,
        {STONE: RED, LANGUAGE: {"a": "a"}, "assets/mod/textures/block/stone.png": RED},
        declaring(filter={"block": entries[:1]}),
        declaring(filter={"block": entries[1:]}) | {LANGUAGE: {"c": "c"}},
        {f"{TEXTURES}stone_bricks.png": RED},
    )
    assert {file for file, why in result.unused.items() if "filter" in why} == {
        f"a/{STONE}",
        f"a/{LANGUAGE}",
    }
    assert result.json(LANGUAGE) == {"c": "c"}
    assert result.json("pack.mcmeta")["filter"] == {"block": entries}


def test_filters_that_would_hide_too_much_together_are_a_loss(tmp_path):
    of_a_mod = declaring(filter={"block": [{"namespace": "mod"}]})
    of_a_path = declaring(filter={"block": [{"namespace": "minecraft", "path": "stone"}]})
    with pytest.raises(craton.UnsupportedError, match=r"a/pack\.mcmeta: its filter cannot"):
        merge(tmp_path, of_a_mod, of_a_path)
    result = merge(tmp_path, of_a_mod, of_a_path, lossy=True)
    expected = [{"namespace": "^minecraft$", "path": "stone"}]
    assert result.json("pack.mcmeta")["filter"]["block"] == expected


@pytest.mark.parametrize("section", [[], {"block": [{"path": "(.*)*x"}]}, {"block": [{"path": 1}]}])
def test_a_filter_that_is_malformed_or_could_take_for_ever_is_an_error(tmp_path, section):
    with pytest.raises(craton.DamagedError, match=r"b/pack\.mcmeta: 'filter' must"):
        merge(tmp_path, {STONE: RED}, declaring(filter=section))


def as_the_game_sees(stack, pack_format):
    """Each texture with its metadata, and the words of a language."""
    textures, words = {}, {}
    for files in stack:
        metadata = json.loads(files["pack.mcmeta"])
        entries = metadata.get("overlays", {}).get("entries", []) if pack_format >= 16 else []
        active = [e for e in entries if e["formats"][0] <= pack_format <= e["formats"][1]]
        view = {
            path.removeprefix(folder): contents
            for folder in ["", *(f"{entry['directory']}/" for entry in active)]
            for path, contents in files.items()
            if path.startswith(f"{folder}assets/")
        }
        for entry in metadata.get("filter", {}).get("block", []):
            textures = {
                path: x for path, x in textures.items() if not re.search(entry["path"], path)
            }
        textures |= {path: [view[path], {}] for path in view if path.endswith(".png")}
        for path in textures:
            if f"{path}.mcmeta" in view:
                textures[path][1] = json.loads(view[f"{path}.mcmeta"])
        words |= json.loads(view.get(LANGUAGE, "{}"))
    return textures, words


@pytest.mark.parametrize("seed", range(20))
def test_at_every_shared_format_the_result_is_what_the_stack_is(tmp_path, seed):
    chance = random.Random(seed)

    def pack(name):
        overlays = [(folder, sorted(chance.choices(range(12, 50), k=2))) for folder in ("x", "y")]
        hiding = {"filter": {"block": [{"path": r"0\.png"}]}} if chance.random() < 0.2 else {}
        files = declaring(chance.choice([9, 15]), chance.choice([46, 55]), overlays, **hiding)
        for folder in ("", "x/", "y/"):
            mark = name + folder
            choices = {LANGUAGE: {"shared": mark, mark: "own"}}
            choices |= {f"{TEXTURES}{i}.png": mark for i in range(3)}
            choices |= {f"{TEXTURES}{i}.png.mcmeta": {"from": mark} for i in range(3)}
            files |= {folder + path: choices[path] for path in chance.sample(sorted(choices), 3)}
        return files

    result = merge(tmp_path, *map(pack, "abc"))
    stack, merged = [files_in(tmp_path / name) for name in "abc"], files_in(result.folder)
    low, high = result.report["formats"]
    assert result.json("pack.mcmeta")["pack"]["supported_formats"] == [low, high]
    assert low <= 15 < 46 <= high
    for pack_format in range(low, high + 1):
        assert as_the_game_sees([merged], pack_format) == as_the_game_sees(stack, pack_format)


def test_overlays_keep_their_names_and_lose_only_what_is_overridden(tmp_path):
    lower = declaring(18, 64, [("new", [46, 99]), ("old", [16, 17])])
    lower |= {f"new/{STONE}": RED, f"new/{TEXTURES}dirt.png": RED, f"old/{STONE}": RED}
    result = merge(tmp_path, lower, declaring(22, 55) | {STONE: BLUE})
    entries = result.json("pack.mcmeta")["overlays"]["entries"]
    assert entries == [{"directory": "new", "formats": [46, 55]}]
    assert result.unused == {
        f"a/new/{STONE}": "a higher pack overrides it",
        f"a/old/{STONE}": "it is in an overlay for other versions",
    }
    assert result.report["minecraft"] == "1.20.3 to 1.21.5"


def test_one_version_takes_the_overlays_that_apply_to_it(tmp_path):
    lower = declaring(18, 64, [("new", [46, 64])]) | {STONE: RED, f"new/{STONE}": GREEN}
    result = merge(tmp_path, lower, declaring(22, 55) | {LANGUAGE: {}}, minecraft="1.21.4")
    assert tuple(result.texture("stone")[0, 0]) == GREEN
    assert result.json("pack.mcmeta") == {"pack": {"pack_format": 46, "description": "For 22"}}


def test_packs_for_different_versions_are_converted_to_the_newest(tmp_path):
    old = declaring(3) | {f"{OLD_TEXTURES}log_oak.png": RED, f"{OLD_TEXTURES}planks_oak.png": RED}
    result = merge(tmp_path, old, declaring(46) | {f"{TEXTURES}oak_log.png": BLUE})
    assert (result.report["minecraft"], result.report["converted"]) == ("1.21.4", ["a"])
    assert (
        result.report["written"][f"{TEXTURES}oak_planks.png"] == f"a/{OLD_TEXTURES}planks_oak.png"
    )
    assert result.unused == {f"a/{OLD_TEXTURES}log_oak.png": "a higher pack overrides it"}
    assert conflicts(result) == {(f"{TEXTURES}oak_log.png", None): ("b", "a")}


def test_grey_leaves_are_tinted_above_an_old_packs_coloured_ones(tmp_path):
    old = declaring(3) | {f"{OLD_TEXTURES}leaves_{tree}.png": GREEN for tree in ("oak", "jungle")}
    written = merge(tmp_path, old, {f"{TEXTURES}oak_leaves.png": (99, 99, 99, 255)}).report[
        "written"
    ]
    assert f"{MODELS}jungle_leaves.json" in written
    assert f"{MODELS}oak_leaves.json" not in written


def test_every_packs_credits_are_kept_through_a_second_merge_too(tmp_path):
    lower = {"LICENSE": "a's", f"{ASSETS}font/license.txt": "a's font", "pack.png": RED, STONE: RED}
    higher = {"LICENSE": "b's", f"{ASSETS}font/license.txt": "b's font", "pack.png": BLUE}
    files = files_in(merge(tmp_path, lower, higher).folder)
    assert (files["credits/a/LICENSE"], files["credits/b/LICENSE"]) == (b"a's", b"b's")
    assert files[f"credits/a/{ASSETS}font/license.txt"] == b"a's font"
    assert files["credits/README.txt"].endswith(b'a: "For 34"\nb: "For 34"\n')
    assert files["pack.png"] == (tmp_path / "b/pack.png").read_bytes()
    assert packs.merge(["out"], "again")["unused"] == []


@pytest.mark.integration
def test_craton_loads_the_result_as_it_loads_the_stack(tmp_path):
    def settings(text):
        return {"data/test/generator.yml": text}

    lower = cube_block("one", RED) | settings("{terrain: {sea_level: 60}, biomes: {desert: null}}")
    merge(tmp_path, lower, cube_block("two", BLUE) | settings("terrain: {sea_level: 66}"))
    with (
        craton.World.create(packs=["a", "b"]) as stack,
        craton.World.create(packs=["out"]) as world,
    ):
        assert world.settings == stack.settings
        assert world.settings["terrain"]["sea_level"] == 66
        assert "desert" not in world.settings["biomes"]
    with world_under("out") as world:
        for name in ("test:one", "test:two"):
            world.set_block(0, 0, 0, name)
        assert not world.pack_findings()


@pytest.mark.parametrize(
    ("path", "broken", "message"),
    [
        (LANGUAGE, '{\n"a": ', r"a/assets/minecraft/lang/en_us\.json:2: bad JSON"),
        (SOUNDS, {"a": []}, r"sounds\.json: the event 'a' must be an object"),
        (f"{ASSETS}font/a.json", {"providers": 1}, r"a\.json: 'providers' must be a list"),
    ],
)
def test_a_broken_file_that_must_be_combined_stops_the_merge(tmp_path, path, broken, message):
    good = {"a": {}} if path == SOUNDS else {"providers": []}
    with pytest.raises(craton.DamagedError, match=message):
        merge(tmp_path, {path: broken}, {path: good})
    assert not (tmp_path / "out").exists()
    result = merge(tmp_path, {path: broken}, {path: good}, lossy=True)
    assert result.json(path) == good
    assert result.unused == {f"a/{path}": "it cannot be understood"}


def test_it_replaces_no_source_and_no_other_pack_without_force(tmp_path):
    names = write(tmp_path, {STONE: RED}, {STONE: BLUE}, {STONE: GREEN})
    before = files_in(tmp_path)
    for target in ("b", "a/inside", "."):
        with pytest.raises(craton.RefusedError, match="apart from"):
            packs.merge(names[:2], target, force=True)
    with pytest.raises(craton.RefusedError, match="--force"):
        packs.merge(names[:2], "c")
    assert files_in(tmp_path) == before
    packs.merge(names[:2], "c", force=True)
    assert files_in(tmp_path / "c")[STONE] == before[f"b/{STONE}"]


@pytest.mark.parametrize(
    ("stack", "target", "error"),
    [("a", "out", TypeError), ([], "out", ValueError), (["a"], "out.mcpack", ValueError)],
)
def test_wrong_arguments_are_refused(tmp_path, stack, target, error):
    write(tmp_path, {STONE: RED})
    with pytest.raises(error):
        packs.merge(stack, target)


def test_a_zip_is_the_same_each_time_and_progress_only_rises(tmp_path):
    names = write(tmp_path, declaring(3) | {f"{OLD_TEXTURES}dirt.png": RED}, {STONE: noise(1)})
    calls = []
    report = packs.merge(names, "1.zip", optimize=True, progress=lambda *call: calls.append(call))
    packs.merge(names, "2.zip", optimize=True)
    assert (tmp_path / "1.zip").read_bytes() == (tmp_path / "2.zip").read_bytes()
    assert calls == sorted(calls)
    assert [done == total for done, total in calls].index(True) == len(calls) - 1
    with zipfile.ZipFile("1.zip") as archive:
        size = sum(entry.file_size for entry in archive.infolist())
        archive.extractall("out")
    assert report["optimized"]["bytes_before"] > report["optimized"]["bytes_after"] == size
    assert np.array_equal(Converted(tmp_path / "out", report).texture("stone"), noise(1))


def test_the_command_prints_its_conflicts(tmp_path, capsys):
    write(
        tmp_path, {STONE: RED, LANGUAGE: {"k": "a", "a": "a"}}, {STONE: BLUE, LANGUAGE: {"k": "b"}}
    )
    assert main(["merge", "a", "b", "out"]) == 0
    assert f"b wins over a:\n  {LANGUAGE}: k\n  {STONE}\nWrote out" in capsys.readouterr().out
    assert main(["merge", "a", "b", "out", "--force", "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["conflicts"]) == 2
    assert main(["merge", "a", "absent", "new"]) == 1
    assert "absent" in capsys.readouterr().err


def test_a_fonts_infinite_advances_stay_numbers(tmp_path):
    path = "assets/mine/font/space.json"
    stack = []
    for name, advance in (("a", "1e999"), ("b", "-1e999")):
        font = f'{{"providers": [{{"type": "space", "advances": {{"{name}": {advance}}}}}]}}'
        stack.append(write_pack(tmp_path / name, pack_for(34) | {path: font}))
    packs.merge(stack, tmp_path / "merged")
    higher, lower = json.loads((tmp_path / "merged" / path).read_text())["providers"]
    assert (lower["advances"], higher["advances"]) == (
        {"a": sys.float_info.max},
        {"b": -sys.float_info.max},
    )
    assert packs.check(tmp_path / "merged")["ok"]


def test_a_range_from_before_overlays_to_the_newest_version_stays_valid(tmp_path):
    files = pack_for(9, 999) | {"assets/mine/lang/en_us.json": {}}
    files["pack.mcmeta"]["pack"]["pack_format"] = 75
    packs.merge([write_pack(tmp_path / name, files) for name in "ab"], tmp_path / "merged")
    report = packs.check(tmp_path / "merged")
    assert (report["errors"], report["versions"][0]) == ([], "1.19.2")
