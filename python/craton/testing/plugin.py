"""The pytest plugin: worlds and a game as fixtures, reference pictures, and recordings as tests."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest
from numpy.typing import ArrayLike

from craton._base.files import PathLike
from craton.errors import CratonError
from craton.game import Game
from craton.picture import Picture
from craton.testing._pictures import as_pixels, assert_picture
from craton.world import World

_SEED = 1


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("craton").addoption(
        "--craton-update",
        action="store_true",
        help="write the reference pictures of check_picture, instead of comparing with them",
    )
    parser.addini(
        "craton_packs", "packs for the worlds of Craton's fixtures and recordings", type="paths"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers",
        "craton(**options): arguments of World.create, such as seed, for Craton's fixtures",
    )


@pytest.fixture
def make_world(request: pytest.FixtureRequest) -> Iterator[Callable[..., World]]:
    """``World.create``, with the options of the test's ``craton`` marks. Its worlds get closed."""
    defaults: dict[str, Any] = {"packs": request.config.getini("craton_packs"), "progress": False}
    for mark in reversed(list(request.node.iter_markers("craton"))):
        if mark.args:
            example = f"seed={mark.args[0]!r}"
            raise TypeError(f"pytest.mark.craton takes only keywords, such as {example}")
        defaults |= mark.kwargs

    def make(path: PathLike | None = None, **options: Any) -> World:
        return worlds.enter_context(World.create(path, **{"seed": _SEED, **defaults, **options}))

    with ExitStack() as worlds:
        yield make


@pytest.fixture
def void_world(make_world: Callable[..., World]) -> World:
    """A world in memory with nothing in it."""
    return make_world(generator="void", settings=None)


@pytest.fixture
def flat_world(make_world: Callable[..., World]) -> World:
    """A world in memory with grass at y = 64."""
    return make_world(generator="flat", settings=None)


@pytest.fixture
def seeded_world(make_world: Callable[..., World]) -> World:
    """A generated world in memory: of seed 1, or as ``@pytest.mark.craton(seed=...)`` says."""
    return make_world()


@pytest.fixture
def headless_game(request: pytest.FixtureRequest) -> Game:
    """A game in the test's ``seeded_world`` or ``void_world``, or else in its ``flat_world``."""
    asked = (name for name in ("seeded_world", "void_world") if name in request.fixturenames)
    return Game(request.getfixturevalue(next(asked, "flat_world")))


@pytest.fixture
def check_picture(request: pytest.FixtureRequest, tmp_path: Path) -> Callable[..., None]:
    """``assert_picture`` against ``pictures/MODULE/TEST.png`` beside the test file.

    A second argument tells apart the pictures of one test. ``--craton-update`` writes them.
    """
    own_name = request.node.nodeid.partition("::")[2]
    written: set[Path] = set()

    def check(picture: ArrayLike, name: str = "", **limits: Any) -> None:
        __tracebackhide__ = True
        stem = re.sub(r"[^\w.=-]+", "-", f"{own_name}-{name}").strip("-")
        path = request.path.parent / "pictures" / request.path.stem / f"{stem}.png"
        if path in written:
            try:
                assert_picture(picture, path, **limits)
            except AssertionError:
                pytest.fail(f"two pictures would be {path.name}; give each a name", False)
        elif request.config.getoption("--craton-update"):
            written.add(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            as_pixels(picture).view(Picture).save(path)
        elif not path.exists():
            pytest.fail(f"there is no {path}; run pytest --craton-update, and look at it", False)
        else:
            assert_picture(picture, path, evidence=tmp_path / path.name, **limits)

    return check


class Replay(pytest.Item):
    """Passes if each tick of a recording comes out as it did for the player."""

    def runtest(self) -> None:
        packs = self.config.getini("craton_packs")
        Game.replay(self.path, packs=packs, must_check=True).world.close()

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, CratonError):
            return f"{excinfo.value}\nTo watch it: craton --replay {self.path}"
        return super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"replay of {self.path.name}"


class Recording(pytest.File):
    def collect(self) -> Iterator[Replay]:
        yield Replay.from_parent(self, name="replay")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> Recording | None:
    is_wanted = file_path.name.startswith("test_") or parent.session.isinitpath(file_path)
    return (
        Recording.from_parent(parent, path=file_path)
        if file_path.suffix == ".rec" and is_wanted
        else None
    )
