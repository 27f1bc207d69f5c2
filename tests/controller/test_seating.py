import pytest

from tests.support.languages import speaking
from tests.support.players import lose_players
from tractor_desktop.ai.roster import PLAYER_NAMES, available_players, load_player
from tractor_desktop.controller import seating
from tractor_desktop.engine.record import Participant
from tractor_desktop.store.settings import Settings
from tractor_desktop.ui.words.game import absences_text, strength_name

*_, SECOND, BEST = PLAYER_NAMES


def seated(*bots):
    players = [Participant("", bot) for bot in (None, *bots)]
    return [seated.player for seated in seating.seat_computers(players, None).values()]


def test_club_stands_in_for_people_and_other_programs():
    assert seated("external", None, "beginner") == list(
        map(load_player, ("club", "club", "beginner"))
    )


@pytest.mark.skipif(BEST not in available_players(), reason="needs the compiled kernel")
def test_a_player_with_damaged_weights_gives_way_to_the_next_and_the_notice_says_why(
    qapp, monkeypatch
):
    lose_players(monkeypatch, OSError(), BEST)
    assert seated(BEST, SECOND, "club") == list(map(load_player, (SECOND, SECOND, "club")))
    assert seating.strongest() == SECOND
    with speaking("en"):
        notice = absences_text(seating.absences())
        assert notice.startswith(f"{strength_name(BEST)} cannot play, because its weights file")
        assert f"{strength_name(SECOND)} takes its seats" in notice


def test_without_the_kernel_club_takes_every_searching_players_seat(qapp, monkeypatch):
    lose_players(monkeypatch, ImportError(), "expert", "master")
    assert seated(BEST, "expert", "club") == [load_player("club")] * 3
    with speaking("en"):
        assert "without a C compiler" in absences_text(seating.absences())


@pytest.mark.parametrize(
    "settings", [Settings(), Settings(partner="clbu", opponents="random")], ids=["new", "unknown"]
)
def test_the_default_is_the_strongest_partner_against_club_players(settings):
    players = seating.participants_for(settings)
    assert [player.bot for player in players] == [None, "club", seating.strongest(), "club"]
