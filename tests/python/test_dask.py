"""Datasets and jobs, against the same work in one process."""

import os
import signal
from functools import partial

import numpy as np
import pytest
from nbtlib import Compound, List, String

import craton
from craton import ffi, lib
from craton._bindings.library import take_bytes
from craton.testing import assert_blocks
from support import anvil, square
from support.layouts import chunk, entry, section, write_region

FIELDS = ("blocks", "sky_light", "block_light", "heights", "ground_heights", "biomes")
SETTINGS = {"biomes": {"desert": None}}
SHALLOW = {"height": 96, "settings": SETTINGS}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    from distributed import Client

    options = {
        "dashboard_address": "127.0.0.1:0",
        "local_directory": str(tmp_path_factory.mktemp("dask")),
    }
    with Client(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        silence_logs=50,
        set_as_default=False,
        **options,
    ) as client:
        yield client


def kill_a_worker(client):
    client.wait_for_workers(2)
    os.kill(min(client.run(os.getpid).values()), signal.SIGKILL)


def assert_same(dataset, world, box):
    for name in FIELDS:
        key = box if dataset[name].ndim == 3 else box[::2]
        assert np.array_equal(dataset[name], getattr(world, name)[key]), name


@pytest.mark.tooling
def test_a_seeds_dataset_is_its_world_split_along_regions(client, make_world):
    box = np.s_[-20:12, 8:90, 500:530]
    land = craton.dask.open_seed(7, box, **SHALLOW)
    assert land.blocks.chunks == ((20, 12), (82,), (12, 18))
    assert (land.x.values[0], land.y.values[0], land.z.values[-1]) == (-20, 8, 529)
    world = make_world(seed=7, **SHALLOW)
    assert_same(land.compute(scheduler=client), world, box)
    assert craton.dask.biome_names(land) == world.biome_names
    ores = (
        craton.dask.mask(land, "*_ore")
        .sel(z=511, x=slice(None, None, -3))
        .compute(scheduler=client)
    )
    assert np.array_equal(ores, world.mask("*_ore")[11:-21:-3, 8:90, 511])
    picked = land.blocks.isel(x=[3, 0, 9], y=slice(1, None, 50), z=2).compute(scheduler="sync")
    assert np.array_equal(picked, world.blocks[box][[3, 0, 9], 1::50, 2])
    assert land.exists.all()


@pytest.fixture
def modded(tmp_path):
    """Each region has a block and a biome of its own, which a lone reader gives the same id."""
    for cx, name in [(-1, "zinc"), (0, "tin"), (32, "lead")]:
        part = section(0, [entry("stone"), entry(f"mod:{name}")], np.arange(4096) % 2)
        part["biomes"] = Compound({"palette": List([String(f"mod:{name}_hills")])})
        write_region(tmp_path / "w", {(cx, 0): chunk(cx, sections=[part])})
    return tmp_path / "w"


@pytest.mark.tooling
@pytest.mark.parametrize("asks_first", [False, True])
def test_a_mods_ids_mean_the_same_in_every_worker(client, modded, asks_first):
    land = craton.dask.open_world(modded)
    assert (land.blocks.chunks[0], land.y.values[0]) == ((16, 512, 16), -64)
    if asks_first:
        craton.dask.states(land)
    row = land[["blocks", "biomes", "exists"]].sel(y=0, z=0).compute(scheduler=client)
    states, biomes = craton.dask.states(land), craton.dask.biome_names(land.biomes)
    for x, name in [(-1, "zinc"), (1, "tin"), (513, "lead")]:
        assert states[int(row.blocks.sel(x=x))].name == f"mod:{name}"
        assert biomes[int(row.biomes.sel(x=x))] == f"mod:{name}_hills"
    assert int(row.exists.sum()) == 48


@pytest.mark.tooling
def test_only_what_is_selected_is_read_and_damage_names_its_file(tmp_path):
    write_region(tmp_path, {(0, 0): chunk(), (9, 0): b"\0\0\0\5\2junk"})
    land = craton.dask.open_world(tmp_path)
    assert land.blocks.sel(x=slice(0, 3), y=0, z=0).values.all()
    with pytest.raises(craton.DamagedError, match=r"r\.0\.0\.mca: chunk \(9, 0\)"):
        land.heights.compute()
    assert int(craton.dask.open_world(tmp_path, on_damage="skip").heights.max()) == 15


@pytest.mark.tooling
def test_a_dataset_that_cannot_be_made_says_why(tmp_path):
    write_region(tmp_path, {(0, 0): chunk()})
    write_region(tmp_path, {(50_000, 50_000): chunk(50_000, 50_000)})
    for error, message, misuse in [
        (ValueError, "give a smaller box", lambda: craton.dask.open_world(tmp_path)),
        (ValueError, "power of two", lambda: craton.dask.open_seed(1, (0, 0, 9, 9), tile=100)),
        (IndexError, "outside the world", lambda: craton.dask.open_seed(1, (0, 0, 9, 10**8))),
        (craton.NotFoundError, "absent", lambda: craton.dask.open_world(tmp_path / "absent")),
        (TypeError, "expected a dataset", lambda: craton.dask.states(np.zeros(3))),
        (
            craton.RefusedError,
            "with a folder",
            lambda: craton.dask.pregenerate(craton.World.create(), []),
        ),
    ]:
        with pytest.raises(error, match=message):
            misuse()


@pytest.mark.tooling
def test_a_map_comes_back_from_a_worker_with_its_extent_and_legend(client):
    def draw(world):
        return world.map((-16, 0, 16, 16), by="biome")

    found, own = craton.dask.sweep(draw, [1], client=client)[1], draw(craton.World.create(seed=1))
    assert (found.extent, found.legend, found.tolist()) == (
        (-16, 16, 16, 0),
        own.legend,
        own.tolist(),
    )


@pytest.mark.tooling
def test_a_sweep_outlives_a_worker_that_is_killed(client, tmp_path):
    def highest(marker, world):
        if world.seed == 3 and marker and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return int(world.heights[0:32, 0:32].sum())

    found = craton.dask.sweep(
        partial(highest, tmp_path / "killed"), range(6), client=client, **SHALLOW
    )
    assert (tmp_path / "killed").exists()
    assert found == {
        seed: highest(None, craton.World.create(seed=seed, **SHALLOW)) for seed in range(6)
    }
    assert len(set(found.values())) > 1


@pytest.mark.tooling
def test_pregeneration_outlives_a_killed_worker_and_stores_what_one_process_does(
    client, make_world, tmp_path
):
    chunks = [(x, z) for x in range(-130, 130, 5) for z in (-1, 0)]
    with make_world(tmp_path / "alone", **SHALLOW) as alone:
        alone.generate(chunks)
    heard = []

    def listen(done, total):
        heard.append((done, total))
        if len(heard) == 2:
            kill_a_worker(client)

    make_world(tmp_path / "shared", **SHALLOW).close()
    with craton.World.open(tmp_path / "shared", "r+", progress=listen) as shared:
        shared.set_block(0, 95, 0, "gold_block")
        assert craton.dask.pregenerate(shared, chunks, client=client) == len(chunks) - 1
        assert craton.dask.pregenerate(shared, chunks, client=client) == 0
        assert_blocks(shared, "g", {"g": "gold_block"}, at=(0, 95, 0))
    assert heard[-1] == (len(chunks) - 1,) * 2
    assert craton.worlds.check(tmp_path / "shared")["chunks"] == len(chunks)
    for place in set(chunks) - {(0, 0), (0, -1)}:
        theirs, ours = (anvil.read_chunk(tmp_path / name, *place) for name in ("alone", "shared"))
        theirs["CratonSavedAt"] = ours["CratonSavedAt"]
        assert anvil.to_bytes(ours) == anvil.to_bytes(theirs)


def pack(world, chunks):
    parcel = ffi.new("cr_bytes *")
    world._handle.call(lib.cr_world_pack_chunks, chunks, len(chunks), parcel)
    return take_bytes(parcel)


def store(world, parcel):
    count = ffi.new("int32_t *")
    world._handle.call(lib.cr_world_store_parcel, parcel, len(parcel), count)
    return count[0]


def test_a_parcel_is_stored_only_whole_only_in_its_own_land_and_over_nothing(make_world, tmp_path):
    maker, writer = make_world(**SHALLOW), make_world(tmp_path / "w", **SHALLOW)
    parcel = pack(maker, square(-1, 1))
    for bad in (parcel[:5], parcel[:-1], parcel[:99] + b"?" + parcel[100:]):
        with pytest.raises(craton.DamagedError, match="packed chunks"):
            store(writer, bad)
    for other in ({**SHALLOW, "seed": 2}, {"height": 96}, {**SHALLOW, "min_y": -16}):
        with pytest.raises(craton.RefusedError, match="another seed, other settings"):
            store(writer, pack(make_world(**other), [(0, 0)]))
    for world in (maker, writer):
        world.set_block(0, 0, 0, "gold_block")
    assert [store(writer, parcel), store(writer, parcel)] == [3, 0]
    writer.close()
    box = np.s_[-16:16, :, -16:16]
    assert np.array_equal(craton.World.open(tmp_path / "w").blocks[box], maker.blocks[box])


def test_a_parcel_of_newer_blocks_raises_the_levels_version(make_world, tmp_path):
    maker, writer = make_world(**SHALLOW), make_world(tmp_path / "w", **SHALLOW)
    maker.set_block(0, 0, 0, "pale_oak_planks")
    assert store(writer, pack(maker, [(0, 0)])) == 1
    writer.close()
    assert craton.nbt.load(tmp_path / "w" / "level.dat")["Data"]["DataVersion"] == 4189


def test_sums_of_masks_are_counted_and_equal_those_of_the_cells(tmp_path, client):
    import xarray

    palette = [entry("stone"), entry("iron_ore"), entry("mod:tin_ore"), entry("air")]
    cells = np.random.default_rng(3).integers(4, size=4096)
    places = [(0, 0), (1, 0), (2, 2)]  # with missing chunks between
    write_region(tmp_path, {at: chunk(*at, [section(0, palette, cells)]) for at in places})
    land = craton.dask.open_world(tmp_path, np.s_[0:48, 0:32, 0:48], tile=32)
    part = {"x": slice(5, 40), "y": slice(3, 20)}
    with craton.World.open(tmp_path) as world:
        for patterns in [("*_ore",), ("air", "stone")]:
            whole = world.mask(*patterns)[0:48, 0:32, 0:48]
            sliced = whole[5:41, 3:21]
            found = craton.dask.mask(land, *patterns)
            for lazy, expected in [
                (found, whole),
                (found.sel(part), sliced),
                (craton.dask.mask(land.sel(part), *patterns), sliced),
            ]:
                total, by_height = lazy.sum(), lazy.sum(["x", "z"])
                for counted in (total, by_height):
                    assert not any(name.startswith("craton-") for name in counted.data.dask.layers)
                assert total.compute(scheduler=client) == expected.sum()
                assert np.array_equal(by_height, expected.sum(axis=(0, 2)))
                assert np.array_equal(lazy, expected)
            assert np.array_equal(found.sum("x"), whole.sum(axis=0))
            assert found.sel(x=slice(None, None, 3)).sum() == whole[::3].sum()
            moved = found.sel(part).assign_coords(x=np.arange(36))
            assert moved.sum() == sliced.sum()
            assert (~found).sum() == (~whole).sum()
            assert found.sum(["x", "z"]).identical(xarray.DataArray.sum(found, ["x", "z"]))
            found[0] = False
            assert found.sum() == whole[1:].sum()
    assert craton.dask.mask(land, iter(["mod:tin_ore"])).sum() == 3 * (cells == 2).sum()
    land.blocks[0:16] = 0
    assert craton.dask.mask(land, "stone").sum() == 2 * (cells == 0).sum()
