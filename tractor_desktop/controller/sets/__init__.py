"""The daily set: four deals that are the same for everyone."""
