import threading

import pytest

from tests.support.positions import LAST_CALL, SOUTH_BURIES, SOUTH_LEADS, TALON, west_leads
from tests.support.table import QUICK, pump, wait_until
from tractor_desktop.ai.random_player import RandomPlayer
from tractor_desktop.ai.roster import load_player
from tractor_desktop.controller.dealer import REACTION_CARDS, Dealer
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.profile import Profile
from tractor_desktop.engine.actions import Declare, TakeTalon
from tractor_desktop.engine.cards import read_cards
from tractor_desktop.engine.match import Match
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.rules import CLASSIC
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase
from tractor_desktop.store.settings import save_settings


@pytest.fixture
def open_game(qtbot, tmp_path):
    profiles = []

    def opened(actions=(), *, seed=1, folder="data", **changes):
        (tmp_path / folder).mkdir(exist_ok=True)
        save_settings(QUICK.changed(**changes), tmp_path / folder)
        profile = Profile(tmp_path / folder)
        profiles.append(profile)
        if actions is not None:
            profile.start_match(seed)
            for action in actions:
                profile.game.log.apply(action)
        profile.resume_latest()
        return profile.game

    yield opened
    for profile in profiles:
        profile.close()


def run(game):
    """Let the game go on until it needs the person."""

    def stopped():
        game.proceed()
        return game.awaits_person or game.round.result

    wait_until(stopped)


def play_out(game):
    while run(game) or game.round.result is None:
        if cards := load_player("club").decide(game.round.view(PERSON), 0):
            assert game.submit(cards) is None
        else:
            game.pass_last_call()
    return game.round


def test_a_seed_repeats_a_game(open_game):
    first, again, other = (
        play_out(open_game(seed=seed, folder=name)) for seed, name in ((5, "a"), (5, "b"), (6, "c"))
    )
    assert first == again
    assert first.opening != other.opening


def test_a_computer_shows_its_card_some_draws_later_unless_it_is_too_late():
    state = Match(CLASSIC).apply(LAST_CALL[0])[0].round
    dealer, shown = Dealer(set(Seat) - {PERSON}), []
    while (step := dealer.next_step(state)) != TakeTalon():
        if isinstance(step, Seat):
            early = state.drawn < 5 and state.view(step).legal_declarations()
            dealer.hear(state, step, early[0] if early else ())
            continue
        if isinstance(step, Declare):
            shown.append((step.seat, state.drawn))
        state, _ = state.apply(step)
    assert shown == [(Seat.NORTH, 3 + REACTION_CARDS[0])]


def test_the_deal_goes_on_by_itself_if_the_person_could_not_declare(open_game):
    game = open_game([*LAST_CALL, Declare(PERSON, read_cards("2C 2C"))])
    run(game)
    assert game.round.phase is not Phase.LAST_CALL


def test_a_refusal_changes_nothing(open_game):
    game = open_game(west_leads("8S"))
    before = game.round
    assert game.submit(read_cards("AD")).reason is Reason.MUST_FOLLOW_SUIT
    assert (game.round, game.awaits_person) == (before, True)


def test_undo_reaches_back_to_the_burial_but_never_to_a_declaration(open_game):
    game = open_game(SOUTH_BURIES)
    burying = game.round
    assert not game.can_undo
    game.submit(read_cards(TALON))
    game.submit(read_cards("AS"))
    run(game)
    game.undo()
    assert (game.round.phase, game.round.trick, game.round.tricks) == (Phase.PLAYING, (), ())
    game.undo()
    assert (game.round, game.can_undo, game.log.assisted) == (burying, False, True)


def test_undo_skips_automatic_plays_even_after_a_restart(open_game):
    game = open_game(west_leads("8S 8S 7S 7S"), play_forced=True)
    run(game)
    assert set(game.round.tricks[0][1].cards) == set(read_cards("KS QS"))
    assert not game.can_undo
    deciding = game.round
    game.submit(load_player("club").decide(deciding.view(PERSON), 0))
    resumed = open_game(None, play_forced=True)
    resumed.undo()
    assert (resumed.round, resumed.can_undo) == (deciding, False)


def test_a_finished_round_cannot_be_undone(open_game):
    game = open_game(SOUTH_LEADS)
    play_out(game)
    assert (game.can_undo, game.log.assisted) == (False, False)


class Slow(RandomPlayer):
    """Thinks until it is told to stop."""

    def __init__(self):
        self.started, self.stopped = threading.Event(), threading.Event()

    def play(self, view, seed, limit):
        self.thread = threading.current_thread()
        self.started.set()
        while not limit.reached:
            self.stopped.wait(0.001)
        self.stopped.set()
        return super().play(view, seed, limit)


def test_thinking_is_off_the_gui_thread_and_undo_cancels_it_and_drops_its_answer(open_game):
    game, slow = open_game(SOUTH_LEADS), Slow()
    before = game.round
    game.computers[Seat.EAST] = slow
    game.submit(read_cards("AS"))
    assert slow.started.wait(30)
    game.undo()
    assert slow.stopped.wait(30)
    game.proceed()
    pump(0.05)
    assert slow.thread is not threading.main_thread()
    assert game.round == before


class Faulty(RandomPlayer):
    def play(self, view, seed, limit):
        return view.hand


def test_a_faulty_player_is_reported_and_the_match_goes_on(open_game, qtbot):
    game = open_game(SOUTH_LEADS)
    game.computers[Seat.EAST] = Faulty()
    with qtbot.capture_exceptions() as caught:
        game.submit(read_cards("AS"))
        run(game)
    assert "must have 1 card" in str(caught[0][1])
    assert game.round.tricks
