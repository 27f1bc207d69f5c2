"""The compiled simulator: the play rules, a playout policy and a sampler of deals, on bit masks.

setup.py joins these modules into the one extension ``native``, so that the C compiler can inline
across them. Their C types are in layout.pxd. Others import only ``native`` and ``tables``.
"""
