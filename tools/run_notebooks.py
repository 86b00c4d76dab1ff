"""Run the notebooks, and store their output, made small: run_notebooks.py [NOTEBOOK]..."""

import base64
import io
import re
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

NOTEBOOKS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
COLOURS = 192


def run(path: Path, folder: Path) -> nbformat.NotebookNode:
    """In a new kernel of this interpreter, which works in that folder."""
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": str(folder)}}
    return NotebookClient(notebook, timeout=600, record_timing=False, resources=resources).execute()


def shrunk(png_base64: str) -> str:
    with Image.open(io.BytesIO(base64.b64decode(png_base64))) as image:
        paletted = image.convert("RGB").quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=2)
    small = io.BytesIO()
    paletted.save(small, "png", optimize=True)
    return base64.b64encode(small.getvalue()).decode()


def tidy(notebook: nbformat.NotebookNode) -> None:
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        if "outputs" in cell:  # progress bars come and go with the machine's speed
            cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]
        for data in (output.data for output in cell.get("outputs", []) if "data" in output):
            if "image/png" in data:
                data.update({"image/png": shrunk(data["image/png"]), "text/plain": "A picture"})
            if "text/html" in data:
                inline = r'(?<=image/png;base64,)[^"]+'
                data["text/html"] = re.sub(inline, lambda png: shrunk(png[0]), data["text/html"])


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or NOTEBOOKS):
        with tempfile.TemporaryDirectory() as folder:
            notebook = run(path, Path(folder))
        tidy(notebook)
        nbformat.write(notebook, path)
        print(f"{path.name}: {path.stat().st_size // 1024} KB")
