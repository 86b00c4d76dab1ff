"""Resource packs for one test."""

import json

from PIL import Image


def write_pack(folder, files):
    """A value is text, bytes, JSON, or the RGBA colour of a plain texture."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, tuple):
            Image.new("RGBA", (16, 16), content).save(path)
        elif isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.write_text(content if isinstance(content, str) else json.dumps(content))
    return folder


def cube_block(name, colour, definition="{}"):
    return {
        f"data/test/block/{name}.yml": definition,
        f"assets/test/blockstates/{name}.json": {"variants": {"": {"model": f"test:block/{name}"}}},
        f"assets/test/models/block/{name}.json": {
            "parent": "block/cube_all",
            "textures": {"all": f"test:block/{name}"},
        },
        f"assets/test/textures/block/{name}.png": colour,
    }
