"""A disk that can fail or lose power, put beneath the engine as its file layer.

Real files stand for the page cache. Beside them, this keeps what is certainly on the disk and what
may be. Writes tear at 512 bytes, in any order; each name in a folder lands on its own; and what a
failed sync did not write, no later sync writes either.
"""

import errno
import os
import re
import threading
from collections import defaultdict
from dataclasses import dataclass

from craton import ffi, lib

TEAR = 512
SYSTEM = lib.cr_system_file_layer()


class Node:
    """A file, whose parts are sectors, or a folder, whose parts are names."""

    def __init__(self, is_folder):
        self.is_folder = is_folder
        self.cached, self.durable = {}, {}
        self.possible = defaultdict(list)
        self.dirty = set()

    def put(self, key, value):
        self.cached[key] = value
        self.possible[key].append(value)
        self.dirty.add(key)

    def write(self, offset, data):
        for sector in range(offset // TEAR, (offset + len(data) - 1) // TEAR + 1):
            start = sector * TEAR - offset
            old, new = self.cached.get(sector) or b"", data[max(start, 0) : start + TEAR]
            skip = max(-start, 0)
            self.put(sector, old[:skip].ljust(skip, b"\0") + new + old[skip + len(new) :])

    def sync(self):
        for key in self.dirty:
            self.durable[key] = self.cached[key]
            del self.possible[key]
        self.dirty.clear()

    def files_after_crash(self, choose, prefix=""):
        parts = self.durable | {
            key: choose(key, [self.durable.get(key), *values])
            for key, values in self.possible.items()
        }
        parts = {key: value for key, value in parts.items() if value is not None}
        if self.is_folder:
            found = [
                node.files_after_crash(choose, f"{prefix}/{key}") for key, node in parts.items()
            ]
            return {path: data for files in found for path, data in files.items()}
        last = max(parts, default=0)
        body = b"".join(parts.get(sector, b"").ljust(TEAR, b"\0") for sector in range(last))
        return {prefix: body + parts.get(last, b"")}


def _is_header(key):
    return isinstance(key, int) and key < 8192 // TEAR


def _landing(lands):
    return lambda key, versions: versions[-1] if lands(key) else versions[0]


WORST_CRASHES = [
    _landing(lambda key: False),
    _landing(lambda key: True),
    _landing(lambda key: isinstance(key, str)),
    _landing(lambda key: isinstance(key, str) or _is_header(key)),
    _landing(_is_header),
    _landing(lambda key: not _is_header(key)),
    _landing(lambda key: isinstance(key, int) and not _is_header(key) and key % 2 == 0),
]


@dataclass(frozen=True)
class Call:
    name: str
    place: str  # the path, with its numbers left out
    circumstance: object = None  # what tells a sync from the others on such a path


class Disk:
    """`before(call)` runs ahead of each call below `root`, and may return a fault to inject."""

    def __init__(self, root, before):
        self.root, self.before = str(root), before
        self.tree = self._copy(root)
        self.open_files = {}
        self.last_change = None
        self.lock = threading.Lock()
        self.failures = []

    def _copy(self, path):
        node = Node(path.is_dir())
        if node.is_folder:
            for child in path.iterdir():
                node.put(child.name, self._copy(child))
        else:
            node.write(0, path.read_bytes())
        node.sync()
        return node

    def __enter__(self):
        fields = dict(ffi.typeof("cr_file_layer").fields)
        self.callbacks = {
            name: ffi.callback(field.type, self._locked(getattr(self, f"_{name}")))
            for name, field in fields.items()
        }
        lib.cr_replace_file_layer(ffi.new("cr_file_layer *", self.callbacks))
        return self

    def __exit__(self, *exception):
        lib.cr_replace_file_layer(ffi.NULL)
        if self.failures:
            raise self.failures[0]

    def _locked(self, function):
        def call(*arguments):
            with self.lock:
                try:
                    return function(*arguments)
                except BaseException as failure:
                    self.failures.append(failure)
                    return -errno.EIO

        return call

    def _relative(self, path):
        text = os.path.normpath(os.fsdecode(ffi.string(path)))
        return text[len(self.root) :] if f"{text}/".startswith(f"{self.root}/") else None

    def _entry(self, path):
        *steps, name = path.split("/")
        folder = self.tree
        for step in steps[1:]:
            folder = folder.cached[step]
        return folder, name

    def _fault(self, name, path, circumstance=None):
        if path is None:
            return None
        call = Call(name, re.sub(r"-?\d+", "N", path), circumstance)
        if name in ("write", "rename", "remove", "make_folder"):
            self.last_change = call
        return self.before(call)

    def _open(self, c_path, flags):
        path = self._relative(c_path)
        if fault := self._fault("create" if flags & os.O_CREAT else "open", path):
            return -fault
        descriptor = SYSTEM.open(c_path, flags)
        self.open_files.pop(descriptor, None)
        if descriptor < 0 or path is None:
            return descriptor
        folder, name = self._entry(path)
        if name and (folder.cached.get(name) is None or flags & os.O_TRUNC):
            assert name.endswith(".tmp") or folder.cached.get(name) is None, f"{path} is cut short"
            folder.put(name, Node(is_folder=False))
        self.open_files[descriptor] = [path, folder.cached[name] if name else folder, 0]
        return descriptor

    def _read(self, descriptor, data, size, offset):
        path = self.open_files.get(descriptor, [None])[0]
        fault = self._fault("read", path)
        if isinstance(fault, int):
            return -fault
        return SYSTEM.read(descriptor, data, max(size // 3, 1) if fault else size, offset)

    def _write(self, descriptor, data, size, offset):
        path, node, _ = self.open_files[descriptor]
        fault = self._fault("write", path)
        if fault == "killed":
            return -errno.EIO
        written = SYSTEM.write(descriptor, data, size // 3 + 1 if fault else size, offset)
        node.write(offset, ffi.buffer(data, written)[:])
        return -fault if isinstance(fault, int) else written

    def _sync(self, descriptor):
        path, node, count = self.open_files[descriptor]
        self.open_files[descriptor][2] += 1
        fault = self._fault("sync", path, self.last_change if node.is_folder else count)
        if fault is None:
            node.sync()
        elif isinstance(fault, int) and not node.is_folder:
            node.dirty.clear()
        return 0 if fault in (None, "skipped") else -(errno.EIO if fault == "killed" else fault)

    def _rename(self, c_source, c_target):
        target = self._relative(c_target)
        if fault := self._fault("rename", target):
            return -fault
        (folder, old), (into, new) = self._entry(self._relative(c_source)), self._entry(target)
        into.put(new, folder.cached[old])
        folder.put(old, None)
        return SYSTEM.rename(c_source, c_target)

    def _change_name(self, call, c_path, node):
        path = self._relative(c_path)
        if fault := self._fault(call, path):
            return -fault
        result = getattr(SYSTEM, call)(c_path)
        if result == 0:
            folder, name = self._entry(path)
            folder.put(name, node)
        return result

    def _remove(self, c_path):
        return self._change_name("remove", c_path, None)

    def _make_folder(self, c_path):
        return self._change_name("make_folder", c_path, Node(is_folder=True))

    def _mode_of(self, c_path):
        fault = self._fault("stat", self._relative(c_path))
        return -fault if fault else SYSTEM.mode_of(c_path)
