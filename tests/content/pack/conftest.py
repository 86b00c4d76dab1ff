import importlib

import pytest

from support import REPOSITORY


@pytest.fixture
def packgen(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "tools")
    return importlib.import_module("packgen")
