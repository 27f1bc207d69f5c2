"""Works out which signs a picture needs, where they stand, and how each explains itself."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from tractor_desktop.ai.counting import CardCount
from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.reading import name_of
from tractor_desktop.engine.cards import Suit, points_of
from tractor_desktop.engine.scoring import Role
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.look.deck import Deck
from tractor_desktop.ui.look.theme import ColourTheme, TextSize
from tractor_desktop.ui.table import explanations, narration
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.explanations import Tip
from tractor_desktop.ui.table.picture import CAPTURED, DECK, TALON, Picture, Place, Zone
from tractor_desktop.ui.table.prompts import leaving_talon_text
from tractor_desktop.ui.table.stage.geometry import Geometry, bounds
from tractor_desktop.ui.table.stage.seat_signs import (
    HALO,
    DeclaredNote,
    Face,
    Mood,
    Plate,
    VoidsNote,
)
from tractor_desktop.ui.table.stage.sign_layer import OVER_PLAYS, UNDER_CARDS
from tractor_desktop.ui.table.stage.signs import Chip, Inset, Sign
from tractor_desktop.ui.words.game import strength_name
from tractor_desktop.ui.words.translate import translate

_BIG_TRICK = 20


class Label(NamedTuple):
    name: Hashable
    sign: Sign
    centre: QPointF
    z: float = UNDER_CARDS
    explain: Callable[[], Tip] | None = None
    cards: QRectF | None = None
    """What it names, which explains itself in the same way."""


class Labeller:
    def __init__(
        self, picture: Picture, cast: Cast, plan: Geometry, theme: ColourTheme, deck: Deck
    ) -> None:
        self._picture, self._cast, self._plan = picture, cast, plan
        self._theme, self._deck = theme, deck

    def labels(self) -> Iterator[Label]:
        picture, plan, view = self._picture, self._plan, self._picture.view
        if view is None:
            return
        for seat in SEATS:
            yield from self._seat(seat, view)
            yield from self._notes(seat, view)
        for place in range(len(picture.trick)):
            yield from self._tag(place, view)
        yield from self._piles()
        if view.phase is Phase.OVERCALLING:
            yield from self._asking()
        if picture.is_aside:
            yield Label("aside", Inset(plan.drop_zone.size()), plan.drop_zone.center(), -200)

    def _seat(self, seat: Seat, view: SeatView) -> Iterator[Label]:
        theme, plan, cast = self._theme, self._plan, self._cast
        has_turn, is_starter = self._picture.turn is seat, view.starter is seat
        role = None
        if view.starter is not None:
            role = Role.DECLARERS if view.starter.team is seat.team else Role.OPPONENTS
        explain = partial(explanations.seat, seat, view, cast)
        box = plan.face(seat)
        colour = theme.us_on_felt if seat.team is PERSON.team else theme.them_on_felt
        size, portrait = box.size() * (1 + 2 * HALO), seat.after(cast.turned)
        face = Face(size, seat, portrait, self._mood(seat), colour, role, has_turn)
        yield Label(("face", seat), face, box.center(), UNDER_CARDS + 1, explain)
        box = plan.plate(seat)
        plate = Plate(box.size(), cast.name(seat), self._detail(seat, view), has_turn, is_starter)
        yield Label(("plate", seat), plate, box.center(), UNDER_CARDS, explain)

    def _detail(self, seat: Seat, view: SeatView) -> str:
        if seat is PERSON.partner:
            if view.starter is seat:
                return translate("Table", "Partner · Starter")
            return translate("Table", "Partner")
        if view.starter is seat:
            return translate("Table", "Starter")
        bot = self._cast.players[seat].bot
        return strength_name(bot) if bot else ""

    def _mood(self, seat: Seat) -> Mood:
        picture, glad = self._picture, self._picture.victors
        is_big = len(picture.trick) == len(SEATS) and picture.trick_points >= _BIG_TRICK
        if is_big and picture.winner is not None:
            glad = picture.winner.team
        if glad is None:
            return Mood.CALM
        return Mood.GLAD if seat.team is glad else Mood.GLUM

    def _notes(self, seat: Seat, view: SeatView) -> Iterator[Label]:
        """Once the shown cards are back in the hands, a note of them stays beside each seat."""
        if self._plan.open_hands or view.trump is None:
            return
        notes: list[tuple[str, Sign, Callable[[], Tip]]] = []
        if shown := [each for each in view.declarations if each.seat is seat]:
            explain = partial(explanations.declaration, shown[-1], self._cast)
            notes.append(("declared", DeclaredNote(shown[-1].cards, self._deck), explain))
        if voids := voids_of(view)[seat]:
            text = translate("Table", "no", "Followed by the emblems of suits that a seat lacks")
            explain = partial(explanations.voids, seat, voids, self._cast)
            notes.append(("voids", VoidsNote(text, voids, self._deck), explain))
        widths = [sign.size(self._plan.unit).width() for _, sign, _ in notes]
        for (name, sign, why), spot in zip(notes, self._plan.note_spots(seat, widths), strict=True):
            yield Label((name, seat), sign, spot, UNDER_CARDS + 2, why)

    def _tag(self, place: int, view: SeatView) -> Iterator[Label]:
        assert view.trump is not None
        picture, theme = self._picture, self._theme
        play = picture.trick[place]
        name = narration.play_name(name_of(picture.trick, place, view.trump, view.rules), place)
        if play.attempted is not None:
            name = translate("Table", "Failed throw")
        wins = play.seat is picture.winner and len(picture.trick) > 1
        if wins:
            highest = translate("Table", "{play} · Highest").format(play=name)
            name = highest if name else translate("Table", "Highest")
        fill, ink = (theme.gold, theme.on_gold) if wins else (theme.plate, theme.on_felt)
        box = bounds(self._plan.poses(Place(Zone.FRONT, play.seat), len(play.cards)))
        spot = QPointF(box.center().x(), box.bottom() - 3 * self._plan.unit)
        explain = partial(explanations.play, picture.trick, place, view, self._cast)
        yield Label(("tag", play.seat), Chip(name, fill, ink), spot, OVER_PLAYS, explain, box)

    def _asking(self) -> Iterator[Label]:
        picture, plan, theme = self._picture, self._plan, self._theme
        if deck := picture.piles.get(DECK):
            box = bounds(plan.poses(DECK, len(deck)))
            chip = Chip(translate("Table", "Talon"), theme.plate, theme.gold)
            yield Label("offer", chip, box.center(), OVER_PLAYS, explanations.talon_on_offer, box)
        chip = Chip(leaving_talon_text(), theme.plate, theme.on_felt, TextSize.BODY)
        for seat in picture.passed:
            place = Place(Zone.FRONT, seat)
            poses = plan.poses(place, len(picture.piles.get(place, ())) or 1, dealing=bool(deck))
            yield Label(("passed", seat), chip, bounds(poses).center(), OVER_PLAYS)

    def _piles(self) -> Iterator[Label]:
        picture, plan, theme = self._picture, self._plan, self._theme
        if picture.trick_points:
            text = translate("Table", "%n point(s)", "", picture.trick_points)
            chip = Chip(text, theme.plate, theme.gold, TextSize.BODY)
            yield Label("points", chip, plan.centre, OVER_PLAYS, explanations.trick_points)
        if talon := picture.piles.get(TALON):
            box = bounds(plan.poses(TALON, len(talon)))
            chip = Chip(translate("Table", "Talon"), theme.plate, theme.on_felt_muted)
            spot = QPointF(box.center().x(), box.bottom())
            if plan.open_hands:
                spot = QPointF(box.left() - chip.size(plan.unit).width() / 2 - 4, box.center().y())
            yield Label("talon", chip, spot, OVER_PLAYS, explanations.talon, box)
        if captured := picture.piles.get(CAPTURED):
            box = bounds(plan.poses(CAPTURED, len(captured)))
            text = translate("Table", "Captured: {points}")
            points = points_of(card for card in captured if card)
            chip = Chip(text.format(points=points), theme.plate, theme.on_felt)
            half = chip.size(plan.unit).width() / 2
            spot = QPointF(box.left() + half - 3 * plan.unit, box.bottom())
            yield Label("captured", chip, spot, OVER_PLAYS, explanations.captured, box)


@lru_cache(1)
def voids_of(view: SeatView) -> tuple[tuple[Suit, ...], ...]:
    """Return, by seat, the suits that the others have shown that they lack."""
    voids = CardCount(view).voids if view.phase is Phase.PLAYING else ((),) * len(SEATS)
    return tuple(() if seat is view.seat else tuple(sorted(voids[seat])) for seat in SEATS)
