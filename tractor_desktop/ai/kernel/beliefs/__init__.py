"""Where the hidden cards may be: worlds, sampled as often as they are likely."""
