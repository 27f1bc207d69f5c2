from PySide6.QtGui import QAccessible, QColor

from tests.support.languages import require_fonts
from tractor_desktop.engine.cards import Suit
from tractor_desktop.ui.card_label import CardLabel
from tractor_desktop.ui.look.deck import Deck


def reds_in(label):
    image = label.grab().toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return sum(each == QColor(Deck().suit_colour(Suit.HEARTS)) for each in pixels)


def test_hearts_are_red_and_a_name_stays_text(qtbot):
    require_fonts()
    label = CardLabel(Deck(), "black", on_dark=False)
    qtbot.addWidget(label)
    label.setText("<b>Ane</b> & co played K♠")
    assert not reds_in(label)
    label.setText(text := "<b>Ane</b> & co played K♥")
    assert reds_in(label)
    spoken = QAccessible.queryAccessibleInterface(label).text(QAccessible.Text.Name)
    assert label.text() == text
    assert spoken.startswith("<b>Ane</b>")
