"""Measures one player against another on deals that each plays from both sides."""
