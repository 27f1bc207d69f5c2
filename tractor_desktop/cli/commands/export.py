from pathlib import Path

import click

from tractor_desktop.cli.failures import BadInputError, CheckFailedError
from tractor_desktop.cli.folders import data_dir_option, out_option
from tractor_desktop.store.exporting import Abridged, export_history
from tractor_desktop.store.faults import Restored, StoreError

_REBUILT = "the history is damaged; exporting what can be read of it and of its backups"


@click.command()
@out_option
@data_dir_option
def command(out: Path, data_dir: Path) -> None:
    """Write one record for each stored match, unfinished ones too."""
    folder, written, failures, damaged = click.format_filename(data_dir), 0, [], 0
    try:
        for outcome in export_history(data_dir, out):
            if isinstance(outcome, Restored):
                click.echo(f"tractor-cli: {folder}: {_REBUILT}", err=True)
                damaged = len(outcome.shortfalls)
            elif isinstance(outcome, StoreError):
                failures.append(str(outcome))
            else:
                path = outcome if isinstance(outcome, Path) else outcome.path
                click.echo(click.format_filename(path))
                written += 1
                if isinstance(outcome, Abridged):
                    failures.append(f"{click.format_filename(path)} ends before a lost round")
    except StoreError as error:
        raise BadInputError(f"{folder}: {error}") from None
    if failures or damaged:
        count, cause = max(len(failures), damaged), next(iter(failures), "some play is lost")
        raise CheckFailedError(f"{count} match(es) could not be exported whole: {cause}")
    if not written:
        click.echo(f"There are no matches in {folder}", err=True)
