"""Every version of the history's tables, as the steps from each to the next.

A new table needs only its entry here. Checks, backups, recovery and import find it in the schema,
provided that it has a primary key and rowids, and that its first column is ``checksum``. If the
next is ``match``, a match's key, its rows go wherever that match goes; and if the one after that
is ``number``, wherever that round goes. Write and read its rows through ``layout.table``.
"""

APPLICATION_ID = int.from_bytes(b"TRAC")
FIRST_CHECKSUMMED = 3


def _with_checksums(table: str, columns: str, source: str) -> str:
    return f"INSERT INTO {table} SELECT checksum('{table}', {columns}), {columns} FROM {source}"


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
    (
        *(
            f"ALTER TABLE {table} RENAME TO old_{table}"
            for table in ("matches", "rounds", "results", "analyses")
        ),
        """CREATE TABLE matches (
            checksum INTEGER NOT NULL,
            key TEXT NOT NULL PRIMARY KEY,
            record_id TEXT,
            rules TEXT NOT NULL,
            players TEXT NOT NULL,
            seed TEXT NOT NULL,
            started REAL,
            autoplayed INTEGER NOT NULL,
            mine INTEGER NOT NULL,
            played REAL NOT NULL,
            revision INTEGER NOT NULL,
            opened INTEGER,
            finished_rounds INTEGER NOT NULL,
            contents INTEGER NOT NULL,
            set_code TEXT
        )""",
        """CREATE TABLE rounds (
            checksum INTEGER NOT NULL,
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL,
            level_0 INTEGER NOT NULL,
            level_1 INTEGER NOT NULL,
            first_draw INTEGER NOT NULL,
            deck TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            autoplayed INTEGER NOT NULL,
            imported INTEGER NOT NULL,
            log TEXT NOT NULL,
            delegated TEXT NOT NULL,
            helped TEXT NOT NULL,
            standalone INTEGER NOT NULL,
            PRIMARY KEY (match, number)
        )""",
        """CREATE TABLE results (
            checksum INTEGER NOT NULL,
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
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
        )""",
        """CREATE TABLE analyses (
            checksum INTEGER NOT NULL,
            match TEXT NOT NULL,
            number INTEGER NOT NULL,
            judge TEXT NOT NULL,
            promised REAL NOT NULL,
            result REAL NOT NULL,
            declaring_loss REAL NOT NULL,
            burying_loss REAL NOT NULL,
            leading_loss REAL NOT NULL,
            following_loss REAL NOT NULL,
            judgements BLOB NOT NULL,
            PRIMARY KEY (match, number),
            FOREIGN KEY (match, number) REFERENCES results ON DELETE CASCADE
        )""",
        """CREATE TABLE ratings (
            checksum INTEGER NOT NULL,
            match TEXT NOT NULL,
            number INTEGER NOT NULL,
            performance REAL NOT NULL,
            weight REAL NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (match, number),
            FOREIGN KEY (match, number) REFERENCES results ON DELETE CASCADE
        )""",
        """CREATE TABLE deletions (
            checksum INTEGER NOT NULL,
            key TEXT NOT NULL PRIMARY KEY
        )""",
        """CREATE TABLE rival_rounds (
            checksum INTEGER NOT NULL,
            match TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
            deal INTEGER NOT NULL,
            player TEXT NOT NULL,
            position TEXT NOT NULL,
            PRIMARY KEY (match, deal, player)
        )""",
        """CREATE TABLE drills (
            checksum INTEGER NOT NULL,
            key TEXT NOT NULL PRIMARY KEY,
            made REAL NOT NULL,
            theme TEXT NOT NULL,
            position TEXT NOT NULL
        )""",
        """CREATE TABLE attempts (
            checksum INTEGER NOT NULL,
            drill TEXT NOT NULL,
            time REAL NOT NULL,
            outcome INTEGER NOT NULL,
            due REAL NOT NULL,
            memory TEXT NOT NULL,
            PRIMARY KEY (drill, time)
        )""",
        "PRAGMA defer_foreign_keys = ON",
        _with_checksums(
            "rounds",
            "key, number, level_0, level_1, first_draw, deck, assisted, old.autoplayed, imported,"
            " log, '', '', 0",
            "old_rounds AS old JOIN old_matches ON id = match",
        ),
        _with_checksums(
            "results",
            "key, number, finished, trump, starter, tricks, talon, penalties, winners, level_0,"
            " level_1",
            "old_results JOIN old_matches ON id = match",
        ),
        _with_checksums(
            "analyses",
            "key, number, judge, promised, result, declaring_loss, burying_loss, leading_loss,"
            " following_loss, compress(judgements)",
            "old_analyses JOIN old_matches ON id = match",
        ),
        _with_checksums(
            "matches",
            "key, record_id, rules, players, seed, started, autoplayed, mine, played, revision,"
            " opened, (SELECT count(*) FROM results WHERE match = key),"
            " (SELECT coalesce(sum(checksum), 0) FROM rounds WHERE match = key)"
            " + (SELECT coalesce(sum(checksum), 0) FROM results WHERE match = key), NULL",
            "old_matches ORDER BY id",
        ),
        *(f"DROP TABLE old_{table}" for table in ("analyses", "results", "rounds", "matches")),
        "CREATE INDEX matches_by_record_id ON matches (record_id)",
        "CREATE INDEX first_decks ON rounds (deck) WHERE number = 1",
    ),
)
"""Entry n takes the schema from version n to n + 1. Append to it; never edit a released entry."""
