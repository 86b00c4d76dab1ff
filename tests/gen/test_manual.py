import re

import pytest

from support import REPOSITORY

PAGE = (REPOSITORY / "docs" / "generator.md").read_text()
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_survey_example_finds_a_desert_and_a_building(capsys):
    exec(EXAMPLES[0], {})
    assert re.match(r"[1-9][\d.]*% desert.*Site\(", capsys.readouterr().out, re.DOTALL)


def test_the_settings_example_adds_a_biome():
    names = {}
    exec(EXAMPLES[1], names)
    assert {"mine:orchard", "desert"} & names["world"].settings["biomes"].keys() == {"mine:orchard"}


@pytest.mark.tooling
def test_every_setting_is_described():
    source = (REPOSITORY / "csrc" / "gen" / "settings" / "settings.c").read_text()
    keys = set(re.findall(r'(?:KEY|REQUIRED|FIELD)\("(\w+)"', source))
    assert len(keys) > 80
    assert {key for key in keys if not re.search(rf"[`.]{key}[`.]", PAGE)} == set()
