# Trials of plays and burials.

cimport cython
from libc.limits cimport INT_MAX, INT_MIN

from tractor_desktop.ai.kernel.beliefs.sampler cimport (
    add_hidden, empty_world, enter_world, faults_of,
)
from tractor_desktop.ai.kernel.beliefs.worlds cimport (
    Worlds, next_world, start_hindsight, start_worlds,
)
from tractor_desktop.ai.kernel.rules.cards cimport (
    DECK_SIZE, HAND_SIZE, HOLDERS, NOBODY, SEATS, SUITS, Cards, Table, either, in_slots, plus,
    size_of,
)
from tractor_desktop.ai.kernel.rules.game cimport Game, begin_burial, open_game, play_whole
from tractor_desktop.ai.kernel.rules.tricks cimport may_follow
from tractor_desktop.ai.kernel.search.candidates cimport Candidates, list_plays
from tractor_desktop.ai.kernel.search.line cimport Line, record_line
from tractor_desktop.ai.kernel.search.play_worlds cimport try_plays
from tractor_desktop.ai.kernel.search.policy cimport Policy
from tractor_desktop.ai.kernel.search.rollout cimport noisy_policy
from tractor_desktop.ai.kernel.search.solver cimport ENDGAME_CARDS, solve
from tractor_desktop.ai.kernel.view.knowledge cimport MOST_PLAYS, Play, gather_knowledge


@cython.final
cdef class PlayTrials(Trials):
    cdef Table *table
    cdef Worlds sampler
    cdef bint solves, keeps_world

    def open(self, int trump_suit, int starter, declarations, exposed):
        self.table = &self.rulebook.rules.tables[checked(trump_suit, SUITS, "suit")]
        history = &self.sampler.history
        cdef int declarer = NOBODY
        for seat, faces in declarations:
            declarer = checked(seat, SEATS, "seat")
            history.shown[declarer] = either(history.shown[declarer], self._cards(faces))
        history.exposed = self._cards(exposed)
        open_game(&history.opening, self.table, checked(starter, SEATS, "seat"), declarer)

    def observe(self, plays, hand, buried):
        if len(plays) >= MOST_PLAYS:
            raise ValueError("the round is over")
        history = &self.sampler.history
        known = &self.sampler.known
        history.size = len(plays)
        for index in range(history.size):
            made, attempted = plays[index]
            history.plays[index] = Play(self._cards(made), self._cards(attempted))
        gather_knowledge(known, history, self._cards(hand), self._cards(buried))
        self.search.policy.evidence = known.evidence
        if len(hand) > HAND_SIZE:
            begin_burial(&known.game)

    def start_sampling(self, float trust, int solved_from):
        self.solves = self.sampler.known.game.cards_left <= min(solved_from, ENDGAME_CARDS)
        search = &self.search
        small = search.policy.small
        with nogil:
            fits = start_worlds(&self.sampler, small, search.policy.deep, trust, &search.seed)
            if fits and search.rollout.hindsight:
                search.work += start_hindsight(&self.sampler, small, trust, &search.seed)
                # It takes back about half the steps, so each world resembles the last. Measured
                # on the differences between close choices, this is 1.2 to 2.2.
                self.persistence = 1.5
        return fits

    def next_world(self):
        with nogil:
            self._next_world()
        return [self._faces(self.sampler.current.hands[holder]) for holder in range(HOLDERS)]

    def fix_world(self, holdings):
        world = &self.sampler.current
        known = &self.sampler.known
        empty_world(world, known)
        for holder in range(HOLDERS):
            if known.sizes[holder]:
                cards = self._cards(holdings[holder])
                if world.size + size_of(cards) > DECK_SIZE:
                    raise ValueError("the holdings have more cards than the deck")
                add_hidden(world, self.table, holder, cards)
        return not faults_of(world, known)

    def keep_world(self):
        self.keeps_world = True

    def play_on(self, faces, float noise):
        cdef Line line
        cdef Game game = self._game()
        cdef Policy policy = noisy_policy(&self.search, noise)
        cards = self._cards(faces)
        with nogil:
            record_line(&policy, &game, cards, &line)
        tricks = []
        for index in range(line.size):
            trick = &line.tricks[index]
            plays = [self._faces(trick.plays[place]) for place in range(trick.size)]
            ruffed, failed = trick.ruffed, trick.throw_failed
            leader, winner = trick.leader, trick.winner
            tricks.append((plays, leader, winner, trick.points, trick.total, ruffed, failed))
        return tricks

    def referee(self, plays):
        cdef Game game = self._game()
        for faces in plays:
            play_whole(&game, self._cards(faces))
        return game.turn, game.points

    def may_follow(self, faces):
        game = &self.sampler.known.game
        hand = plus(game.hands[game.turn], game.chosen)
        return may_follow(self.table, &game.lead, hand, self._cards(faces), game.awaits_beating)

    def solution(self):
        cdef Game game = self._game()
        cdef int nodes = INT_MAX
        if game.cards_left > ENDGAME_CARDS:
            raise ValueError(f"only the last {ENDGAME_CARDS} cards can be solved")
        return solve(&game, INT_MIN, INT_MAX, &nodes)

    cdef Cards _cards(self, faces) except *:
        return in_slots(self.table, cards_from(faces))

    cdef list _faces(self, Cards cards):
        return [self.table.face[slot] for slot in slots_in(cards)]

    cdef Game _game(self) noexcept nogil:
        """Return the position in the current world."""
        cdef Game game
        enter_world(&game, &self.sampler.known, &self.sampler.current)
        return game

    cdef void _next_world(self) noexcept nogil:
        self.search.work += self.sampler.current.size
        if not self.keeps_world:
            self.search.work += next_world(&self.sampler, &self.search.seed)

    cdef void _suggest(self, int width, Candidates *found) noexcept nogil:
        list_plays(&self.search.policy, &self.sampler.known.game, width, found)

    cdef void _try_world(self) noexcept nogil:
        self._next_world()
        cdef Game root = self._game()
        try_plays(&self.comparison, &self.search, &root, self.solves)
