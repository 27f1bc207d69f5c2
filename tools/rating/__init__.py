"""Calibrates the rating on judged self-play, and checks it."""
