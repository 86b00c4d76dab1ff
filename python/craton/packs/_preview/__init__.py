"""``craton-pack preview``: draws a labelled sheet of a pack's blocks and items."""

import os
from collections.abc import Iterable
from pathlib import Path

from craton._base.files import PathLike, expanded
from craton._bindings.progress import Progress
from craton.packs._report import Report
from craton.packs._source import list_bases
from craton.packs._target import replacing
from craton.picture import check_png_target, encode_png


def preview(
    pack: PathLike,
    out: PathLike,
    *,
    base: Iterable[PathLike] = (),
    progress: Progress | None = None,
) -> Report:
    """Write a PNG of the blocks and items that the pack defines or changes, with no display.

    ``blocks`` and ``items`` list what each picture shows, and its ``box`` on the sheet.
    Raises ``NotFoundError`` if there is nothing to draw.
    """
    from craton.packs._preview.draw import draw_pack  # only now, since it imports Pillow

    if Path(out).suffix.lower() != ".png":
        raise ValueError(f"the picture's name must end in .png, not {os.fspath(out)!r}")
    pack, out = expanded(pack), expanded(out)
    check_png_target(out)
    pixels, report = draw_pack(pack, list_bases(base), progress)
    with replacing(Path(out)) as path:
        path.write_bytes(encode_png(pixels))
    height, width, _ = pixels.shape
    return {"path": os.fspath(pack), "out": os.fspath(out), "size": [width, height], **report}
