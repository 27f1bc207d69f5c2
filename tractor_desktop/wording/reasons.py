"""An explanation as sentences, one for each fact. None begins with a card, as a joker is a word."""

from __future__ import annotations

from tractor_desktop.ai.coach.facts import Claim, Explanation, Fact, difference
from tractor_desktop.engine.cards import Cards, Suit
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.wording.voice import Translate, Voice


def reason_sentences(explanation: Explanation, view: SeatView, voice: Voice) -> list[str]:
    return [_sentence(fact, explanation, view, voice) for fact in explanation.facts]


def _sentence(fact: Fact, explanation: Explanation, view: SeatView, voice: Voice) -> str:
    translate = voice.translate
    this, other = explanation.better, explanation.worse
    if not fact.of_better:
        this, other = other, this
    texts = _of_trick(fact, translate) | _of_lead(translate) | _of_hand(fact, translate)
    texts |= _of_ending(fact, translate) | _of_declaring(fact, translate)
    if view.phase is not Phase.PLAYING:
        texts |= _before_play(translate)
    if view.phase is Phase.BURYING:
        # Burials are named by the cards in which they differ.
        this, other = difference(this, other), difference(other, this)
        texts |= _of_burial(fact, translate)

    def named(cards: Cards) -> str:
        return voice.cards(view.trump.descending(cards) if view.trump else cards)

    return texts[fact.claim].format(
        cards=named(this),
        other=named(other),
        kept=named(fact.cards),
        name="" if fact.seat is None else voice.seat(fact.seat),
        suit="" if fact.suit is None else _suit_word(fact.suit, translate),
        often=_how_often(fact.chance, translate),
        otherwise=_how_often(fact.other_chance, translate),
        amount=fact.amount,
        count=fact.other_amount,
    )


def _how_often(chance: float, translate: Translate) -> str:
    tenths = round(10 * chance)
    if tenths == 0:
        return translate("Reasons", "hardly ever", "How often something happens")
    if tenths == 10:
        return translate("Reasons", "almost every time", "How often something happens")
    if tenths == 1:
        return translate("Reasons", "once in 10", "How often something happens")
    often = translate("Reasons", "{count} times in 10", "How often something happens: 2 to 9")
    return often.format(count=tenths)


def _suit_word(suit: Suit, translate: Translate) -> str:
    return {
        Suit.SPADES: translate("Reasons", "spades", "Within a sentence"),
        Suit.HEARTS: translate("Reasons", "hearts", "Within a sentence"),
        Suit.DIAMONDS: translate("Reasons", "diamonds", "Within a sentence"),
        Suit.CLUBS: translate("Reasons", "clubs", "Within a sentence"),
        Suit.TRUMPS: translate("Reasons", "trumps", "Within a sentence"),
    }[suit]


def _of_trick(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    if fact.other_amount:
        played = translate(
            "Reasons",
            "Playing {cards} puts %n point(s) into the trick, and {other} only {count}.",
            "",
            amount,
        )
    else:
        played = translate(
            "Reasons",
            "Playing {cards} puts %n point(s) into the trick, while {other} puts in none.",
            "",
            amount,
        )
    return {
        Claim.SURE_WIN: translate("Reasons", "With {cards}, your team is sure to win this trick."),
        Claim.SURE_LOSS: translate(
            "Reasons", "With {cards}, this trick is sure to go to the other team."
        ),
        Claim.LIKELY_WIN: translate("Reasons", "With {cards}, your team wins this trick {often}."),
        Claim.LIKELY_LOSS: translate(
            "Reasons", "With {cards}, this trick goes to the other team {often}."
        ),
        Claim.TRICK_ODDS: translate(
            "Reasons",
            "Your team wins this trick {often} with {cards}, but {otherwise} with {other}.",
        ),
        Claim.PARTNER_LEADS: translate(
            "Reasons",
            "Your partner wins this trick, and so leads the next, {often} with {cards} but"
            " {otherwise} with {other}.",
        ),
        Claim.WE_LEAD: translate(
            "Reasons",
            "You win this trick yourself, and so lead the next, {often} with {cards} but"
            " {otherwise} with {other}.",
        ),
        Claim.POINTS_ON_TABLE: translate(
            "Reasons", "This trick already holds %n point(s).", "", amount
        ),
        Claim.POINTS_PLAYED: played,
        Claim.WE_TAKE: translate(
            "Reasons",
            "On average your team collects %n point(s) from this trick with {cards}, and {count}"
            " with {other}.",
            "",
            amount,
        ),
        Claim.THEY_TAKE: translate(
            "Reasons",
            "On average this trick gives the other team %n point(s) with {cards}, and {count}"
            " with {other}.",
            "",
            amount,
        ),
        Claim.RUFFED: translate(
            "Reasons", "With {cards}, the other team takes this trick by a ruff {often}."
        ),
        Claim.RUFFED_BY_VOID: translate(
            "Reasons", "{name} has no {suit}, and takes the trick from {cards} by a ruff {often}."
        ),
    }


def _of_lead(translate: Translate) -> dict[Claim, str]:
    return {
        Claim.PARTNER_RUFFS: translate(
            "Reasons", "If you lead {cards}, your partner takes the trick by a ruff {often}."
        ),
        Claim.PARTNER_VOID_RUFFS: translate(
            "Reasons",
            "Your partner has no {suit}, and takes the trick by a ruff {often} if you lead"
            " {cards}.",
        ),
        Claim.TOP_OF_SUIT: translate("Reasons", "Nobody can beat {cards} in its own suit."),
        Claim.NEEDS_PAIRS: translate(
            "Reasons", "Single cards cannot beat {cards}: it takes a play of the same shape."
        ),
        Claim.THROW_SAFE: translate(
            "Reasons", "You can lead {cards} all at once: this throw cannot fail."
        ),
        Claim.THROW_STANDS: translate(
            "Reasons", "You can try {cards} all at once: this throw stands {often}."
        ),
        Claim.THROW_FAILS: translate(
            "Reasons", "The throw of {cards} fails {often}, because someone can beat a part of it."
        ),
        Claim.DRAWS_TRUMPS: translate(
            "Reasons", "Leading {cards} makes everyone who has trumps spend some."
        ),
    }


def _of_hand(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    return {
        Claim.BREAKS_PAIR: translate(
            "Reasons", "Playing {cards} breaks up your pair, {kept}; {other} leaves it whole."
        ),
        Claim.KEEPS: translate("Reasons", "Playing {cards} saves {kept} for later."),
        Claim.WINS_LATER: (
            translate("Reasons", "If you keep {kept}, you win a later trick with them {often}.")
            if len(fact.cards) > 1
            else translate("Reasons", "If you keep {kept}, it wins you a later trick {often}.")
        ),
        Claim.HOLDS_TOP: translate(
            "Reasons", "You could then lead {kept}, which nobody can beat in its own suit."
        ),
        Claim.CAPTURED_LATER: translate(
            "Reasons", "If you keep {kept}, the other team captures it later {often}."
        ),
        Claim.SCORED_LATER: translate(
            "Reasons", "If you keep {kept}, your team collects it in a later trick {often}."
        ),
        Claim.EMPTIES: translate("Reasons", "Playing {cards} leaves you with no {suit}."),
        Claim.SHORTENS: translate(
            "Reasons", "Playing {cards} leaves you with fewer {suit} than {other} does."
        ),
        Claim.RUFFS_LATER: translate(
            "Reasons",
            "You then get to ruff a trick of {suit} and win it {often}, instead of {otherwise}.",
        ),
        Claim.THEY_RUFF_LATER: translate(
            "Reasons",
            "On average the other team's later ruffs take %n point(s) after {cards}, and {count}"
            " after {other}.",
            "",
            amount,
        ),
        Claim.TRICKS_LATER: translate(
            "Reasons",
            "The later tricks that you win then hold %n point(s) on average, instead of {count}.",
            "",
            amount,
        ),
    }


def _of_ending(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    return {
        Claim.LAST_TRICK: translate(
            "Reasons",
            "Your team wins the last trick {often} after {cards}, but {otherwise} after {other}.",
        ),
        Claim.TALON_HOLDS: translate(
            "Reasons",
            "If the Attackers win it, they score the %n point(s) that you buried, at least twice"
            " over.",
            "",
            amount,
        ),
        Claim.TALON_UNSEEN: translate(
            "Reasons", "If the Attackers win it, they score any buried points, at least twice over."
        ),
        Claim.REACHES: translate(
            "Reasons",
            "They reach {amount}, which changes the result, {often} after {cards} but {otherwise}"
            " after {other}.",
            "They are the Attackers",
        ),
        Claim.ATTACKERS_HAVE: (
            translate("Reasons", "The Attackers have %n point(s).", "", amount)
            if amount > 0
            else translate("Reasons", "The Attackers have not scored yet.")
        ),
        Claim.NO_SIMPLE_CAUSE: translate(
            "Reasons",
            "Over the rest of the round {cards} does better than {other}, but for no one simple"
            " reason.",
        ),
        Claim.NO_CHOICE: translate("Reasons", "The rules leave you no other choice."),
        Claim.ABOUT_EQUAL: translate(
            "Reasons", "There is little to choose between {cards} and {other}."
        ),
    }


def _before_play(translate: Translate) -> dict[Claim, str]:
    return {
        Claim.NO_SIMPLE_CAUSE: translate(
            "Reasons", "The better choice gains over the whole round, but for no one simple reason."
        ),
        Claim.ABOUT_EQUAL: translate("Reasons", "There is little to choose between the two."),
    }


def _of_burial(fact: Fact, translate: Translate) -> dict[Claim, str]:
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
    return {
        Claim.BURIES_POINTS: buried,
        Claim.TALON_TAKEN: translate(
            "Reasons",
            "If you bury {cards}, the Attackers win the last trick, and with it the talon's"
            " points, {often}.",
        ),
        Claim.BREAKS_PAIR: translate("Reasons", "Burying {cards} breaks up your pair, {kept}."),
        Claim.KEEPS: translate("Reasons", "Burying {cards} instead lets you keep {kept}."),
        Claim.EMPTIES: translate(
            "Reasons", "Burying {cards} instead of {other} leaves you with no {suit}."
        ),
        Claim.SHORTENS: translate(
            "Reasons", "Burying {cards} instead of {other} leaves you with fewer {suit}."
        ),
    }


def _of_declaring(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    if fact.suit is None:
        held = translate("Reasons", "With no trump suit, you hold {amount} of the {count} trumps.")
    else:
        held = translate(
            "Reasons", "With {suit} as trumps, you hold {amount} of the {count} trumps."
        )
    return {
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
        Claim.SHOWS_PAIR: translate(
            "Reasons", "Showing the pair makes your choice much harder to overcall."
        ),
    }
