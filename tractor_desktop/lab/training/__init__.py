"""Trains the nets by self-play. ``python -m tractor_desktop.lab.training --help`` trains ``master``."""
