"""The page on the rules that many tables add, each with an example of it in force."""

from __future__ import annotations

from dataclasses import replace

from tractor_desktop.engine.cards import Rank, Suit, read_cards
from tractor_desktop.engine.declaring import Declaration, declaration_refusal, undeclared_trump
from tractor_desktop.engine.record import Participant
from tractor_desktop.engine.rules import CLASSIC, JackDrop, NoDeclaration, Rules
from tractor_desktop.engine.scoring import jack_fall
from tractor_desktop.engine.seats import SEATS, Seat
from tractor_desktop.engine.trump import read_trump
from tractor_desktop.ui.rulebook.blocks import Block, Exhibit, Figure, Option, Ruling, Verdict
from tractor_desktop.ui.rulebook.examples import Examples
from tractor_desktop.ui.words.cards import suit_name
from tractor_desktop.ui.words.game import player_name
from tractor_desktop.ui.words.joining import labelled
from tractor_desktop.ui.words.translate import translate

SOUTH, EAST, NORTH, WEST = SEATS


def house_rules(rules: Rules) -> list[Block]:
    return [
        translate(
            "RuleBook",
            "Many tables add some of these rules. Each box says what holds in your game, and the "
            "example under it shows the house rule at work.",
        ),
        *talon_overcall(rules),
        *_permanent_twos(),
        *_declaring(),
        *_no_declaration(rules),
        *jack_drop(rules),
        Option("level_step"),
        Examples(replace(rules, level_step=20)).outcomes(),
    ]


def in_force(option: str, rules: Rules) -> list[Block]:
    """The other pages mention one of these rules only if it is being played."""
    return [] if getattr(rules, option) == getattr(CLASSIC, option) else [Option(option)]


def talon_overcall(rules: Rules) -> list[Block]:
    shown = (SOUTH, "7C"), (EAST, "7H 7H"), (SOUTH, "BJ BJ")
    return [
        Option("talon_overcall"),
        translate(
            "RuleBook",
            "With this rule, the other three players are asked in turn after every burial. Each "
            "may pass, or overcall with a pair: that sets the trumps, and its owner takes the 8 "
            "buried cards and buries any 8. Three passes in a row begin the play.",
        ),
        _bidding(
            translate("RuleBook", "You bury, East takes over the talon, and you take it back."),
            replace(CLASSIC, talon_overcall=True),
            *shown,
        ),
        translate(
            "RuleBook",
            "The starter stays the starter, and leads. The talon scores as usual, whoever buried "
            "it, so an attacker may bury points to win them with the last trick. You see only the "
            "cards that you take and leave.",
        ),
        Ruling(
            translate(
                "RuleBook",
                "The owner of the standing declaration must pass. If nobody declared during the "
                "draw, nobody is asked.",
            )
        ),
    ]


def jack_drop(rules: Rules) -> list[Block]:
    drop = JackDrop.BY_SUIT if rules.jack_drop is JackDrop.NONE else rules.jack_drop
    shown = replace(CLASSIC, jack_drop=drop)
    trump, exhibits = read_trump("JC", shown), []
    for cards in map(read_cards, ("JC", "JH JH", "BJ")):
        if level := jack_fall(cards, trump, shown):
            falls = translate("Examples", "The defenders fall to level {level}")
            exhibits.append(Exhibit(cards, falls.format(level=level.text), Verdict.GOOD))
        else:
            exhibits.append(Exhibit(cards, translate("Examples", "No fall")))
    caption = translate(
        "RuleBook", "Jacks and clubs are trumps, and an attacker wins the last trick with these."
    )
    return [
        Option("jack_drop"),
        Figure(caption, (tuple(exhibits),)),
        Ruling(
            translate(
                "RuleBook",
                "The round's result then counts from the new level, whoever won. Nobody falls "
                "below the starting level, and levels that must be defended must be passed again.",
            )
        ),
    ]


def _permanent_twos() -> list[Block]:
    examples = Examples(replace(CLASSIC, permanent_twos=True))
    return [
        Option("permanent_twos"),
        examples.ladder(
            translate("RuleBook", "The top trumps when twos are permanent."),
            "RJ BJ 7C 7S 7H 7D 2C 2S 2H 2D AC KC",
            Suit.TRUMPS,
        ),
        examples.leads(
            translate("RuleBook", "Tractors climb through the twos."),
            "7S 7S 2C 2C",
            "2H 2H AC AC",
            "7S 7S AC AC",
        ),
        Ruling(
            translate(
                "RuleBook",
                "A two declares only at level 2, where this rule changes nothing. With no trump "
                "suit, the twos are trumps only if the trump rank is.",
            )
        ),
    ]


def _declaring() -> list[Block]:
    return [
        Option("pair_suit_order"),
        _bidding(
            translate(
                "RuleBook", "With pairs ranked by suit, hearts overcall clubs and diamonds do not."
            ),
            replace(CLASSIC, pair_suit_order=True),
            (SOUTH, "7C 7C"),
            (EAST, "7D 7D"),
            (WEST, "7H 7H"),
        ),
        Option("late_reinforce"),
        _bidding(
            translate("RuleBook", "Reinforced late, your diamonds stand again."),
            replace(CLASSIC, late_reinforce=True),
            (SOUTH, "7D"),
            (EAST, "7H 7H"),
            (SOUTH, "7D 7D"),
        ),
        Ruling(
            translate(
                "RuleBook",
                "That is no use against jokers, or once the talon has been taken. No pair may be "
                "declared twice in a round.",
            )
        ),
        Option("joker_declarations"),
        _bidding(
            translate("RuleBook", "With jokers barred, the pair stands."),
            replace(CLASSIC, joker_declarations=False),
            (SOUTH, "7S 7S"),
            (EAST, "RJ RJ"),
        ),
    ]


def _no_declaration(rules: Rules) -> list[Block]:
    talon, exhibits = read_cards("9H 4C 7S KD 3D 5H QS 8C"), []
    for rule in (NoDeclaration.TURN_TALON, NoDeclaration.FIRST_CARD):
        turned = undeclared_trump(talon, Rank.SEVEN, replace(rules, no_declaration=rule))
        assert turned is not None
        exhibits.append(Exhibit(turned[0], suit_name(turned[1])))
    caption = translate(
        "RuleBook", "One talon, turned up as far as a seven, or only by its first card."
    )
    return [Option("no_declaration"), Figure(caption, (tuple(exhibits),))]


def _bidding(caption: str, rules: Rules, *attempts: tuple[Seat, str]) -> Figure:
    """Show attempts to declare at level 7, in order, with the engine's verdict on each."""
    made: list[Declaration] = []
    exhibits = []
    for seat, text in attempts:
        shown = Declaration(seat, read_cards(text), takes_talon=rules.talon_overcall and bool(made))
        name = player_name(Participant(""), seat)
        if declaration_refusal(shown, shown.cards, made, Rank.SEVEN, rules):
            refused = labelled(name, translate("Examples", "Not allowed"))
            exhibits.append(Exhibit(shown.cards, refused, Verdict.BAD))
        else:
            made.append(shown)
            exhibits.append(Exhibit(shown.cards, labelled(name, suit_name(shown.suit))))
    return Figure(caption, (tuple(exhibits),))
