"""Each writer replaces a file of its own kind, and no other."""

import gzip
import shutil

import pytest

import craton
from craton import packs
from support import contents, only_message, run_game
from support.packs import RED, cube_block, write_pack

BOX = (0, 63, 0, 2, 65, 2)
WRITERS = {
    "map.png": lambda world, path: world.map(BOX).save(path),
    "model.glb": lambda world, path: world.export(path, BOX, force=True),
    "house.nbt": lambda world, path: world.export(path, BOX, force=True),
    "house.schem": lambda world, path: world.copy(BOX).save(path),
    "notes.dat": lambda world, path: craton.nbt.save(path, {"a": 1}),
    "preview.png": lambda world, path: packs.preview(path.parent.parent / "pack", path),
}


@pytest.fixture
def folder(tmp_path):
    write_pack(tmp_path / "pack", cube_block("probe", RED))
    craton.World.create(tmp_path / "w", generator="void").close()
    return tmp_path / "w"


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "notes.dat"])
def test_a_file_of_another_kind_is_not_replaced(flat, folder, name):
    path, level = folder / name, (folder / "level.dat").read_bytes()
    for make in (
        lambda: path.write_bytes(level),
        lambda: path.write_bytes(gzip.decompress(level)),
        lambda: path.write_text("my notes"),
        lambda: path.symlink_to("level.dat"),
    ):
        make()
        before = contents(folder)
        with pytest.raises(craton.RefusedError, match=f"{name}: it exists and is not a"):
            WRITERS[name](flat, path)
        assert contents(folder) == before
        path.unlink()


@pytest.mark.parametrize("name", WRITERS)
def test_an_empty_file_and_an_earlier_result_are_replaced(flat, folder, name):
    path = folder / name
    path.touch()
    WRITERS[name](flat, path)
    first = path.stat()
    WRITERS[name](flat, path)
    assert path.stat().st_ino != first.st_ino
    assert path.stat().st_size == first.st_size > 0


@pytest.mark.parametrize("name", ["a.glb", "a.schem", "a.nbt"])
def test_export_replaces_nothing_unless_it_is_forced(flat, tmp_path, name):
    path = tmp_path / name
    flat.export(path, BOX)
    before = path.read_bytes()
    with pytest.raises(craton.RefusedError, match="exists already; force=True"):
        flat.export(path, (0, 63, 0, 3, 65, 3))
    assert path.read_bytes() == before
    flat.export(path, (0, 63, 0, 3, 65, 3), force=True)
    assert path.read_bytes() != before


def test_nbt_replaces_only_nbt(folder):
    others = [shutil.make_archive(folder.parent / "w", kind, folder) for kind in ("zip", "gztar")]
    (folder.parent / "notes.txt").write_text("\nmy notes")  # which starts as a compound does
    before = contents(folder.parent)
    for path in [*others, folder.parent / "notes.txt"]:
        with pytest.raises(craton.RefusedError, match="it exists and is not an intact NBT file"):
            craton.nbt.save(path, {"a": 1})
    assert contents(folder.parent) == before
    for compression in ("zlib", "none", "gzip"):
        craton.nbt.save(folder / "level.dat", {"a": compression}, compression)
        assert craton.nbt.load(folder / "level.dat") == {"a": compression}


def test_the_games_screenshot_replaces_only_a_png(tmp_path):
    path = tmp_path / "a.png"
    arguments = ("--seed", 1, "--generator", "void", "--size", "16x16", "--screenshot", path)
    assert [run_game(*arguments).returncode for _ in range(2)] == [0, 0]
    path.write_text("my notes")
    assert "a.png: it exists and is not a PNG" in only_message(run_game(*arguments))
    assert path.read_text() == "my notes"
