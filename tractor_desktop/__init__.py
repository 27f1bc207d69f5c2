"""Tractor Desktop: play Tractor (Sheng Ji) against the computer."""

__version__ = "1.0.0"
