"""How steady, true and quick the coach is: python -m tests.benchmarks.coach FOLDER [options].

Each player sits South among three `club` players and is reviewed. Another seed judges its errors
again, and the truth checker tests every explanation. A run adds to the folder and reports on all
that it holds, so a stopped one goes on. Rounds are judged once, so use a new folder for a new
judge; after a change to the explainer only the explanations are made and checked again.
"""

import argparse
import json
import time
from collections import Counter, defaultdict
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from statistics import fmean, median, quantiles

from tests.ai.coach.truth.checker import check
from tractor_desktop.ai.coach.grades import Grade
from tractor_desktop.ai.coach.judging import judge_moment
from tractor_desktop.ai.coach.moments import moments_of
from tractor_desktop.ai.coach.reviewer import Reviewer
from tractor_desktop.ai.player import Limit, derive_seed
from tractor_desktop.ai.roster import load_judge, load_player
from tractor_desktop.ai.selfplay import play_round
from tractor_desktop.controller.analyses import analysis_of, review_of
from tractor_desktop.engine.round import Round
from tractor_desktop.engine.rules import read_rules
from tractor_desktop.engine.seats import Seat
from tractor_desktop.lab.arena.deals import opening_of
from tractor_desktop.lab.arena.entrants import load_entrant
from tractor_desktop.store.analyses import Analysis, Figures
from tractor_desktop.store.rows import read_log, write_log
from tractor_desktop.wording.reasons import reason_sentences
from tractor_desktop.wording.voice import plain_english

ROOT = Path(__file__).parents[2]
EXPLAINER = (
    "tractor_desktop/ai/coach/explaining",
    "tractor_desktop/wording",
    "tests/ai/coach/truth",
)
FIRST_ROUNDS = 7
"""One deal in so many is a match's first, in which declaring also decides who starts."""
PACE = 3
"""The seconds that a brisk person leaves the coach between two plays."""


class Shelf(dict):
    """Rows by their key, each added to a file of JSON lines as it is made."""

    def __init__(self, path):
        self._path = path
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        super().__init__((row["key"], row) for row in map(json.loads, lines))

    def add(self, key, row):
        self[key] = {"key": key, **row}
        with self._path.open("a", encoding="utf-8") as file:
            print(json.dumps(self[key]), file=file)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=16, help="for each player and rules")
    parser.add_argument("--players", nargs="+", default=["random", "beginner", "club", "expert"])
    parser.add_argument("--rules", nargs="+", default=["classic", "modern"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", action="store_true", help="print every explanation")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    judged = Shelf(given.folder / "judged.jsonl")
    checked = Shelf(given.folder / f"checked-{explainer_digest()}.jsonl")
    for number in range(given.rounds):
        for rules in given.rules:
            for player in given.players:
                if (key := f"{player} {rules} {given.seed} {number}") not in judged:
                    subject = {"key": key, "player": player, "rules": rules, "number": number}
                    judged.add(key, subject | judge_round(subject))
    for key, row in judged.items():
        if key not in checked:
            checked.add(key, {"explanations": list(check_round(row))})
    explanations = [each for row in checked.values() for each in row["explanations"]]
    report_judging(list(judged.values()))
    report_explaining(explanations, read=given.read)


def explainer_digest():
    sources = sorted(path for folder in EXPLAINER for path in (ROOT / folder).glob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]


def start_of(row):
    opening = opening_of(read_rules(row["rules"]), derive_seed(row["key"]), row["number"])
    is_first = row["number"] % FIRST_ROUNDS == FIRST_ROUNDS - 1
    return Round.start(replace(opening, starter=None) if is_first else opening)


def stored(row):
    """Return a row's round and its review."""
    played = start_of(row)
    for action in read_log(row["log"]):
        played, _ = played.apply(action)
    return played, review_in(row)


def review_in(row):
    return review_of(Analysis(Figures(*row["figures"]), row["judgements"]))


def judge_round(subject):
    south = load_entrant(subject["player"])
    played = play_round(start_of(subject), [south, *[load_player("club")] * 3], subject["number"])
    south.rest()
    reviewer, moments, seconds = Reviewer(load_judge()), list(moments_of(played, Seat.SOUTH)), []
    # As in the window: each decision when it is made, and the rest when the round is over.
    for moment in moments:
        seconds.append(timed(reviewer.judge, moment)[1])
    review, ending = timed(reviewer.review, played)
    again = [
        (first.grade, judge_moment(load_judge(), moment, 1, Limit()).grade)
        for moment, first in zip(moments, review.judgements, strict=True)
        if first.grade
    ]
    return {
        "log": write_log(played.log),
        **analysis_of(review)._asdict(),
        "seconds": [*seconds, ending],
        "errors_again": again,
    }


def timed(function, argument):
    began = time.process_time()
    return function(argument), time.process_time() - began


def check_round(row):
    (played, review), judge = stored(row), load_judge()
    for moment, each in zip(moments_of(played, Seat.SOUTH), review.judgements, strict=True):
        if old := each.explanation:
            why = Reviewer(judge).explain(moment, old.better, old.worse, Limit())
            found = check(judge, moment.view, why, played.rewound(moment.place))
            yield {
                "where": f"{row['key']}, trick {each.trick}, {each.task}, loss {each.loss}",
                "grade": each.grade,
                "theme": why.theme,
                "sentences": reason_sentences(why, moment.view, plain_english(Seat.SOUTH)),
                "falsehoods": found.falsehoods,
                "gaps": [abs(f.shown - f.fresh) for f in found.figures if f.is_chance],
            }


def report_judging(rows):
    reviews = defaultdict(list)
    for row in rows:
        reviews[row["player"]].append(review_in(row))
    print("Judged by", *{each.judge for some in reviews.values() for each in some})
    print("rounds  decisions  loss a round  errors  mistakes and blunders  player")
    for player, some in (*reviews.items(), ("all", [*map(review_in, rows)])):
        grades = [each.grade for review in some for each in review.decisions]
        print(
            f"{len(some):6} {len(grades):10} {fmean(each.loss() for each in some):13.2f}"
            f" {sum(map(bool, grades)):7} {sum(g >= Grade.MISTAKE for g in grades):22}  {player}"
        )
    pairs = [pair for row in rows for pair in row["errors_again"]]
    grave = [second for first, second in pairs if first >= Grade.MISTAKE]
    print("Errors that another seed flags:", share(second > 0 for _, second in pairs))
    print("  and gives the same grade:", share(first == second for first, second in pairs))
    print("Mistakes and blunders that it flags:", share(second > 0 for second in grave))
    print("  and calls a mistake or blunder:", share(second >= Grade.MISTAKE for second in grave))
    print("Processor seconds a review:", spread([sum(row["seconds"]) for row in rows]))
    print("  left at the round's end:", spread([left_at_end(row["seconds"]) for row in rows]))


def left_at_end(seconds):
    """Supposing that South plays the round's last card, so that its judging cannot start sooner."""
    *earlier, last, ending = seconds
    waiting = 0
    for cost in earlier:
        waiting = max(0, waiting + cost - PACE)
    return waiting + last + ending


def report_explaining(explanations, *, read):
    themes = [each["theme"] for each in explanations if each["grade"]]
    print("Errors with a theme and a reason:", share(map(bool, themes)))
    print(" ", ", ".join(f"{theme} {count}" for theme, count in Counter(themes).most_common()))
    sentences, false, gaps = (
        [part for each in explanations for part in each[name]]
        for name in ("sentences", "falsehoods", "gaps")
    )
    print(f"False: {len(false)} of {len(sentences)} sentences in {len(explanations)} explanations")
    print(f"Gap from each of {len(gaps)} stated chances to a fresh one:", spread(gaps))
    for each in explanations:
        if read or each["falsehoods"]:
            print(f"\n{each['where']}: {each['theme']}\n ", *each["sentences"])
        for falsehood in each["falsehoods"]:
            print("  FALSE:", falsehood)


def share(truths):
    truths = list(truths)
    return f"{sum(truths)} of {len(truths)}, {fmean(truths):.1%}" if truths else "none to count"


def spread(values):
    if len(values) < 2:
        return "too few"
    most = quantiles(values, n=20, method="inclusive")[-1]
    return f"median {median(values):.2f}, 95% within {most:.2f}, at most {max(values):.2f}"


if __name__ == "__main__":
    main()
