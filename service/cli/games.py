"""`casekeeper games`: what can be played, and why an installed game cannot."""

import sys

import click

from events.games.registry import GAMES, INSTALLED, complaints


@click.command()
def games() -> None:
    """List the games, with the package that brings each. Fails if an installed game is left out."""
    packages = {found.name: found.package for found in INSTALLED if found.game}
    width = max(map(len, GAMES))
    for name, game in GAMES.items():
        click.echo(f"{name:{width}}  {game.title}" + (f", from {packages[name]}" if name in packages else ""))
    for complaint in complaints():
        click.echo(complaint, err=True)
    sys.exit(bool(complaints()))
