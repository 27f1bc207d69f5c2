"""All that Python may call in the kernel. Cards come and go as the engine's face numbers."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Final, TypeAlias, final

from typing_extensions import disjoint_base

_Faces: TypeAlias = Sequence[int]
_Declarations: TypeAlias = Sequence[tuple[int, _Faces]]
_Fields: TypeAlias = dict[str, dict[str, list[tuple[str, int]]]]
_Team: TypeAlias = tuple[SmallNets, DeepNets | None]

SOURCE_DIGEST: Final[int]
"""Of the sources that this build was made from."""
TOTALS_LISTED: Final[range]

@final
class Rulebook:
    """The rules at one trump rank, from ``rules.tables.rulebook_fields``."""

    def __init__(self, fields: Mapping[str, object]) -> None: ...

@final
class Schema:
    """The names and sizes of the inputs that the encoders have declared, by net and by group."""

    def survey(self, rulebook: Rulebook, seed: int) -> None:
        """Run every encoder on a round of random play."""

    def small_fields(self) -> _Fields:
        """Raise ValueError if an input has left its bounds or changed its place."""

    def deep_fields(self) -> _Fields: ...

@disjoint_base
class _Weights:
    def checksum(self) -> int: ...

@final
class SmallNets(_Weights):
    WIDTH: ClassVar[int]
    UNIT: ClassVar[int]
    """The weight that stands for 1.0."""

    def __init__(self, schema: Schema, blocks: dict[str, bytes]) -> None:
        """A block, such as ``lead.suit``, is rows of 16-bit integers in this computer's order."""

@final
class DeepNets(_Weights):
    WIDTH: ClassVar[int]
    UNIT: ClassVar[int]

    def __init__(self, schema: Schema, blocks: dict[str, bytes]) -> None: ...

@disjoint_base
class Trials:
    """The decision of one seat. Whatever takes long releases the interpreter lock."""

    def __init__(self, rulebook: Rulebook, small: SmallNets, seed: int) -> None: ...
    @property
    def worlds(self) -> int: ...
    @property
    def work(self) -> int:
        """Done so far, in cards played by a small net."""

    @property
    def persistence(self) -> float:
        """So many worlds in a row tell as much as one that is drawn afresh."""

    def use_deep_nets(self, deep: DeepNets, rollout: Mapping[str, float]) -> None:
        """Let them suggest, and play on in each world as ``settings.Rollout`` says."""

    def set_worth(self, by_declaring_team: list[list[float]]) -> None:
        """Say what each of ``TOTALS_LISTED`` is worth to the seat, whichever team has the deal."""

    def set_chances(self, by_declaring_team: list[list[float]]) -> None:
        """Say likewise how likely the seat's team is to win the round at each total."""

    def suggestions(self, width: int) -> list[tuple[list[int], float]]:
        """Return the policy's best choices, best first, and the points that each falls short by."""

    def compare(self, candidates: Sequence[_Faces]) -> None:
        """Start afresh with these legal choices."""

    def drop(self, index: int) -> None: ...
    def run(self, worlds: int, work: int) -> None:
        """Go on until so many worlds are tried, or so much work is done."""

    def mean(self, index: int) -> tuple[float, float]:
        """Return a choice's mean worth and its standard error."""

    def mean_forecast(self, index: int) -> tuple[float, float]:
        """Return an undropped choice's chance of winning the round, and the opponents' total."""

    def lead_over(self, index: int, other: int) -> tuple[float, float]:
        """Return by how much one undropped choice beats another, and the standard error."""

@final
class DrawTrials(Trials):
    """Call ``observe`` before anything else."""

    def observe(
        self,
        seat: int,
        starter: int | None,
        hand: _Faces,
        declarations: _Declarations,
        last_call: bool,
    ) -> None: ...

@final
class PlayTrials(Trials):
    """Call ``open``, add any trails, and observe the position before anything else."""

    def open(
        self, trump_suit: int, buriers: Sequence[int], declarations: _Declarations, exposed: _Faces
    ) -> None:
        """The starter is the first of the seats that have taken the talon."""

    def add_trail(self, face: int, ways: Mapping[tuple[int, ...], tuple[int, ...]]) -> None:
        """Allow a face only the places that ``ai.trails`` has found for it."""

    def observe_before_play(self, seat: int, hand: _Faces) -> None:
        """The seat is to bury, or with only 25 cards to answer another's burial."""

    def observe(self, plays: Sequence[tuple[_Faces, _Faces]], hand: _Faces, buried: _Faces) -> None:
        """Take in each play, as made and as attempted, and the cards of the seat in turn."""

    def start_sampling(self, trust: float, solved_from: int) -> bool:
        """Prepare to sample worlds, and tell whether any fits what was seen.

        The belief net is trusted this far. Worlds are solved exactly from so many cards a hand.
        """

    def next_world(self) -> list[list[int]]:
        """Return the next sampled hands of the four seats, and the talon."""

    def fix_world(self, holdings: Sequence[_Faces]) -> bool:
        """Put the four hands and the talon in place of a sample. Tell whether they fit."""

    def keep_world(self) -> None:
        """Try every choice on the current world, and sample no other."""

    def play_on(
        self, faces: _Faces, noise: float
    ) -> list[tuple[list[list[int]], int, int, int, int, bool, bool]]:
        """Make a legal choice in the current world, and let the policy finish the round.

        Each trick comes as the fields of ``RecordedTrick``, from its plays on.
        """

    def referee(self, plays: Sequence[_Faces]) -> tuple[int, int, int]:
        """Make legal plays in the current world. Return the turn, the total and the fall."""

    def may_follow(self, faces: _Faces) -> bool: ...
    def solution(self) -> tuple[int, int]:
        """Return the total and the levels fallen in the current world, under perfect play."""

@final
class SelfPlay:
    """Gathers examples for the deep nets, or without those for the small ones."""

    def __init__(self, small: SmallNets, deep: DeepNets | None) -> None: ...
    def play(self, rulebook: Rulebook, recipe: Mapping[str, float], seed: int) -> None: ...
    def columns(self) -> dict[str, dict[str, memoryview]]:
        """Return the examples of each net that has any, as selfplay/examples.pxd lays them out."""

def mean_total(
    rulebook: Rulebook,
    nets: tuple[SmallNets, DeepNets],
    hands: Sequence[_Faces],
    starter: int,
    standing: tuple[int, _Faces],
    seed: int,
    shuffles: int,
) -> float:
    """Finish a draw from these hands so many times, and return the value net's mean total."""

def duel_total(rulebook: Rulebook, declarers: _Team, opponents: _Team, seed: int) -> int:
    """Play one deal without search, and return the opponents' total."""

def time_playouts(rulebook: Rulebook, small: SmallNets, seed: int, deals: int) -> int:
    """Play deals from the opening lead to the end, and return the processor time in nanoseconds."""
