"""What each label on the table means, in a line or two, and where the rule book says more."""

from __future__ import annotations

from dataclasses import dataclass

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.reading import OffSuit, name_of
from tractor_desktop.engine.cards import FACES, Cards, Rank, Suit
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.leading import throw_penalty
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import Role, jack_fall
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.shapes import Kind
from tractor_desktop.engine.tricks import Trick
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.rulebook.sections import Section
from tractor_desktop.ui.table import narration
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.words.cards import cards_label, suit_name
from tractor_desktop.ui.words.game import role_name, rules_name, strength_name
from tractor_desktop.ui.words.joining import all_of, labelled, listed, sentences
from tractor_desktop.ui.words.numbers import signed
from tractor_desktop.ui.words.translate import translate


@dataclass(frozen=True)
class Tip:
    text: str
    section: Section | None = None
    cards: Cards = ()
    """Shown under the text."""


def trump(view: SeatView, made: Trump | None) -> Tip:
    if made is None:
        text = translate(
            "Tips", "No suit is trumps yet. Show a card of rank {rank} to make its suit trumps."
        )
        return Tip(text.format(rank=view.rank.text), Section.DECLARING)
    text = translate("Tips", "Trumps beat every other suit. Here they are, from the highest down.")
    if made.level_cards_are_trumps:
        equals = translate("Tips", "Cards of rank {rank} outside the trump suit are equal.")
        text = sentences(text, equals.format(rank=made.rank.text))
    if made.twos_are_trumps:
        text = sentences(text, translate("Tips", "Every two is a trump as well."))
    return Tip(text, Section.RANKING, made.descending(made.cards_in(Suit.TRUMPS, FACES)))


def levels(view: SeatView) -> Tip:
    text = translate(
        "Tips", "Winning rounds takes a team up the levels. The first to go beyond Ace wins."
    )
    if view.trump is not None and jack_fall(FACES, view.trump, view.rules):
        drop = translate(
            "Tips", "If an attacker wins the last trick with a jack, the defenders fall back."
        )
        text = sentences(text, drop)
    return Tip(sentences(text, must_defend(view.rules.must_defend)), Section.SCORING)


def must_defend(stops: frozenset[Rank]) -> str:
    text = translate("Tips", "Levels that must be won as the defenders: {levels}.")
    return text.format(levels=listed(rank.text for rank in sorted(stops))) if stops else ""


def roles() -> Tip:
    text = translate(
        "Tips",
        "The starter's team defends. The other team attacks: it wins the round with 80 points.",
    )
    return Tip(text, Section.OVERVIEW)


def points(view: SeatView) -> Tip:
    text = translate(
        "Tips",
        "Only the attackers' points are counted: 5 for a five, and 10 for a ten or a king. With 80 "
        "they win the round, and each mark on the bar is worth a level.",
    )
    if penalties := _penalties(view):
        counted = translate("Tips", "Penalties for failed throws are included: {points}.")
        text = sentences(text, counted.format(points=signed(penalties)))
    return Tip(text, Section.SCORING)


def _penalties(view: SeatView) -> int:
    """An attacker's comes off the attackers' points, and a defender's is added to them."""
    return sum(
        throw_penalty(len(play.attempted) - len(play.cards), view.rules)
        * (1 if play.seat.team is view.starter.team else -1)
        for trick in (*view.tricks, view.trick)
        for play in trick
        if play.attempted and view.starter is not None
    )


def rules(chosen: Rules) -> Tip:
    text = translate("Tips", "The rules of this match: {rules}.").format(rules=rules_name(chosen))
    return Tip(text, Section.PRESETS)


def tracker() -> Tip:
    text = translate(
        "Tips",
        "The cards that you have not seen, with a dot for each copy. Two dots may be a pair. "
        "Some may lie in the talon, unless you buried it.",
    )
    return Tip(text, Section.RANKING)


def seat(place: Seat, view: SeatView, cast: Cast) -> Tip:
    bot = cast.players[place].bot
    facts = [strength_name(bot)] if bot else []
    if place is PERSON.partner:
        facts.insert(0, translate("Table", "Partner"))
    if view.starter is not None:
        defends = view.starter.team is place.team
        facts.append(role_name(Role.DECLARERS if defends else Role.OPPONENTS))
    lines = [labelled(cast.name(place), listed(facts)) if facts else cast.name(place)]
    if view.starter is place:
        lines.append(translate("Tips", "The starter takes the talon, buries and leads first."))
    if view.handovers and view.burier is place:
        lines.append(translate("Tips", "This player was the last to take over the talon."))
    return Tip("\n".join(lines), Section.OVERVIEW)


def declaration(shown: Declaration, cast: Cast) -> Tip:
    text = cast.tell(
        shown.seat,
        translate("Tips", "You declared by showing {cards}."),
        translate("Tips", "{name} declared by showing {cards}."),
        cards=cards_label(shown.cards),
    )
    return Tip(text, Section.DECLARING)


def voids(place: Seat, suits: tuple[Suit, ...], cast: Cast) -> Tip:
    text = translate("Tips", "{name} did not follow suit, and so has run out of: {suits}.")
    names = all_of(map(suit_name, suits))
    return Tip(text.format(name=cast.name(place), suits=names), Section.FOLLOWING)


def play(trick: Trick, place: int, view: SeatView, cast: Cast) -> Tip:
    """Say why a finished trick was won, or else what this play is."""
    assert view.trump is not None
    if len(trick) == len(SEATS):
        return Tip(narration.why_won(cast, trick, view), Section.WINNING)
    name = name_of(trick, place, view.trump, view.rules)
    if trick[place].attempted is not None:
        text = translate("Tips", "The throw could be beaten, so only this part of it is led.")
        return Tip(text, Section.THROWS)
    text, section = {
        Kind.PAIR: (translate("Tips", "A pair is two identical cards."), Section.LEADING),
        Kind.TRACTOR: (
            translate("Tips", "A tractor is a run of neighbouring pairs in one suit."),
            Section.LEADING,
        ),
        Kind.THROW: (
            translate("Tips", "A throw is several winners of one suit, led together."),
            Section.THROWS,
        ),
        OffSuit.RUFF: (
            translate("Tips", "A ruff wins with trumps when you are out of the suit led."),
            Section.WINNING,
        ),
        OffSuit.OVERRUFF: (
            translate("Tips", "An overruff beats a ruff with higher trumps."),
            Section.WINNING,
        ),
        OffSuit.DISCARD: (
            translate("Tips", "A discard is not all of the suit led, and cannot win."),
            Section.FOLLOWING,
        ),
    }.get(name or Kind.SINGLE, (_following(), Section.WINNING))
    return Tip(text, section)


def trick_points() -> Tip:
    text = translate(
        "Tips", "The points in this trick. They count only if the attackers win the trick."
    )
    return Tip(text, Section.SCORING)


def talon() -> Tip:
    text = translate(
        "Tips",
        "The eight buried cards. If the attackers win the last trick, they get the points among "
        "them at least twice over.",
    )
    return Tip(text, Section.TALON)


def talon_on_offer() -> Tip:
    text = translate(
        "Tips",
        "The eight buried cards. Whoever overcalls with a pair sets the trumps, takes these cards "
        "and buries any eight.",
    )
    return Tip(text, Section.TALON)


def captured() -> Tip:
    text = translate("Tips", "The fives, tens and kings that the attackers have won in tricks.")
    return Tip(text, Section.SCORING)


def _following() -> str:
    return translate(
        "Tips", "The highest play of the lead's suit and shape wins, unless it is ruffed."
    )
