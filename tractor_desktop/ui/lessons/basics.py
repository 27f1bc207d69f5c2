"""The first two lessons: tricks and points, then trumps and levels."""

from __future__ import annotations

from collections.abc import Iterator

from tractor_desktop.controller.lessons.draft import Draft
from tractor_desktop.engine.cards import TOTAL_POINTS
from tractor_desktop.engine.rules import Rules
from tractor_desktop.engine.scoring import TAKEOVER_POINTS
from tractor_desktop.engine.seats import Seat
from tractor_desktop.ui.words.translate import translate


def following(rules: Rules) -> Iterator[Draft]:
    hand = Draft.short_hand(
        rules,
        "2H",
        Seat.WEST,
        "AS 10S 4S KD 7D 10C 7C",
        "5S 7S 8D 9D QD 6C JC",
        "KS 6S AD JD AC 8C 9C",
        "AS JS 9S 4D 6D 3C QC",
    )
    hand.note(
        translate(
            "Lessons",
            "Tractor is played by two teams, with two decks. North, across the table, is your "
            "partner. Everyone plays a card in turn, and the highest card of the suit led wins "
            "that trick. Aces are high.",
        )
    )
    hand.play("9S")
    hand.ask(
        translate(
            "Lessons",
            "West has led a spade, and you must follow suit if you can. Win the trick: click your "
            "highest spade, then press the Play button or drag the card to the middle.",
        ),
        "AS",
        translate("Lessons", "That is a spade, but only your ace is sure to win."),
    )
    hand.play("5S", "KS")
    hand.note(
        translate(
            "Lessons",
            "The trick is yours, with its {points} points. Only three ranks score: a five is "
            "worth 5, a ten 10 and a king 10. The two decks hold {total} points in all.",
        ).format(points=hand.last_trick_points, total=TOTAL_POINTS)
    )
    hand.ask(
        translate(
            "Lessons",
            "Whoever wins a trick leads to the next, with any card. Try diamonds, but do not risk "
            "your king: both aces are still out.",
        ),
        "7D",
        translate("Lessons", "You may lead that, but this time try your low diamond."),
        {"KD": translate("Lessons", "An ace could capture your king and its 10 points.")},
    )
    hand.play("8D", "AD", "4D", "AC", "3C")
    hand.ask(
        translate(
            "Lessons",
            "Your partner won that trick, and is winning this one with the ace of clubs. You "
            "score as a team, so give it some points.",
        ),
        "10C",
        translate("Lessons", "A seven is worth nothing. Your ten adds 10 points to the trick."),
    )
    hand.play("6C", "6S", "AS")
    hand.ask(
        translate(
            "Lessons",
            "Now West is winning, with the other ace of spades. Follow suit, and give nothing "
            "away.",
        ),
        "4S",
        translate("Lessons", "West would win your ten. Keep it for a trick that your team wins."),
    )
    hand.play("7S")
    hand.note(
        translate(
            "Lessons",
            "In each round one team, the attackers, collects points and needs {needed} to win. "
            "The other team, the defenders, tries to stop them. Here you are the attackers, and "
            "the bar at the top shows your {points}.",
        ).format(needed=TAKEOVER_POINTS, points=hand.state.points)
    )
    yield hand


def trumps(rules: Rules) -> Iterator[Draft]:
    hand = Draft.short_hand(
        rules,
        "7H",
        Seat.WEST,
        "RJ 7S QH 3H 9D 4C",
        "10S KH 8D JD 6C AC",
        "5S 4H 9S AD 8C JC",
        "AS AH QS QD 3C QC",
    )
    hand.note(
        translate(
            "Lessons",
            "Each team has a level, starting at {start}. Winning rounds raises it, and the first "
            "team to go beyond Ace wins the match. In this round the defenders are at level 7.",
        ).format(start=rules.start_level.text)
    )
    hand.note(
        translate(
            "Lessons",
            "Trumps beat every other suit. They are the jokers, one suit (here hearts), and every "
            "card of the defenders' level (here all the sevens). In your hand they stand apart "
            "and carry a star.",
        )
    )
    if rules.permanent_twos:
        hand.note(
            translate("Lessons", "By your rules every two is a trump as well, whatever the level.")
        )
    hand.play("AS")
    loses = translate("Lessons", "That is no trump, so West's ace would win the trick.")
    hand.ask(
        translate(
            "Lessons",
            "West leads the ace of spades. Your seven is a trump, not a spade, so you have no "
            "spades and may play anything. Winning with a trump is called a ruff: ruff with your "
            "lowest.",
        ),
        "3H",
        translate("Lessons", "That would win, but so does your lowest trump. Save the high ones."),
        {"9D": loses, "4C": loses},
    )
    hand.play("10S", "5S")
    hand.note(
        translate(
            "Lessons",
            "The smallest trump beats an ace, and takes {points} points. Remember that you may "
            "ruff only when you have no card of the suit led.",
        ).format(points=hand.last_trick_points)
    )
    hand.ask(
        translate(
            "Lessons", "You won that trick, so you lead. Play your club, and keep your trumps."
        ),
        "4C",
        translate("Lessons", "You may lead that, but this time try your club."),
    )
    hand.play("AC", "8C", "3C", "KH", "4H", "AH")
    hand.ask(
        translate(
            "Lessons",
            "Trumps are one suit. From the top: the jokers, the sevens, the twos, then hearts "
            "from the ace down. Trumps were led: beat West's ace as cheaply as you can.",
        )
        if rules.permanent_twos
        else translate(
            "Lessons",
            "Trumps are one suit. From the top: red joker, black joker, seven of hearts, the "
            "other sevens, then hearts from the ace down. Trumps were led: beat West's ace as "
            "cheaply as you can.",
        ),
        "7S",
        translate("Lessons", "The queen is lower than the ace. Which trumps stand above it?"),
        {"RJ": translate("Lessons", "The joker wins, but a lower trump does too. Save the joker.")},
    )
    hand.note(
        translate(
            "Lessons",
            "At level 7, any seven beats the ace of trumps. When two cards are equal, the one "
            "played first wins.",
        )
    )
    yield hand
