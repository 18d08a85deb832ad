"""`casekeeper simulate`: whether a game favours a seat, or by how much the bank."""

import os
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import Progress

from events.games.game import AnyGame
from events.games.house_rules import preset_named, read_rules
from events.games.registry import GAMES, game_named
from events.table.opening import open_table
from events.table.seats import described
from events.wire.documents import encoded
from service.cli._definitions import defined_in
from service.cli._edges import print_edges, simulation_report
from service.simulation import FEWEST_HANDS, MOST_HANDS, Simulation

USUAL_PLAYERS = 4
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--rule", "rules", multiple=True, metavar="NAME=VALUE", help="A house rule; one for each.")
@click.option("--preset", help="One of the game's own, which `--rule` overrides.")
@click.option("--players", type=int, help="In a hand.  [default: the nearest to 4 that the game allows]")
@click.option("--hands", type=click.IntRange(FEWEST_HANDS, MOST_HANDS), default=6_000, show_default=True)
@click.option("--seed", default=1, show_default=True, help="The same seed gives the same figures.")
@click.option(
    "--exact", is_flag=True, help="Add the exact odds of the same bets, if the game has them. Slow."
)
@click.option("--cores", type=click.IntRange(1, 256), default=_all_cores, show_default="all")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate(
    name: str,
    rules: tuple[str, ...],
    preset: str | None,
    players: int | None,
    hands: int,
    seed: int,
    exact: bool,
    cores: int,
    as_json: bool,
) -> None:
    """Have robots play a game, and report each seat's edge or the bank's, with no server.

    GAME is a game's name, or a definition's file.
    """
    game = defined_in(Path(name)) if name not in GAMES and Path(name).suffix else game_named(name)
    layers = preset_named(game, preset), dict(_house_rule(game, rule) for rule in rules)
    sizes = game.hand_sizes(read_rules(game, *layers))
    if players is None:
        players = min(sizes, key=lambda size: abs(size - USUAL_PLAYERS))
    if players not in sizes:
        raise click.BadParameter(f"a hand of {game.title} has {described(sizes)}.", param_hint="--players")
    opening = open_table(game, tuple(f"Robot {seat + 1}" for seat in range(players)), *layers)
    simulation = Simulation(opening, hands, seed, exact)

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=hands)
        edges = simulation.play(cores, lambda played: progress.advance(bar, played))
    report = simulation_report(simulation, edges)
    if as_json:
        click.echo(encoded(report))
    else:
        print_edges(report)


def _house_rule(game: AnyGame, rule: str) -> tuple[str, Any]:
    """A value is JSON, or else a plain word."""
    name, equals, value = (part.strip() for part in rule.partition("="))
    if not equals:
        raise click.BadParameter(f"write it as NAME=VALUE, not {rule[:40]!r}.", param_hint="--rule")
    if isinstance(getattr(game.rules(), name, None), bool):
        return name, _SWITCHES.get(value.casefold(), value)
    try:
        return name, msgspec.json.decode(value.encode(errors="replace"))
    except (msgspec.DecodeError, RecursionError):
        return name, value
