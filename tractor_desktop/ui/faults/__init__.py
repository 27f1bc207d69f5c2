"""What the player is told when something outside the game goes wrong."""
