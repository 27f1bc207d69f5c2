"""The tables of the history, and how an older file is brought up to date."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from tractor_desktop.store.faults import StoreError, Trouble

APPLICATION_ID = int.from_bytes(b"TRAC")
_COLUMNS = """SELECT tables.name, columns.name
    FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
    WHERE tables.type = 'table'"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            record_id TEXT,
            rules TEXT NOT NULL,
            players TEXT NOT NULL,
            seed TEXT NOT NULL,
            started REAL,
            autoplayed INTEGER NOT NULL,
            mine INTEGER NOT NULL,
            played REAL NOT NULL,
            revision INTEGER NOT NULL,
            opened INTEGER
        )""",
        "CREATE INDEX matches_by_record_id ON matches (record_id)",
        """CREATE TABLE rounds (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL,
            level_0 INTEGER NOT NULL,
            level_1 INTEGER NOT NULL,
            first_draw INTEGER NOT NULL,
            deck TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            autoplayed INTEGER NOT NULL,
            imported INTEGER NOT NULL,
            log TEXT NOT NULL,
            PRIMARY KEY (match, number)
        )""",
        "CREATE INDEX first_decks ON rounds (deck) WHERE number = 1",
        """CREATE TABLE results (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL,
            finished REAL,
            trump TEXT NOT NULL,
            starter INTEGER NOT NULL,
            tricks INTEGER NOT NULL,
            talon INTEGER NOT NULL,
            penalties INTEGER NOT NULL,
            winners INTEGER NOT NULL,
            level_0 INTEGER NOT NULL,
            level_1 INTEGER NOT NULL,
            PRIMARY KEY (match, number)
        ) WITHOUT ROWID""",
    ),
    (
        """CREATE TABLE analyses (
            match INTEGER NOT NULL,
            number INTEGER NOT NULL,
            judge TEXT NOT NULL,
            promised REAL NOT NULL,
            result REAL NOT NULL,
            declaring_loss REAL NOT NULL,
            burying_loss REAL NOT NULL,
            leading_loss REAL NOT NULL,
            following_loss REAL NOT NULL,
            judgements TEXT NOT NULL,
            PRIMARY KEY (match, number),
            FOREIGN KEY (match, number) REFERENCES results ON DELETE CASCADE
        )""",
    ),
)
"""Entry n takes the schema from version n to n + 1. Append to it; never edit a released entry."""


@contextmanager
def transaction(connection: sqlite3.Connection, *, writes: bool = True) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        yield


def version_of(connection: sqlite3.Connection) -> int:
    """Return the schema version, 0 for an empty file. Raise if it is not ours to use."""
    version, application, objects = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(Trouble.NEWER)
    if (version or objects) and (version < 1 or application != APPLICATION_ID):
        raise StoreError(Trouble.DAMAGED)
    return int(version)


def has_every_column(connection: sqlite3.Connection) -> bool:
    """Tell whether the tables are those that the file's schema version promises."""
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in MIGRATIONS[: version_of(connection)]:
            for statement in migration:
                model.execute(statement)
        return set(model.execute(_COLUMNS)) <= set(connection.execute(_COLUMNS))


def migrate(connection: sqlite3.Connection) -> None:
    if version_of(connection) == len(MIGRATIONS):
        return
    with transaction(connection):
        # Asked again under the lock, since another program may have got there first.
        for migration in MIGRATIONS[version_of(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
