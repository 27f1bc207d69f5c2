"""The nets that score moves, deals and hidden holdings, and the schema of their inputs."""
