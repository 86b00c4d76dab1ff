"""The layer over the C API: the library, argument conversion, and the lifetime of a world."""
