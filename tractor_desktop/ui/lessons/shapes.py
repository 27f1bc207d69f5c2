"""The lessons on pairs and tractors."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.lessons.draft import Draft, adding_up
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.words.translate import translate


def pairs(rules: Rules) -> Iterator[Draft]:
    return adding_up(rules, _leading_a_pair, _following_a_pair, _ruffing_a_pair)


def tractors(rules: Rules) -> Iterator[Draft]:
    return adding_up(rules, _leading_a_tractor, _across_the_level, _following_a_tractor)


def _east_leads() -> str:
    return translate(
        "Lessons", "Now suppose that you hold these cards, and that East has the lead."
    )


def _leading_a_pair(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        PERSON,
        "QS QS 6S AD 9D AC",
        "AS KS 7D 8D 9C JC",
        "10S 7S JD QD 7C 8C",
        "9S 8S 6D 4D QC 3C",
        points=points,
    )
    hand.ask(
        translate(
            "Lessons",
            "With two decks, every card has a twin. Two identical cards are a pair, and you may "
            "lead them together. Find your pair and lead it: a double-click selects both cards.",
        ),
        "QS QS",
        translate("Lessons", "A pair is two cards of the same rank and the same suit."),
    )
    hand.play("AS KS", "10S 7S", "9S 8S")
    hand.note(
        translate(
            "Lessons",
            "Everyone must play as many cards as were led. Only a higher pair beats a pair, so "
            "East's ace and king both fall to your queens: {points} points for you.",
        ).format(points=hand.last_trick_points)
    )
    return hand


def _following_a_pair(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        Seat.EAST,
        "AD QD QD 8D 8D 7C",
        "JD JD 9S 8S 9C JC",
        "10D 7D JS QS 8C QC",
        "5D 4D 6S 7S 3C 4C",
        points=points,
    )
    hand.note(_east_leads())
    hand.play("JD JD", "10D 7D", "5D 4D")
    hand.ask(
        translate(
            "Lessons",
            "When a pair is led and you hold a pair in that suit, you must play one. That is why "
            "your ace is dimmed. Beat East's jacks.",
        ),
        "QD QD",
        translate("Lessons", "Eights are lower than jacks. Your other pair wins the trick."),
    )
    hand.note(
        translate(
            "Lessons",
            "That is {points} points. With no pair you play any two cards of the suit, and if it "
            "runs out you fill up with other cards.",
        ).format(points=hand.last_trick_points)
    )
    return hand


def _ruffing_a_pair(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        Seat.EAST,
        "RJ AH 4H 4H 9S 6S",
        "AC AC 8S 7S 9D JD",
        "7C 8C JS QS 8D QD",
        "KC 10C 3S 4S 3D 4D",
        points=points,
    )
    hand.note(_east_leads())
    hand.play("AC AC", "7C 8C", "KC 10C")
    hand.ask(
        translate(
            "Lessons",
            "East leads a pair of aces, and West has piled points on it. You have no clubs. Steal "
            "the trick!",
        ),
        "4H 4H",
        translate("Lessons", "Only a pair of trumps can ruff a pair. Look for two that are alike."),
    )
    hand.note(
        translate(
            "Lessons",
            "A ruff must have the same shape as the lead. Your two small trumps take {points} "
            "points, where the joker and the ace together would have lost.",
        ).format(points=hand.last_trick_points)
    )
    return hand


def _leading_a_tractor(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        PERSON,
        "9S 9S 8S 8S QD QD 9D 9D",
        "AS AS 5S 6S 7D 8D 9C JC",
        "KS 10S 7S 4S JD AD 7C 8C",
        "QS JS 6S 3S 6D 4D QC 3C",
        points=points,
    )
    hand.ask(
        translate(
            "Lessons",
            "Two or more pairs that are neighbours in one suit make a tractor, the play that "
            "gives the game its name. Find yours and lead it: a right-click selects all of it.",
        ),
        "9S 9S 8S 8S",
        translate("Lessons", "Look for two pairs of one suit, with no rank between them."),
    )
    hand.play("AS AS 5S 6S", "KS 10S 7S 4S", "QS JS 6S 3S")
    hand.note(
        translate(
            "Lessons",
            "Only a higher tractor, or a ruff with a tractor of trumps, beats a tractor. It has "
            "even dragged out East's pair of aces, and wins {points} points.",
        ).format(points=hand.last_trick_points)
    )
    return hand


def _across_the_level(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "7H",
        PERSON,
        "JS JS 9S 9S 8C 8C 6C 6C",
        "AC 10C 9C 4C 8S 6S 8D 9D",
        "KC 5C JC 3C QS AS JD QD",
        "QC QC 9C JC 3S 4S 3D 4D",
        buried="3S 4S 3D 4D 6D 6D 3C 4C",
        points=points,
    )
    hand.ask(
        translate(
            "Lessons",
            "This round is at level 7, so the sevens have left their suits to be trumps. That "
            "makes new neighbours. Can you find the tractor?",
        ),
        "8C 8C 6C 6C",
        translate("Lessons", "With the sevens gone, which rank comes just below the eight?"),
    )
    hand.play("AC 10C 9C 4C", "KC 5C JC 3C", "QC QC 9C JC")
    hand.note(
        translate(
            "Lessons",
            "At level 7, eights and sixes are neighbours. Jacks and nines are not, because the "
            "tens lie between them.",
        )
    )
    return hand


def _following_a_tractor(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        Seat.EAST,
        "10C 10C 9C 9C 7C 7C 8S",
        "AC AC KC KC 9S 7D 8D",
        "JC 8C 6C 3C JS JD QD",
        "QC JC 8C 4C 6S 6D 9D",
        points=points,
    )
    hand.note(_east_leads())
    hand.play("AC AC KC KC", "JC 8C 6C 3C", "QC JC 8C 4C")
    duty = hand.state.view(PERSON).duty()
    if duty is not None and duty.tractors_owed:
        task = translate(
            "Lessons",
            "East leads a tractor. By these rules, if you hold a tractor as long in that suit you "
            "must play it, even when it loses. A play that is forced is selected for you.",
        )
        answer = "10C 10C 9C 9C"
    else:
        task = translate(
            "Lessons",
            "East leads a tractor that you cannot beat. By these rules you must follow with two "
            "pairs if you hold them, but any two will do. Give away no points.",
        )
        answer = "9C 9C 7C 7C"
    hand.ask(task, answer, translate("Lessons", "Your tens would give East 20 more points."))
    hand.note(
        translate(
            "Lessons",
            "A tractor strips the other hands of their pairs. When you hold one, it is usually "
            "your best lead.",
        )
    )
    return hand
