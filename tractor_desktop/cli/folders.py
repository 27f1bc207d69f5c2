"""The options that name folders."""

from pathlib import Path

import click

from tractor_desktop.store.folders import default_data_dir

out_option = click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write the records into.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=default_data_dir,
    help="The folder that holds the history, if it is not the game's usual one.",
)
