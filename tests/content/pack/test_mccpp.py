import pytest

import craton
from support.packs import (
    GREEN,
    PLACEHOLDER,
    RED,
    colour_of,
    mesh_of,
    spread_out,
    textures_of,
    write_pack,
)

pytestmark = pytest.mark.filterwarnings("ignore::craton.PackWarning")

MODELS = """cube leaves glass tinted_glass liquid plant fire sign sign_post lever slab stairs snow
button pressure_plate torch flat crop soil cactus door ladder""".split()  # noqa: SIM905


def world_from(tmp_path, text, named="", textures="abcdefg"):
    files = {f"assets/textures/{stem}.png": GREEN if stem == "g" else RED for stem in textures}
    pack = write_pack(tmp_path / "MC_CPP", files | {"data/blocks.mccpp": text})
    return craton.World.create(generator="void", packs=[pack / named])


@pytest.mark.parametrize("named", ["", "data/blocks.mccpp"])
def test_the_folder_or_the_file_itself_is_a_pack(tmp_path, named):
    world = world_from(tmp_path, '# mine\r\n\r\n90:\tname "Lime, (Sour)", texture.all g\r\n', named)
    assert world.pack_findings() == []
    assert colour_of(world, "mccpp:lime_sour") == GREEN[:3]


@pytest.mark.parametrize(
    ("space", "line_end", "encoding"),
    [("\xa0", "\n", "utf-8-sig"), (" ", "\r", "utf-8"), ("\t", "\r\n", "utf-8")],
)
def test_the_file_reads_the_same_from_any_editor(tmp_path, space, line_end, encoding):
    text = '# mine\n90: name "Lime", texture.all g\n'.replace(" ", space).replace("\n", line_end)
    world = world_from(tmp_path, text.encode(encoding))
    assert world.pack_findings() == []
    assert textures_of(world, "mccpp:lime") == {"mccpp:block/g"}


@pytest.mark.parametrize("encoding", ["utf-16", "latin-1"])
def test_a_file_that_is_not_utf8_says_so(tmp_path, encoding):
    world = world_from(tmp_path, '# café\n90: name "Lime", texture.all g\n'.encode(encoding))
    (finding,) = world.pack_findings()
    assert str(finding.file).endswith("blocks.mccpp")
    assert finding.message == "it is not UTF-8 text; save it as UTF-8"


def test_a_file_without_blocks_says_so(tmp_path):
    assert [f.message for f in world_from(tmp_path, "").pack_findings()] == ["it defines no block"]


def test_all_22_models_are_drawn_with_the_blocks_texture(tmp_path):
    lines = [
        f'{100 + i}: name "{name}", model models.{name}, texture.all a'
        for i, name in enumerate(MODELS)
    ]
    world = world_from(tmp_path, "\n".join(lines))
    assert world.pack_findings() == []
    mesh, owners = spread_out(world, [world.states.id(f"mccpp:{name}") for name in MODELS], side=5)
    assert set(owners) == set(range(22))
    assert set(mesh.textures) == {"mccpp:block/a"}
    assert [name for name in MODELS if world.states.facts(f"mccpp:{name}").opaque] == ["cube"]


def test_narrower_sides_win_whatever_their_order(tmp_path):
    text = '1: name "One", texture.front d, texture.right e, texture.z c, '
    text += "texture.sides b, texture.all a\n"
    world = world_from(tmp_path, text + '2: texture.top f, sameas 1, name "One"')
    for block, top in [("mccpp:one", "a"), ("mccpp:one_2", "f")]:
        mesh = mesh_of(world, block)
        stems = {
            mesh.FACINGS[f]: name[-1] for f, name in zip(mesh.facings, mesh.textures, strict=True)
        }
        assert stems == {
            "down": "a",
            "up": top,
            "north": "c",
            "south": "d",
            "west": "b",
            "east": "e",
        }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("two: texture.all a", "expected a block's id"),
        ("1: texture.all a", "id 1 is defined already, on line 1"),
        ("2: model models.teapot", "MC-CPP has no model 'teapot'"),
        ("2: sameas 9", "sameas 9: no earlier line defines it"),
        ("2: texture.inside a", "'texture.inside' is not a key"),
        ('2: name "Open', "a quote is not closed"),
    ],
)
def test_a_bad_line_is_named_and_costs_one_block(tmp_path, line, message):
    world = world_from(tmp_path, f'1: name "A", texture.all a\n{line}\n3: name "C", texture.all g')
    (finding,) = world.pack_findings()
    assert (finding.file.endswith("data/blocks.mccpp"), finding.line) == (True, 2)
    assert message in finding.message
    assert colour_of(world, "mccpp:c") == GREEN[:3]


def test_the_real_file_loads_with_stand_ins_for_its_textures(samples):
    world = craton.World.create(generator="void", packs=[samples / "blocks" / "blocks.mccpp"])
    (finding,) = world.pack_findings()
    assert "built-in ones stand in" in finding.message
    ids = [index for index, state in enumerate(world.states) if state.name.startswith("mccpp:")]
    mesh, owners = spread_out(world, ids, side=10)
    assert len(set(owners)) == len(ids) == 84
    assert PLACEHOLDER not in mesh.textures
    assert {world.states[i].name[6:] for i in ids if world.states.facts(i).emission} == {
        "lava",
        "stationary_lava",
        "torch",
        "fire",
        "lit_furnace",
        "redstone_torch",
    }


def test_an_alpha_world_opened_with_the_file_uses_its_blocks(samples):
    folder = samples / "worlds" / "alpha-obiwac"
    counts = craton.World.open(folder, packs=[samples / "blocks" / "blocks.mccpp"]).count_blocks()
    assert counts["mccpp:stone"] == craton.World.open(folder).count_blocks()["minecraft:stone"]
