"""Draws a picture of the table and moves cards between pictures. It knows no rule."""
