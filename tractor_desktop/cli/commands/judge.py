import sys

import click

from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.lab.json_lines import serve
from tractor_desktop.lab.referee import answer_question


@click.command()
def command() -> None:
    """Answer referee questions from stdin, one JSON object a line."""
    if errors := serve(answer_question, sys.stdin.buffer, sys.stdout.buffer):
        raise BadInputError(f"{errors} line(s) could not be answered")
