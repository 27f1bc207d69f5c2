"""Puts each match together from what several files hold of it, the latest first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.rules import CLASSIC, PRESETS, Rules
from tractor_desktop.store import rows, tables
from tractor_desktop.store.faults import Shortfall, StoreError
from tractor_desktop.store.layout import Values
from tractor_desktop.store.remains import Remains
from tractor_desktop.store.rows import MatchRow, ResultRow, RoundRow
from tractor_desktop.store.whole_match import WholeMatch, attached_tables


class Mended(NamedTuple):
    whole: WholeMatch | None
    """None if nothing of it could be saved."""
    untouched: bool
    """The first file had all of it."""
    shortfall: Shortfall | None


@dataclass
class _Copy:
    """What one file has of one match."""

    source: Remains
    match: MatchRow | None
    rounds: dict[int, RoundRow]
    results: dict[int, ResultRow]
    others: dict[str, list[Values]]

    @staticmethod
    def of(source: Remains, key: str) -> _Copy:
        found = source.matches[key]
        match = next((MatchRow(key, *row) for row in found.get("matches", ())), None)
        results = {row[0]: ResultRow._make(row[1:]) for row in found.get("results", ())}
        bare = (RoundRow(*row) for row in found.get("rounds", ()))
        rounds = {row.number: row._replace(result=results.get(row.number)) for row in bare}
        usable = match is not None and (source.checksummed or rows.makes_sense(match))
        return _Copy(source, match if usable else None, rounds, results, found)

    @property
    def is_whole(self) -> bool:
        return self.source.checksummed and _adds_up(self.match, list(self.rounds.values()))


def mend_all(sources: Sequence[Remains]) -> Iterator[Mended]:
    """Yield every match that is not known to have been deleted, the oldest first."""
    copies = _copies_by_key(sources)
    known_rules = dict.fromkeys(
        copy.match.rules for some in copies.values() for copy in some if copy.match
    )
    for key, some in copies.items():
        yield _mend(key, some, list(known_rules), first=sources[0])


def _copies_by_key(sources: Sequence[Remains]) -> dict[str, list[_Copy]]:
    deleted = {key for source in sources for key in source.deleted}
    copies: dict[str, list[_Copy]] = {}
    for source in reversed(sources):
        found = {key: _Copy.of(source, key) for key in source.matches if key not in deleted}
        if source.lists_every_match:
            copies = {key: some for key, some in copies.items() if key in found}
        elif not source.checksummed:
            _reunite(found, copies)
        for key, copy in found.items():
            copies.setdefault(key, []).insert(0, copy)
    return copies


def _reunite(found: dict[str, _Copy], older: dict[str, list[_Copy]]) -> None:
    """Without checksums a key can be lost or misread. Know such rounds by their play."""
    owners = {
        (row.deck, row.log): key
        for key, some in older.items()
        for row in some[0].rounds.values()
        if row.result
    }
    for stray in found.keys() - older.keys():
        copy = found[stray]
        keys = (owners.get((row.deck, row.log)) for row in copy.rounds.values())
        key = next(filter(None, keys), None)
        if key is not None and key not in found:
            found[key] = replace(found.pop(stray), match=None)
        elif key is not None and copy.match is None:
            found[key].rounds = found.pop(stray).rounds | found[key].rounds


def _mend(key: str, copies: Sequence[_Copy], known_rules: Sequence[str], first: Remains) -> Mended:
    latest = copies[0]
    stored = next((copy.match for copy in copies if copy.match), None)
    match = stored or _stand_in(key, latest, known_rules)
    as_found = [row for _, row in sorted(latest.rounds.items())]
    rounds = as_found if latest.is_whole else _best_rounds(copies, _rules_of(match))
    lost = _rounds_lost(match, latest, rounds)
    if latest.match is not None and latest.source.checksummed:
        intact = _adds_up(match, rounds)
    else:
        intact = stored is not None and not lost and len(rounds) >= len(as_found)
    if latest.match is None:
        times = [row.result.finished for row in rounds if row.result]
        match = match._replace(played=max([match.played, *filter(None, times)]))
    return Mended(
        WholeMatch(match, rounds, _attached(copies, rounds)) if rounds or stored else None,
        untouched=latest.source is first and latest.match is not None and rounds == as_found,
        shortfall=None if intact else Shortfall(match.played or None, lost),
    )


def _rounds_lost(match: MatchRow, latest: _Copy, rounds: Sequence[RoundRow]) -> int:
    """Count the finished rounds that something shows to have existed, and that are not here."""
    known = [match.finished_rounds, rounds[-1].number - (not rounds[-1].result) if rounds else 0]
    if latest.source.checksummed:
        known += latest.results
    return max(0, max(known) - sum(row.result is not None for row in rounds))


def _adds_up(match: MatchRow | None, rounds: Sequence[RoundRow]) -> bool:
    return match is not None and tables.contents_of(match.key, rounds) == match.contents


def _rules_of(match: MatchRow) -> Rules | None:
    with suppress(StoreError):
        return rows.stored_rules(match.rules)
    return None


def _best_rounds(copies: Sequence[_Copy], rules: Rules | None) -> list[RoundRow]:
    rounds = []
    for number in sorted({number for copy in copies for number in copy.rounds}):
        if row := _best_round(copies, number, rules):
            rounds.append(row)
    # Only the last round can be unfinished. A backup's half of an earlier one is of no use.
    return [row for row in rounds if row.result or row is rounds[-1]]


def _best_round(copies: Sequence[_Copy], number: int, rules: Rules | None) -> RoundRow | None:
    held = [(copy.source, copy.rounds[number]) for copy in copies if number in copy.rounds]
    results = [copy.results[number] for copy in copies if number in copy.results]
    agreed = len(held) > 1 and all(row == held[0][1] for _, row in held)
    contradicted = None
    for source, row in held:
        if row.result and source.checksummed:
            # A backup's round may since have been undone and played again.
            return row if row.result == results[0] or not copies[0].source.checksummed else None
        if row.result and agreed:
            return row
        replayed = _replayed(row, rules)
        if replayed is None:
            if source.checksummed:
                return row
        elif replayed.result is None:
            if row.result is None:
                return contradicted or replayed
        elif same := [result for result in results if result[1:] == replayed.result[1:]]:
            return row._replace(result=same[0])
        elif row.result is None:
            return replayed
        else:
            # Either its moves or its result are wrong. A backup may tell which.
            result = replayed.result._replace(finished=row.result.finished)
            contradicted = contradicted or row._replace(result=result)
    return contradicted


def _replayed(row: RoundRow, rules: Rules | None) -> RoundRow | None:
    """Return it with the result that its moves give, or None if the rules refuse them."""
    with suppress(StoreError):
        if rules is not None:
            result = row.replayed(rules).result
            return row._replace(result=ResultRow.of(result, None) if result else None)
    return None


def _attached(copies: Sequence[_Copy], rounds: Sequence[RoundRow]) -> dict[str, list[Values]]:
    """A review is taken only from a file in which its round went the same way."""
    chosen = {row.number: row for row in rounds}

    def fits(copy: _Copy, number: int) -> bool:
        row, theirs = chosen.get(number), copy.rounds.get(number)
        if row is None:
            return False
        if theirs is not None and (theirs.deck, theirs.log) == (row.deck, row.log):
            return True
        return row.result is not None and copy.results.get(number) == row.result

    attached = defaultdict(list)
    for table in attached_tables():
        for copy in copies:
            for row in copy.others.get(table.name, ()):
                if not table.belongs_to_round or fits(copy, row[0]):
                    attached[table.name].append(row)
    return attached


def _stand_in(key: str, copy: _Copy, known_rules: Sequence[str]) -> MatchRow:
    """Describe a match of which only rounds are left, under the rules that explain the most."""
    rounds = list(copy.rounds.values())
    candidates = dict.fromkeys(PRESETS.values())
    for text in known_rules:
        with suppress(StoreError):
            candidates[rows.stored_rules(text)] = None
    best, most = CLASSIC, -1
    for rules in candidates:
        explained = sum(_explains(rules, row) for row in rounds)
        if explained > most:
            best, most = rules, explained
        if most == len(rounds):
            break
    with suppress(KeyError, ValueError):
        best = replace(best, start_level=Rank(copy.rounds[1].level_0))
    return MatchRow(
        key,
        record_id=None,
        rules=rows.rules_text(best),
        players=rows.players_text(rows.UNKNOWN_PLAYERS),
        seed=key.encode().hex(),
        started=None,
        autoplayed=bool(rounds) and all(row.autoplayed for row in rounds),
        mine=not any(row.imported for row in rounds),
        played=0.0,
        revision=0,
        set_code="" if any(row.standalone for row in rounds) else None,
    )


def _explains(rules: Rules, row: RoundRow) -> bool:
    replayed = _replayed(row, rules)
    if replayed is None or row.result is None:
        return replayed is not None
    return replayed.result == row.result._replace(finished=None)
