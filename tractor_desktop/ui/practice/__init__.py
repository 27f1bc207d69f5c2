"""Another try at a past round, on the real table."""
