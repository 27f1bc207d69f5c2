"""The home page: the way to a match, and to everything else that there is to do."""
