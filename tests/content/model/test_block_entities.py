"""The parts of blocks that Minecraft draws in code, and that packs' models therefore lack."""

import pytest

from support.packs import RED, textures_of, world_with

ASSETS = "assets/minecraft/"
CLAY, BELL, BOOK = (f"minecraft:block/{name}" for name in ("clay", "bell_side", "open_book"))
CLAY_MODEL = {"parent": "block/clay"}
CLAY_BLOCKSTATE = {"variants": {"": {"model": "block/clay"}}}


@pytest.mark.parametrize(
    ("state", "model", "texture"),
    [
        ("bell[attachment=floor]", "bell_floor", BELL),
        ("bell[attachment=ceiling]", "bell_ceiling", BELL),
        ("enchanting_table", "enchanting_table", BOOK),
        ("lectern[facing=east,has_book=true]", "lectern", BOOK),
    ],
)
@pytest.mark.parametrize("replaced", ["model", "blockstate"])
def test_the_part_stays_when_a_pack_replaces_the_rest(tmp_path, replaced, state, model, texture):
    files = {
        "model": {f"{ASSETS}models/block/{model}.json": CLAY_MODEL},
        "blockstate": {f"{ASSETS}blockstates/{state.partition('[')[0]}.json": CLAY_BLOCKSTATE},
    }
    world = world_with(tmp_path, files[replaced])
    assert world.pack_findings() == []
    assert textures_of(world, state) >= {CLAY, texture}


def test_a_lectern_with_no_book_shows_none(tmp_path):
    assert BOOK not in textures_of(world_with(tmp_path), "lectern[has_book=false]")


@pytest.mark.parametrize(("colour", "has_bell"), [(RED, True), ((255, 0, 0, 0), False)])
def test_a_blank_entity_texture_hides_the_part(tmp_path, colour, has_bell):
    world = world_with(tmp_path, {f"{ASSETS}textures/entity/bell/bell_body.png": colour})
    assert (BELL in textures_of(world, "bell")) == has_bell
