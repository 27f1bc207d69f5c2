from tests.support.kills import kill_and_check


def test_a_killed_game_resumes_and_has_lost_no_action(tmp_path):
    for seconds in (0.05, 0.9, 0.3):
        assert kill_and_check(tmp_path / "data", seconds, from_first_action=True) > 0
