"""The sentence for each claim about a lead or a follow."""

from __future__ import annotations

from tractor_desktop.ai.coach.facts import Claim, Fact
from tractor_desktop.wording.voice import Translate


def texts_in_play(fact: Fact, translate: Translate) -> dict[Claim, str]:
    groups = (_of_trick, _of_lead, _of_hand, _of_ending)
    return {claim: text for group in groups for claim, text in group(fact, translate).items()}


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
        Claim.WON_ANYWAY: translate(
            "Reasons", "Your team is sure to win this trick with either play."
        ),
        Claim.LOST_ANYWAY: translate(
            "Reasons", "This trick is sure to go to the other team with either play."
        ),
        Claim.LIKELY_WIN: translate("Reasons", "With {cards}, your team wins this trick {often}."),
        Claim.LIKELY_LOSS: translate(
            "Reasons", "With {cards}, this trick goes to the other team {often}."
        ),
        Claim.WIN_EITHER_WAY: translate(
            "Reasons", "Your team wins this trick {often} with either play."
        ),
        Claim.LOSS_EITHER_WAY: translate(
            "Reasons", "This trick goes to the other team {often} with either play."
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
        Claim.POINTS_ON_TABLE: (
            translate("Reasons", "This trick already holds %n point(s).", "", amount)
            if amount
            else translate("Reasons", "This trick holds no points so far.")
        ),
        Claim.POINTS_PLAYED: played,
        Claim.POINTS_SPENT: translate(
            "Reasons",
            "The gain outweighs the %n extra point(s) that {cards} puts into this trick.",
            "",
            amount,
        ),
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
            "Reasons",
            "{name} has no {suit}, and takes the trick by a ruff {often} if you play {cards}.",
        ),
    }


def _of_lead(fact: Fact, translate: Translate) -> dict[Claim, str]:
    return {
        Claim.PARTNER_RUFFS: translate(
            "Reasons", "If you play {cards}, your partner takes the trick by a ruff {often}."
        ),
        Claim.PARTNER_VOID_RUFFS: translate(
            "Reasons",
            "Your partner has no {suit}, and takes the trick by a ruff {often} if you play"
            " {cards}.",
        ),
        Claim.TOP_OF_SUIT: translate("Reasons", "Nobody can beat {cards} in its own suit."),
        Claim.NEEDS_PAIRS: translate("Reasons", "Only a play of the same shape can beat {cards}."),
        Claim.THROW_SAFE: translate(
            "Reasons", "You can lead {cards} all at once: this throw cannot fail."
        ),
        Claim.THROW_STANDS: translate(
            "Reasons", "You can try {cards} all at once: this throw stands {often}."
        ),
        Claim.THROW_FAILS: translate(
            "Reasons", "The throw of {cards} fails {often}, because someone can beat a part of it."
        ),
        Claim.THROW_PENALTY: translate(
            "Reasons", "Its penalty costs your team %n point(s) on average.", "", fact.amount
        ),
        Claim.DRAWS_TRUMPS: translate(
            "Reasons", "Leading {cards} makes everyone who has trumps spend some."
        ),
    }


def _of_hand(fact: Fact, translate: Translate) -> dict[Claim, str]:
    amount = fact.amount
    # Cards that win one by one are not counted, and even the top pair may be split.
    if max(len(fact.cards), len(fact.other_cards)) > 1:
        later = translate("Reasons", "If you keep {kept}, they win a later trick together {often}.")
        outlasts = translate(
            "Reasons",
            "Kept for later and played whole, {kept} would win you a trick {often}, but {spent}"
            " would do so {otherwise}.",
        )
        now = translate(
            "Reasons",
            "Played now, {cards} would win you a trick {often}; later, they would win one"
            " together {otherwise}.",
        )
    else:
        later = translate("Reasons", "If you keep {kept}, it wins you a later trick {often}.")
        outlasts = translate(
            "Reasons",
            "Kept for later, {kept} would win you a trick {often}, but {spent} would do so"
            " {otherwise}.",
        )
        now = translate(
            "Reasons",
            "Played now, {cards} would win you a trick {often}; kept for later, {otherwise}.",
        )
    return {
        Claim.BREAKS_PAIR: translate(
            "Reasons", "Playing {cards} breaks up your pair, {kept}; {other} leaves it whole."
        ),
        Claim.KEEPS: translate("Reasons", "Playing {cards} saves {kept} for later."),
        Claim.WINS_LATER: later,
        Claim.OUTLASTS: outlasts,
        Claim.NOW_OR_LATER: now,
        Claim.HOLDS_TOP: translate(
            "Reasons", "Winning lets you lead {kept}, which nobody can beat in its own suit."
        ),
        Claim.CAPTURED_LATER: translate(
            "Reasons", "If you keep {kept}, the other team captures it later {often}."
        ),
        Claim.SCORED_LATER: translate(
            "Reasons", "If you keep {kept}, your team collects it in a later trick {often}."
        ),
        Claim.EMPTIES: translate("Reasons", "Playing {cards} leaves you with no {suit}."),
        Claim.SHORTENS: translate(
            "Reasons", "Playing {cards} leaves you with fewer {suit}: {amount} instead of {count}."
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
        Claim.WE_RUFF_LATER: translate(
            "Reasons",
            "Your team's later ruffs then take %n point(s) on average, instead of {count}.",
            "",
            amount,
        ),
        Claim.TRICKS_LATER: translate(
            "Reasons",
            "On average you win %n point(s) in later tricks if you play {cards} now, and {count}"
            " if you play {other}.",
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
        Claim.JACK_DROPS: translate(
            "Reasons",
            "The Attackers win the last trick with a jack, which sends the Defenders down,"
            " {often} after {cards} but {otherwise} after {other}.",
        ),
        Claim.TALON_SCORES: translate(
            "Reasons",
            "By winning the last trick the Attackers score the talon: %n point(s) on average"
            " after {cards}, and {count} after {other}.",
            "",
            amount,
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
            else translate("Reasons", "The Attackers' score stands at {amount}.")
        ),
        Claim.NO_SIMPLE_CAUSE: translate(
            "Reasons",
            "Over the rest of the round {cards} does better than {other}, but for no one simple"
            " reason.",
        ),
        Claim.ROUND_WON_EITHER_WAY: translate(
            "Reasons", "Either way, the round is as good as won."
        ),
        Claim.ROUND_LOST_EITHER_WAY: translate(
            "Reasons", "Either way, the round is as good as lost."
        ),
        Claim.NO_CHOICE: translate("Reasons", "The rules leave you no other choice."),
        Claim.ABOUT_EQUAL: translate(
            "Reasons", "Playing {cards} does about as well as playing {other}."
        ),
    }
