"""Short ways to say where blocks are, and what they should be."""

STEPS = {
    "north": (0, 0, -1),
    "east": (1, 0, 0),
    "south": (0, 0, 1),
    "west": (-1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}
LEVEL = list(STEPS)[:4]
OPPOSITE = dict(zip(STEPS, ["south", "west", "north", "east", "down", "up"], strict=True))

# In the corner of four chunks, so that every test of neighbours also crosses borders.
HERE = (0, 100, 0)


def beside(*sides, start=HERE):
    return tuple(map(sum, zip(start, *(STEPS[side] for side in sides), strict=True)))


ABOVE, BELOW = beside("up"), beside("down")


def name_at(world, at=HERE):
    return world.get_block(*at).name.removeprefix("minecraft:")


def value_at(world, key, at=HERE):
    return world.get_block(*at).properties[key]


def sides_at(world, at=HERE):
    """The sides that are joined, with their values."""
    properties = world.get_block(*at).properties
    return {s: properties[s] for s in STEPS if properties.get(s, "none") not in ("false", "none")}


def expect(world, state, at=HERE):
    """Properties that `state` leaves out must have their defaults."""
    __tracebackhide__ = True
    found, wanted = world.get_block(*at), world.states[world.states.id(state)]
    assert found == wanted, f"{at} holds {found}, not {wanted}"
