"""What the game calls things, in the current language."""
