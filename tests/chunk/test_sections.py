"""A section behaves the same whether it is stored as nibbles, as bytes or flat."""

import nbtlib
import numpy as np
import pytest

import craton
from support import anvil, square

SIZES = [2, 16, 17, 32, 33, 64, 65, 300]
BOX = np.s_[0:16, 0:32, 0:16]


def scattered(size, stride):
    """Two sections with exactly this many states. Ids 16 or 256 apart collide in the cache."""
    random = np.random.default_rng(size)
    ids = 1 + np.arange(size) * stride % 7001
    cells = [random.permutation(np.resize(ids, 4096)).reshape(16, 16, 16) for _ in range(2)]
    return np.concatenate(cells, axis=1).astype(np.uint16)


@pytest.mark.parametrize("stride", [1, 16, 256])
@pytest.mark.parametrize("size", SIZES)
def test_any_number_of_states_is_read_counted_and_saved_whole(each_kernel, tmp_path, size, stride):
    cells = scattered(size, stride)
    with craton.World.create(tmp_path / "w", generator="void", height=32) as world:
        world.blocks[BOX] = cells
        assert np.array_equal(world.blocks[BOX], cells)
    world = craton.World.open(tmp_path / "w")
    assert np.array_equal(world.blocks[BOX], cells)
    assert world.get_block(3, 29, 5) == world.states[int(cells[3, 29, 5])]

    heights = np.s_[1:31:3]
    expected = {}
    for state in np.unique(cells[:, heights]):
        name = world.states[int(state)].name
        expected[name] = expected.get(name, 0) + (cells[:, heights] == state).sum(axis=(0, 2))
    counts = world.count_by_height(np.s_[0:16, heights, 0:16])
    assert {name: row.tolist() for name, row in counts.items()} == {
        name: row.tolist() for name, row in expected.items()
    }


@pytest.mark.parametrize("size", SIZES)
def test_a_section_is_lit_and_meshed_alike_once_it_is_flat(each_kernel, size):
    def lit_and_meshed():
        world.relight(square(-1, 2))
        mesh = world.mesh([(0, 0)])
        arrays = world.sky_light[BOX], world.block_light[BOX], mesh.positions, mesh.occlusion
        return [array.tobytes() for array in arrays]

    world = craton.World.create(generator="void", height=32)
    cells = scattered(size, 97)
    world.blocks[BOX] = np.where(cells == cells[0, 0, 0], 0, cells)
    packed = lit_and_meshed()
    for y in (0, 1):
        assert world.section(0, y, 0).any()
    assert lit_and_meshed() == packed


def test_a_chunk_with_more_tags_than_an_index_holds_is_read(each_kernel, tmp_path):
    cells = scattered(20, 1)
    with craton.World.create(tmp_path / "w", generator="void", height=32) as world:
        world.blocks[BOX] = cells
    chunk = anvil.read_chunk(tmp_path / "w", 0, 0)
    crowd = nbtlib.List[nbtlib.Compound]([nbtlib.Compound() for _ in range(5000)])
    anvil.append_chunk(tmp_path / "w", 0, 0, anvil.to_bytes({"crowd": crowd, **chunk}))
    assert np.array_equal(craton.World.open(tmp_path / "w").blocks[BOX], cells)
