"""The window. It decides no rule."""
