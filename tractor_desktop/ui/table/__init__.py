"""The table: what it shows (stage), how it answers the hand, and the panels around it."""
