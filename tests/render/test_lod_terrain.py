"""The terrain LOD, compared with the same view drawn from real chunks."""

import numpy as np
import pytest

import craton
from support import contents
from support.packs import write_pack
from support.pictures import NOON, counts, look, pixel_at

WIDTH, HEIGHT, FOV = 320, 120, 30
PLAIN = {"fog": False, "clouds": False, "shadows": False, "antialiasing": False, "fov": FOV}
PIXELS_PER_DEGREE = HEIGHT / FOV


def view(world, camera, distance, far_distance, **settings):
    """The picture, and each pixel's horizontal distance. The camera is level."""
    settings = PLAIN | {"far_distance": far_distance} | settings
    picture, depths = world.render(camera, (WIDTH, HEIGHT), NOON, distance, settings, depth=True)
    across = (np.arange(WIDTH) + 0.5 - WIDTH / 2) / (HEIGHT / 2) * np.tan(np.radians(FOV / 2))
    return np.asarray(picture, int), depths * np.hypot(1, across)


def skyline(is_land):
    return np.where(is_land.any(axis=0), is_land.argmax(axis=0), HEIGHT)


@pytest.mark.parametrize(
    "camera", [(-224, 120, 1024, 190, 0), (-60, 70, -60, 250, 0)], ids=["woods", "coast"]
)
def test_the_skyline_and_the_colours_are_those_of_real_chunks(seeded_world, camera):
    """Within 0.4 degrees in the mean, and 1.25 for 95% of the columns, out to 480 blocks."""
    near, near_range = view(seeded_world, camera, 30, 0, reflections="waves")
    far, far_range = view(seeded_world, camera, 3, 2048, reflections="waves")
    gaps = np.abs(skyline(near_range < 480) - skyline(far_range < 480)) / PIXELS_PER_DEGREE
    assert skyline(near_range < 480).std() > 5
    assert (gaps.mean() < 0.4, np.percentile(gaps, 95) < 1.25) == (True, True), gaps
    both = (near_range > 60) & (near_range < 480) & (far_range < 480)
    for band in np.array_split(np.arange(WIDTH), 4):
        means = [picture[:, band][both[:, band]].mean(axis=0) for picture in (near, far)]
        assert np.abs(means[0] - means[1]).max() < 16


def test_the_coarsest_levels_have_the_heights_of_the_survey(seeded_world):
    eye = np.array([40.0, 300, 24])
    _, ranges = view(seeded_world, (*eye, 0, 0), 1, 4096)
    rows = np.flatnonzero((ranges[:, WIDTH // 2] > 1100) & (ranges[:, WIDTH // 2] < 3900))
    ahead = ranges[rows, WIDTH // 2]
    scale = np.tan(np.radians(FOV / 2)) / (HEIGHT / 2)
    drawn = eye[1] - ahead * (rows + 0.5 - HEIGHT / 2) * scale
    places = np.column_stack([eye[0] - ahead * scale / 2, eye[2] + ahead]).astype(int)
    true = [max(craton.survey(1, (x, z, x + 1, z + 1)).heights[0, 0] + 1, 64) for x, z in places]
    assert len(rows) > 15
    assert -6 < np.median(drawn - true) < 10  # which trees add to
    assert np.abs(drawn - true).max() < 30


@pytest.fixture
def red_world(make_world, painted):
    """Real terrain in one pure colour, so that any blue is sky."""
    usual = make_world().settings
    bare = dict.fromkeys(["ground", "shore", "bed", "cliff"], ("test:red",))
    bare |= dict.fromkeys(["trees", "plants", "water_plants", "structures", "cave_life", "patch"])
    bare |= {"flower_cover": 0, "reeds": 0, "snowy": False, "frozen": False}
    terrain = dict.fromkeys(["rock", "deep_rock", "water"], "test:red")
    settings = {"biomes": dict.fromkeys(usual["biomes"], bare), "terrain": terrain}
    return make_world(packs=[painted], settings=settings | {"ores": dict.fromkeys(usual["ores"])})


@pytest.mark.parametrize(
    ("preset", "x", "distance"), [("low", -29_000_500, 2), ("medium", 77, 5), ("high", 500, 3)]
)
def test_no_sky_shows_through_the_ground_between_levels_or_at_the_near_land(
    red_world, preset, x, distance
):
    above = red_world.heights[x - 8 : x + 8, -338:-322].max() + 25
    for pitch in (8, 40):
        settings = PLAIN | {"preset": preset, "far_distance": 1200, "fov": 60, "reflections": "off"}
        picture = look(
            red_world, (x + 0.3, above, -330.6, 70, pitch), NOON, distance, (480, 270), **settings
        )
        is_land = picture[..., 2] == 0
        below_the_skyline = np.maximum.accumulate(is_land, axis=0)
        assert below_the_skyline.mean() > 0.45
        assert (below_the_skyline & ~is_land).sum() == 0


def test_nothing_pops_when_a_patch_changes_level(seeded_world):
    pictures, quads = [], []
    for z in (-0.002, 0.002):  # a patch of each level begins a whole radius south of z = 0
        camera, settings = (300, 230, z, 0, 14), PLAIN | {"far_distance": 2048}
        pictures.append(look(seeded_world, camera, NOON, 1, (WIDTH, HEIGHT), **settings))
        quads.append(counts(seeded_world).far_quads)
    assert quads[1] > quads[0]
    assert (np.abs(pictures[0] - pictures[1]).max(axis=2) > 12).mean() < 0.003


def is_red(colour):
    return colour[0] > 2 * max(colour[1:])


@pytest.mark.parametrize(("preset", "z"), [("high", 200), ("low", 712), ("high", 2500)])
def test_a_tower_shows_from_afar_whether_saved_or_not(make_world, painted, tmp_path, preset, z):
    camera = (0, 100, 0, 0, 0)

    def colour_there(world):
        settings = PLAIN | {"preset": preset, "far_distance": z + 300, "fov": 4}
        picture = look(world, camera, NOON, 1, **settings)
        return pixel_at(picture, camera, (2, 100, z), fov=4)

    world = make_world(generator="flat", packs=[painted])
    world.blocks[0:5, 65:180, z : z + 5] = "test:red"
    assert is_red(colour_there(world))
    world.save(tmp_path / "w")
    world.unload()
    assert is_red(colour_there(world))
    assert (len(world.chunks()), len(world.loaded_chunks())) == (1, 0)
    world.blocks[0:5, 65:180, z : z + 5] = "air"
    assert not is_red(colour_there(world))


def test_another_programs_world_shows_where_it_has_land_and_is_not_written_to(samples):
    folder = samples / "worlds" / "alpha-obiwac"
    world, before = craton.World.open(folder), contents(folder)
    x, z = world.chunks().mean(axis=0) * 16 + 8
    near, near_range = view(world, (x, 110, z - 300, 0, 0), 25, 0)
    far, far_range = view(world, (x, 110, z - 300, 0, 0), 1, 600)
    is_near, is_far = np.isfinite(near_range), np.isfinite(far_range)
    assert 0.02 < is_near.mean() < 0.3
    assert (is_near & is_far).sum() / (is_near | is_far).sum() > 0.85
    assert (near == far).all(axis=2)[~is_near & ~is_far].mean() > 0.99
    assert contents(folder) == before


def test_the_lod_follows_the_packs_colours_and_the_time_of_day(make_world, tmp_path):
    pack = write_pack(
        tmp_path / "p", {"assets/minecraft/textures/block/grass_block_top.png": (90, 90, 90, 255)}
    )
    for packs in ([], [pack]):
        world = make_world(generator="flat", packs=packs)
        for time in (NOON, 8000, 18000):
            camera = (8, 165, 8, 30, 45)
            real = look(world, camera, time, 10, **PLAIN)[20:44].mean(axis=(0, 1))
            distant = look(world, camera, time, 1, **PLAIN, far_distance=250)[20:44].mean(
                axis=(0, 1)
            )
            assert distant == pytest.approx(real, abs=4)


def test_a_picture_has_the_lod_only_when_asked_and_never_under_water(flat):
    def far_quads(camera=(0, 70, 0, 0, 0), **settings):
        flat.render(camera, (16, 16), distance=2, settings={"shadows": False, **settings})
        return counts(flat).far_quads

    assert far_quads() == far_quads(far_distance=32) == far_quads(preset="low") == 0
    assert far_quads(preset="high") > far_quads(preset="medium") > 0
    flat.blocks[-1:2, 69:72, -1:2] = "water"
    assert far_quads(far_distance=200) == 0
    with pytest.raises(ValueError, match="far_distance must be a whole number from 0 to 4096"):
        far_quads(far_distance=4097)
