"""Derive cffi's compiled binding from the public headers: make_binding.py INCLUDE_DIR OUT.c"""

import re
import sys
from pathlib import Path

from cffi import FFI

HEADERS = ("craton/craton.h", "craton/testing.h")


def declarations(include_folder: Path, header: str, seen: set[str]) -> str:
    """The header's text after those that it includes, without preprocessor lines."""
    if header in seen:
        return ""
    seen.add(header)
    text = (include_folder / header).read_text(encoding="utf-8")
    included = re.findall(r'^#include "(.+)"', text, flags=re.MULTILINE)
    earlier = "".join(declarations(include_folder, name, seen) for name in included)
    return earlier + re.sub(r"^#.*", "", text, flags=re.MULTILINE)


def main(include_folder: str, output: str) -> None:
    ffi = FFI()
    seen: set[str] = set()
    for header in HEADERS:
        ffi.cdef(declarations(Path(include_folder), header, seen))
    includes = "".join(f"#include <{header}>\n" for header in HEADERS)
    ffi.set_source("craton._native.binding", includes, compiler_verbose=False)
    ffi.emit_c_code(output)
    Path(output).touch()  # cffi leaves an unchanged file alone, which would keep it out of date


if __name__ == "__main__":
    main(*sys.argv[1:])
