import multiprocessing
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import craton

CAMERA = (0, 70, 0, 0, 0)


def assign(world, value):
    world.blocks[0:2, 0:2, 0:2] = value


@pytest.mark.parametrize(
    ("error", "misuse"),
    [
        (TypeError, lambda world: world.get_block(0.5, 0, 0)),
        (TypeError, lambda world: world.set_block(0, 0, 0, None)),
        (ValueError, lambda world: world.set_block(0, 0, 0, 65000)),
        (IndexError, lambda world: world.states[-1]),
        (IndexError, lambda world: world.states[65000]),
        (IndexError, lambda world: world.blocks[0:2, 0:2]),
        (IndexError, lambda world: world.blocks[0:2, -1:2, 0:2]),
        (IndexError, lambda world: world.sky_light[0:2, 300:, 0:2]),
        (IndexError, lambda world: world.blocks[0:2, :-1, 0:2]),
        (ValueError, lambda world: world.blocks[-1:-10, 70, 0]),
        (ValueError, lambda world: world.blocks[:, 0:2, 0:2]),
        (ValueError, lambda world: world.blocks[0:4:0, 0:2, 0:2]),
        (MemoryError, lambda world: world.blocks[-(10**7) : 10**7, :, -(10**7) : 10**7]),
        (TypeError, lambda world: assign(world, np.zeros((2, 2, 2)))),
        (ValueError, lambda world: assign(world, np.zeros((3, 2, 2), int))),
        (ValueError, lambda world: assign(world, np.full((2, 2, 2), 65537))),
        (ValueError, lambda world: assign(world, np.full((2, 2, 2), 65000))),
        (IndexError, lambda world: world.blocks[0:2, 256::-1, 0:2]),
        (TypeError, lambda world: world.blocks[0:2, 0:2, 0:4:0.5]),
        (TypeError, lambda world: world.blocks[np.ones(2, bool), 0, 0]),
        (TypeError, lambda world: list(world.heights)),
        (TypeError, lambda world: np.asarray(world.blocks)),
        (MemoryError, lambda world: world.mask("air")[0 : 10**6, :, 0 : 10**6]),
        (MemoryError, lambda world: world.fill((0, 0, 10**6, 10**6), [1], where=True)),
        (TypeError, lambda world: world.fill((0, 0, 2, 2), "stone", where=[1, 0])),
        (TypeError, lambda world: world.fill(None, "stone")),
        (IndexError, lambda world: world.count_blocks("here")),
        (IndexError, lambda world: world.section(0, 16, 0)),
        (TypeError, lambda world: world.states.translate([0], world)),
        (ValueError, lambda world: world.states.translate([65000], world.states)),
        (ValueError, lambda world: world.map()),
        (ValueError, lambda world: world.map((0, 0, 9, 9), "colour")),
        (ValueError, lambda world: world.map((0, 0, 0, 9))),
        (ValueError, lambda world: world.map((0, 0, 9, 9), stride=0)),
        (ValueError, lambda world: world.cross_section((0, 0, 9, 9))),
        (ValueError, lambda world: world.mesh_box((0, 0, 3000, 9))),
        (ValueError, lambda world: world.mesh_box(np.s_[0:9:2, 0:9])),
        (ValueError, lambda world: world.render_isometric((0, 0, 9, 9), background=(0, 0, 256))),
        (ValueError, lambda world: world.export("a.obj", (0, 0, 9, 9))),
        (TypeError, lambda world: setattr(world, "progress", "yes")),
        (ValueError, lambda world: world.generate((0, 0))),
        (TypeError, lambda world: world.generate([(0.5, 0)])),
        (IndexError, lambda world: world.generate([(0, 0), (2**21, 0)])),
        (IndexError, lambda world: world.mesh([(2**70, 0)])),
        (ValueError, lambda world: world.render((0, 0, 0))),
        (ValueError, lambda world: world.render((float("nan"), 0, 0, 0, 0))),
        (ValueError, lambda world: world.render(CAMERA, size=(0, 5))),
        (ValueError, lambda world: world.render(CAMERA, distance=0)),
        (ValueError, lambda world: world.render(CAMERA, settings={"sparkle": True})),
        (ValueError, lambda world: craton.Game(world).step(-1)),
        (ValueError, lambda world: craton.Game(world).step(1, forward=float("inf"))),
        (ValueError, lambda world: setattr(craton.Game(world).player, "position", (1e99, 0, 0))),
        (ValueError, lambda world: craton.World.create(seed=2**63)),
        (ValueError, lambda world: craton.World.create(threads=0)),
        (TypeError, lambda world: craton.World.create(packs="one")),
        (ValueError, lambda world: craton.World.open(".", "w")),
        (ValueError, lambda world: craton.World.open(".", id_table="beta")),
    ],
)
def test_a_bad_argument_raises_and_changes_nothing(void, error, misuse):
    with pytest.raises(error):
        misuse(void)
    assert len(void.chunks()) == 0


def test_boxes_are_copies_with_numpys_shapes(flat):
    box = flat.blocks[-2:3, 60:70, 7:8]
    assert (box.shape, box.dtype) == ((5, 10, 1), np.uint16)
    box[:] = 0
    assert flat.blocks[0, 64, 7] == flat.states.id("grass_block")
    assert flat.sky_light[0:4, :, 3].shape == (4, 256)
    assert flat.block_light[5:5, :, 9:9].shape == (0, 256, 0)


def test_any_layout_of_ids_can_be_assigned(void):
    ids = np.arange(24, dtype=">i8").reshape(4, 3, 2).T[::-1]
    void.blocks[0:2, 0:3, 0:4] = ids
    void.blocks[5, 0:3, 0:4] = [1, 2, 3, 4]
    assert np.array_equal(void.blocks[0:2, 0:3, 0:4], ids)
    assert void.blocks[5, 2, 0:4].tolist() == [1, 2, 3, 4]


def test_chunks_may_be_any_iterable_of_pairs(void):
    void.generate((x, 0) for x in range(2))
    void.generate({(5, 5)})
    void.generate(np.array([[7, 8], [-1, -2]], np.int16).T)
    assert void.chunks().tolist() == [[0, 0], [1, 0], [5, 5], [7, -1], [8, -2]]


def test_block_states_are_values(void):
    state = void.states[void.states.id("oak_log")]
    assert [name in void.states for name in (state, "stone", "stoen")] == [True, True, False]
    assert {state, pickle.loads(pickle.dumps(state))} == {
        craton.BlockState("minecraft:oak_log", {"axis": "y"})
    }


def test_a_closed_world_raises(flat):
    game, blocks = craton.Game(flat), flat.blocks
    flat.close()
    flat.close()
    for use in (flat.chunks, game.step, lambda: blocks[0, 0, 0], lambda: game.player.yaw):
        with pytest.raises(craton.RefusedError, match="closed"):
            use()


def test_a_new_game_takes_over_from_the_last(flat):
    old = craton.Game(flat)
    old.player.yaw = 33
    assert craton.Game(flat).player.yaw == 33
    with pytest.raises(craton.RefusedError, match="taken over"):
        old.step()


def test_threads_share_a_world_and_the_renderer(flat):
    def work(index):
        flat.blocks[index * 8 : index * 8 + 8, 70, 0:8] = "bricks"
        return craton.World.create(generator="flat").render(CAMERA, (16, 16), distance=1).tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(work, range(8)))) == 1
    assert flat.count_blocks()["minecraft:bricks"] == 8 * 64


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_cannot_use_or_save_the_world(tmp_path):
    def child():
        with pytest.raises(craton.RefusedError, match="parent process"):
            world.save()
        world.close()

    with craton.World.create(tmp_path, generator="void") as world:
        world.set_block(0, 0, 0, "stone")
        process = multiprocessing.get_context("fork").Process(target=child)
        process.start()
        process.join(60)
        assert process.exitcode == 0
        assert not (tmp_path / "region").exists()


NO_GL = """
import craton
world = craton.World.create(generator="flat")
print(world.mesh([(0, 0)]).quad_count, "libEGL" in open("/proc/self/maps").read())
try:
    world.render((0, 70, 0, 0, 0))
except craton.GraphicsError as error:
    print(error)
"""


def test_everything_but_pictures_works_without_gl():
    environment = os.environ | {"__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull}
    output = subprocess.check_output([sys.executable, "-c", NO_GL], env=environment, text=True)
    assert output.startswith("512 False\nCraton needs OpenGL 3.3")


def test_a_state_equals_the_strings_that_spell_it(void):
    slab = void.states[void.states.id("oak_slab[type=top]")]
    assert void.get_block(0, 0, 0) == "air"
    assert slab == str(slab) == "minecraft:oak_slab[type=top,waterlogged=false]"
    assert slab == "oak_slab[waterlogged=false, type=top]"
    assert {str(slab): 1}[slab] == 1
    assert slab not in ["air", "oak_slab[type=bottom]", "mod:oak_slab", "oak_slab]", 7, None]
    with pytest.warns(UserWarning, match="lacks properties"):
        assert slab != "oak_slab"
