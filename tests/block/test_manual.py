import re

import craton
from support import REPOSITORY
from support.packs import RED, write_pack


def test_the_manuals_five_minute_block_works(tmp_path, monkeypatch):
    page = (REPOSITORY / "docs" / "blocks.md").read_text()
    files = dict(re.findall(r"`(my-pack/\S+)`\n\n```\w+\n(.*?)```", page, re.DOTALL))
    write_pack(tmp_path, files | {re.search(r"Draw `(\S+)`", page).group(1): RED})
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL).group(1))
    saved = craton.World.open("showroom", packs=["my-pack"])
    assert str(saved.get_block(0, 65, 3)) == "mine:ruby_lamp[lit=true]"
