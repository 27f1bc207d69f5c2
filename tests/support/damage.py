"""Ways to spoil a history, and to see what is left of it."""

import shutil
from contextlib import closing
from pathlib import Path

from tractor_desktop.store import tables
from tractor_desktop.store.database import copy_to_memory, history_file
from tractor_desktop.store.whole_match import WholeMatch

PAGE = 4096
SAMPLES = Path(__file__).parents[1] / "store" / "samples"
_HEADER_SIZES = {2: 12, 5: 12, 10: 8, 13: 8}


def released_folder(version, target):
    """Copy the data folder that this release wrote."""
    shutil.copytree(SAMPLES / f"release-{version}" / "data", target, dirs_exist_ok=True)
    return target


def used_bytes(data):
    """List every place in an SQLite file but those in the empty middle or end of a page."""
    places = []
    for start in range(0, len(data), PAGE):
        page, top = data[start : start + PAGE], 0 if start else 100
        if page[top] in _HEADER_SIZES:
            pointers = _HEADER_SIZES[page[top]] + 2 * int.from_bytes(page[top + 3 : top + 5])
            content = int.from_bytes(page[top + 5 : top + 7])
            places += [*range(start, start + top + pointers), *range(start + content, start + PAGE)]
        else:
            places += range(start, start + len(page.rstrip(b"\0")))
    return places


def flip(path, place, bit=0):
    data = bytearray(path.read_bytes())
    data[place] ^= 1 << bit
    path.write_bytes(data)


def place_of(path, text):
    return path.read_bytes().index(text.encode())


def blot(path, text):
    """Overwrite this text wherever it stands, which is more than a checksum can undo."""
    data = path.read_bytes()
    assert text.encode() in data
    path.write_bytes(data.replace(text.encode(), b"#" * len(text)))


def wipe_page(path, number):
    data = path.read_bytes()
    path.write_bytes(data[: (number - 1) * PAGE] + bytes(PAGE) + data[number * PAGE :])


def without_backups(data_dir):
    shutil.rmtree(data_dir / "backups")


def contents(data_dir):
    """Every match with its rounds and reviews, by key, as another program would read them."""
    with closing(copy_to_memory(history_file(data_dir))) as memory:
        return {
            match.key: _plain(WholeMatch.read(memory, match))
            for match in tables.all_matches(memory)
        }


def _plain(whole):
    # Merely opening a match changes these.
    match = whole.match._replace(played=0, revision=0, opened=0)
    return WholeMatch(
        match, whole.rounds, {name: sorted(rows) for name, rows in whole.attached.items()}
    )


def examined(history):
    """Wait for the check that a large history gets in the background, and for any repair."""
    for _ in range(3):
        history.catch_up()
        history._keeper._watch.finish()
    return history
