import json
from dataclasses import replace

import pytest

from tests.support.histories import actions_of, exported, played_match, record_of_match, store_match
from tractor_desktop.controller.profile import Profile
from tractor_desktop.engine.actions import Decision, Play
from tractor_desktop.engine.seats import Seat
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.record_reader import verify
from tractor_desktop.store.settings import FILE_NAME
from tractor_desktop.store.summaries import read_summaries
from tractor_desktop.ui.words.storage import notice_text


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_match_left_before_it_got_under_way_is_dropped(qapp, tmp_path, seed):
    profile, rounds = Profile(tmp_path), played_match(seed)[:1]
    history = profile.history
    first = next(
        place
        for place, action in enumerate(actions_of(rounds))
        if isinstance(action, Play) or (isinstance(action, Decision) and action.seat is Seat.SOUTH)
    )
    store_match(history, rounds, actions=first)
    under_way = store_match(history, rounds, actions=first + 1).key
    robots = store_match(history, rounds, actions=5, autoplayed=True).key
    empty = verify(replace(record_of_match(), rounds=(), id="not dealt"))
    kept = {under_way, robots, Importer(tmp_path).add(empty, mine=True).key}
    profile.start_match()
    profile.start_match()
    assert {match.key for match in history.read(read_summaries)} == kept | {profile.game.log.key}
    profile.resume(under_way)
    assert len(exported(tmp_path)) == len(kept)
    profile.close()


@pytest.mark.parametrize(
    ("content", "told"),
    [(json.dumps({"volume": 900, "tracker": True}), "volume"), ('{"volume" 9}', "settings file")],
)
def test_unread_settings_are_kept_and_told_of_once(qapp, tmp_path, content, told):
    (tmp_path / FILE_NAME).write_text(content)
    notices = []
    for _ in range(2):
        profile = Profile(tmp_path)
        profile.noticed.connect(notices.append)
        profile.check_saving()
        profile.close()
    (notice,) = notices
    assert notice.copy.read_text() == content
    assert told in notice_text(notice)
