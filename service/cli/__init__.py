"""The `casekeeper` command. Each subcommand is the function of its own name in the module of that name."""

import pkgutil
from importlib import import_module

import click

from events.refusal import Refusal


class Commands(click.Group):
    """Imports a command only when it is asked for, so that `replay` does not wait for Flask and Celery."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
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
