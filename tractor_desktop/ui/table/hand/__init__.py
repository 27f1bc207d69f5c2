"""Choosing cards with the mouse and the keyboard."""
