"""Finds what really differs between two choices, by playing both on in the same worlds."""
