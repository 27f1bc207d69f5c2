"""The two ways that a command fails, each with its exit status."""

import click


class CheckFailedError(click.ClickException):
    exit_code = 1


class BadInputError(click.ClickException):
    exit_code = 2
