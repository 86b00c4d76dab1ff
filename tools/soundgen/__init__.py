"""Synthesises Craton's music and sound effects from the scores and recipes in assets/sounds/."""
