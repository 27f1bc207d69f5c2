from collections import Counter
from contextlib import closing
from pathlib import Path

import click

from tractor_desktop.cli.failures import BadInputError, CheckFailedError
from tractor_desktop.cli.folders import data_dir_option
from tractor_desktop.store.faults import StoreError
from tractor_desktop.store.importing import Arrival, Importer
from tractor_desktop.store.parcels import Parcel, read_parcel
from tractor_desktop.store.record_errors import RecordError


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@data_dir_option
@click.option("--mine", is_flag=True, help="Count these matches in your own results.")
@click.pass_context
def command(context: click.Context, files: tuple[Path, ...], data_dir: Path, mine: bool) -> None:
    """Add records, or the matches in a history file or backup. Each match is stored once."""
    status = 0
    with closing(Importer(data_dir)) as importer:
        for path in files:
            name = click.format_filename(path)
            try:
                parcel = read_parcel(path, data_dir)
                arrivals = Counter(each.arrival for each in importer.add_all(parcel, mine=mine))
            except RecordError as error:
                click.echo(f"tractor-cli: {name}: {error}", err=True)
                status = BadInputError.exit_code
                continue
            except StoreError as error:
                raise BadInputError(f"{click.format_filename(data_dir)}: {error}") from None
            click.echo(f"{name}: {_outcome(parcel, arrivals)}")
            if parcel.damaged:
                click.echo(f"tractor-cli: {name}: {_damage(parcel)}", err=True)
                status = max(status, CheckFailedError.exit_code)
            if parcel.is_history and arrivals[Arrival.ADDED] and not mine:
                click.echo("If you played these matches, import them again with --mine.", err=True)
    context.exit(status)


def _outcome(parcel: Parcel, arrivals: Counter[Arrival]) -> str:
    if not parcel.is_history:
        return next(iter(arrivals)).value
    return ", ".join(f"{count} match(es) {arrival.value}" for arrival, count in arrivals.items())


def _damage(parcel: Parcel) -> str:
    text = "the file is damaged, and only what is sound in it was read"
    if not parcel.shortfalls:
        return text
    lost = sum(shortfall.rounds_lost for shortfall in parcel.shortfalls)
    return f"{text}; {len(parcel.shortfalls)} match(es) lack some play ({lost} finished round(s))"
