"""The `casekeeper` command. Each subcommand is the function of its own name in the module of that name."""

import pkgutil
from importlib import import_module

import click

from events.refusal import Refusal
from service.local.machine import SUPPORTED

_UNIX_ONLY = ("fcntl", "pwd", "resource")


def _modules() -> dict[str, str]:
    """By command. One that is a keyword in Python has an underscore after it."""
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return {name.removesuffix("_"): name for name in names if not name.startswith("_")}


class Commands(click.Group):
    """Imports a command only when it is asked for, so that `replay` does not wait for Flask and Celery."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (name := _modules().get(cmd_name)) is None:
            return None
        try:
            command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        except ModuleNotFoundError as error:
            if error.name not in _UNIX_ONLY:
                raise
            raise click.ClickException(f"`casekeeper {cmd_name}` cannot run here. {SUPPORTED}") from None
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None


@click.group(cls=Commands)
@click.version_option(package_name="casekeeper")
def main() -> None:
    """Score, settle and audit card games played at a real table."""
