"""A simulation's report, and how the terminal shows it."""

import json
from typing import Any

from msgspec import Struct
from rich import box
from rich.console import Console
from rich.table import Table

from events.table.edges import ALL_BETS, CONFIDENCE, Edge, Row
from events.table.state import opened
from events.wording import listed
from service.simulation import Simulation


class SimulationReport(Struct):
    game: str
    title: str
    unit: str
    rules: dict[str, Any]
    hands: int
    seed: int
    robots: str
    confidence: float
    # From the dealer's next. Each is in `unit` a hand.
    seats: list[Edge]
    # By kind of bet. Each is a share of what was staked.
    bank: dict[str, Edge]


def simulation_report(simulation: Simulation, edges: dict[Row, Edge]) -> SimulationReport:
    table = opened(simulation.opening)
    kinds = sorted((row for row in edges if isinstance(row, str)), key=lambda row: (row != ALL_BETS, row))
    return SimulationReport(
        game=table.game.name,
        title=table.game.label(table.rules),
        unit=table.game.unit(table.rules),
        rules=table.opening.rules,
        hands=simulation.hands,
        seed=simulation.seed,
        robots=table.game.robot.manner,
        confidence=CONFIDENCE,
        seats=[edges[seat] for seat in sorted(row for row in edges if isinstance(row, int))],
        bank={kind: edges[kind] for kind in kinds},
    )


def print_edges(report: SimulationReport) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    played = f"{len(report.seats)} players, {report.hands:,} hands, seed {report.seed}"
    console.print(f"{report.title}: {played}", style="bold")
    rules = [f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in report.rules.items()]
    console.print(f"House rules: {', '.join(rules) or 'none'}\n")
    console.print(_bank(report) if report.bank else _seats(report))
    console.print()
    if not report.bank:
        console.print(_verdict(report.seats))
    console.print(f"How the robots play: {report.robots}")
    console.print("So this measures the seats and the rules, not skill. Good players may find otherwise.")


def _sheet(first: str, edge: str, *more: str) -> Table:
    sheet = Table(first, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in (edge, f"{CONFIDENCE:.0%} interval", *more):
        sheet.add_column(heading, justify="right", overflow="fold")
    return sheet


def _seats(report: SimulationReport) -> Table:
    sheet = _sheet("Seat", f"Edge, in {report.unit} a hand")
    for seat, edge in enumerate(report.seats, 1):
        role = {1: ", after the dealer", len(report.seats): ", the dealer"}.get(seat, "")
        sheet.add_row(f"{seat}{role}", f"{edge.edge:+,.3f}", f"{edge.low:+,.3f} to {edge.high:+,.3f}")
    return sheet


def _bank(report: SimulationReport) -> Table:
    has_odds = report.bank[ALL_BETS].exact is not None
    sheet = _sheet("Bets", "The bank's edge", *["Exact odds"] * has_odds)
    for kind, edge in report.bank.items():
        exact = [] if edge.exact is None else [f"{edge.exact:+.2%}"]
        interval = f"{edge.low:+.2%} to {edge.high:+.2%}"
        sheet.add_row(kind.replace("_", " ").capitalize(), f"{edge.edge:+.2%}", interval, *exact)
    return sheet


def _verdict(seats: list[Edge]) -> str:
    favoured = [seat for seat, edge in enumerate(seats, 1) if edge.low > 0]
    hindered = [seat for seat, edge in enumerate(seats, 1) if edge.high < 0]
    lines = [
        f"{label}: seat{'s' * (len(which) > 1)} {listed(which)}."
        for label, which in (("Favoured", favoured), ("At a disadvantage", hindered))
        if which
    ]
    return " ".join(lines) or "No seat is shown to be better than another. More hands might show it."
