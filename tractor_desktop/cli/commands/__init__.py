"""Each module here is one command, named after it, and defines ``command``."""
