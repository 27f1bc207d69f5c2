"""The game's face: colours, type, cards and sounds."""
