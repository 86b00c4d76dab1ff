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
    """A file is valid, but this release does not read its format or version."""


class RefusedError(CratonError):
    """The world is read-only, locked, closed or another process's, or the path is already taken."""


class StorageError(CratonError):
    """Reading or writing failed. Unsaved changes are still in memory."""


class GraphicsError(CratonError):
    """OpenGL 3.3 is not available."""


class PackWarning(UserWarning):
    """A resource pack has faults. Each affects only the blocks that need the file."""
