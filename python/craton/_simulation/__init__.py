"""The parts of ``craton.game``."""
