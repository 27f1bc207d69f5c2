"""Options that several commands share."""

from __future__ import annotations

import click

from tractor_desktop.engine.errors import UnreadableError
from tractor_desktop.engine.rules import Rules, read_rules


def _rules(_context: click.Context, _parameter: click.Parameter, text: str) -> Rules:
    try:
        return read_rules(text)
    except UnreadableError as error:
        raise click.BadParameter(str(error)) from None


rules_option = click.option(
    "--rules",
    default="classic",
    show_default=True,
    callback=_rules,
    help="A preset and any changes, such as modern,throws=false,must_defend=5+10+A.",
)
seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="The deals follow from this number."
)
