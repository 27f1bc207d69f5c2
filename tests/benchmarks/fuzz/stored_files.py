"""The readers that take a file of the data folder: an imported history, and the settings."""

import json
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.fuzz.mutation import spoil_bytes
from tests.benchmarks.fuzz.target import Target, refused
from tests.support.histories import opened
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.parcels import read_parcel
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.settings import FILE_NAME, load_settings, save_settings, unread_names
from tractor_desktop.store.summaries import read_summaries

SAMPLES = Path(__file__).parents[2] / "store" / "samples"


@dataclass(frozen=True)
class _Pages(Target):
    """Mostly overwrites bytes in place, since a shifted page is refused too easily."""

    def case(self, rng):
        sample = rng.choice(rng.choice(self.groups))
        if rng.random() < 0.15:
            return spoil_bytes(sample, rng)
        data = bytearray(sample)
        for _ in range(rng.choice((1, 3, 10, 100))):
            place, size = rng.randrange(len(data)), rng.choice((1, 1, 2, 8, 200))
            source = rng.randrange(len(data))
            patch = rng.choice((rng.randbytes(size), bytes(size), sample[source:][:size]))
            data[place : place + len(patch)] = patch
        return bytes(data)


def _import_history(data):
    with TemporaryDirectory() as folder:
        path, data_dir = Path(folder, "other.sqlite3"), Path(folder, "data")
        path.write_bytes(data)
        try:
            parcel = read_parcel(path, data_dir)
        except RecordError as error:
            return refused(str(error))
        with closing(Importer(data_dir)) as importer:
            arrivals = list(importer.add_all(parcel, mine=True))
        with opened(data_dir) as history:
            assert len(history.read(read_summaries)) <= len(arrivals)
        assert not list(data_dir.glob("damaged-*")), "the import damaged the history"
        assert path.read_bytes() == data
    return True


def _read_settings(data):
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / FILE_NAME).write_bytes(data)
        settings, unread = load_settings(folder), unread_names(folder)
        save_settings(settings, folder)
        assert load_settings(folder) == settings
    return unread is None


def history_targets():
    versions = [path.read_bytes() for path in sorted(SAMPLES.glob("history-v*.sqlite3"))]
    # Looking for a flipped bit takes seconds in a long row, and is tried in four at most.
    return [_Pages("history", [versions], _import_history, patience=20)]


def settings_targets():
    stored = json.loads((SAMPLES / "settings-v1.json").read_bytes())
    saved = stored | {"saved_rules": {"Ours": {"preset": "chaodipi", "level_step": 20}}}
    return [Target("settings", [[stored, saved]], _read_settings)]
