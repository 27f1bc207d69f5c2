"""Tractor Desktop: play Tractor (Sheng Ji) against the computer."""

__version__ = "2.0.0"
