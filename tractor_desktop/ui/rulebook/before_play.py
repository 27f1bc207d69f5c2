"""The pages on what comes before the first trick."""

from __future__ import annotations

from tractor_desktop.engine.cards import Suit
from tractor_desktop.engine.rules import NoDeclaration, Rules
from tractor_desktop.ui.rulebook.blocks import Block, Heading, Option, Ruling
from tractor_desktop.ui.rulebook.examples import Examples
from tractor_desktop.ui.rulebook.house_rules import in_force, talon_overcall
from tractor_desktop.ui.rulebook.options import option_purpose
from tractor_desktop.ui.words.translate import translate


def overview(rules: Rules) -> list[Block]:
    return [
        translate(
            "RuleBook",
            "Tractor is a trick-taking game for two teams of two, played with two decks and "
            "their four jokers. Your partner sits opposite you, and the turn passes to the "
            "right.",
        ),
        translate(
            "RuleBook",
            "In each round one team, the attackers, tries to capture 80 of the 200 points in the "
            "cards. The other team, the defenders, tries to stop them. Whoever succeeds wins the "
            "round.",
        ),
        translate(
            "RuleBook",
            "Other accounts of the game, and its match records, call the defenders the declarers, "
            "and the attackers the opponents.",
        ),
        Examples(rules).points(
            translate("RuleBook", "Only kings, tens and fives carry points."),
            "KS",
            "10H",
            "5D",
            "AC QH 9S",
        ),
        translate(
            "RuleBook",
            "Each team has a level, which climbs from 2 to A as it wins rounds. The first "
            "team to go beyond A wins the match.",
        ),
        Heading(translate("RuleBook", "A round, step by step")),
        translate(
            "RuleBook", "1. Everyone draws 25 cards, and may declare a trump suit on the way."
        ),
        translate(
            "RuleBook",
            "2. The starter, one of the defenders, takes the 8 cards left over and buries 8.",
        ),
        translate("RuleBook", "3. Tricks are played until the hands are empty."),
        translate("RuleBook", "4. The attackers' points decide who goes up, and who starts next."),
        Heading(translate("RuleBook", "How to read this book")),
        translate(
            "RuleBook",
            "It describes the rules in force, and in every example sevens and clubs are "
            "trumps unless it says otherwise. A shaded box holds a rule that can be changed "
            "for a new match.",
        ),
        Ruling(
            translate(
                "RuleBook",
                "A paragraph marked like this one settles a point that the original rules leave "
                "open.",
            )
        ),
    ]


def declaring(rules: Rules) -> list[Block]:
    return [
        translate(
            "RuleBook",
            "The defenders' level is the trump rank of the round. The players draw one card "
            "at a time, the starter first, until each holds 25.",
        ),
        Ruling(
            translate(
                "RuleBook", "The first round has no starter yet, so a random player draws first."
            )
        ),
        translate(
            "RuleBook",
            "At any moment until the starter takes the talon, you may declare by showing one "
            "card of the trump rank or an identical pair of them, which makes their suit "
            "trumps. An identical pair of jokers declares that there is no trump suit. The "
            "cards stay in your hand.",
        ),
        Examples(rules).declarations(
            translate("RuleBook", "Declarations at level 7, from weakest to strongest."),
            "7H",
            "7S 7S",
            "BJ BJ",
            "RJ RJ",
        ),
        translate(
            "RuleBook",
            "A stronger declaration overcalls the standing one; an equal one does not. In the"
            " first round, the player whose declaration stands becomes the starter. After "
            "that, declaring never changes the starter.",
        ),
        *(in_force("joker_declarations", rules) or [Option("red_jokers_overcall")]),
        *in_force("pair_suit_order", rules),
        Option("self_overcall"),
        *in_force("late_reinforce", rules),
        Ruling(
            translate(
                "RuleBook",
                "You may always turn your standing single card into its pair. Once overcalled, "
                "you may come back with anything stronger.",
            )
        ),
        *_undeclared(rules),
    ]


def _undeclared(rules: Rules) -> list[Block]:
    if rules.no_declaration is not NoDeclaration.TURN_TALON:
        return [Option("no_declaration"), option_purpose("no_declaration")]
    return [
        Heading(translate("RuleBook", "If nobody declares")),
        translate(
            "RuleBook",
            "The first round is dealt again. In later rounds the talon is turned up, card by "
            "card, for all to see, and the first card of the trump rank names the suit. If "
            "there is none, the highest card other than a joker does; of equal cards, the "
            "first.",
        ),
    ]


def ranking(rules: Rules) -> list[Block]:
    examples = Examples(rules)
    return [
        translate(
            "RuleBook",
            "The jokers, every card of the trump rank and the whole trump suit are trumps. "
            "They form one suit for every purpose: when sevens are trumps, the seven of "
            "hearts is not a heart.",
        ),
        *in_force("permanent_twos", rules),
        examples.ladder(
            translate("RuleBook", "The trumps, from highest to lowest."),
            "RJ BJ 7C 7S 7H 7D AC KC QC JC 10C 9C 8C 6C 5C 4C 3C 2C 2S 2H 2D",
            Suit.TRUMPS,
        ),
        translate(
            "RuleBook", "The other suits are side suits, and run from the ace down to the three."
        )
        if rules.permanent_twos
        else translate(
            "RuleBook", "The other suits are side suits, and run from the ace down to the two."
        ),
        examples.ladder(
            translate("RuleBook", "A side suit, from highest to lowest."),
            "AH KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H 2H",
            Suit.HEARTS,
        ),
        Ruling(
            translate(
                "RuleBook",
                "A suit closes up over the missing trump rank, so here the eight and the six are "
                "neighbours.",
            )
        ),
        Heading(translate("RuleBook", "With no trump suit")),
        Option("no_trump_level_cards"),
        examples.ladder(
            translate("RuleBook", "All the trumps at level 7 with no trump suit."),
            "RJ BJ 7S 7H 7D 7C 2S 2H 2D 2C",
            Suit.TRUMPS,
            "7N",
        ),
    ]


def talon(rules: Rules) -> list[Block]:
    return [
        translate(
            "RuleBook",
            "The 8 cards that nobody draws are the talon. The starter takes them, then buries"
            " any 8 cards face down. Burying a whole suit lets you ruff it from the first "
            "trick.",
        ),
        translate(
            "RuleBook",
            "Buried points are safe only if the defenders win the last trick. If the "
            "attackers win it, those points are multiplied and added to their total.",
        ),
        Option("talon_multiplier"),
        Examples(rules).talon(
            translate(
                "RuleBook",
                "A buried talon, and what it gives the attackers after different last leads.",
            ),
            "KD 9D 4D 3D 5H 4H 3H 2H",
            "AS",
            "QC QC",
            "9C 9C 8C 8C",
            "AH KH KH",
        ),
        *(talon_overcall(rules) if rules.talon_overcall else []),
    ]
