"""How each package is made. What build.py imports needs only the standard library."""
