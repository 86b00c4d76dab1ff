import craton.nbt


def test_a_file_that_is_replaced_keeps_its_permissions(tmp_path):
    craton.World.create(tmp_path, generator="void").close()
    path = tmp_path / "level.dat"
    path.chmod(0o600)
    craton.nbt.save(path, craton.nbt.load(path))
    assert path.stat().st_mode & 0o777 == 0o600
