from itertools import combinations

import pytest
from PySide6.QtGui import QImage

from tools.art.__main__ import drawings
from tractor_desktop.engine.cards import (
    BLACK_JOKER,
    FACES,
    PRINTED_SUITS,
    RED_JOKER,
    Rank,
    Suit,
    card_of,
)
from tractor_desktop.resources import resource_path
from tractor_desktop.ui.look.deck import CACHE_PIXELS, CARD_ASPECT, INDEX_STRIP, Deck, app_icon

pytestmark = pytest.mark.usefixtures("qapp")


def index_of(deck, card, height=125):
    face = deck.face(card, height, 1).toImage()
    return face.copy(0, 0, round(face.width() * INDEX_STRIP), round(0.4 * height))


def inked(image):
    """The dark pixels, whatever their hue."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    return {
        (x, y)
        for x in range(image.width())
        for y in range(image.height())
        if image.pixelColor(x, y).alpha() == 255 and grey.pixelColor(x, y).red() < 140
    }


def test_the_files_are_what_the_script_draws_and_need_no_font():
    for name, drawing in drawings().items():
        assert resource_path("assets", name).read_text(encoding="utf-8") == drawing, name
        assert "<text" not in drawing


def test_the_exposed_corner_tells_every_card_apart_without_colour():
    deck = Deck()
    corners = {card: inked(index_of(deck, card)) for card in FACES}
    alike = [(a, b) for a, b in combinations(FACES, 2) if len(corners[a] ^ corners[b]) < 15]
    assert alike == []
    assert len(corners[RED_JOKER] ^ corners[BLACK_JOKER]) > 60


def test_no_index_crosses_the_edge_of_the_strip():
    deck = Deck()
    for card in FACES:
        corner = index_of(deck, card, 350)
        edge = corner.copy(corner.width() - 1, 6, 1, corner.height() - 6)
        assert inked(edge) == set(), card


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_card_is_drawn_at_the_screens_ratio_with_clear_corners(ratio):
    deck = Deck()
    for pixmap in (deck.face(RED_JOKER, 140, ratio), deck.back(140, ratio)):
        image = pixmap.toImage()
        assert pixmap.devicePixelRatio() == ratio
        assert (image.width(), image.height()) == (round(140 * CARD_ASPECT * ratio), 140 * ratio)
        assert image.pixelColor(0, 0).alpha() == 0
        assert image.pixelColor(image.rect().center()).alpha() == 255


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
def test_both_indices_are_printed_in_the_suits_colour(four_colour, inks):
    deck = Deck(four_colour)
    assert len({deck.suit_colour(suit) for suit in PRINTED_SUITS}) == inks
    for suit in PRINTED_SUITS:
        face = deck.face(card_of(Rank.KING, suit), 350, 1).toImage()
        printed = {face.pixelColor(35, 111).name(), face.pixelColor(215, 239).name()}
        assert printed == {deck.suit_colour(suit)}


def test_each_sign_has_its_own_shape_and_the_colour_asked_for():
    signs = [Deck.suit_pixmap(suit, 20, "#123456", 2).toImage() for suit in (*Suit, None)]
    assert {sign.pixelColor(20, 20).name() for sign in signs} == {"#123456"}
    assert len({frozenset(inked(sign)) for sign in signs}) == len(signs)


def test_the_cache_keeps_what_is_used_and_forgets_the_rest():
    deck = Deck()
    used, unused = deck.back(100, 1).cacheKey(), deck.back(101, 1).cacheKey()
    for height in range(1000, 1002 + round(CACHE_PIXELS / (1000 * 1000 * CARD_ASPECT))):
        deck.face(FACES[0], height, 1)
        assert deck.back(100, 1).cacheKey() == used
    assert deck.back(101, 1).cacheKey() != unused


def test_the_icon_is_drawn():
    assert app_icon().pixmap(32).toImage().pixelColor(16, 16).alpha() == 255
