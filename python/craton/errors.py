"""The engine's errors. Bad arguments raise ValueError, TypeError or IndexError instead."""

from craton._base.printable import printable_lines


class CratonError(Exception):
    """Base of the engine's errors."""

    def __str__(self) -> str:
        return printable_lines(super().__str__())


class NotFoundError(CratonError):
    """There is no such world, pack or file."""


class DamagedError(CratonError):
    """A file cannot be understood. It has been left as it is."""


class UnsupportedError(CratonError):
    """A sound file is of a kind or version that this release does not read."""


class RefusedError(CratonError):
    """The world is read-only, locked, closed, in the way, or another process's."""


class StorageError(CratonError):
    """Reading or writing failed. Unsaved changes are still in memory."""


class GraphicsError(CratonError):
    """OpenGL 3.3 is not available."""


class PackWarning(UserWarning):
    """A resource pack has faults. Each costs only the blocks that need the file."""
