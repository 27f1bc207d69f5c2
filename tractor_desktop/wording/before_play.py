"""The sentence for each claim about a declaration, and those that a burial words otherwise."""

from __future__ import annotations

from tractor_desktop.ai.coach.facts import Claim, Fact
from tractor_desktop.wording.voice import Translate


def _of_verdict(translate: Translate) -> dict[Claim, str]:
    return {
        Claim.NO_SIMPLE_CAUSE: translate(
            "Reasons", "The better choice gains over the whole round, but for no one simple reason."
        ),
        Claim.ABOUT_EQUAL: translate("Reasons", "Another choice would do about as well."),
    }


def texts_of_burial(fact: Fact, translate: Translate) -> dict[Claim, str]:
    if fact.other_amount:
        buried = translate(
            "Reasons",
            "With {cards} the talon holds %n point(s), and with {other} only {count}.",
            "",
            fact.amount,
        )
    else:
        buried = translate(
            "Reasons",
            "With {cards} the talon holds %n point(s), and with {other} none.",
            "",
            fact.amount,
        )
    return _of_verdict(translate) | {
        Claim.BURIES_POINTS: buried,
        Claim.TALON_TAKEN: translate(
            "Reasons",
            "If you bury {cards}, the Attackers win the last trick, and with it the talon's"
            " points, {often}.",
        ),
        Claim.IF_BURIAL_STANDS: translate(
            "Reasons", "This supposes that nobody takes over the talon."
        ),
        Claim.BREAKS_PAIR: translate("Reasons", "Burying {cards} breaks up your pair, {kept}."),
        Claim.KEEPS: translate("Reasons", "Burying {cards} instead lets you keep {kept}."),
        Claim.TRICKS_LATER: translate(
            "Reasons",
            "On average you win %n point(s) in tricks if you bury {cards}, and {count} if you"
            " bury {other}.",
            "",
            fact.amount,
        ),
        Claim.EMPTIES: translate(
            "Reasons", "Burying {cards} instead of {other} leaves you with no {suit}."
        ),
        Claim.SHORTENS: translate(
            "Reasons",
            "Burying {cards} rather than {other} leaves you with fewer {suit}: {amount} instead"
            " of {count}.",
        ),
    }


def texts_of_declaring(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    if fact.suit is None:
        held = translate("Reasons", "With no trump suit, you hold {amount} of the {count} trumps.")
    else:
        held = translate(
            "Reasons", "With {suit} as trumps, you hold {amount} of the {count} trumps."
        )
    return _of_verdict(translate) | {
        Claim.TRUMPS_HELD: held,
        Claim.TAKES_THE_DEAL: translate(
            "Reasons",
            "In the first round, the team whose declaration stands gets the talon and the first"
            " lead.",
        ),
        Claim.LEFT_TO_TALON: translate(
            "Reasons", "If nobody declares, the talon decides the trump suit for you."
        ),
        Claim.STILL_TO_DRAW: translate(
            "Reasons",
            "You have %n card(s) still to draw, so you can wait and see which suit grows long.",
            "",
            amount,
        ),
        Claim.THEY_CHOSE: translate(
            "Reasons", "Overcalling takes away the trumps that the other team chose for itself."
        ),
        Claim.PARTNER_CHOSE: translate(
            "Reasons", "Overcalling would take away the trumps that your partner chose."
        ),
        Claim.SHOWS_PAIR: translate(
            "Reasons", "Showing the pair makes your choice much harder to overcall."
        ),
        Claim.PAIR_OUTRANKS: translate(
            "Reasons", "Showing the pair shuts out the pairs of the weaker suits."
        ),
        Claim.SAVES_PAIR: translate(
            "Reasons", "If you keep {kept} back, the pair may take over the talon after the burial."
        ),
        Claim.TAKES_TALON: translate(
            "Reasons", "Overcalling gives you the buried cards, and lets you bury your weakest."
        ),
        Claim.SPOILS_BURIAL: translate(
            "Reasons", "It also changes the trumps that the other team buried for."
        ),
        Claim.PARTNER_BURIED: translate(
            "Reasons", "Your partner has buried to suit the trumps as they stand."
        ),
    }
