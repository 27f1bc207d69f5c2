"""The pages on playing tricks."""

from __future__ import annotations

from tractor_desktop.engine.rules import Rules, ThrowPenalty
from tractor_desktop.ui.rulebook.blocks import Block, Heading, Option, Ruling
from tractor_desktop.ui.rulebook.examples import Examples
from tractor_desktop.ui.words.translate import translate


def leading(rules: Rules) -> list[Block]:
    examples = Examples(rules)
    return [
        translate(
            "RuleBook",
            "The starter leads to the first trick, and the winner of each trick leads to the "
            "next. A lead is all of one suit, or all trumps.",
        ),
        translate(
            "RuleBook",
            "You may lead a single card, a pair of identical cards, or a tractor: two or more"
            " pairs that are neighbours in their suit's order.",
        ),
        examples.leads(
            translate("RuleBook", "The three plain leads, and a mixture of suits."),
            "AS",
            "KH KH",
            "10D 10D 9D 9D",
            "QS QH",
        ),
        translate(
            "RuleBook",
            "Tractors follow the order of the round. They step over the trump rank in a side "
            "suit, and climb through it to the jokers in trumps.",
        ),
        examples.leads(
            translate("RuleBook", "These pairs are neighbours."),
            "8S 8S 6S 6S",
            "2S 2S AC AC" if rules.permanent_twos else "7S 7S AC AC",
            "7C 7C 7H 7H",
            "BJ BJ 7C 7C",
        ),
        translate(
            "RuleBook",
            "Equal pairs are not neighbours, and the ace does not join the lowest card. Any other "
            "lead in one suit is a throw, which has its own section.",
        ),
        examples.leads(
            translate("RuleBook", "These are neither tractors nor pairs."),
            "7S 7S 7D 7D",
            "AH AH 3H 3H" if rules.permanent_twos else "AH AH 2H 2H",
            "9D 9D 6D 6D",
            "7S 7D",
        ),
    ]


def following(rules: Rules) -> list[Block]:
    examples = Examples(rules)
    return [
        translate(
            "RuleBook",
            "Play as many cards as were led, and as many of them as you can in the suit led. "
            "If that suit runs out, make up the number with any cards. You are never obliged "
            "to ruff.",
        ),
        examples.following(
            translate("RuleBook", "Your last spade must go."),
            "AS AS",
            "KH 4H 9S 3C 3C",
            "9S 4H",
            "3C 3C",
        ),
        translate(
            "RuleBook",
            "If pairs were led, you must play as many pairs of that suit, as far as you hold them.",
        ),
        examples.following(
            translate("RuleBook", "A pair draws out a pair, even a valuable one."),
            "AH AH",
            "KH KH 9H 4H 3H",
            "KH KH",
            "4H 3H",
        ),
        Ruling(translate("RuleBook", "The pairs inside a throw must be matched in the same way.")),
        Option("follow_tractor"),
        examples.following(
            translate("RuleBook", "A tractor is led, and you hold three pairs."),
            "AD AD KD KD",
            "10D 10D 9D 9D 3D 3D",
            "10D 10D 9D 9D",
            "9D 9D 3D 3D",
        ),
    ]


def winning(rules: Rules) -> list[Block]:
    examples = Examples(rules)
    return [
        translate(
            "RuleBook",
            "A play can win only if it has the shape of the lead and is all in the suit led, "
            "or all trumps. The highest such play takes the trick and its points. Of equal "
            "plays, the earlier wins.",
        ),
        examples.trick(
            translate("RuleBook", "Two high cards do not beat a pair."),
            "9H 9H",
            "AH KH",
            "JH JH",
            "5H 3H",
        ),
        translate(
            "RuleBook",
            "Trumps beat any side suit. Playing them when you have none of the suit led is "
            "called ruffing.",
        ),
        examples.trick(
            translate("RuleBook", "It takes a pair of trumps to ruff a pair."),
            "AS AS",
            "RJ BJ",
            "10S 4S",
            "2C 2C",
        ),
        examples.trick(
            translate("RuleBook", "The first of two equal trumps wins."), "KC", "7D", "7S", "AC"
        ),
        *(_ruffing_a_throw(examples) if rules.throws else []),
    ]


def throws(rules: Rules) -> list[Block]:
    opening: list[Block] = [
        translate(
            "RuleBook",
            "A throw leads several components of one suit at once: singles, pairs or "
            "tractors. It is read as its longest tractors first, then pairs, then singles.",
        ),
        Option("throws"),
    ]
    if not rules.throws:
        return opening
    examples = Examples(rules)
    return [
        *opening,
        translate(
            "RuleBook",
            "Every component must be unbeatable in its suit. The throw fails if another hand "
            "holds a higher single, a higher pair, or a higher tractor at least as long. "
            "Equal cards, buried cards and possible ruffs do not count.",
        ),
        examples.throw(
            translate("RuleBook", "An equal ace and a lone king beat nothing here."),
            "AS QS QS",
            "AS KS 9S 9S",
        ),
        Ruling(
            translate(
                "RuleBook",
                "Your partner's hand counts too. A tractor inside a throw is one component.",
            )
        ),
        Heading(translate("RuleBook", "When a throw fails")),
        translate(
            "RuleBook",
            "Everyone sees the attempt. You must lead one component that can be beaten, and "
            "take the rest back. It is the one with the fewest cards, then the lowest, then "
            "the first in the order spades, hearts, diamonds, clubs.",
        ),
        examples.throw(
            translate("RuleBook", "The kings beat the jacks."), "AH AH JH JH", "KH KH 4H"
        ),
        Ruling(
            translate(
                "RuleBook",
                "If the cards can be read in several equally long ways, the components of every "
                "reading are considered.",
            )
        ),
        Option("failed_throw_must_beat"),
        *(
            [
                Ruling(
                    translate(
                        "RuleBook", "That duty falls on the first player in turn who can meet it."
                    )
                )
            ]
            if rules.failed_throw_must_beat
            else []
        ),
        Option("failed_throw_penalty"),
        *(
            []
            if rules.failed_throw_penalty is ThrowPenalty.NONE
            else [
                Ruling(
                    translate(
                        "RuleBook",
                        "A defender's penalty is added to the attackers' points, and an attacker's "
                        "is taken from them, even below zero. It is never multiplied.",
                    )
                )
            ]
        ),
    ]


def _ruffing_a_throw(examples: Examples) -> list[Block]:
    return [
        Heading(translate("RuleBook", "Ruffing a throw")),
        translate(
            "RuleBook",
            "Only a ruff beats a throw that stands, and it must match every component. Ruffs "
            "are compared by their pairs, or by their highest card if no pair was led.",
        ),
        Ruling(
            translate(
                "RuleBook",
                "To match the lead, a tractor may be cut into shorter tractors, pairs or singles,"
                " and a pair into singles. A play counts in its best cutting.",
            )
        ),
        Option("ruff_compare"),
        examples.trick(
            translate("RuleBook", "One ruff has the higher pair, the other the higher tractor."),
            "AD AD KD KD JD JD",
            "AC AC 4C 4C 3C 3C",
            "10C 10C 9C 9C 5C 5C",
        ),
    ]
