# Whole rounds inside the kernel: to make examples for a trainer, to compare nets and to time them.

from time import thread_time_ns

cimport cython
from libc.stdlib cimport free
from libc.string cimport memset

from tractor_desktop.ai.kernel.moves.move_list cimport MoveList
from tractor_desktop.ai.kernel.nets.schema cimport DEEP_NETS
from tractor_desktop.ai.kernel.nets.small.policy cimport choose_small
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.draw cimport Draw
from tractor_desktop.ai.kernel.rules.game cimport Game, take
from tractor_desktop.ai.kernel.search.playout cimport play_out
from tractor_desktop.ai.kernel.search.policy cimport Policy
from tractor_desktop.ai.kernel.selfplay.actor cimport Actor, deal_round
from tractor_desktop.ai.kernel.selfplay.belief_rounds cimport play_belief_round
from tractor_desktop.ai.kernel.selfplay.deep_rounds cimport play_deep_round
from tractor_desktop.ai.kernel.selfplay.draws cimport play_draw
from tractor_desktop.ai.kernel.selfplay.duel cimport play_duel
from tractor_desktop.ai.kernel.selfplay.examples cimport COLUMNS, Examples
from tractor_desktop.ai.kernel.selfplay.small_rounds cimport play_small_round

cdef enum:
    TIMED_TOGETHER = 48

# Each column's name and type code, in the order of their numbers in selfplay/examples.pxd.
_COLUMNS = [
    *[(f"{name}_rows", "h") for name in _GROUP_NAMES],
    *[(f"{name}_lengths", "h") for name in _GROUP_NAMES],
    ("led_suits", "i"),
    ("move_positions", "i"),
    ("move_suits", "i"),
    ("move_scores", "f"),
    ("targets", "f"),
    ("exchanges", "i"),
]


@cython.final
cdef class SelfPlay:
    cdef SmallNets small
    cdef DeepNets deep
    cdef Examples examples[DEEP_NETS]

    def __init__(self, SmallNets small not None, DeepNets deep):
        self.small = small
        self.deep = deep

    def __dealloc__(self):
        for net in range(DEEP_NETS):
            for column in range(COLUMNS):
                free(self.examples[net].columns[column].data)

    def play(self, Rulebook rulebook not None, recipe, Seed seed):
        cdef Actor actor = actor_of(rulebook, self.small.nets, deep_of(self.deep), seed)
        actor.recipe = recipe
        actor.examples = self.examples
        with nogil:
            for _ in range(actor.recipe.rounds):
                if actor.deep:
                    play_deep_round(&actor)
                else:
                    play_small_round(&actor)
            for _ in range(actor.recipe.belief_rounds):
                play_belief_round(&actor)
            for _ in range(actor.recipe.draws):
                play_draw(&actor)

    def columns(self):
        return {
            _NET_NAMES[net]: columns_of(&self.examples[net])
            for net in range(DEEP_NETS)
            if self.examples[net].positions
        }


cdef dict columns_of(Examples *examples):
    columns = {}
    for place in range(COLUMNS):
        column = &examples.columns[place]
        if column.out_of_memory:
            raise MemoryError
        name, code = _COLUMNS[place]
        data = column.data[: column.size] if column.size else b""
        columns[name] = memoryview(data).cast(code)
    return columns


def duel_total(Rulebook rulebook not None, declarers, opponents, Seed seed):
    cdef Policy teams[2]
    memset(teams, 0, sizeof(teams))
    for team in range(2):
        small, deep = opponents if team else declarers
        if not isinstance(small, SmallNets):
            raise TypeError("a team needs small nets")
        teams[team].small = (<SmallNets>small).nets
        teams[team].deep = deep_of(deep)
    with nogil:
        total = play_duel(&rulebook.rules, teams, seed)
    return total


def time_playouts(Rulebook rulebook not None, SmallNets small not None, Seed seed, int deals):
    cdef Actor actor = actor_of(rulebook, small.nets, NULL, seed)
    cdef Draw draw
    cdef MoveList moves
    cdef Game games[TIMED_TOGETHER]
    cdef int batch
    cdef long long spent = 0
    while deals > 0:
        batch = min(deals, TIMED_TOGETHER)
        deals -= batch
        for index in range(batch):
            deal_round(&actor, &draw, &games[index])
            while games[index].needed:
                best = choose_small(actor.small, &games[index], &moves, False)
                take(&games[index], &moves.items[best])
        spent -= thread_time_ns()
        with nogil:
            for index in range(batch):
                play_out(actor.small, &games[index])
        spent += thread_time_ns()
    return spent
