"""A daily set at the table. It is stored like a match, and leaves the match alone."""

from __future__ import annotations

from functools import partial

from tractor_desktop.controller.match_game import MatchGame
from tractor_desktop.controller.profile import Profile
from tractor_desktop.controller.seating import participants_for
from tractor_desktop.controller.sets.daily_set import DEALS, DailySet
from tractor_desktop.engine.record import Participant
from tractor_desktop.store.sets import read_set
from tractor_desktop.store.settings import Settings

TABLE_MATES = "expert"
"""The other three seats, for everyone alike."""


def seats_for(settings: Settings) -> tuple[Participant, ...]:
    return participants_for(settings.changed(partner=TABLE_MATES, opponents=TABLE_MATES))


class SetGame(MatchGame):
    """It opens where the set was left, or at its next deal. Raises ``StoreError``."""

    def __init__(self, profile: Profile, daily: DailySet) -> None:
        history = profile.history
        if stored := history.read(partial(read_set, code=daily.code)):
            log = history.resume(stored.key)
        else:
            seats = seats_for(profile.settings)
            log = history.start_match(
                daily.rules, seats, daily.seed, autoplayed=False, set_code=daily.code
            )
        number = log.match.round_number
        if (log.match.round is None or log.match.result) and number + 1 in DEALS:
            log.begin_round(daily.opening(number + 1))
        super().__init__(profile)
        profile.analyst.follow(self)
        self.load(log)
