"""The ``craton-world`` and ``craton-pack`` commands."""
