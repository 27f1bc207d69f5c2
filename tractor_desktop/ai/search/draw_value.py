"""What a draw in progress promises, to an onlooker who sees every card drawn so far."""

from __future__ import annotations

from tractor_desktop.ai.kernel.native import mean_total
from tractor_desktop.ai.kernel.rules.rulebooks import rulebook_of
from tractor_desktop.ai.search.player import SearchPlayer
from tractor_desktop.ai.search.position import faces_of
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.round import CARDS_DRAWN, Opening
from tractor_desktop.engine.seats import SEATS

_SHUFFLES = 200


def total_after_draw(
    judge: SearchPlayer, opening: Opening, drawn: int, standing: Declaration, seed: int
) -> float:
    """Return the opponents' expected total if nobody declares again."""
    assert judge.deep is not None
    assert opening.starter is not None
    deck, first = opening.deal.deck[:drawn], opening.deal.first_draw
    hands = [faces_of(deck[(seat - first) % len(SEATS) :: len(SEATS)]) for seat in SEATS]
    return mean_total(
        rulebook_of(opening.rules, opening.rank),
        (judge.small, judge.deep),
        hands,
        opening.starter,
        (standing.seat, faces_of(standing.cards)),
        seed,
        1 if drawn == CARDS_DRAWN else _SHUFFLES,
    )
