"""The checker. It starts in main.py, so that its rules can be imported without the rest."""
