"""What the person has done at the table, and what they may do. Nothing here knows a scene."""
