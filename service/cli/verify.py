import json
import os
from pathlib import Path

import click

from events.fields import Player
from events.refusal import Refusal
from events.store import codec, receipts
from events.store.chain import Link
from events.store.receipts import SavedReceipt
from events.wire.documents import parsed
from events.wording import counted
from service.cli._files import read_file

LARGEST_LOG = 500 * 2**20
LARGEST_RECEIPT = 2**20


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--receipt", help="A saved receipt's file, or the code on it.")
def verify(file: Path, receipt: str | None) -> None:
    """Check a table's exported log against its hash chain and a receipt, with no server."""
    log = receipts.read_log(parsed(read_file(file, LARGEST_LOG)))
    kept = None if receipt is None else _kept(receipt)
    if kept and kept.table_id not in (None, log.table_id):
        other = f"The receipt is for table {kept.table_id!r}, and this is the log of {log.table_id!r}."
        raise Refusal("wrong_receipt", other)
    links = list(log.links())
    vouched = receipts.verify(log.table_id, links, kept.receipt if kept else None, log.withheld)
    balances = {version: _balances(links[:version]) for version in {vouched, len(links)} - {0}}
    if kept:
        receipts.require_scores(kept, balances[vouched])
    click.echo(f"The chain of table {log.table_id} is whole: {counted(len(links), 'event')}.")
    if kept:
        click.echo(f"It matches the receipt: nothing up to version {vouched} has changed.")
    else:
        click.echo("Without a --receipt, that does not show that it was never rewritten from start to end.")
    if kept and kept.scores:
        click.echo("The scores on the receipt are those of the log.")
    _show(balances, {player.id: player.name for player in log.players}, kept.names if kept else {})


def _kept(given: str) -> SavedReceipt:
    """A file holds what a phone saved, or just the code."""
    is_there = os.path.exists(given)  # noqa: PTH110 - `Path.exists` raises if the name is too long
    if not (is_there or given.lower().endswith((".json", ".txt"))):
        return SavedReceipt(given)
    content = read_file(Path(given), LARGEST_RECEIPT)
    text = content.decode(json.detect_encoding(content), errors="replace").strip()
    return receipts.read_saved(parsed(content)) if text.startswith(("{", "[")) else SavedReceipt(text)


def _balances(links: list[Link]) -> dict[Player, int]:
    try:
        return codec.folded(links).table.player_balances
    except codec.Damaged as damage:
        raise click.ClickException(str(damage)) from None


def _show(
    balances: dict[int, dict[Player, int]], in_the_log: dict[Player, str], kept: dict[Player, str]
) -> None:
    """The receipt's names come first, since the host can change the log's at will."""
    names = in_the_log | kept
    for version in sorted(balances):
        click.echo(f"Balances at version {version}:")
        for player, balance in balances[version].items():
            click.echo(f"  {balance:>+12,}  {player}  {_printable(names.get(player, ''))}")
    for player, name in in_the_log.items():
        if name != names[player]:
            click.echo(f"The receipt's {_printable(names[player])} is called {_printable(name)} in the log.")
    if not kept:
        click.echo("The chain covers ids, not names: compare them with those on your receipt.")


def _printable(name: str) -> str:
    return "".join(filter(str.isprintable, name))
