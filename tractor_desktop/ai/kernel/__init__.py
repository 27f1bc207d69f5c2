"""The compiled simulator: the rules, the nets, the beliefs and the search, on bit masks.

Each .pxd file is a module of inline functions that cimports what it uses, so Cython makes one C
file of them all, and the compiler can inline across them. Python calls only ``native``.
"""
