"""The option of the commands that use the game's history."""

from pathlib import Path

import click

from tractor_desktop.store.folders import default_data_dir

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    help="The folder that holds the history, if it is not the game's usual one.",
)
