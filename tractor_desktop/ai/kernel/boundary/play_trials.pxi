# Trials of plays, burials and talon overcalls.

cimport cython
from libc.limits cimport INT_MAX, INT_MIN

from tractor_desktop.ai.kernel.beliefs.sampler cimport (
    add_hidden, empty_world, enter_world, faults_of,
)
from tractor_desktop.ai.kernel.beliefs.worlds cimport (
    Worlds, next_world, start_hindsight, start_worlds,
)
from tractor_desktop.ai.kernel.rules.cards cimport (
    DECK_SIZE, FACES, HAND_SIZE, HOLDERS, SEATS, SUITS, Cards, Table, in_slots, plus, size_of,
)
from tractor_desktop.ai.kernel.rules.draw cimport Draw, declare_cards, open_draw
from tractor_desktop.ai.kernel.rules.game cimport BURYING, Game, begin_burial, open_game, play_whole
from tractor_desktop.ai.kernel.rules.tricks cimport may_follow
from tractor_desktop.ai.kernel.search.candidates cimport Candidates, list_plays
from tractor_desktop.ai.kernel.search.line cimport Line, record_line
from tractor_desktop.ai.kernel.search.overcalls cimport (
    list_overcalls, may_be_overcalled, try_before_play,
)
from tractor_desktop.ai.kernel.search.play_worlds cimport try_plays
from tractor_desktop.ai.kernel.search.policy cimport Policy
from tractor_desktop.ai.kernel.search.rollout cimport noisy_policy
from tractor_desktop.ai.kernel.search.solver cimport ENDGAME_CARDS, fall_in, solve, total_in
from tractor_desktop.ai.kernel.view.knowledge cimport MOST_PLAYS, Play, gather_knowledge
from tractor_desktop.ai.kernel.view.trails cimport no_way


@cython.final
cdef class PlayTrials(Trials):
    cdef Table *table
    cdef Worlds sampler
    cdef Draw draw  # its declarations alone
    cdef bint solves, keeps_world, is_asked

    def open(self, int trump_suit, buriers, declarations, exposed):
        self.table = &self.rulebook.rules.tables[checked(trump_suit, SUITS, "suit")]
        history = &self.sampler.history
        draw = &self.draw
        open_draw(draw, &self.rulebook.rules, checked(buriers[0], SEATS, "seat"), 0)
        for seat, faces in declarations:
            declare_cards(draw, checked(seat, SEATS, "seat"), cards_from(faces))
        for seat in range(SEATS):
            history.shown[seat] = in_slots(self.table, draw.shown[seat])
        history.exposed = self._cards(exposed)
        open_game(&history.opening, self.table, draw.starter, draw.declarer)
        for seat in buriers[1:]:
            history.overcalled |= 1 << history.opening.burier
            history.opening.burier = checked(seat, SEATS, "seat")

    def add_trail(self, int face, ways):
        trails = &self.sampler.history.trails
        trail = &trails.items[checked(trails.size, FACES, "trail")]
        trail.slot = self.table.slot[checked(face, FACES, "face")]
        for first in range(HOLDERS):
            for second in range(HOLDERS):
                taken = ways.get((first, second))
                way = no_way() if taken is None else int.from_bytes(taken, "little")
                trail.ways[first][second] = way
        trails.size += 1

    def observe_before_play(self, int seat, hand):
        self.sampler.history.opening.turn = checked(seat, SEATS, "seat")
        self.observe([], hand, [])
        self.is_asked = len(hand) <= HAND_SIZE
        if not self.is_asked:
            begin_burial(&self.sampler.known.game)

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
        self.search.seat = known.viewer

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
        return game.turn, game.points, game.fall

    def may_follow(self, faces):
        game = &self.sampler.known.game
        hand = plus(game.hands[game.turn], game.chosen)
        return may_follow(self.table, &game.lead, hand, self._cards(faces), game.awaits_beating)

    def solution(self):
        cdef Game game = self._game()
        cdef int nodes = INT_MAX
        if game.cards_left > ENDGAME_CARDS:
            raise ValueError(f"only the last {ENDGAME_CARDS} cards can be solved")
        score = solve(&game, INT_MIN, INT_MAX, &nodes)
        return total_in(self.table, score), fall_in(score)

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
        if self.is_asked:
            list_overcalls(&self.draw, &self.sampler.known.game, found)
        else:
            list_plays(&self.search.policy, &self.sampler.known.game, width, found)

    cdef void _try_world(self) noexcept nogil:
        self._next_world()
        cdef Game root = self._game()
        if self.is_asked or (root.mode == BURYING and may_be_overcalled(&self.draw)):
            try_before_play(&self.comparison, &self.search, &root, &self.draw)
        else:
            try_plays(&self.comparison, &self.search, &root, self.solves)
