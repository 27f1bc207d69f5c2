import sys
from functools import partial

import click

from tractor_desktop.ai.roster import PlayerUnavailableError, load_player
from tractor_desktop.cli.failures import BadInputError
from tractor_desktop.lab.bot_protocol import answer_request
from tractor_desktop.lab.json_lines import serve


@click.command()
@click.argument("name")
def command(name: str) -> None:
    """Play as NAME over the bot protocol, one JSON request a line on stdin."""
    try:
        player = load_player(name)
    except PlayerUnavailableError as error:
        raise BadInputError(str(error)) from None
    if errors := serve(partial(answer_request, player), sys.stdin.buffer, sys.stdout.buffer):
        raise BadInputError(f"{errors} request(s) could not be answered")
