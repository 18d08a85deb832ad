"""A report as a score sheet for the terminal."""

from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from events.wording import listed


def print_score_sheet(source: str, report: dict[str, Any]) -> None:
    # Names and reasons are the users' text, never markup.
    console = Console(markup=False, highlight=False, emoji=False)
    balances = report["balances"]
    sheet = Table("Hand", "Dealer", box=box.SIMPLE, show_footer=True)
    sheet.columns[0].footer = "Total"
    for player, balance in balances.items():
        sheet.add_column(player, footer=_signed(balance), justify="right", overflow="fold")
    sheet.add_column()

    hands = sorted(report["hands"], key=lambda hand: (hand["slot"], hand["place"]))
    for hand in hands:
        scores = [_signed(hand["scores"].get(player)) for player in balances]
        sheet.add_row(str(hand["number"]), hand["dealer"], *scores, _remarks(hand))
    others = [balances[p] - sum(hand["scores"].get(p, 0) for hand in hands) for p in balances]
    if any(others):
        sheet.add_row("Other", "", *map(_signed, others), "outside any hand")

    # A narrow terminal must wrap the lines rather than cut a figure short.
    console.width = max(
        console.width, console.measure(sheet, options=console.options.update_width(999)).maximum
    )
    console.print(f"{source}: {report['title']}, in {report['unit']}", style="bold")
    console.print(sheet)
    if report["winners"]:
        console.print(f"Won by {listed(report['winners'])}")
    for account, balance in report["accounts"].items():
        if balance:
            console.print(f"{account.capitalize()}: {balance:,}")
    for hand in hands:
        if hand["working"] or hand["findings"]:
            console.print(f"Hand {hand['number']}", style="bold")
        for line in hand["working"]:
            amount = "" if line["amount"] is None else f"{line['amount']:,}"
            console.print(f"{amount:>7}  {line['text']}")
        for finding in hand["findings"]:
            console.print(f"{'!':>7}  {finding['detail']} ({finding['rule']})", style="red")


def _signed(amount: int | None) -> Text:
    if not amount:
        return Text("-" if amount is None else "0")
    return Text(f"{amount:+,}", style="green" if amount > 0 else "red")


def _remarks(hand: dict[str, Any]) -> str:
    remarks = [] if hand["status"] == "scored" else [hand["status"].replace("_", " ")]
    remarks += [word for word in ("corrected", "disputed") if hand[word]]
    return ", ".join(remarks + ["ruled"] * bool(hand["ruling"]))
