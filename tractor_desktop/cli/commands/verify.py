from pathlib import Path

import click

from tractor_desktop.cli.failures import BadInputError, CheckFailedError
from tractor_desktop.store.record_errors import RecordError
from tractor_desktop.store.record_reader import load_record


@click.command()
@click.argument("records", nargs=-1, required=True, type=click.Path(readable=False, path_type=Path))
@click.pass_context
def command(context: click.Context, records: tuple[Path, ...]) -> None:
    """Replay records and name the first illegal action or wrong result of each."""
    status = 0
    for path in records:
        name = click.format_filename(path)
        try:
            rounds = load_record(path).rounds
        except RecordError as error:
            click.echo(f"tractor-cli: {name}: {error}", err=True)
            failure = CheckFailedError if error.fails_replay else BadInputError
            status = max(status, failure.exit_code)
            continue
        results = [played.result for played in rounds if played.result]
        state = "finished" if results and results[-1].ends_match else "unfinished"
        click.echo(f"{name}: ok, {len(results)} round(s) played, match {state}")
    context.exit(status)
