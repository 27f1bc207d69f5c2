"""What happened at the table, in sentences."""

from __future__ import annotations

from collections.abc import Callable

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table import reading
from tractor_desktop.controller.table.reading import OffSuit, Win
from tractor_desktop.engine.cards import Cards, Rank
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.result import Levels, RoundResult
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.shapes import Kind
from tractor_desktop.engine.tricks import Played, Trick, trick_points, winning_play
from tractor_desktop.engine.trump import Trump
from tractor_desktop.engine.view import SeatView
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.stage.fanfare import Fanfare
from tractor_desktop.ui.words.cards import card_names, suit_name, trump_name
from tractor_desktop.ui.words.game import kind_name
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


def declared(cast: Cast, declaration: Declaration) -> str:
    return cast.tell(
        declaration.seat,
        translate("Narration", "You declare: {suit}."),
        translate("Narration", "{name} declares: {suit}."),
        suit=suit_name(declaration.suit),
    )


def redeal() -> str:
    return translate("Narration", "Nobody declared, so the cards are dealt again.")


def turning_talon() -> str:
    return translate("Narration", "Nobody declared, so the talon is turned up to make trumps.")


def no_trump_suit() -> str:
    return translate("Narration", "Nobody declared, so no suit is trumps.")


def talon_taken(cast: Cast, starter: Seat, trump: Trump) -> str:
    return cast.tell(
        starter,
        translate("Narration", "Trump: {trump}. You take the talon."),
        translate("Narration", "Trump: {trump}. {name} takes the talon."),
        trump=trump_name(trump),
    )


def buried(cast: Cast, seat: Seat) -> str:
    return cast.tell(
        seat,
        translate("Narration", "You have buried eight cards."),
        translate("Narration", "{name} has buried eight cards."),
    )


def passed(cast: Cast, seat: Seat, *, forced: bool) -> str:
    yours = translate("Narration", "You pass.")
    if forced:
        yours = translate("Narration", "You cannot overcall, so you pass.")
    return cast.tell(seat, yours, translate("Narration", "{name} passes."))


def burial_stands() -> str:
    return translate("Narration", "All have passed, so the play begins.")


def overcalled(cast: Cast, declaration: Declaration) -> str:
    return cast.tell(
        declaration.seat,
        translate("Narration", "You overcall: {suit}."),
        translate("Narration", "{name} overcalls: {suit}."),
        suit=suit_name(declaration.suit),
    )


def talon_taken_over(cast: Cast, seat: Seat, trump: Trump) -> str:
    return cast.tell(
        seat,
        translate("Narration", "Trump: {trump}. You take the buried cards."),
        translate("Narration", "Trump: {trump}. {name} takes the buried cards."),
        trump=trump_name(trump),
    )


def played(cast: Cast, play: Played, write: Callable[[Cards], str] = card_names) -> str:
    return cast.tell(
        play.seat,
        translate("Narration", "You play: {cards}."),
        translate("Narration", "{name} plays: {cards}."),
        cards=write(play.cards),
    )


def throw_attempted(cast: Cast, seat: Seat) -> str:
    return cast.tell(
        seat,
        translate("Narration", "You try a throw."),
        translate("Narration", "{name} tries a throw."),
    )


def throw_failed(play: Played, penalty: int) -> str:
    returned = len(play.attempted or ()) - len(play.cards)
    failure = translate(
        "Narration", "The throw can be beaten: %n card(s) go back to the hand.", "", returned
    )
    if play.seat.team is PERSON.team:
        cost = translate("Narration", "It costs your team %n point(s).", "", penalty)
    else:
        cost = translate("Narration", "It costs the other team %n point(s).", "", penalty)
    return sentences(failure, cost) if penalty else failure


def trick_won(cast: Cast, winner: Seat, points: int) -> str:
    if not points:
        return cast.tell(
            winner,
            translate("Narration", "You win the trick."),
            translate("Narration", "{name} wins the trick."),
        )
    return cast.tell(
        winner,
        translate("Narration", "You win the trick, with %n point(s).", "", points),
        translate("Narration", "{name} wins the trick, with %n point(s).", "", points),
    )


def play_name(name: Kind | OffSuit | None, place: int) -> str:
    """Name a play on its tag. A single that follows suit speaks for itself."""
    if isinstance(name, OffSuit):
        return {
            OffSuit.RUFF: translate("Table", "Ruff"),
            OffSuit.OVERRUFF: translate("Table", "Overruff"),
            OffSuit.DISCARD: translate("Table", "Discard"),
        }[name]
    if name is None or name is Kind.SINGLE:
        return "" if place else translate("Table", "Lead")
    if place:
        return kind_name(name)
    return translate("Table", "Lead · {kind}").format(kind=kind_name(name))


def why_won(cast: Cast, trick: Trick, view: SeatView) -> str:
    assert view.trump is not None
    reason = {
        Win.HIGHEST: translate("Narration", "It is the highest play of the suit led."),
        Win.FIRST_OF_EQUALS: translate("Narration", "Of two equal plays, the first wins."),
        Win.UNMATCHED: translate("Narration", "Nobody matched the lead's suit and shape."),
        Win.THROW_STOOD: translate("Narration", "Only trumps of the same shape beat a throw."),
        Win.RUFF: translate("Narration", "Trumps beat the suit led."),
        Win.OVERRUFF: translate("Narration", "Higher trumps beat the earlier ruff."),
    }[reading.why_won(trick, view.trump, view.rules)]
    winner = winning_play(trick, view.trump, view.rules).seat
    return sentences(trick_won(cast, winner, trick_points(trick)), reason)


def fanfare(result: RoundResult, before: Levels) -> Fanfare:
    if result.ends_match:
        return Fanfare(translate("Narration", "Match won!"), 3)
    if result.levels[result.winners] > before[result.winners]:
        text = translate("Narration", "Up to level {level}!")
        return Fanfare(text.format(level=result.levels[result.winners].text), 2)
    return Fanfare(translate("Narration", "Round won!"), 1)


def jack_drop(level: Rank) -> str:
    return translate(
        "Narration", "A jack won the last trick, so the defenders fall to level {level}."
    ).format(level=level.text)


def talon_revealed(result: RoundResult) -> str:
    score = result.score
    if not score.buried:
        return translate("Narration", "There are no points in the talon.")
    if not score.multiplier:
        return translate("Narration", "The defenders won the last trick, so the talon is safe.")
    return translate(
        "Narration", "The attackers capture the talon: {buried} × {multiplier} = {points}."
    ).format(buried=score.buried, multiplier=score.multiplier, points=score.talon)
