"""What a lesson is, how one is written, and the game that plays one."""
