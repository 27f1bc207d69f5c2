"""The coach's explanations and themes in the player's language."""

from __future__ import annotations

from collections.abc import Callable

from tractor_desktop.ai.coach.facts import Explanation, Theme
from tractor_desktop.engine.seats import Seat
from tractor_desktop.engine.view import Phase, SeatView
from tractor_desktop.ui.words.cards import cards_label, play_label
from tractor_desktop.ui.words.joining import sentences
from tractor_desktop.ui.words.translate import translate
from tractor_desktop.wording.reasons import as_named, reason_sentences
from tractor_desktop.wording.voice import Voice


def reason_text(explanation: Explanation, view: SeatView, name: Callable[[Seat], str]) -> str:
    if not explanation.facts:
        return translate("Reasons", "The coach sees no other choice that is worth weighing.")
    told = reason_sentences(explanation, view, Voice(translate, cards_label, name))
    choices = explanation.better, explanation.worse
    if view.phase is Phase.PLAYING and as_named(*choices, view) != choices:
        told.append(translate("Reasons", "The other cards are the same in both plays."))
    return sentences(*told)


def defence_text(explanation: Explanation, view: SeatView, name: Callable[[Seat], str]) -> str:
    """Name first the play that a right one is set beside, since the player never chose it."""
    rival = ""
    if explanation.theme is not None and view.phase is Phase.PLAYING:
        _, worse = as_named(explanation.better, explanation.worse, view)
        rival = translate("Reasons", "Why is this better than {cards}?").format(
            cards=play_label(worse, view.trump)
        )
    return sentences(rival, reason_text(explanation, view, name))


def theme_name(theme: Theme) -> str:
    return {
        Theme.OVERCALL: translate("Themes", "When to overcall"),
        Theme.DECLARE_LENGTH: translate("Themes", "Choosing trumps"),
        Theme.BURY_POINTS: translate("Themes", "Points in the talon"),
        Theme.BURY_KEEP_STRENGTH: translate("Themes", "Keeping strong cards"),
        Theme.BURY_VOID: translate("Themes", "Burying a short suit"),
        Theme.THROW_SAFETY: translate("Themes", "When to throw"),
        Theme.MIND_VOIDS: translate("Themes", "Who can ruff"),
        Theme.LEAD_PAIRS: translate("Themes", "Leading pairs and tractors"),
        Theme.CASH_WINNERS: translate("Themes", "Winning while you can"),
        Theme.DRAW_TRUMPS: translate("Themes", "Drawing trumps"),
        Theme.PASS_THE_LEAD: translate("Themes", "Letting your partner win"),
        Theme.FEED_PARTNER: translate("Themes", "Points for your partner"),
        Theme.WITHHOLD_POINTS: translate("Themes", "Keeping points safe"),
        Theme.PLAY_HIGH_ENOUGH: translate("Themes", "Playing high enough"),
        Theme.TAKE_TRICK: translate("Themes", "Taking the trick"),
        Theme.KEEP_PAIRS: translate("Themes", "Keeping pairs whole"),
        Theme.SAVE_WINNERS: translate("Themes", "Saving high cards"),
        Theme.DISCARD_TO_VOID: translate("Themes", "Emptying a suit"),
        Theme.LAST_TRICK: translate("Themes", "The last trick"),
        Theme.POINT_THRESHOLD: translate("Themes", "The score that matters"),
    }[theme]


def clue_text(theme: Theme | None) -> str:
    """A question that points the way, and names no card."""
    return {
        None: translate("Themes", "Which cards would you rather have for the rest of the round?"),
        Theme.OVERCALL: translate("Themes", "Which trumps suit your hand best?"),
        Theme.DECLARE_LENGTH: translate("Themes", "Which trumps suit your hand best?"),
        Theme.BURY_POINTS: translate("Themes", "Are your points safer in the talon or in hand?"),
        Theme.BURY_KEEP_STRENGTH: translate(
            "Themes", "Which of the buried cards could have won a trick?"
        ),
        Theme.BURY_VOID: translate("Themes", "Which suit could you run out of, to ruff it soon?"),
        Theme.THROW_SAFETY: translate(
            "Themes", "Which of your cards can still be beaten in their suit, and which cannot?"
        ),
        Theme.MIND_VOIDS: translate("Themes", "Who may have run out of which suit?"),
        Theme.LEAD_PAIRS: translate("Themes", "Which lead would be the hardest to match?"),
        Theme.CASH_WINNERS: translate("Themes", "What can win now, but perhaps not later?"),
        Theme.DRAW_TRUMPS: translate("Themes", "How can you leave the other team fewer ruffs?"),
        Theme.PASS_THE_LEAD: translate("Themes", "How can you help your partner win this trick?"),
        Theme.FEED_PARTNER: translate(
            "Themes", "Will your point cards find a better trick than this one?"
        ),
        Theme.WITHHOLD_POINTS: translate(
            "Themes", "Who is likely to get the points that you play?"
        ),
        Theme.PLAY_HIGH_ENOUGH: translate(
            "Themes", "How cheaply could the next player take this trick?"
        ),
        Theme.TAKE_TRICK: translate("Themes", "What could your team gain from this trick?"),
        Theme.KEEP_PAIRS: translate("Themes", "What does this play do to your pairs?"),
        Theme.SAVE_WINNERS: translate("Themes", "Which of your cards could be worth more later?"),
        Theme.DISCARD_TO_VOID: translate(
            "Themes", "Which suit could you run out of, to ruff it soon?"
        ),
        Theme.LAST_TRICK: translate("Themes", "What will your team need to win the last trick?"),
        Theme.POINT_THRESHOLD: translate(
            "Themes", "How many points do the Attackers need to change the result?"
        ),
    }[theme]
