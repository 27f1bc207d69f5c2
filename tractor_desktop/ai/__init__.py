"""Computer players. Each sees its seat's view and nothing else."""
