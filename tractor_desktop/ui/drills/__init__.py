"""Positions to solve: the player's own mistakes, and others that come with the game."""
