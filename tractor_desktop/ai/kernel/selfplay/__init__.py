"""Whole rounds between nets, which make a trainer's examples. Nothing here learns."""
