"""Trains the nets by self-play. Run as a module, it trains those of ``master``."""
