"""The rules of play again, on bit masks. Tests hold them to the engine."""
