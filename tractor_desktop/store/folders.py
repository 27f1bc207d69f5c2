"""Where the history, the settings and the logs are kept."""

from pathlib import Path

import platformdirs


def default_data_dir() -> Path:
    return platformdirs.user_data_path("tractor-desktop", appauthor=False)
