"""Trains the nets by self-play. Run as a module, it trains those of ``master``."""

import os

# Training has a thread for each core already, and numpy's own would only spin beside them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
