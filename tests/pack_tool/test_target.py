import errno
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import craton
from craton import packs
from support.conversion import MODELS, TEXTURES, convert, files_in
from support.packs import RED, cube_block, write_pack

FILES = cube_block("probe", RED)


@pytest.fixture
def source(tmp_path):
    return write_pack(tmp_path / "source", FILES)


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.mark.tooling
def test_a_zip_holds_the_folders_files_with_nothing_of_the_day_or_the_order(tmp_path, source):
    backwards = write_pack(tmp_path / "other.zip", dict(reversed(FILES.items())))
    for pack, target in [(source, "a.zip"), (backwards, "b.ZIP"), (source, "deep/folder")]:
        packs.convert(pack, tmp_path / target)
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.ZIP").read_bytes()
    archive = zipfile.ZipFile(tmp_path / "a.zip")
    assert {entry.date_time[0] for entry in archive.infolist()} == {1980}
    contents = {name: archive.read(name) for name in archive.namelist()}
    assert contents == files_in(tmp_path / "deep/folder")


@pytest.mark.tooling
@pytest.mark.parametrize("old", ["target/pack.mcmeta", "target/assets/a/textures/old.png"])
def test_an_existing_target_needs_force_and_is_then_replaced_whole(tmp_path, source, old):
    write_pack(tmp_path, {old: "mine"})
    with pytest.raises(craton.RefusedError, match="--force"):
        packs.convert(source, tmp_path / "target")
    assert (tmp_path / old).read_text() == "mine"
    packs.convert(source, tmp_path / "target", force=True)
    assert names_in(tmp_path / "target") == ["assets", "data", "pack.mcmeta"]
    assert names_in(tmp_path) == ["source", "target"]


@pytest.mark.tooling
def test_a_target_that_appears_meanwhile_is_not_replaced(tmp_path, source):
    source_zip = write_pack(tmp_path / "theirs.zip", FILES).read_bytes()

    def rival(done, total):
        (tmp_path / "a.zip").write_bytes(source_zip)

    with pytest.raises(craton.RefusedError, match="exists already"):
        packs.convert(source, tmp_path / "a.zip", progress=rival)
    assert (tmp_path / "a.zip").read_bytes() == source_zip


@pytest.mark.tooling
@pytest.mark.parametrize("target", ["../source", "..", "../source/out", "../link", ".", "../pipe"])
def test_force_spares_the_source_and_the_working_folder(tmp_path, source, monkeypatch, target):
    (tmp_path / "link").symlink_to(source)
    os.mkfifo(tmp_path / "pipe")
    monkeypatch.chdir(write_pack(tmp_path / "work", {"notes.txt": "mine"}))
    before = files_in(tmp_path)
    with pytest.raises(craton.RefusedError):
        packs.convert(source, target, force=True)
    assert files_in(tmp_path) == before


@pytest.mark.tooling
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_a_failure_while_writing_leaves_the_old_target(tmp_path, source, monkeypatch, step):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_pack(tmp_path / "target", {"pack.mcmeta": "mine"})
    monkeypatch.setattr(Path, step, fail)
    with pytest.raises(craton.StorageError, match="target: cannot write it: No space left"):
        packs.convert(source, tmp_path / "target", force=True)
    assert files_in(tmp_path / "target") == {"pack.mcmeta": b"mine"}
    assert names_in(tmp_path) == ["source", "target"]


@pytest.mark.tooling
def test_what_a_killed_run_left_is_in_sight_and_the_next_run_removes_it(tmp_path, source):
    script = (
        "import os, pathlib, sys; from craton import packs; "
        "pathlib.Path.write_bytes = lambda *_: os._exit(9); packs.convert(*sys.argv[1:])"
    )
    killed = subprocess.run([sys.executable, "-c", script, source, tmp_path / "target"])
    assert killed.returncode == 9
    assert [name[:18] for name in names_in(tmp_path)] == ["craton-converting-", "source"]
    packs.convert(source, tmp_path / "target")
    assert names_in(tmp_path) == ["source", "target"]


def test_broken_files_stop_it_unless_it_is_lossy(tmp_path):
    broken = {f"{MODELS}a.json": "{\n]", f"{TEXTURES}stone.png": "text"}
    files = FILES | broken | {f"{TEXTURES}stone.png.mcmeta": {"animation": {}}}
    with pytest.raises(craton.DamagedError, match=r"(?s)a\.json:2: bad JSON.*stone\.png.*--lossy"):
        convert(tmp_path, files)
    assert names_in(tmp_path) == ["source"]
    result = convert(tmp_path, files, lossy=True)
    assert files_in(result.folder).keys() == {*FILES, "pack.mcmeta"}
    assert result.unused.keys() == files.keys() - FILES.keys()
    assert len(result.report["errors"]) == len(broken)


def test_no_name_in_a_zip_leads_out_of_the_target(tmp_path):
    climbing = ["../LICENSE", "..\\..\\README", "assets/../../credits.txt", "assets/a/../../../x"]
    files = FILES | dict.fromkeys([*climbing, f"{tmp_path}/NOTICE"], "out")
    (tmp_path / "in").mkdir()
    with pytest.raises(craton.DamagedError, match="leads out of the pack"):
        convert(tmp_path / "in", files, "source.zip")
    result = convert(tmp_path / "in", files, "source.zip", lossy=True)
    assert len(result.report["errors"]) == len(climbing)
    assert {name for name in files_in(tmp_path) if "in/target/" not in name} == {"in/source.zip"}


def test_a_link_does_not_carry_an_outside_file_in(tmp_path, source):
    (tmp_path / "private.txt").write_text("private")
    (source / "LICENSE").symlink_to(tmp_path / "private.txt")
    packs.convert(source, tmp_path / "target", lossy=True)
    assert b"private" not in files_in(tmp_path / "target").values()


@pytest.mark.parametrize(
    ("files", "error", "cause"),
    [
        ({"other": ""}, craton.NotFoundError, "no such pack"),
        ({"source": "text"}, craton.DamagedError, "neither a folder nor a whole zip"),
        ({"source/notes.txt": ""}, craton.NotFoundError, "not a pack"),
        ({"source/pack.zip": ""}, craton.NotFoundError, "holds pack.zip"),
        (
            {"source/A/pack.mcmeta": {}, "source/B/pack.mcmeta": {}},
            craton.RefusedError,
            "such as A",
        ),
    ],
)
def test_what_is_no_pack_is_named_with_the_cause(tmp_path, files, error, cause):
    with pytest.raises(error, match=f"source: .*{cause}"):
        packs.convert(write_pack(tmp_path, files) / "source", tmp_path / "target")
    assert not (tmp_path / "target").exists()


@pytest.mark.tooling
@pytest.mark.parametrize(
    "files",
    [
        *("OLD.ZIP", "mods/a.jar", "old/pack.mcmeta", "old/assets/a.png", "level.dat"),
        *(
            "region/r.0.0.mca",
            "save/0/0/c.0.0.dat data/blocks.mccpp",
            "pack.mcmeta saves/w/level.dat",
        ),
    ],
)
def test_force_spares_a_world_and_a_folder_of_packs_or_worlds(tmp_path, source, files):
    target = write_pack(tmp_path / "target", dict.fromkeys(files.split(), "mine"))
    with pytest.raises(craton.RefusedError, match=r"to write into it, name .*target/NAME\.zip"):
        packs.convert(source, target, force=True)
    assert files_in(target) == dict.fromkeys(files.split(), b"mine")


@pytest.mark.tooling
def test_force_replaces_a_pack_whatever_archives_it_holds(tmp_path, source):
    target = write_pack(tmp_path / "target", {"pack.mcmeta": "", "backup.zip": ""})
    packs.convert(source, target, force=True)
    assert names_in(target) == ["assets", "data", "pack.mcmeta"]


@pytest.mark.tooling
@pytest.mark.parametrize(
    ("target", "files"),
    [
        ("world.zip", "World/level.dat World/datapacks/a/pack.mcmeta"),
        ("world.zip", "pack.mcmeta region/r.0.0.mca"),
        ("packs.zip", "a/pack.mcmeta b/pack.mcmeta"),
        ("photos.zip", "a.png"),
        ("mod.zip", "pack.mcmeta assets/mod/textures/a.png mod/Main.class"),
        ("playerdata", "0a1b.dat"),
        ("site", "assets/logo.png index.html"),
        ("datapack", "pack.mcmeta data/mine/function/start.mcfunction"),
        ("checkout", "pack.mcmeta .git/HEAD"),
        ("level.dat", None),
        ("r.0.0.mca", None),
        ("cut-off.zip", None),
    ],
)
def test_force_replaces_nothing_but_a_pack(tmp_path, source, target, files):
    if files:
        write_pack(tmp_path / target, dict.fromkeys(files.split(), "mine"))
    else:
        (tmp_path / target).write_bytes(b"\x1f\x8b and more")
    before = files_in(tmp_path)
    with pytest.raises(craton.RefusedError, match=r"would be lost|only a pack is replaced"):
        packs.convert(source, tmp_path / target, force=True)
    assert files_in(tmp_path) == before


@pytest.mark.tooling
@pytest.mark.parametrize("files", [FILES, {"Old/pack.mcmeta": "", "Old/assets/a/b.png": ""}, None])
def test_force_replaces_a_zipped_pack_an_empty_file_and_its_own_result(tmp_path, source, files):
    target = tmp_path / "a.zip"
    write_pack(target, files) if files else target.touch()
    for _ in range(2):
        packs.convert(source, target, force=True)
        assert "pack.mcmeta" in zipfile.ZipFile(target).namelist()


@pytest.mark.tooling
@pytest.mark.parametrize("name", ["a.mcpack", "a.zip", "folder"])
def test_force_replaces_a_bedrock_pack(tmp_path, name):
    source = write_pack(tmp_path / "source", {f"{TEXTURES}stone.png": RED})
    packs.convert(source, tmp_path / name, to="bedrock")
    write_pack(source, {f"{TEXTURES}dirt.png": RED})
    with pytest.raises(craton.RefusedError, match="--force"):
        packs.convert(source, tmp_path / name, to="bedrock")
    packs.convert(source, tmp_path / name, to="bedrock", force=True)
    assert packs.convert(tmp_path / name, tmp_path / "back")["textures"] == 2


@pytest.mark.tooling
@pytest.mark.parametrize("name", ["a.zip", "folder"])
@pytest.mark.parametrize(
    "files",
    [
        {"manifest.json": {"modules": [{"type": "data"}]}, "scripts/main.js": ""},
        {"manifest.json": {"name": "A web page"}, "textures/blocks/a.png": ""},
        {"manifest.json": {"modules": [{"type": "resources"}]}, "level.dat": ""},
        {f"{pack}/manifest.json": {"modules": [{"type": "resources"}]} for pack in "ab"},
    ],
)
def test_force_spares_whatever_else_has_a_manifest(tmp_path, source, name, files):
    write_pack(tmp_path / name, files)
    with pytest.raises(craton.RefusedError, match=r"would be lost|only a pack is replaced"):
        packs.convert(source, tmp_path / name, force=True)
