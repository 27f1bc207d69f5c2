"""The daily set: its results, its table, and a deal beside a computer player's."""
