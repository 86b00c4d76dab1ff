"""Helpers that do not use the engine: safe file writing, safe text and optional imports."""
