import io
import json
import sys

import pytest

from tests.support.seat_views import position
from tractor_desktop.cli.commands import bench as bench_command
from tractor_desktop.cli.main import main
from tractor_desktop.lab import bench
from tractor_desktop.lab.bot_protocol import write_request

REQUEST = write_request(position("10S 3S 4H 7H 9H JH", "AS"), 1) + b"\n"


@pytest.mark.parametrize(("lines", "status"), [(REQUEST, 0), (b"{}\n" + REQUEST, 2)], ids=[0, 2])
def test_the_bot_answers_every_line_and_exits_2_if_one_was_bad(monkeypatch, capsys, lines, status):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    assert main(["bot", "club"]) == status
    replies = capsys.readouterr().out.splitlines()
    assert len(replies) == lines.count(b"\n")
    assert json.loads(replies[-1]) == {"cards": "3S"}


def test_an_unknown_bot_is_bad_input(capsys):
    assert main(["bot", "nobody"]) == 2
    assert "'nobody' is not a player" in capsys.readouterr().err


def test_the_bench_gives_figures_for_the_engine_and_each_player(monkeypatch, capsys):
    monkeypatch.setattr(bench_command, "_SECONDS_A_FIGURE", 0.04)
    monkeypatch.setattr(bench, "available_players", lambda: ("random", "club"))
    assert main(["bench", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert min(figures["engine"].values()) > 0
    assert list(figures["players"]) == ["random", "club"]
    club = figures["players"]["club"]
    assert 0 < club["cpu_per_play"] <= club["slowest_decision"] < 1 / club["rounds_per_second"]
    assert figures["playouts_per_second"] is None
    assert main(["bench"]) == 0
    named = [line.split(":")[0] for line in capsys.readouterr().out.splitlines()]
    assert named == ["engine", "random", "club", "simulator"]
