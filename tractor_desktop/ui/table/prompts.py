"""What the player is asked to do, and what the main button is called."""

from __future__ import annotations

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.table.foresight import throw_risk
from tractor_desktop.controller.table.state import Refused
from tractor_desktop.engine.cards import COPIES, TALON_SIZE, Cards, Suit, points_of
from tractor_desktop.engine.following import Duty
from tractor_desktop.engine.refusals import Reason
from tractor_desktop.engine.shapes import Kind, kind_of
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.table.cast import Cast
from tractor_desktop.ui.table.picture import Picture
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.refusals import refusal_text
from tractor_desktop.ui.words.translate import translate


def prompt_for(picture: Picture, cast: Cast, selected: Cards, *, awaited: bool) -> str:
    view, turn = picture.view, picture.turn
    if picture.caption or view is None:
        return picture.caption
    if view.phase.allows_declaring:
        return _dealing(view, awaited) if cast.is_you(PERSON) else ""
    if turn is None:
        return ""
    if view.phase is Phase.OVERCALLING:
        if not cast.is_you(turn):
            asked = translate("Prompt", "{name} may take over the talon.")
            return asked.format(name=cast.name(turn))
        yours = translate("Prompt", "Take over the talon with a lit button, or pass.")
        return "" if view.must_pass else yours
    if view.phase is Phase.BURYING:
        if cast.is_you(turn):
            return _burying(selected)
        return translate("Prompt", "{name} is burying eight cards.").format(name=cast.name(turn))
    if not cast.is_you(turn):
        return translate("Prompt", "{name} is to play.").format(name=cast.name(turn))
    duty = view.duty()
    return _following(duty) if duty else _leading(view, selected)


def leaving_talon_text() -> str:
    return translate("Overcall", "Pass", "Leave the buried cards alone")


def button_text(view: SeatView | None, selected: Cards) -> str:
    if view is not None and view.phase.allows_declaring:
        passes = view.phase is Phase.LAST_CALL and not selected
        return translate("Prompt", "Pass") if passes else translate("Prompt", "Declare")
    if view is not None and view.phase is Phase.OVERCALLING:
        return translate("Prompt", "Take the talon") if selected else leaving_talon_text()
    if view is None or view.trump is None or (not selected and view.phase is not Phase.BURYING):
        return translate("Prompt", "Play")
    if view.phase is Phase.BURYING:
        if view.burier is not PERSON:
            return translate("Prompt", "Play")
        return translate("Prompt", "Bury ({chosen} of {needed})").format(
            chosen=len(selected), needed=TALON_SIZE
        )
    owed = len(view.trick[0].cards) if view.trick else len(selected)
    if len(selected) != owed:
        text = translate("Prompt", "Play ({chosen} of {needed})")
        return text.format(chosen=len(selected), needed=owed)
    match kind_of(selected, view.trump):
        case Kind.SINGLE:
            return translate("Prompt", "Play single")
        case Kind.PAIR:
            return translate("Prompt", "Play pair")
        case Kind.TRACTOR:
            return translate("Prompt", "Play tractor")
        case Kind.THROW if not view.trick:
            risk = throw_risk(view, selected)
            if risk and view.rules.throws:
                return translate("Prompt", "Throw (risks {points})").format(points=risk)
            return translate("Prompt", "Throw")
        case _:
            return translate("Prompt", "Play %n card(s)", "", len(selected))


def refusal_prompt(refused: Refused, view: SeatView) -> str:
    refusal, cards = refused.refusal, refused.cards
    if not cards and refusal.reason is Reason.WRONG_COUNT:
        return translate("Refusals", "Select %n card(s) first.", "", refusal.count)
    # The commonest slip of all is to take a card of the trump rank for one of its suit.
    trump, text = view.trump, refusal_text(refusal)
    if trump is not None and refusal.reason in (Reason.MUST_FOLLOW_SUIT, Reason.MIXED_SUITS):
        meant = {refusal.suit} if refusal.suit is not None else set(map(trump.suit_of, cards))
        for card in cards:
            if card.rank and trump.is_trump(card) and card.suit in meant:
                slip = translate("Refusals", "Every card of rank {rank} is a trump.")
                return sentences(slip.format(rank=card.rank.text), text)
    return text


def _dealing(view: SeatView, awaited: bool) -> str:
    if awaited and view.phase is Phase.LAST_CALL:
        return translate("Prompt", "Last call: declare with a lit button, or pass.")
    if view.legal_declarations():
        return translate("Prompt", "You may declare with a lit button.")
    if view.declarations:
        return ""
    return translate("Prompt", "To declare you need a card of rank {rank}.").format(
        rank=view.rank.text
    )


def _burying(selected: Cards) -> str:
    if not selected:
        return translate(
            "Prompt", "Choose eight cards to bury. The talon's are marked with a plus."
        )
    at_risk = translate(
        "Prompt", "{chosen} of {needed} chosen, holding %n point(s).", "", points_of(selected)
    )
    return at_risk.format(chosen=len(selected), needed=TALON_SIZE)


def _leading(view: SeatView, selected: Cards) -> str:
    assert view.trump is not None
    if not view.rules.throws or kind_of(selected, view.trump) is not Kind.THROW:
        return translate("Prompt", "Your lead.")
    slip = ""
    if len(selected) == COPIES and selected[0].rank is selected[1].rank:
        slip = translate("Prompt", "Not a pair: only identical cards make one.")
    return sentences(slip, _throwing(throw_risk(view, selected)))


def _throwing(risk: int | None) -> str:
    if risk is None:
        return translate("Prompt", "This throw is safe: nobody has higher cards of its suit.")
    if risk:
        return translate(
            "Prompt", "If this throw can be beaten, it costs up to %n point(s).", "", risk
        )
    return translate("Prompt", "If this throw can be beaten, you must lead a beatable part.")


def _following(duty: Duty) -> str:
    if duty.must_beat:
        return translate("Prompt", "The throw failed, and you must beat its lead.")
    if not duty.suit_cards:
        return translate("Prompt", "You cannot follow suit: play any %n card(s).", "", duty.size)
    if len(duty.suit_cards) < duty.size:
        return translate(
            "Prompt", "Play all you have of the suit led, and fill up to %n card(s).", "", duty.size
        )
    if duty.tractors_owed:
        return translate(
            "Prompt", "Follow suit with %n card(s), including a tractor.", "", duty.size
        )
    if duty.pairs_owed and duty.size > 2:
        return translate(
            "Prompt", "Follow suit with {size} cards, including %n pair(s).", "", duty.pairs_owed
        ).format(size=duty.size)
    if duty.pairs_owed:
        return {
            Suit.SPADES: translate("Prompt", "Follow with a pair of spades."),
            Suit.HEARTS: translate("Prompt", "Follow with a pair of hearts."),
            Suit.DIAMONDS: translate("Prompt", "Follow with a pair of diamonds."),
            Suit.CLUBS: translate("Prompt", "Follow with a pair of clubs."),
            Suit.TRUMPS: translate("Prompt", "Follow with a pair of trumps."),
        }[duty.suit]
    return {
        Suit.SPADES: translate("Prompt", "Follow with %n spade(s).", "", duty.size),
        Suit.HEARTS: translate("Prompt", "Follow with %n heart(s).", "", duty.size),
        Suit.DIAMONDS: translate("Prompt", "Follow with %n diamond(s).", "", duty.size),
        Suit.CLUBS: translate("Prompt", "Follow with %n club(s).", "", duty.size),
        Suit.TRUMPS: translate("Prompt", "Follow with %n trump(s).", "", duty.size),
    }[duty.suit]
