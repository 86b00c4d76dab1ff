"""What a structure file says besides its blocks survives loading and saving."""

import nbtlib
import pytest
from nbtlib import Compound, Int, IntArray, String, parse_nbt

from craton import Structure
from support.structures import load, schem, schematic, vanilla

FROM_ORIGIN = {"WEOffsetX": Int(-3), "WEOffsetY": Int(0), "WEOffsetZ": Int(5)}
ABOUT = parse_nbt('{Name: "Mill", Author: "Åsa", Date: 1702469164631L, RequiredMods: ["mod"]}')


def saved(structure, path):
    structure.save(path)
    return nbtlib.load(path)


@pytest.mark.parametrize("by_way_of", ["a.schem", "a.nbt"])
def test_the_offset_the_metadata_and_unknown_tags_are_kept(tmp_path, by_way_of):
    tags = {"Offset": IntArray([100, 64, -200]), "Metadata": Compound(FROM_ORIGIN | ABOUT)}
    tags["SomeTool"] = parse_nbt("{zoom: 2.5f}")
    load(tmp_path, schem([[["stone"]]], **tags)).save(tmp_path / by_way_of)
    structure = Structure.load(tmp_path / by_way_of)
    assert structure.offset == (100, 64, -200)
    assert (structure.metadata["Name"], structure.metadata["Author"]) == ("Mill", "Åsa")
    root = saved(structure, tmp_path / "b.schem")
    assert {name: root[name].snbt() for name in tags} == {k: v.snbt() for k, v in tags.items()}


def test_an_nbts_author_is_the_author_in_both_formats(tmp_path):
    structure = load(tmp_path, vanilla([1, 1, 1], ["stone"], {}, author=String("Åsa")))
    assert structure.metadata == {"Author": "Åsa"}
    assert saved(structure, tmp_path / "a.nbt")["author"] == "Åsa"
    assert saved(structure, tmp_path / "a.schem")["Metadata"] == {"Author": "Åsa"}


def version_3():
    root = schem([[["stone"]]])
    blocks = Compound({"Palette": root.pop("Palette"), "Data": root.pop("BlockData")})
    metadata = parse_nbt("{WorldEdit: {Origin: [I; 103, 64, -205]}}")
    tags = {"Version": Int(3), "Blocks": blocks, "Offset": IntArray([-3, 0, 5])}
    return {"Schematic": Compound(root | tags | {"Metadata": metadata})}


@pytest.mark.parametrize(
    "root",
    [
        version_3(),
        schematic([[[1]]], WEOriginX=Int(100), WEOriginY=Int(64), WEOriginZ=Int(-200))
        | FROM_ORIGIN,
    ],
    ids=["version 3", "schematic"],
)
def test_other_formats_offsets_are_saved_as_worldedit_reads_them_in_version_2(tmp_path, root):
    root = saved(load(tmp_path, root), tmp_path / "a.schem")
    assert root["Offset"].tolist() == [100, 64, -200]
    assert FROM_ORIGIN.items() <= root["Metadata"].items()


def test_a_new_structure_has_none(tmp_path):
    structure = Structure.create((1, 1, 1))
    assert (structure.offset, structure.metadata) == ((0, 0, 0), {})
    root = saved(structure, tmp_path / "a.nbt")
    assert root.keys() == {"DataVersion", "size", "palette", "blocks", "entities"}
