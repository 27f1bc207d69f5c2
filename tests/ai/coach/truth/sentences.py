"""Reads an English sentence for the cards, seats, suits and figures that it names, in order."""

import re
from collections import Counter

from tractor_desktop.ai.coach.facts import Claim
from tractor_desktop.engine.cards import points_of, read_cards
from tractor_desktop.engine.view import Phase

_CARD = r"(?:(?:10|[2-9JQKA])[SHDC]|[RB]J)\b"
_MENTION = re.compile(
    rf"\b(?:(?P<cards>{_CARD}(?: {_CARD})*)"
    r"|(?P<tenths>hardly ever|almost every time|once in 10|\d times in 10)"
    r"|(?P<word>[Yy]our team|other team|[Yy]our partner|Attackers|South|East|North|West"
    r"|spades|hearts|diamonds|clubs|no trump suit|none|no points))|(?P<number>-?\b\d+)"
)
_TENTHS = {"hardly ever": 0, "once in 10": 1, "almost every time": 10}

IN_PLAY = {
    Claim.SURE_WIN: "this us",
    Claim.SURE_LOSS: "this them",
    Claim.WON_ANYWAY: "us",
    Claim.LOST_ANYWAY: "them",
    Claim.LIKELY_WIN: "this us chance",
    Claim.LIKELY_LOSS: "this them chance",
    Claim.WIN_EITHER_WAY: "us chance",
    Claim.LOSS_EITHER_WAY: "them chance",
    Claim.TRICK_ODDS: "us chance this other_chance other",
    Claim.PARTNER_LEADS: "partner chance this other_chance other",
    Claim.WE_LEAD: "chance this other_chance other",
    Claim.POINTS_ON_TABLE: "amount",
    Claim.POINTS_PLAYED: "this amount other other_amount",
    Claim.POINTS_SPENT: "amount this",
    Claim.WE_TAKE: "us amount this other_amount other",
    Claim.THEY_TAKE: "them amount this other_amount other",
    Claim.RUFFED: "this them chance",
    Claim.RUFFED_BY_VOID: "seat suit chance this",
    Claim.PARTNER_RUFFS: "this partner chance",
    Claim.PARTNER_VOID_RUFFS: "partner suit chance this",
    Claim.TOP_OF_SUIT: "this",
    Claim.NEEDS_PAIRS: "this",
    Claim.THROW_SAFE: "this",
    Claim.THROW_STANDS: "this chance",
    Claim.THROW_FAILS: "this chance",
    Claim.THROW_PENALTY: "us amount",
    Claim.DRAWS_TRUMPS: "this",
    Claim.BREAKS_PAIR: "half cards other",
    Claim.KEEPS: "this cards",
    Claim.WINS_LATER: "cards chance",
    Claim.OUTLASTS: "cards chance other_cards other_chance",
    Claim.NOW_OR_LATER: "this chance other_chance",
    Claim.CAPTURED_LATER: "cards them chance",
    Claim.SCORED_LATER: "cards us chance",
    Claim.EMPTIES: "this suit",
    Claim.SHORTENS: "this suit amount other_amount",
    Claim.HOLDS_TOP: "cards",
    Claim.RUFFS_LATER: "suit chance other_chance",
    Claim.THEY_RUFF_LATER: "them amount this other_amount other",
    Claim.WE_RUFF_LATER: "us amount other_amount",
    Claim.TRICKS_LATER: "amount this other_amount other",
    Claim.LAST_TRICK: "us chance this other_chance other",
    Claim.TALON_HOLDS: "attackers amount",
    Claim.TALON_UNSEEN: "attackers",
    Claim.JACK_DROPS: "attackers chance this other_chance other",
    Claim.TALON_SCORES: "attackers amount this other_amount other",
    Claim.REACHES: "amount chance this other_chance other",
    Claim.ATTACKERS_HAVE: "attackers amount",
    Claim.ROUND_WON_EITHER_WAY: "",
    Claim.ROUND_LOST_EITHER_WAY: "",
    Claim.NO_CHOICE: "",
    Claim.NO_SIMPLE_CAUSE: "this other",
    Claim.ABOUT_EQUAL: "this other",
}
_VERDICTS = {Claim.NO_SIMPLE_CAUSE: "", Claim.ABOUT_EQUAL: ""}
_AS_IN_PLAY = (
    *(Claim.WINS_LATER, Claim.OUTLASTS, Claim.CAPTURED_LATER),
    *(Claim.RUFFS_LATER, Claim.WE_RUFF_LATER, Claim.TRICKS_LATER),
)
IN_BURYING = {
    Claim.BURIES_POINTS: "this amount other other_amount",
    Claim.TALON_TAKEN: "this attackers chance",
    Claim.IF_BURIAL_STANDS: "",
    Claim.BREAKS_PAIR: "half cards",
    Claim.KEEPS: "this cards",
    Claim.EMPTIES: "this other suit",
    Claim.SHORTENS: "this other suit amount other_amount",
    **{claim: IN_PLAY[claim] for claim in _AS_IN_PLAY},
    **_VERDICTS,
}
IN_DECLARING = {
    Claim.TRUMPS_HELD: "suit amount other_amount",
    Claim.TAKES_THE_DEAL: "",
    Claim.LEFT_TO_TALON: "",
    Claim.STILL_TO_DRAW: "amount",
    Claim.THEY_CHOSE: "them",
    Claim.PARTNER_CHOSE: "partner",
    Claim.SHOWS_PAIR: "",
    Claim.PAIR_OUTRANKS: "",
    Claim.SAVES_PAIR: "cards",
    Claim.TAKES_TALON: "",
    Claim.SPOILS_BURIAL: "them",
    Claim.PARTNER_BURIED: "partner",
    **_VERDICTS,
}
_LEANS_ON = {
    Claim.TALON_HOLDS: Claim.LAST_TRICK,
    Claim.TALON_UNSEEN: Claim.LAST_TRICK,
    Claim.THROW_PENALTY: Claim.THROW_FAILS,
    Claim.SPOILS_BURIAL: Claim.TAKES_TALON,
    Claim.REACHES: Claim.ATTACKERS_HAVE,
}
"""Their "it" or "they" means what the sentence before has named."""


def mentions_due(phase):
    """Return each claim that can arise in a phase, with what its sentence must name."""
    return {Phase.PLAYING: IN_PLAY, Phase.BURYING: IN_BURYING}.get(phase, IN_DECLARING)


def misstatement(sentence, fact, previous, this, other, view):
    """Say how a sentence misstates its fact, if it does. ``previous`` is the fact before it."""
    slots = mentions_due(view.phase).get(fact.claim)
    if slots is None:
        return "it cannot arise in this phase"
    if fact.claim in _LEANS_ON and (previous and previous.claim) is not _LEANS_ON[fact.claim]:
        return "it leans on a sentence that is not there"
    if " then " in sentence and (previous and previous.of_better) is not fact.of_better:
        return "its 'then' follows no sentence about the same choice"
    this, other = Counter(this), Counter(other)
    both = [*(this & other).elements()]
    is_long_follow = view.trick and this != other and len(both) > 1 and not points_of(both)
    is_long_follow = is_long_follow and all(this[card] == other[card] for card in both)
    if view.phase is Phase.BURYING or is_long_follow:
        this, other = this - other, other - this
    meanings = {
        "this": this,
        "other": other,
        "cards": Counter(fact.cards),
        "half": Counter(fact.cards[:1]),
        "other_cards": Counter(fact.other_cards),
        "us": "your team",
        "them": "other team",
        "partner": "your partner",
        "attackers": "attackers",
        "seat": fact.seat is not None and fact.seat.name.lower(),
        "suit": "no trump suit" if fact.suit is None else fact.suit.name.lower(),
        "chance": ("tenths", round(10 * fact.chance)),
        "other_chance": ("tenths", round(10 * fact.other_chance)),
        "amount": fact.amount,
        "other_amount": fact.other_amount,
    }
    due, named = [meanings[slot] for slot in slots.split()], _mentions(sentence)
    return None if named == due else f"it names {named}, not {due}"


def _mentions(sentence):
    return [_meaning(found.lastgroup, found.group()) for found in _MENTION.finditer(sentence)]


def _meaning(kind, text):
    if kind == "cards":
        return Counter(read_cards(text))
    if kind == "tenths":
        return kind, _TENTHS[text] if text in _TENTHS else int(text[0])
    if kind == "number":
        return int(text)
    return 0 if text in ("none", "no points") else text.lower()
