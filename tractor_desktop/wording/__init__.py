"""The coach's facts as sentences. The window and the command line share them, so no Qt."""
