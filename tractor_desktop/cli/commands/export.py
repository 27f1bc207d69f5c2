from pathlib import Path

import click

from tractor_desktop.cli.failures import BadInputError, CheckFailedError
from tractor_desktop.cli.folders import data_dir_option, out_option
from tractor_desktop.store.exporting import export_history
from tractor_desktop.store.faults import StoreError


@click.command()
@out_option
@data_dir_option
def command(out: Path, data_dir: Path) -> None:
    """Write one record for each stored match, unfinished ones too."""
    folder, written, failures = click.format_filename(data_dir), 0, []
    try:
        for outcome in export_history(data_dir, out):
            if isinstance(outcome, Path):
                click.echo(click.format_filename(outcome))
                written += 1
            else:
                failures.append(outcome)
    except StoreError as error:
        raise BadInputError(f"{folder}: {error}") from None
    if failures:
        raise CheckFailedError(f"{len(failures)} match(es) could not be exported: {failures[0]}")
    if not written:
        click.echo(f"There are no matches in {folder}", err=True)
