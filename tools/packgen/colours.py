"""Colour ramps, and the characters that name their shades."""

from PIL import ImageColor

Colour = tuple[int, int, int, int]

CLEAR: Colour = (0, 0, 0, 0)

# The characters for a layer's first, second, third and fourth ramp, from dark to light.
ALPHABETS = ("012345678", "abcdefghi", "ABCDEFGHI", "rstuvwxyz")
SHADE_COUNT = len(ALPHABETS[0])

# Characters that multiply the colour beneath them.
GLAZES: dict[str, float] = {"=": 0.76, "-": 0.91, "+": 1.08}

# What shadows and highlights lean towards.
_SHADOW: Colour = (22, 14, 30, 255)
_HIGHLIGHT: Colour = (255, 252, 232, 255)


def parse_colour(text: str) -> Colour:
    red, green, blue, *alpha = ImageColor.getrgb(text)
    return red, green, blue, alpha[0] if alpha else 255


def make_ramp(stops: list[str]) -> list[Colour]:
    """Spreads SHADE_COUNT shades evenly through two or more colours."""
    return _spread([parse_colour(stop) for stop in stops])


def ramp_around(text: str) -> list[Colour]:
    """A ramp whose middle shade is the given colour."""
    middle = parse_colour(text)
    return _spread([mix(middle, _SHADOW, 0.55), middle, mix(middle, _HIGHLIGHT, 0.55)])


def outline_of(colour: Colour, *, is_lit: bool) -> Colour:
    return mix((*colour[:3], 255), _SHADOW, 0.7 if is_lit else 0.8)


def _spread(colours: list[Colour]) -> list[Colour]:
    shades = []
    for shade in range(SHADE_COUNT):
        position = shade * (len(colours) - 1) / (SHADE_COUNT - 1)
        index = min(int(position), len(colours) - 2)
        shades.append(mix(colours[index], colours[index + 1], position - index))
    return shades


def glaze(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(channel * factor)) for channel in colour[:3])
    return red, green, blue, colour[3]


def shift_shades(rows: list[str], steps: int) -> list[str]:
    """Moves every shade along its ramp, stopping at the ends."""
    shifted = {
        ord(character): alphabet[max(0, min(SHADE_COUNT - 1, shade + steps))]
        for alphabet in ALPHABETS
        for shade, character in enumerate(alphabet)
    }
    return [row.translate(shifted) for row in rows]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue, alpha = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha
