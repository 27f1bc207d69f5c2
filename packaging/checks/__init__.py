"""How each package is tried once it is built. These run in the development environment."""
