"""The options with which `web` and `worker` set up their logs."""

import click

from service.observability.logs import FORMATS, LEVELS

log_format_option = click.option(
    "--log-format",
    type=click.Choice(FORMATS, case_sensitive=False),
    envvar="CASEKEEPER_LOG_FORMAT",
    show_envvar=True,
    help="By default, text on a terminal and JSON elsewhere.",
)
log_level_option = click.option(
    "--log-level",
    type=click.Choice(LEVELS, case_sensitive=False),
    envvar="CASEKEEPER_LOG_LEVEL",
    show_envvar=True,
    help="By default, warning for text and info for JSON.",
)
