"""Move generation: the few moves that are worth a net's scoring."""
