"""Draws the deck and the icon: ``python -m tools.art``."""
