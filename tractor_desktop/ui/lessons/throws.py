"""The lesson on throws, or on doing without them."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.lessons.draft import Draft, adding_up
from tractor_desktop.engine.rules import Rules
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate


def throws(rules: Rules) -> Iterator[Draft]:
    if rules.throws:
        return adding_up(rules, _safe_throw, _failed_throw)
    return adding_up(rules, _part_by_part)


def _top_spades(rules: Rules, points: int) -> Draft:
    return Draft.short_hand(
        rules,
        "2H",
        PERSON,
        "AS KS KS 6S 9D 7C",
        "QS 9S 5S 7D 8D 9C",
        "10S 10S 7S JD QD 8C",
        "AS JS 8S 6D JC QC",
        points=points,
    )


def _safe_throw(rules: Rules, points: int) -> Draft:
    hand = _top_spades(rules, points)
    hand.ask(
        translate(
            "Lessons",
            "A throw leads several singles, pairs or tractors of one suit at once. It stands only "
            "if nobody can beat any part of it in that suit. Throw all your spades that cannot "
            "be beaten.",
        ),
        "AS KS KS",
        translate(
            "Lessons",
            "You hold one ace, so nobody has a pair of aces: your ace and your kings are safe.",
        ),
        {"AS KS KS 6S": translate("Lessons", "Any higher spade beats the six. Leave it out.")},
    )
    hand.play("QS 9S 5S", "10S 10S 7S", "AS JS 8S")
    hand.note(
        translate(
            "Lessons",
            "The throw stands, and wins {points} points. Only a ruff of the same shape could have "
            "beaten it: here, a pair of trumps and a single trump.",
        ).format(points=hand.last_trick_points)
    )
    return hand


def _failed_throw(rules: Rules, points: int) -> Draft:
    hand = Draft.short_hand(
        rules,
        "2H",
        PERSON,
        "9S AD AD QD 7C",
        "KD 7D 8S 9C JC",
        "8D JD 7S QS 8C",
        "6D 9D 6S JS QC",
        points=points,
    )
    before = hand.state.points
    hand.ask(
        translate(
            "Lessons",
            "Now get one wrong, while it is only a lesson. Both kings of diamonds are still out. "
            "Throw your aces together with the queen, and watch.",
        ),
        "AD AD QD",
        translate("Lessons", "That is allowed, but just this once throw all three diamonds."),
    )
    penalty = before - hand.state.points
    hand.play("KD", "8D", "6D")
    cost = translate("Lessons", "That also cost your team %n point(s).", "", penalty)
    duty = translate("Lessons", "Whoever can beat that lead must do so.")
    hand.note(
        sentences(
            translate(
                "Lessons",
                "East held a king, so the throw failed: your aces went back, and you had to lead "
                "the queen alone.",
            ),
            cost if penalty else translate("Lessons", "These rules add no penalty."),
            duty if rules.failed_throw_must_beat else "",
        )
    )
    return hand


def _part_by_part(rules: Rules, points: int) -> Draft:
    hand = _top_spades(rules, points)
    hand.ask(
        translate(
            "Lessons",
            "Many tables allow a throw: several top cards of one suit, led at once. Your rules do "
            "not, so cash your winners one play at a time. Begin with the pair.",
        ),
        "KS KS",
        translate("Lessons", "You hold one ace, so no pair of spades can beat your kings."),
    )
    hand.play("9S 5S", "10S 10S", "JS 8S")
    hand.ask(
        translate("Lessons", "You still have the lead. Now cash your other winner."),
        "AS",
        translate("Lessons", "That could be beaten. No spade beats your ace."),
    )
    hand.play("QS", "7S", "AS")
    hand.note(
        translate(
            "Lessons",
            "By these rules every lead is a single, a pair or a tractor. Throws can be allowed in "
            "the house rules of a new match.",
        )
    )
    return hand
