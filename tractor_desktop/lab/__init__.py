"""Tools for measuring players and talking to outside programs. The game never imports them."""
