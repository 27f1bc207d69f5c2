"""Trains the nets with PyTorch on the kernel's self-play. The game never imports it."""
