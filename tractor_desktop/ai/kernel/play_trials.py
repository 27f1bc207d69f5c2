"""Trials of plays and burials."""

from collections.abc import Sequence

import cython
from cython import address, declare
from cython.cimports.libc.limits import INT_MAX, INT_MIN
from cython.cimports.tractor_desktop.ai.kernel.layout import (
    DEEP_SWEEPS,
    ENDGAME_CARDS,
    FIRST_STEPS,
    FIRST_SWEEPS,
    HAND_SIZE,
    HOLDERS,
    MOST_NODES,
    MOST_PLAYS,
    NOBODY,
    NODES_PER_WORK,
    SEATS,
    SOLVED_ONE_IN,
    STEPS,
    SWEEPS,
    CandidatesPtr,
    Cards,
    Flag,
    Game,
    GamePtr,
    History,
    Int,
    Knowledge,
    Line,
    Odds,
    Past,
    Play,
    Policy,
    Real,
    TablePtr,
    World,
)

from tractor_desktop.ai.kernel.belief import weigh_holdings
from tractor_desktop.ai.kernel.bits import either, minus, plus, size_of
from tractor_desktop.ai.kernel.candidates import list_plays
from tractor_desktop.ai.kernel.draw import in_slots
from tractor_desktop.ai.kernel.game import begin_burial, fill_turn, open_game, play_whole
from tractor_desktop.ai.kernel.hindsight import recall, try_step
from tractor_desktop.ai.kernel.judging import may_follow
from tractor_desktop.ai.kernel.knowledge import gather
from tractor_desktop.ai.kernel.line import record_line
from tractor_desktop.ai.kernel.sampler import (
    add_hidden,
    empty_world,
    enter_world,
    faults_of,
    first_world,
    stir,
)
from tractor_desktop.ai.kernel.solver import solve
from tractor_desktop.ai.kernel.trials import Trials, cards_from, faces_in


@cython.final
@cython.cclass
class PlayTrials(Trials):
    """Call ``open`` and then ``observe`` before anything else."""

    table: TablePtr
    history: History
    known: Knowledge
    odds: Odds
    world: World
    past: Past
    solves: Flag
    keeps_world: Flag

    def open(
        self,
        trump_suit: Int,
        starter: Int,
        declarations: Sequence[tuple[int, Sequence[int]]],
        exposed: Sequence[int],
    ) -> None:
        self.table = address(self.book.book.tables[trump_suit])
        declarer: Int = NOBODY
        for declarer, faces in declarations:
            self.history.shown[declarer] = either(self.history.shown[declarer], self._cards(faces))
        self.history.exposed = self._cards(exposed)
        open_game(address(self.history.opening), self.table, starter, declarer)

    def observe(
        self,
        plays: Sequence[tuple[Sequence[int], Sequence[int]]],
        hand: Sequence[int],
        buried: Sequence[int],
    ) -> None:
        """Take in each play, as made and as attempted, and the cards of the seat in turn."""
        if len(plays) >= MOST_PLAYS:
            raise ValueError("the round is over")
        self.history.size = len(plays)
        for index in range(self.history.size):
            made, attempted = plays[index]
            self.history.plays[index] = Play(self._cards(made), self._cards(attempted))
        gather(address(self.known), address(self.history), self._cards(hand), self._cards(buried))
        self.policy.traces = self.known.traces
        if len(hand) > HAND_SIZE:
            begin_burial(address(self.known.game))

    def start_sampling(self, trust: Real, solved_from: Int) -> bool:
        """Prepare to sample worlds, and tell whether any fits what was seen.

        The belief net is trusted this far. Worlds are solved exactly from so many cards a hand.
        """
        self.solves = self.known.game.cards_left <= min(solved_from, ENDGAME_CARDS)
        known = address(self.known)
        with cython.nogil:
            faults = first_world(address(self.world), known, address(self.seed))
            weigh_holdings(self.policy.weights, self.policy.deep, known, trust, address(self.odds))
            stir(address(self.world), known, address(self.odds), address(self.seed), FIRST_SWEEPS)
            if self.outlook.hindsight and not faults:
                past = address(self.past)
                recall(past, self.policy.weights, address(self.history), known, address(self.world))
                past.trust = trust
                # It takes back about half the steps, so each world resembles the last. Measured
                # on the differences between close choices, this is 1.2 to 2.2.
                self.persistence = 1.5
                self._stir_with_hindsight(FIRST_STEPS)
        return not faults

    def next_world(self) -> list[list[int]]:
        """Return the next sampled hands of the four seats, and the talon."""
        with cython.nogil:
            self._stir()
        return [self._faces(self.world.hands[holder]) for holder in range(HOLDERS)]

    def fix_world(self, holdings: Sequence[Sequence[int]]) -> bool:
        """Put the four hands and the talon in place of a sample. Tell whether they fit."""
        empty_world(address(self.world), address(self.known))
        for holder in range(HOLDERS):
            if self.known.sizes[holder]:
                add_hidden(address(self.world), self.table, holder, self._cards(holdings[holder]))
        return not faults_of(address(self.world), address(self.known))

    def keep_world(self) -> None:
        """Try every choice on the current world, and sample no other."""
        self.keeps_world = True

    def play_on(
        self, faces: Sequence[int], whim: Real
    ) -> list[tuple[list[list[int]], int, int, int, int, bool, bool]]:
        """Make a legal choice in the current world, and let the policy finish the round.

        Each trick comes as the fields of ``RecordedTrick``, from its plays on.
        """
        game = declare(Game)
        line = declare(Line)
        cards = self._cards(faces)
        policy: Policy = self.policy
        policy.whim = whim
        policy.tastes = self.seed
        with cython.nogil:
            enter_world(address(game), address(self.known), address(self.world))
            record_line(address(policy), address(game), cards, address(line))
        tricks = []
        for index in range(line.size):
            trick = address(line.tricks[index])
            plays = [self._faces(trick.plays[place]) for place in range(trick.size)]
            ruffed, failed = trick.ruffed, trick.throw_failed
            leader, winner = trick.leader, trick.winner
            tricks.append((plays, leader, winner, trick.points, trick.total, ruffed, failed))
        return tricks

    def referee(self, plays: Sequence[Sequence[int]]) -> tuple[int, int]:
        """Make legal plays in the current world. Return whose turn it is, and the total."""
        game = declare(Game)
        enter_world(address(game), address(self.known), address(self.world))
        for faces in plays:
            play_whole(address(game), self._cards(faces))
        return game.turn, game.points

    def may_follow(self, faces: Sequence[int]) -> Flag:
        game = address(self.known.game)
        hand = plus(game.hands[game.turn], game.chosen)
        return may_follow(
            self.table, address(game.lead), hand, self._cards(faces), game.awaits_beating
        )

    def solution(self) -> Int:
        """Return the opponents' total in the current world if everyone plays perfectly."""
        if self.known.game.cards_left > ENDGAME_CARDS:
            raise ValueError(f"only the last {ENDGAME_CARDS} cards can be solved")
        game = declare(Game)
        enter_world(address(game), address(self.known), address(self.world))
        nodes: Int = INT_MAX
        return solve(address(game), INT_MIN, INT_MAX, address(nodes))

    @cython.cfunc
    def _cards(self, faces: Sequence[int]) -> Cards:
        return in_slots(self.table, cards_from(faces))

    @cython.cfunc
    def _faces(self, cards: Cards) -> list[int]:
        return [self.table.face[slot] for slot in faces_in(cards)]

    @cython.cfunc
    @cython.nogil
    def _stir(self) -> cython.void:
        known = address(self.known)
        self.work += self.world.size
        if self.keeps_world:
            return
        if self.past.size:
            self._stir_with_hindsight(STEPS)
        else:
            sweeps: Int = DEEP_SWEEPS if self.policy.deep else SWEEPS
            stir(address(self.world), known, address(self.odds), address(self.seed), sweeps)

    @cython.cfunc
    @cython.nogil
    def _stir_with_hindsight(self, steps: Int) -> cython.void:
        past = address(self.past)
        world = address(self.world)
        for _ in range(steps):
            try_step(past, world, address(self.known), address(self.odds), address(self.seed))
        self.work += steps * (SEATS * past.size + world.size)

    @cython.cfunc
    @cython.nogil
    def _suggest(self, width: Int, found: CandidatesPtr) -> cython.void:
        list_plays(address(self.policy), address(self.known.game), width, found)

    @cython.cfunc
    @cython.nogil
    def _try_world(self) -> cython.void:
        root = declare(Game)
        game = declare(Game)
        self._stir()
        enter_world(address(root), address(self.known), address(self.world))
        # Real players see less than the solver and slip less than a policy, so deep nets share
        # the worlds with it.
        shared: Flag = self.policy.deep != cython.NULL and self.worlds % SOLVED_ONE_IN > 0
        if self.solves and not shared and self._solve_world(address(root)):
            return
        for index in range(self.plays.size):
            if self.active[index]:
                game = root
                fill_turn(address(game), self.plays.cards[index])
                self.work += SEATS * (game.cards_left + 1 - _closing_size(address(game)))
                shown = size_of(minus(self.plays.cards[index], game.chosen))
                cost = self.outlook.shown_card_cost * shown
                self._keep_result(index, self._worth_ahead(address(game)) - cost)

    @cython.cfunc
    @cython.nogil
    def _solve_world(self, root: GamePtr) -> Flag:
        """Tell whether it was solved. The rare world that would take too long is given up."""
        game = declare(Game)
        nodes_left: Int = MOST_NODES
        for index in range(self.plays.size):
            if self.active[index]:
                game = root[0]
                play_whole(address(game), self.plays.cards[index])
                total = solve(address(game), INT_MIN, INT_MAX, address(nodes_left))
                self._keep_result(index, self._worth_of(game.starter, total, 1))
        self.work += (MOST_NODES - nodes_left) // NODES_PER_WORK
        return nodes_left > 0


@cython.cfunc
@cython.nogil
def _closing_size(game: GamePtr) -> Int:
    """Return the size of the trick if this turn ends it, and otherwise nothing."""
    return game.lead.size if game.place == SEATS - 1 else 0
