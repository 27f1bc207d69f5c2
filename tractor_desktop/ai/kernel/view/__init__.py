"""What a seat has seen: what it proves about the hidden cards, and what it hints at."""
