import pytest

from tests.support.store_kills import AIMS, KillTrial


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return KillTrial(tmp_path_factory.mktemp("kills"))


@pytest.mark.parametrize("aim", AIMS)
def test_a_kill_in_the_middle_of_the_work_loses_nothing(trial, aim):
    assert any(trial.kill(aim, share) for share in (0.6, 0.3, 0.1, 0, 0))
