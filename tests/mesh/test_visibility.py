"""Which faces of a section see each other, compared with a flood fill in numpy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import craton
from craton import ffi, lib
from craton._bindings.library import call
from support.effort import examples
from support.land import flood

FACES = [np.s_[:, 0], np.s_[:, -1], np.s_[..., 0], np.s_[..., -1], np.s_[0], np.s_[-1]]


def exits_of(mesh, section):
    exits = ffi.new("uint8_t[6]")
    call(lib.cr_mesh_visibility, mesh._pointer, 0, section, exits)
    return list(exits)


def flooded_exits(is_open):
    exits = []
    for face, cells in enumerate(FACES):
        start = np.zeros_like(is_open)
        start[cells] = True
        wet = flood(start, is_open)
        exits.append(sum(1 << i for i in range(6) if i != face and wet[FACES[i]].any()))
    return exits


@examples(2)
@given(st.integers(0, 2**32))
def test_the_visibility_graph_matches_a_flood_fill(each_kernel, seed):
    random = np.random.default_rng(seed)
    world = craton.World.create(generator="void", height=160)
    # With about a third of the cells open, regions just begin to span the section.
    shares = np.repeat([0, 0.02, 0.1, 0.2, 0.26, 0.29, 0.32, 0.35, 0.6, 1], 16)
    is_open = random.random((16, 160, 16)) < shares[:, None]
    world.blocks[0:16, 0:160, 0:16] = ~is_open * world.states.id("stone")
    mesh = world.mesh([(0, 0)])
    for section in range(10):
        assert exits_of(mesh, section) == flooded_exits(is_open[:, 16 * section :][:, :16])


def test_glass_and_water_do_not_block_visibility(void):
    void.blocks[0:16, 0:16, 0:16] = "stone"
    void.blocks[0:8, 5, 5] = "glass"
    void.blocks[8:16, 5, 5] = "water"
    mesh = void.mesh([(0, 0)])
    assert exits_of(mesh, 0) == [0, 0, 0, 0, 1 << 5, 1 << 4]
    with pytest.raises(ValueError, match="no section 16"):
        exits_of(mesh, 16)
