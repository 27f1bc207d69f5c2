"""An installation in which some of the computer players cannot be loaded."""

from tractor_desktop.ai import roster
from tractor_desktop.controller import seating


def lose_players(monkeypatch, cause, *lost):
    load = roster.load_player

    def load_if_whole(name):
        if name in lost:
            raise roster.PlayerUnavailableError(name) from cause
        return load(name)

    for module in (roster, seating):
        monkeypatch.setattr(module, "load_player", load_if_whole)
