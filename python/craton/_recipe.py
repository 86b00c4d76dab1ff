"""A ``Survey`` that was pickled by 0.1.0 names this class, so the name is part of stored data."""

from craton._world.spec import WorldSpec

Recipe = WorldSpec
