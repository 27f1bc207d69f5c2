"""Tractor Desktop: play Tractor (Sheng Ji) against the computer."""

__version__ = "0.9.0"
