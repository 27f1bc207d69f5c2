"""Runs the match between the engine, the computer players and the store. QtCore only."""
