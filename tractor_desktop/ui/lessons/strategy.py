"""The advice that the lessons on strategy give. ``tests.benchmarks.advice`` puts it to the test."""

from __future__ import annotations

from tractor_desktop.ai.coach.facts import Theme
from tractor_desktop.ui.words.translate import translate

THEMES = (
    Theme.FEED_PARTNER,
    Theme.WITHHOLD_POINTS,
    Theme.TAKE_TRICK,
    Theme.SAVE_WINNERS,
    Theme.KEEP_PAIRS,
    Theme.LEAD_PAIRS,
    Theme.THROW_SAFETY,
)


def advice_on(theme: Theme) -> str:
    return {
        Theme.FEED_PARTNER: translate(
            "Strategy",
            "Points count for whichever team wins the trick. When your partner is sure to win it,"
            " add a five, a ten or a king: kept in your hand, it may fall to the other team later.",
        ),
        Theme.WITHHOLD_POINTS: translate(
            "Strategy",
            "When the other team is winning and you cannot beat it, play cards that are worth"
            " nothing. Your points can wait for a trick that your team wins.",
        ),
        Theme.TAKE_TRICK: translate(
            "Strategy",
            "When the other team is about to take points, win the trick if you can, with a higher"
            " card or with a trump. You gain those points, and you choose the next lead.",
        ),
        Theme.SAVE_WINNERS: translate(
            "Strategy",
            "An ace or a high trump can win only one trick. When this trick is already lost, or"
            " already your partner's, play low and keep the high card for later.",
        ),
        Theme.KEEP_PAIRS: translate(
            "Strategy",
            "Only a pair can beat a pair, so even a low one may win a trick. When you are not"
            " trying to win and a single card will do, leave your pairs whole.",
        ),
        Theme.LEAD_PAIRS: translate(
            "Strategy",
            "Lead a pair whole, and not one card at a time. Any higher card beats a single, but"
            " few hands hold a higher pair in the same suit.",
        ),
        Theme.THROW_SAFETY: translate(
            "Strategy",
            "Before you throw, think which cards of that suit are still out. If none can beat any"
            " part of the throw, it is safe. If one can, you may have to lead just that weak part.",
        ),
    }[theme]
