import signal
from contextlib import suppress

import pytest

from tests.benchmarks.fuzz import campaign as campaigns
from tests.benchmarks.fuzz.campaign import Campaign
from tests.benchmarks.fuzz.readers import READERS
from tests.benchmarks.fuzz.target import Target

pytestmark = pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="needs a processor timer")


def run(targets, folder, inputs):
    campaign = Campaign(targets, 0, folder)
    for _ in range(inputs):
        campaign.try_one()
    return campaign


@pytest.mark.parametrize("reader", READERS)
def test_a_reader_accepts_some_spoiled_input_and_clearly_refuses_the_rest(
    reader, tmp_path, monkeypatch
):
    monkeypatch.setattr(campaigns, "CPU_SECONDS_AN_INPUT", 60)
    campaign = run(READERS[reader](), tmp_path, 25 if reader == "history" else 120)
    assert [path.read_text() for path in tmp_path.glob("*.txt")] == []
    assert all(set(total) == {"accepted", "refused"} for total in campaign.totals.values())


def test_a_crash_is_saved_once_and_the_run_goes_on(tmp_path):
    campaign = run([Target("index", [["AS KS"]], lambda data: data[1 << 30])], tmp_path, 20)
    assert campaign.totals == {"index": {"findings": 20}}
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".input", ".txt"]


def test_a_reader_that_never_returns_is_a_finding(tmp_path, monkeypatch):
    def spin(_data):
        while True:
            with suppress(Exception):
                sum(range(100))

    monkeypatch.setattr(campaigns, "CPU_SECONDS_AN_INPUT", 0.01)
    (finding,) = run([Target("spin", [["AS"]], spin)], tmp_path, 1).findings
    assert "TooSlow" in finding
