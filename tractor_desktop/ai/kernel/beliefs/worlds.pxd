"""The stream of worlds for one decision: a chain that the beliefs, and perhaps hindsight, steer."""

from tractor_desktop.ai.kernel.beliefs.hindsight cimport Replay, hindsight_step, start_replay
from tractor_desktop.ai.kernel.beliefs.odds cimport Odds, weigh_holdings
from tractor_desktop.ai.kernel.beliefs.sampler cimport World, first_world, run_chain
from tractor_desktop.ai.kernel.nets.deep.net cimport DeepNet
from tractor_desktop.ai.kernel.nets.small.net cimport SmallNet
from tractor_desktop.ai.kernel.primitives cimport Seed
from tractor_desktop.ai.kernel.rules.cards cimport SEATS
from tractor_desktop.ai.kernel.view.knowledge cimport History, Knowledge

cdef enum:
    # Exchanges tried for each hidden card: before the first world, and between worlds.
    FIRST_SWEEPS = 60
    SWEEPS = 4
    DEEP_SWEEPS = 12  # sharper beliefs refuse more exchanges
    # With hindsight, a few sweeps make a step, which it keeps or takes back.
    FIRST_STEPS = 40
    STEPS = 6
    # Late in a round a chain can stay for long among one family of deals, so it starts afresh.
    WORLDS_A_CHAIN = 24

ctypedef struct Worlds:
    History history
    Knowledge known
    Odds odds
    Replay replay  # empty without hindsight
    World current
    int sweeps
    int chain_length  # in worlds, or 0 for one endless chain
    int chain_used


cdef inline bint start_worlds(
    Worlds *worlds, SmallNet *small, DeepNet *deep, float trust, Seed *seed
) noexcept nogil:
    """Tell whether any world fits what was seen. The belief net is trusted this far."""
    weigh_holdings(small, deep, &worlds.known, trust, &worlds.odds)
    worlds.sweeps = DEEP_SWEEPS if deep else SWEEPS
    worlds.chain_length = WORLDS_A_CHAIN if deep else 0
    return _start_chain(worlds, seed)


cdef inline int start_hindsight(
    Worlds *worlds, SmallNet *small, float trust, Seed *seed
) noexcept nogil:
    """The current world must fit. Return the work done."""
    start_replay(&worlds.replay, small, &worlds.history, &worlds.known, &worlds.current)
    worlds.replay.trust = trust
    return _take_steps(worlds, FIRST_STEPS, seed)


cdef inline int next_world(Worlds *worlds, Seed *seed) noexcept nogil:
    """Return the work that hindsight did."""
    cdef int work = 0
    if worlds.chain_used == worlds.chain_length > 0:
        work = _start_again(worlds, seed)
    worlds.chain_used += 1
    if worlds.replay.size:
        return work + _take_steps(worlds, STEPS, seed)
    run_chain(&worlds.current, &worlds.known, &worlds.odds, seed, worlds.sweeps)
    return work


cdef inline bint _start_chain(Worlds *worlds, Seed *seed) noexcept nogil:
    faults = first_world(&worlds.current, &worlds.known, seed)
    run_chain(&worlds.current, &worlds.known, &worlds.odds, seed, FIRST_SWEEPS)
    worlds.chain_used = 0
    return not faults


cdef inline int _start_again(Worlds *worlds, Seed *seed) noexcept nogil:
    cdef World fitting = worlds.current
    if not _start_chain(worlds, seed):
        worlds.current = fitting
    if not worlds.replay.size:
        return 0
    return start_hindsight(worlds, worlds.replay.small, worlds.replay.trust, seed)


cdef inline int _take_steps(Worlds *worlds, int steps, Seed *seed) noexcept nogil:
    for _ in range(steps):
        hindsight_step(&worlds.replay, &worlds.current, &worlds.known, &worlds.odds, seed)
    return steps * (SEATS * worlds.replay.size + worlds.current.size)
