"""The coach's reasons in words."""

from __future__ import annotations

from tractor_desktop.ai.coach.reasons import Motive, Reason
from tractor_desktop.ui.words.translate import translate


def reason_text(reason: Reason) -> str:
    count = reason.count
    texts = _in_general() | _before_play(count) | _leading(count) | _following(count)
    return texts[reason.motive]


def _in_general() -> dict[Motive, str]:
    return {
        Motive.SCORED_BEST: translate("Reasons", "This choice scored best."),
        Motive.NO_CHOICE: translate("Reasons", "The rules leave you no other choice."),
        Motive.REACH_TAKEOVER: translate(
            "Reasons",
            "Your team is sure to win this trick, and with it reaches the 80 points that it needs.",
        ),
        Motive.KEEP_FOR_LAST_TRICK: translate(
            "Reasons",
            "Keep your best trump for the last trick, which decides who gets any buried points.",
        ),
        Motive.MAKE_VOID: translate(
            "Reasons", "This empties a side suit, so you may ruff it later."
        ),
    }


def _before_play(count: int) -> dict[Motive, str]:
    return {
        Motive.TAKE_THE_DEAL: translate(
            "Reasons",
            "In the first round, the team whose declaration stands becomes the declarers.",
        ),
        Motive.CANCEL_SHORT_SUIT: translate(
            "Reasons",
            "You are short of the suit declared: your jokers make it a round with no trump suit.",
        ),
        Motive.OVERCALL_LONGER: translate(
            "Reasons",
            "Overcall: you hold %n more card(s) of this suit than of the one declared.",
            "",
            count,
        ),
        Motive.DECLARE_LONGEST: translate(
            "Reasons",
            "No suit of yours is longer: declaring it gives you %n trump(s) already.",
            "",
            count,
        ),
        Motive.SHOW_PAIR: translate(
            "Reasons", "Show the pair: only a pair of jokers can overcall it."
        ),
        Motive.DECLARE_FIRST: translate(
            "Reasons", "Declare before anyone else does: it takes a pair to overcall you."
        ),
        Motive.LEAVE_PARTNERS_SUIT: translate(
            "Reasons", "Your partner chose this trump suit: leave it standing."
        ),
        Motive.DECLARED_SUIT_SERVES: translate(
            "Reasons", "The suit declared is longer than average in your hand: leave it standing."
        ),
        Motive.LONGER_SUIT_ELSEWHERE: translate(
            "Reasons", "You cannot declare your longest suit now, so hold back."
        ),
        Motive.TOO_EARLY: translate(
            "Reasons",
            "Wait and see which suit grows long: you have %n card(s) still to draw.",
            "",
            count,
        ),
        Motive.BURY_VOID: translate(
            "Reasons", "This empties %n side suit(s), which you can then ruff.", "", count
        ),
        Motive.BURY_GUARDED_POINTS: translate(
            "Reasons",
            "Bury %n point(s): they are safe if your team wins the last trick, and you keep"
            " a red joker to fight for it.",
            "",
            count,
        ),
        Motive.BURY_NO_POINTS: translate(
            "Reasons", "This buries no points, so the opponents cannot score from the talon."
        ),
        Motive.BURY_LOOSE_CARDS: translate(
            "Reasons", "This keeps all your trumps and all your pairs."
        ),
    }


def _leading(count: int) -> dict[Motive, str]:
    return {
        Motive.SAFE_THROW: translate(
            "Reasons", "This throw cannot fail: nobody can beat any part of it in its suit."
        ),
        Motive.RISKY_THROW: translate(
            "Reasons", "This throw may fail, but if it stands, no cards of its suit can beat it."
        ),
        Motive.DRAW_TRUMPS: translate(
            "Reasons",
            "The other team cannot beat this lead, and must follow it with any trumps that it has.",
        ),
        Motive.SURE_LEAD: translate(
            "Reasons", "The other team cannot beat this lead: your team is sure to win the trick."
        ),
        Motive.CASH_WINNER: translate(
            "Reasons",
            "The other team can beat this only with a ruff: lead it while they may still"
            " have to follow suit.",
        ),
        Motive.LEAD_TRACTOR: translate(
            "Reasons",
            "It takes another tractor to beat this one, and it draws out the pairs of its suit.",
        ),
        Motive.LEAD_PAIR: translate(
            "Reasons",
            "It takes a pair to beat a pair, and this suit has at most %n higher pair(s)"
            " still out.",
            "",
            count,
        ),
        Motive.LEAD_TO_PARTNERS_VOID: translate(
            "Reasons", "Your partner is out of this suit, and may be able to ruff it."
        ),
        Motive.FORCE_A_RUFF: translate(
            "Reasons",
            "One of the other team is out of this suit, and can win the trick only by"
            " spending trumps.",
        ),
        Motive.HIGH_TRUMP: translate(
            "Reasons",
            "Draw trumps with a high one: the other hands hold at most %n higher card(s).",
            "",
            count,
        ),
        Motive.CHEAP_TRUMP: translate(
            "Reasons",
            "A trump without points draws out the others' trumps, and your partner may win"
            " the trick.",
        ),
        Motive.CHEAP_EXIT: translate(
            "Reasons",
            "This lead risks none of your points, and your partner may be able to win the trick.",
        ),
    }


def _following(count: int) -> dict[Motive, str]:
    return {
        Motive.TAKE_POINTS: translate(
            "Reasons",
            "The other team cannot beat this: take the trick and its %n point(s).",
            "",
            count,
        ),
        Motive.RUFF_POINTS: translate(
            "Reasons",
            "Ruff: the other team cannot beat it, and the trick holds %n point(s).",
            "",
            count,
        ),
        Motive.BRING_POINTS_HOME: translate(
            "Reasons",
            "The other team cannot beat this, so it brings %n point(s) of your own safely home.",
            "",
            count,
        ),
        Motive.TAKE_THE_LEAD: translate(
            "Reasons", "The other team cannot beat this, so your team will lead the next trick."
        ),
        Motive.RUFF: translate(
            "Reasons", "You are out of the suit led, so ruff: only a higher ruff can beat you."
        ),
        Motive.TOP_OF_SUIT: translate(
            "Reasons", "Take the trick: the other team can beat this only with a ruff."
        ),
        Motive.SHUT_OUT_POINT_CARDS: translate(
            "Reasons",
            "Play high, so that the next player cannot win with a point card of this suit.",
        ),
        Motive.MAKE_THEM_PAY: translate(
            "Reasons",
            "This beats the other team's play: they must spend something stronger to win"
            " the trick back.",
        ),
        Motive.FEED_PARTNER: translate(
            "Reasons", "Your partner is sure to win this trick: add %n point(s).", "", count
        ),
        Motive.FEED_BARRING_A_RUFF: translate(
            "Reasons", "Only a ruff can take this trick from your team: add %n point(s).", "", count
        ),
        Motive.FEED_ON_TRUST: translate(
            "Reasons",
            "Your partner may win this trick, though it is not certain: risk %n point(s) on it.",
            "",
            count,
        ),
        Motive.PARTNER_HAS_IT: translate(
            "Reasons",
            "Leave this trick to your partner: the other team cannot beat that play in the"
            " suit led.",
        ),
        Motive.WITHHOLD_POINTS: translate(
            "Reasons", "The other team may take this trick, so add no points to it."
        ),
        Motive.CANNOT_WIN: translate(
            "Reasons", "You cannot beat the other team's play, so give it no points."
        ),
        Motive.LEAST_POINTS: translate(
            "Reasons", "You have to put points into this trick, and no play puts in fewer."
        ),
        Motive.NOT_WORTH_WINNING: translate(
            "Reasons", "There are no points in this trick so far: save your stronger cards."
        ),
        Motive.KEEP_PAIR: translate(
            "Reasons", "Keep your lower pair whole: play a single card instead."
        ),
    }
