"""The lessons on the two ends of a round, which the talon joins."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from tractor_desktop.controller.decisions import PERSON
from tractor_desktop.controller.lessons.draft import Draft
from tractor_desktop.controller.lessons.lesson import Assignment, Slip
from tractor_desktop.engine.actions import Deal, TakeTalon
from tractor_desktop.engine.cards import (
    FACES,
    FULL_DECK,
    HAND_SIZE,
    PRINTED_SUITS,
    TALON_SIZE,
    Cards,
    Rank,
    card_of,
    points_of,
    read_cards,
    without,
    write_cards,
)
from tractor_desktop.engine.declaring import Declaration
from tractor_desktop.engine.round import Opening, Round
from tractor_desktop.engine.rules import JackDrop, Rules, TalonMultiplier
from tractor_desktop.engine.scoring import POINTS_PER_LEVEL, TAKEOVER_POINTS, outcome_of
from tractor_desktop.engine.seats import SEATS
from tractor_desktop.engine.trump import trump_of
from tractor_desktop.engine.view import Phase
from tractor_desktop.ui.words.joining import listed, sentences
from tractor_desktop.ui.words.translate import translate

# As they are at level 2, in the order drawn.
_DRAWN = "AH 8S 9H 7D KH AS 6H 4D 4H 6C 2C 2H KS QH 3C 2H RJ 10H AS KS 9D JS 8C 10S JH"
_TALON = "3D 6S 5S 8H AD 4C QS BJ"
_TO_BURY = "9D 7D 4D 3D 8C 6C 4C 3C 6S 8S"
"""The first eight that are not trumps: some may be permanent twos."""
_FIRST_TWOS, _SECOND_HEART = 12, 16


def declaring(rules: Rules) -> Iterator[Draft]:
    level = rules.start_level
    heart = write_cards(_at_level("2H", level))
    hand = Draft(Round.start(Opening(rules, (level, level), None, _deal(level))))
    hand.note(
        translate(
            "Lessons",
            "Now for the start of a real round. While the cards are dealt, anyone may declare: "
            "showing a card of the level, here {level}, makes its suit trumps. Watch your hand "
            "grow.",
        ).format(level=level.text)
    )
    hand.deal(_FIRST_TWOS)
    hand.ask(
        translate(
            "Lessons",
            "The buttons above your hand count your cards in each suit, and light up when you may "
            "declare. Many trumps win many tricks, so declare your longest suit.",
        ),
        heart,
        translate("Lessons", "You have few clubs. Hearts would give you many more trumps."),
    )
    hand.deal(_SECOND_HEART)
    hand.ask(
        translate(
            "Lessons",
            "Another player could still overcall your single card by showing a pair. But you have "
            "just drawn its twin: press the hearts button again to show your own pair.",
        ),
        f"{heart} {heart}",
        translate("Lessons", "Show both of your level cards in hearts."),
    )
    hand.note(sentences(*_overcalls(rules)))
    hand.deal(HAND_SIZE)
    hand.act(TakeTalon())
    hand.set_task(_burying(hand.state, _at_level(_TO_BURY, level)))
    hand.note(
        sentences(
            translate(
                "Lessons",
                "With a suit gone you can ruff it from the very first trick, and the talon holds "
                "no points for the attackers to capture.",
            ),
            translate("Lessons", "Unless somebody takes over the talon, the starter now leads.")
            if rules.talon_overcall
            else translate("Lessons", "The starter now leads."),
        )
    )
    yield hand
    if rules.talon_overcall:
        yield _taking_over(rules)


def _taking_over(rules: Rules) -> Draft:
    level, starter = rules.start_level, PERSON.after(-1)
    ours, buried, shown = (_at_level(cards, level) for cards in (_DRAWN, _TALON, "2D"))
    rest = (*without(FULL_DECK, ours + buried + shown), *shown)
    theirs = (rest[first : first + HAND_SIZE] for first in range(0, len(rest), HAND_SIZE))
    hand = Draft(
        Round(
            Opening(rules, (level, level), starter, Deal(FULL_DECK, starter)),
            starter,
            Phase.OVERCALLING,
            hands=(ours, *theirs),
            declarations=(Declaration(starter, shown),),
            trump=trump_of(level, shown[0].suit, rules),
            buried=buried,
            turn=PERSON,
        )
    )
    hand.ask(
        translate(
            "Lessons",
            "This time West has declared diamonds and buried. But under your rules a pair can "
            "still overcall, and it takes the buried cards too. Press the lit button.",
        ),
        write_cards(_at_level("2H 2H", level)),
        translate("Lessons", "You have few diamonds. Show your pair to make hearts trumps."),
    )
    hand.note(
        translate(
            "Lessons",
            "Now you would bury any eight, and the others would be asked again. West stays the "
            "starter, so you still attack: points that you bury are yours, multiplied, only if "
            "your team wins the last trick.",
        )
    )
    return hand


def last_trick(rules: Rules) -> Iterator[Draft]:
    hand = Draft.short_hand(
        rules,
        "2H",
        PERSON,
        "RJ RJ BJ BJ AS",
        "2S AH 9H 8H 9S",
        "7H 3H 9D 8C 7S",
        "2D QH JH 6H 8S",
        buried="10D 3S 4S 3D 4D 3C 4C 6C",
        points=40,
    )
    hand.note(
        sentences(
            translate(
                "Lessons",
                "You are the attackers again, with only {points} points. But if the attackers "
                "win the last trick, they capture the points buried in the talon, multiplied.",
            ).format(points=hand.state.points),
            _multiplier_text(rules),
        )
    )
    hand.ask(
        translate(
            "Lessons",
            "Your four jokers are the highest tractor there is. Lead so that you keep all of them "
            "for the last trick.",
        ),
        "AS",
        translate("Lessons", "The jokers are worth most in the last trick. Lead the ace first."),
    )
    hand.play("9S", "7S", "8S")
    hand.ask(
        translate("Lessons", "Now finish in style: lead the whole tractor."),
        "RJ RJ BJ BJ",
        translate("Lessons", "A smaller lead multiplies the talon less. Play all four together."),
    )
    hand.play("2S AH 9H 8H", "7H 3H 9D 8C", "2D QH JH 6H")
    result = hand.state.result
    assert result is not None
    score = result.score
    hand.note(
        translate(
            "Lessons",
            "The talon's {buried} points count {multiplier} times, which brings you to {total}. "
            "You win the round and become the defenders, and your level is now {level}.",
        ).format(
            buried=score.buried,
            multiplier=score.multiplier,
            total=score.total,
            level=result.levels[PERSON.team].text,
        )
    )
    hand.note(_defenders_levels(rules))
    hand.note(sentences(*_attackers_levels(rules)))
    yield hand


def _at_level(cards: str, level: Rank) -> Cards:
    """Let the twos and the level's cards change places."""
    swapped = {card: card for card in FACES}
    for suit in PRINTED_SUITS:
        two, other = card_of(Rank.TWO, suit), card_of(level, suit)
        swapped |= {two: other, other: two}
    return tuple(swapped[card] for card in read_cards(cards))


def _deal(level: Rank) -> Deal:
    ours, talon = _at_level(_DRAWN, level), _at_level(_TALON, level)
    rest, others = without(FULL_DECK, ours + talon), len(SEATS) - 1
    circuits = zip(ours, *(rest[place::others] for place in range(others)), strict=True)
    return Deal((*chain.from_iterable(circuits), *talon), PERSON)


def _burying(state: Round, spare: Cards) -> Assignment:
    trump = state.trump
    assert trump is not None
    answer = tuple(card for card in spare if not trump.is_trump(card))[:TALON_SIZE]
    held = Counter(map(trump.suit_of, state.hands[PERSON]))

    def empties_a_suit(cards: Cards) -> bool:
        return any(
            held[suit] == count for suit, count in Counter(map(trump.suit_of, cards)).items()
        )

    slips = (
        Slip(
            lambda cards: any(map(trump.is_trump, cards)),
            translate("Lessons", "There is a trump among those. Even a low one can win a trick."),
        ),
        Slip(
            lambda cards: points_of(cards) > 0,
            translate("Lessons", "Keep your fives, tens and kings: buried points can be captured."),
        ),
        Slip(
            lambda cards: any(card.rank is Rank.ACE for card in cards),
            translate("Lessons", "Keep your aces: they win tricks."),
        ),
        Slip(
            lambda cards: not empties_a_suit(cards),
            translate("Lessons", "Nearly! Bury all your clubs, so that you can ruff that suit."),
        ),
    )
    text = translate(
        "Lessons",
        "The starter takes the last eight cards, the talon (marked with a plus), and buries any "
        "eight. Keep your trumps, aces and points, and get rid of one whole suit. Select eight "
        "cards and press Bury.",
    )
    return Assignment(text, answer, slips)


def _overcalls(rules: Rules) -> Iterator[str]:
    if rules.pair_suit_order:
        yield translate(
            "Lessons",
            "Pairs overcall each other by suit: diamonds are the weakest, then clubs, hearts and "
            "spades.",
        )
    if rules.joker_declarations:
        yield translate(
            "Lessons", "A pair of jokers overcalls any other pair, and then no suit is trumps."
        )
    if rules.joker_declarations and rules.red_jokers_overcall:
        yield translate("Lessons", "Red jokers overcall black ones.")
    if rules.self_overcall:
        yield translate("Lessons", "You may even overcall yourself.")
    if rules.late_reinforce:
        yield translate(
            "Lessons", "Your pair would have stood even if another pair had come first."
        )
    yield translate(
        "Lessons",
        "In the first round, whoever declares last becomes the starter, and that team the "
        "defenders.",
    )


def _multiplier_text(rules: Rules) -> str:
    return {
        TalonMultiplier.TWICE_CARDS: translate(
            "Lessons", "The more cards are led to that trick, the greater the multiplier."
        ),
        TalonMultiplier.TWICE_LONGEST: translate(
            "Lessons", "The longer the pair or tractor led, the greater the multiplier."
        ),
        TalonMultiplier.POWER: translate(
            "Lessons", "Each card of the pair or tractor led doubles the multiplier."
        ),
    }[rules.talon_multiplier]


def _defenders_levels(rules: Rules) -> str:
    if rules.level_step != POINTS_PER_LEVEL:
        return translate(
            "Lessons",
            "Defenders gain a level if the attackers stay under {needed}, another for every "
            "{step} points fewer, and {most} if they get nothing.",
        ).format(needed=TAKEOVER_POINTS, step=rules.level_step, most=outcome_of(0, rules).levels)
    return translate(
        "Lessons",
        "Defenders gain levels: {few} if the attackers stay under {needed}, {more} under {step}, "
        "and {most} if they get nothing.",
    ).format(
        needed=TAKEOVER_POINTS,
        step=POINTS_PER_LEVEL,
        few=outcome_of(TAKEOVER_POINTS - 1, rules).levels,
        more=outcome_of(POINTS_PER_LEVEL - 1, rules).levels,
        most=outcome_of(0, rules).levels,
    )


def _attackers_levels(rules: Rules) -> Iterator[str]:
    if outcome_of(TAKEOVER_POINTS, rules).levels:
        won = translate(
            "Lessons", "Attackers go up a level at {needed}, and another for each further {step}."
        )
    else:
        won = translate(
            "Lessons", "Attackers take over at {needed}, and go up a level for each further {step}."
        )
    yield won.format(needed=TAKEOVER_POINTS, step=rules.level_step)
    if rules.must_defend:
        levels = listed(rank.text for rank in sorted(rules.must_defend))
        text = translate("Lessons", "Levels that only defenders can pass: {levels}.")
        yield text.format(levels=levels)
    if rules.jack_drop is not JackDrop.NONE:
        yield translate(
            "Lessons", "At level J, win the last trick with a jack and the defenders fall back."
        )
