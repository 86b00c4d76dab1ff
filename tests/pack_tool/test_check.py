"""The report, Craton's own files, and the engine's audit."""

import pytest

import craton
from craton import ffi, lib, packs
from craton._bindings.library import call
from craton.packs._check.engine import open_with_pack, own_findings
from support.checking import faults, pack_for
from support.conversion import BLOCKSTATES, MODELS, OLD_PACK, TEXTURES, noise
from support.packs import BLOCKSTATE, MODEL, RED, cube_block, write_pack


def check(tmp_path, files, **options):
    return packs.check(write_pack(tmp_path / "pack", files), **options)


def audit(tmp_path, files):
    """What cr_world_audit_pack finds."""
    pack = write_pack(tmp_path / "pack", files)
    with open_with_pack(pack, []) as world:
        world._handle.call(lib.cr_world_audit_pack, ffi.new("cr_pack_counts *"))
        return own_findings(world.pack_findings(), pack, [])


def by_file(report, severity):
    """Each file's name, with its messages joined."""
    found = {}
    for entry in report[severity]:
        name = entry["file"].rpartition("/")[2]
        found[name] = found.get(name, "") + entry["message"]
    return found


def test_a_sound_pack_passes_strictly_with_its_own_files_counted(tmp_path):
    items = {
        "assets/test/models/item/probe.json": {"parent": "item/generated"},
        "assets/test/textures/item/probe.png": RED,
        "assets/minecraft/atlases/blocks.json": {
            "sources": [{"type": "single", "resource": "test:item/probe"}]
        },
        "pack.png": RED,
    }
    steps = []
    files = cube_block("probe", RED) | items
    report = check(tmp_path, files, strict=True, progress=lambda *step: steps.append(step))
    assert report == {
        "path": str(tmp_path / "pack"),
        "ok": True,
        "versions": [],
        "blockstates": 1,
        "models": 2,
        "textures": 2,
        "errors": [],
        "warnings": [],
        "notes": [],
    }
    assert steps == [(8, 8)]


@pytest.mark.parametrize("metadata", [{}, pack_for(34)], ids=["for Craton", "for both"])
def test_a_broken_file_is_an_error_even_if_no_block_uses_it(tmp_path, metadata):
    report = check(
        tmp_path,
        metadata
        | {
            f"{MODELS}syntax.json": '{\n"parent": ]',
            f"{MODELS}corner.json": {"elements": [{"from": [0, 0], "to": [1, 1, 1]}]},
            f"{MODELS}loop.json": {"parent": "block/loop"},
            f"{BLOCKSTATES}item_frame.json": {"variants": {"": {}}},
            f"{TEXTURES}cut.png": b"\x89PNG\r\n",
            f"{TEXTURES}slow.png": noise(1, 16, 32),
            f"{TEXTURES}slow.png.mcmeta": {"animation": {"frametime": 0}},
            "assets/minecraft/textures/item/text.png": "not a picture",
            "assets/minecraft/models/item/empty.json": "",
            "data/test/generator.yml": "no_such_setting: 1",
        },
    )
    causes = {
        "syntax.json": "bad JSON",
        "corner.json": "'from' must be three numbers",
        "loop.json": "cycle",
        "item_frame.json": "has no 'model'",
        "cut.png": "not a PNG",
        "slow.png.mcmeta": "'frametime' must be",
        "text.png": "not a PNG",
        "empty.json": "bad JSON",
        "generator.yml": "no such setting",
    }
    errors = by_file(report, "errors")
    assert errors.keys() == causes.keys()
    assert [name for name in causes if causes[name] not in errors[name]] == []
    assert not report["ok"]
    (syntax,) = (entry for entry in report["errors"] if "syntax" in entry["file"])
    assert (syntax["file"], syntax["line"]) == (f"{tmp_path}/pack/{MODELS}syntax.json", 2)


def test_the_audit_warns_of_what_is_missing_or_unsupported_with_its_file(tmp_path):
    report = audit(
        tmp_path,
        {
            f"{MODELS}orphan.json": {"parent": "block/nobody"},
            f"{MODELS}bare.json": {"textures": {"all": "block/nothing", "side": "#unset"}},
            f"{MODELS}mesh.json": {"loader": "neoforge:obj"},
            "assets/test/blockstates/one.json": {"forge_marker": 1},
            "assets/test/blockstates/two.json": {"forge_marker": 1},
            f"{BLOCKSTATES}stone copy.json": {"variants": {"": {"model": "block/stone"}}},
            f"{TEXTURES}gone.png.mcmeta": {"animation": {}},
            f"{TEXTURES}stone.png.mcmeta": {"texture": {"mipmap_strategy": "mean"}},
            "assets/minecraft/optifine/ctm/glass.properties": "method=ctm",
        },
    )
    causes = {
        "orphan.json": "no pack has the model 'block/nobody'",
        "bare.json": "no pack has the texture 'block/nothing'",
        "mesh.json": "'neoforge:obj' is unsupported",
        "one.json": "forge_marker",
        "two.json": "forge_marker",
        "pack": "forge_marker",
        "stone copy.json": "no block has this name",
        "gone.png.mcmeta": "no pack has the texture",
        "stone.png.mcmeta": "'mipmap_strategy' is unsupported",
        "glass.properties": "OptiFine",
    }
    warnings = by_file(report, "warnings")
    assert len(report["warnings"]) == len(causes)
    assert [name for name in causes if causes[name] not in warnings[name]] == []
    assert report["errors"] == []


def test_old_blockstates_that_the_game_passes_over_are_named(tmp_path):
    files = {
        f"{BLOCKSTATES}oak_slab.json": {"variants": {"half=top": {"model": "upper_slab_oak"}}},
        f"{BLOCKSTATES}oak_double_slab.json": {"variants": {"normal": {"model": "oak_planks"}}},
        f"{BLOCKSTATES}stone.json": {"variants": {"normal": {"model": "stone"}}},
    }
    report = audit(tmp_path, OLD_PACK | files)
    assert by_file(report, "warnings").keys() == {"oak_slab.json", "oak_double_slab.json"}
    assert "before 1.13" in packs.check(tmp_path / "pack")["notes"][0]["message"]


@pytest.mark.tooling
def test_a_base_supplies_references_and_keeps_its_faults_to_itself(tmp_path):
    base = {"assets/base/textures/block/a.png": RED, f"{BLOCKSTATES}stone.json": "{"}
    own = {MODEL: {"parent": "block/cube_all", "textures": {"all": "base:block/a"}}}
    assert len(check(tmp_path, own)["warnings"]) == 1
    report = check(tmp_path, own, base=[write_pack(tmp_path / "pack-base", base)], strict=True)
    assert (report["ok"], report["textures"], report["blockstates"]) == (True, 0, 0)


@pytest.mark.tooling
def test_another_games_pack_is_sent_to_convert(tmp_path):
    with pytest.raises(craton.NotFoundError, match="`craton-pack convert` makes one"):
        check(tmp_path, {"default_stone.png": RED})


@pytest.mark.parametrize("metadata", [{}, pack_for(34)], ids=["for Craton", "for both"])
def test_stopping_from_progress_passes_the_exception_on(tmp_path, metadata):
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check(tmp_path, metadata | cube_block("probe", RED), progress=stop)


def test_the_c_api_refuses_bad_arguments(void):
    with pytest.raises(ValueError, match="has no pack"):
        void._handle.call(lib.cr_world_audit_pack, ffi.new("cr_pack_counts *"))
    pointer = ffi.new("cr_pack **")
    call(lib.cr_pack_open, ffi.NULL, pointer)
    pack = ffi.gc(pointer[0], lib.cr_pack_close)
    with pytest.raises(IndexError, match="no file -1"):
        call(lib.cr_pack_read, pack, -1, ffi.new("cr_contents *"))
    with pytest.raises(ValueError, match="no kind of resource"):
        call(lib.cr_pack_resolve, pack, 9, b"a", False, ffi.new("cr_resource_name *"))
    sizes, contents = ffi.new("int32_t[2]"), ffi.new("cr_contents *")
    with pytest.raises(IndexError, match="no file -1"):
        call(lib.cr_pack_verify_images, pack, [-1], 1, sizes)
    with pytest.raises(IndexError, match="no file -1"):
        call(lib.cr_pack_read_many, pack, [0, -1], 2, 9, sizes, contents)
    with pytest.raises(ValueError, match="negative"):
        call(lib.cr_pack_read_many, pack, [0], 1, -1, sizes, contents)
    with pytest.raises(ValueError, match="is NULL"):
        call(lib.cr_pack_describe, ffi.NULL, ffi.new("cr_pack_info *"))


def test_a_broken_definition_is_one_error_and_its_blockstate_is_not_blamed(tmp_path):
    report = packs.check(write_pack(tmp_path, cube_block("lamp", RED, "emission: 20")))
    assert (len(report["errors"]), report["warnings"]) == (1, [])


def test_what_the_generator_would_ignore_is_a_warning(tmp_path):
    report = packs.check(write_pack(tmp_path, {"data/test/generator.yml": "ores: {ruby: null}"}))
    assert [warning["message"] for warning in report["warnings"]] == [
        "there is no 'ruby' in ores to remove"
    ]


def test_a_pack_for_both_games_is_checked_for_both_and_each_fault_is_listed_once(tmp_path):
    files = pack_for(34) | cube_block("lamp", RED, "emission: 20") | cube_block("probe", RED)
    files[BLOCKSTATE] = {"variants": {"lit=true": {"model": "test:block/probe"}}}
    files[MODEL] = {"parent": "block/cube_all", "textures": {"all": "test:block/gone"}}
    files["assets/test/textures/block/lamp.png"] = noise(0, 2, 2)
    assert faults(tmp_path, files) == [
        "craton-error lamp.yml",
        "mipmap-limit lamp.png",
        "missing-texture probe.json",
        "unknown-state probe.json",
    ]


def test_a_pack_only_for_craton_may_use_what_minecraft_lacks_unless_a_version_is_asked(tmp_path):
    files = cube_block("probe", RED) | {"assets/test/textures/art/a.png": RED}
    files[MODEL] = '// mine\n{"parent": "block/cube_all", "textures": {"all": "test:art/a"}}'
    assert faults(tmp_path, files) == []
    assert faults(tmp_path, files, minecraft="1.21.1") == [
        "nonstandard-json probe.json",
        "texture-not-in-atlas probe.json",
    ]


def test_each_bad_line_of_a_lone_block_file_is_listed_with_the_files_own_path(tmp_path):
    path = write_pack(tmp_path, {"data/blocks.mccpp": "1: one\n2: two\n"}) / "data/blocks.mccpp"
    places = [(entry["file"], entry["line"]) for entry in packs.check(path)["errors"]]
    assert places == [(str(path), 1), (str(path), 2)]
