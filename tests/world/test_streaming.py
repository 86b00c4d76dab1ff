import numpy as np
import pytest

import craton
from support import square


def hovering(world, distance=2):
    game = craton.Game(world, distance)
    game.player.mode = "noclip"
    game.player.position, game.player.yaw = (0.5, 200, 0.5), 0
    game.step(0)
    return game


def test_neighbours_that_only_serve_light_are_not_listed():
    world = craton.World.create()
    world.generate([(3, -4)])
    world.mesh([(3, -4)])
    world.render((0, 90, 0, 0, 0), (8, 8), distance=1)
    assert world.chunks().tolist() == [[3, -4]]


@pytest.mark.parametrize("on_disk", [False, True])
def test_memory_stays_within_the_cache_and_nothing_is_lost(tmp_path, on_disk):
    chunks = square(0, 30)
    world = craton.World.create(tmp_path if on_disk else None, generator="flat", cache_mb=1)
    world.set_block(0, 70, 0, "bricks")
    world.generate(chunks)
    assert len(world.loaded_chunks()) < 400
    assert world.chunks().tolist() == sorted(map(list, chunks))
    expected = {
        "stone": 900 * 256 * 60,
        "dirt": 900 * 256 * 4,
        "grass_block": 900 * 256,
        "bricks": 1,
    }
    assert world.count_blocks() == {f"minecraft:{name}": count for name, count in expected.items()}
    world.save(tmp_path)
    assert craton.World.open(tmp_path, cache_mb=1).count_blocks() == world.count_blocks()


@pytest.mark.parametrize(
    ("place", "sections"),
    [
        ((8, 24, 8), 1),
        ((15, 24, 8), 2),
        ((8, 16, 8), 2),
        ((0, 24, 15), 4),
        ((0, 31, 0), 8),
        ((0, 0, 0), 4),
    ],
)
def test_an_edit_remeshes_at_once_just_the_sections_that_it_touches(flat, place, sections):
    game = hovering(flat)
    before = game.stats.meshed_sections
    flat.set_block(*place, "air")
    assert game.stats.meshed_sections - before == sections
    game.step(0)
    assert game.stats.meshed_sections - before == sections


def test_the_sections_remeshed_include_every_one_whose_mesh_changes(flat):
    def by_section(mesh):
        sections = {}
        normals = np.cross(*np.diff(mesh.positions[:, :3], axis=1).swapaxes(0, 1))
        for key, light in zip(
            (mesh.positions.mean(axis=1) - normals / 4) // 16, mesh.block_light, strict=True
        ):
            sections.setdefault(tuple(key), []).append(light.tobytes())
        return sections

    game = hovering(flat)
    before, count = by_section(flat.mesh(square(-1, 2))), game.stats.meshed_sections
    flat.set_block(3, 65, 3, "glowstone")
    after = by_section(flat.mesh(square(-1, 2)))
    changed = [key for key in after if after[key] != before.get(key)]
    assert len(changed) == 6
    assert len(changed) <= game.stats.meshed_sections - count <= 12


@pytest.mark.parametrize(("x", "chunks"), [(8, 9), (15, 6)])
def test_an_edit_that_lights_a_whole_pit_remeshes_it_at_once(flat, x, chunks):
    """Light spreads 14 cells, and a mesh looks one further: from x = 15, that is to x = 0."""
    flat.blocks[-16:32, 1:64, -16:32] = "air"
    game = hovering(flat)
    before = game.stats.meshed_sections
    flat.set_block(x, 64, 8, "air")
    remeshed = game.stats.meshed_sections - before
    assert remeshed == 5 * chunks
    game.step(0)
    assert game.stats.meshed_sections - before == remeshed


def test_a_bulk_edit_is_remeshed_by_the_next_step(flat):
    game = hovering(flat)
    before = game.stats.meshed_sections
    flat.blocks[0:4, 70, 0:4] = "stone"
    game.step(0)
    assert game.stats.meshed_sections - before == 9 * 16


def test_a_long_flight_keeps_few_chunks_and_stores_the_land_it_leaves(tmp_path):
    world = craton.World.create(tmp_path, seed=5)
    game = hovering(world, distance=3)
    world.set_block(0, 210, 0, "bricks")
    shown = game.stats.shown_chunks
    for _ in range(6):
        game.step(200, forward=1, sprint=True)
        assert game.stats.shown_chunks == shown
        assert game.stats.resident_chunks <= (2 * (3 + 2) + 1) ** 2
    assert game.player.position[2] > 250
    assert [0, 0] not in world.loaded_chunks().tolist()
    assert [0, 4] in craton.World.open(tmp_path).chunks().tolist()
    world.save()
    assert craton.World.open(tmp_path).get_block(0, 210, 0).name == "minecraft:bricks"


def test_a_world_with_no_folder_keeps_its_edits_when_the_player_leaves(flat):
    game = hovering(flat)
    flat.set_block(0, 70, 0, "bricks")
    game.player.position = (5000, 200, 0)
    game.step(0)
    assert [chunk for chunk in flat.loaded_chunks().tolist() if chunk[0] < 100] == [[0, 0]]
    assert [1, 1] in flat.chunks().tolist()
    assert flat.get_block(0, 70, 0).name == "minecraft:bricks"


def test_a_game_at_the_origin_lets_far_chunks_go_without_moving(flat):
    flat.get_block(800, 0, 0)
    assert [50, 0] in flat.loaded_chunks().tolist()
    game = craton.Game(flat, distance=1)
    game.step(1)
    assert [place // 16 for place in game.player.position[::2]] == [0, 0]
    assert [50, 0] not in flat.loaded_chunks().tolist()
