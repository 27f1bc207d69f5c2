from __future__ import annotations

from tools.art import emblems
from tools.art.courts import court
from tools.art.faces import faces
from tools.art.jokers import black_joker, red_joker
from tools.art.pips import ace, number_card
from tools.art.svg import INK, RED, blank_card, document
from tools.art.symbols import indices
from tractor_desktop.engine.cards import FACES, PRINTED_SUITS, RED_JOKER, Card, Rank, Suit
from tractor_desktop.resources import resource_path


def drawings() -> dict[str, str]:
    """Return each picture by its path under assets/."""
    return {
        **{f"cards/{card.text}.svg": _face(card) for card in FACES},
        **{f"signs/{suit.name.lower()}.svg": emblems.suit_sign(suit) for suit in PRINTED_SUITS},
        "signs/trumps.svg": emblems.trumps_sign(),
        "signs/no-trump.svg": emblems.no_trump_sign(),
        **faces(),
        "cards/back.svg": emblems.back(),
        "icon.svg": emblems.icon(),
    }


def _face(card: Card) -> str:
    if card.rank is None:
        return document(blank_card(), red_joker() if card is RED_JOKER else black_joker())
    if card.rank is Rank.ACE:
        middle = ace(card.suit)
    elif card.rank >= Rank.JACK:
        middle = court(card.rank, card.suit)
    else:
        middle = number_card(card.rank, card.suit)
    colour = RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
    return document(blank_card(), middle, indices(card.rank, card.suit), colour=colour)


if __name__ == "__main__":
    for name, drawing in drawings().items():
        path = resource_path("assets", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(drawing, encoding="utf-8", newline="\n")
