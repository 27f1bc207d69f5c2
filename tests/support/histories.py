"""Matches to store, and histories filled with them."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from functools import cache
from itertools import count

from tractor_desktop.ai.roster import load_player
from tractor_desktop.ai.selfplay import play_match
from tractor_desktop.engine.cards import Rank
from tractor_desktop.engine.record import MatchRecord, Participant
from tractor_desktop.engine.rules import CLASSIC, MODERN
from tractor_desktop.store import tables
from tractor_desktop.store.analyses import write_analysis
from tractor_desktop.store.checksums import checksum
from tractor_desktop.store.database import copy_to_memory, history_file, open_to_write
from tractor_desktop.store.exporting import record_of
from tractor_desktop.store.history import History
from tractor_desktop.store.layout import table
from tractor_desktop.store.rows import MatchRow, RoundRow, players_text, rules_text
from tractor_desktop.store.schema import compress, transaction

SHORT = replace(CLASSIC, start_level=Rank.TEN)
DAY = 24 * 60 * 60


def seating(name="Ane", opponents="club"):
    bots = (("East", opponents), ("North", "club"), ("West", opponents))
    return (Participant(name), *(Participant(*bot) for bot in bots))


@cache
def played_match(seed=1, rules=SHORT, us="random", them="random"):
    """A whole match's rounds. Random players fail throws, so theirs have penalties."""
    return tuple(play_match(rules, [load_player(us), load_player(them)] * 2, seed))


def record_of_match(seed=1, rounds=None, **changes):
    return replace(MatchRecord.of(SHORT, seating(), played_match(seed)[:rounds]), **changes)


def actions_of(rounds):
    return [action for played in rounds for action in (played.opening.deal, *played.log)]


def store_match(history, rounds, players=None, *, actions=None, autoplayed=False):
    """Play these rounds into the history, or only their first so many actions."""
    log = history.start_match(rounds[0].rules, players or seating(), 7, autoplayed=autoplayed)
    for action in actions_of(rounds)[:actions]:
        log.apply(action)
    return log


def fill_history(data_dir, total_rounds, different=12, analysis=None, days_apart=1):
    """Store so many rounds quickly, by repeating a few real matches at ever earlier dates."""
    kinds = [(CLASSIC, "beginner"), (MODERN, "club"), (CLASSIC, "club"), (CLASSIC, "random")]
    path, stored, ended = history_file(data_dir), 0, time.time()
    with closing(open_to_write(path, 1)) as connection, transaction(connection):
        for place in count():
            if stored == total_rounds:
                break
            # Skipping ahead by a growing step keeps the repeats from making a regular pattern.
            seed = (place * place // 7 + place) % different
            rules, opponents = kinds[seed % len(kinds)]
            rows = _rows(seed, rules, opponents)[: total_rounds - stored]
            started = ended - 300 * len(rows)
            key = f"{place:012x}".ljust(32, "0")
            players = players_text(seating(opponents=opponents))
            match = MatchRow(
                key, key, rules_text(rules), players, "1", started, False, True, ended, 1
            )
            dated = [
                row._replace(result=row.result._replace(finished=started + 300 * row.number))
                for row in rows
            ]
            tables.insert_match(connection, match, dated)
            for row in dated if analysis else ():
                write_analysis(connection, key, row.number, analysis)
            stored, ended = stored + len(rows), started - days_apart * DAY


@cache
def _rows(seed, rules, opponents):
    rounds = played_match(seed, rules, "club", opponents)
    return [RoundRow.of(number, played) for number, played in enumerate(rounds, start=1)]


def opened(data_dir):
    return closing(History.open(data_dir))


def exported(data_dir):
    """What the disk holds, read as another program would read it."""
    with closing(copy_to_memory(history_file(data_dir))) as memory:
        return [record_of(memory, key) for key in tables.all_keys(memory)]


def tamper(data_dir, statement):
    with closing(sqlite3.connect(history_file(data_dir))) as connection, connection:
        connection.execute(statement)


def rewrite(data_dir, statement):
    """Change rows and their checksums too, as if the game had stored them so."""
    with closing(sqlite3.connect(history_file(data_dir))) as connection, connection:
        connection.create_function("checksum", -1, lambda name, *values: checksum(name, values))
        connection.create_function("compress", 1, compress)
        connection.execute(statement)
        for name in ("analyses", "rounds", "results", "matches"):
            if name == "matches":
                sums = "(SELECT coalesce(sum(checksum), 0) FROM {} WHERE match = key)"
                total = " + ".join(map(sums.format, ("rounds", "results")))
                connection.execute(f"UPDATE matches SET contents = {total}")
            columns = ", ".join(column.name for column in table(name).columns)
            connection.execute(f"UPDATE {name} SET checksum = checksum('{name}', {columns})")
