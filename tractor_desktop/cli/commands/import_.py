from pathlib import Path

import click

from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.cli.folders import data_dir_option
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.importing import Importer
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record


@click.command()
@click.argument("records", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@data_dir_option
@click.option("--mine", is_flag=True, help="Count these matches in your own results.")
@click.pass_context
def command(context: click.Context, records: tuple[Path, ...], data_dir: Path, mine: bool) -> None:
    """Add records to the history. A match that is already there is stored once."""
    importer, status = Importer(data_dir), 0
    for path in records:
        name = click.format_filename(path)
        try:
            imported = importer.add(load_record(path), mine=mine)
        except RecordError as error:
            click.echo(f"tractor-cli: {name}: {error}", err=True)
            status = BadInputError.exit_code
        except StoreError as error:
            raise BadInputError(f"{click.format_filename(data_dir)}: {error}") from None
        else:
            click.echo(f"{name}: {imported.arrival.value}")
    context.exit(status)
