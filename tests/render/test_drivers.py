"""What the renderer asks of OpenGL: nothing beyond 3.3, and nothing that it complains of."""

import os
import re
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from support import NATIVE, REPOSITORY, has_llvmpipe, only_message, run_game, without_sanitizer
from support.packs import cube_block, write_pack

SHADERS = REPOSITORY / "assets" / "shaders"
PROGRAMS = sorted(path.stem for path in SHADERS.glob("*.vert"))
SMALL = ["--size", "96x64", "--distance", "3", "--set", "shadow_size=2048"]
STRICT = {"CRATON_GL_LIMITS": "minimum", "MESA_GL_VERSION_OVERRIDE": "3.3"}


def source_of(name):
    text = (SHADERS / name).read_text()
    return re.sub(r'^#include "(.+)"', lambda match: source_of(match[1]), text, flags=re.MULTILINE)


@pytest.mark.tooling
@pytest.mark.parametrize("program", PROGRAMS)
def test_shaders_are_valid_330_core_with_each_feature_on_and_off(program, tmp_path):
    sources = {stage: source_of(f"{program}.{stage}") for stage in ("vert", "frag")}
    features = set(re.findall(r"(?:#ifn?def |defined\()(\w+)", "".join(sources.values())))
    known = (REPOSITORY / "csrc" / "render" / "gl" / "programs.c").read_text()
    assert [feature for feature in features if f'"{feature}"' not in known] == []
    variants = [set(), features, *({one} for one in features), *(features - {x} for x in features)]
    for variant in {frozenset(variant) for variant in variants}:
        head = "#version 330 core\n" + "".join(f"#define {feature}\n" for feature in variant)
        for stage, source in sources.items():
            (tmp_path / f"a.{stage}").write_text(head + source)
        result = subprocess.run(
            ["glslangValidator", "-l", "a.vert", "a.frag"],
            cwd=tmp_path,
            env=without_sanitizer(),
            capture_output=True,
            text=True,
        )
        assert (result.returncode, result.stdout.split()) == (0, ["a.vert", "a.frag"]), variant


def screenshot(folder, *arguments, **environment):
    result = run_game(*arguments, "--screenshot", folder / "a.png", **environment)
    assert (result.returncode, result.stderr) == (0, "")
    return np.asarray(Image.open(folder / "a.png"), int)


def test_the_minimum_limits_of_gl_3_3_give_the_same_picture(tmp_path):
    """The view needs several arenas there, and the shadow maps are cut down to 1,024."""
    scene = ["--seed", 1, "--camera", "345,80,-125,300,20", "--time", 2000, *SMALL]
    least = screenshot(tmp_path, *scene, **STRICT)
    usual = screenshot(tmp_path, *scene, "--set", "shadow_size=1024")
    assert usual.std() > 20
    assert (np.abs(least - usual).max(axis=2) > 0).mean() < 0.002  # ties in depth
    large = ["--size", "1025x8", "--screenshot", tmp_path / "a.png"]
    assert "up to 1024 pixels" in only_message(run_game("--seed", 1, *large, **STRICT))


def test_an_atlas_beyond_the_limits_is_drawn_from_its_smaller_mipmaps(tmp_path):
    pack = write_pack(tmp_path / "p", cube_block("large", Image.new("RGBA", (2048, 2048), "red")))
    scene = ["--seed", 1, "--generator", "flat", "--camera", "0,70,0,0,60", "--set", "preset=low"]
    least = screenshot(tmp_path, *scene, *SMALL, "--pack", pack, **STRICT)
    assert np.abs(least - screenshot(tmp_path, *scene, *SMALL)).mean() < 6


def test_unknown_limits_are_refused(tmp_path):
    result = run_game("--seed", 1, "--screenshot", tmp_path / "a.png", CRATON_GL_LIMITS="few")
    assert "CRATON_GL_LIMITS can only be 'minimum'" in only_message(result)


def with_sky(folder, old, new, **environment):
    """Runs a copy of the game whose sky shader has been changed."""
    shutil.copy(NATIVE / "craton", folder)
    shutil.copytree(NATIVE / "assets", folder / "assets", dirs_exist_ok=True)
    (folder / "assets/shaders/sky.frag").write_text(
        (SHADERS / "sky.frag").read_text().replace(old, new)
    )
    command = "./craton --seed 1 --generator void --size 8x8 --set preset=low --screenshot a.png"
    environment = os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"} | environment
    return subprocess.run(
        command.split(), cwd=folder, env=environment, capture_output=True, text=True
    )


def test_a_mere_warning_from_gl_fails_the_picture_in_these_tests(tmp_path):
    if not has_llvmpipe():
        pytest.skip("only Mesa sends its compiler's warnings to the debug output")
    warning = ("colour = vec4(", "float unset; colour = unset + vec4(")
    assert "OpenGL said" in only_message(with_sky(tmp_path, *warning))
    assert with_sky(tmp_path, *warning, CRATON_GL_DEBUG="0").returncode == 0


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('#include "none.glsl"', "none.glsl"),
        ('#include "sky.frag"', "sky.frag: its includes go round"),
    ],
)
def test_a_broken_shader_is_named(tmp_path, new, cause):
    assert cause in only_message(with_sky(tmp_path, '#include "atmosphere.glsl"', new))
