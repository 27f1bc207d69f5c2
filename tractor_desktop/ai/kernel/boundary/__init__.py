"""The classes and functions of ``native``, which turn Python's values into the kernel's."""
