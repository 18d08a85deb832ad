from pathlib import Path

import click

from events.store import codec, receipts
from events.wire.documents import parsed
from events.wording import counted
from service.cli._files import read_file

LARGEST_LOG = 500 * 2**20


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--receipt", help="The receipt that closing the table gave.")
def verify(file: Path, receipt: str | None) -> None:
    """Check a table's exported log against its hash chain and a receipt, with no server."""
    log = receipts.read_log(parsed(read_file(file, LARGEST_LOG)))
    links = list(log.links())
    vouched = receipts.verify(log.table_id, links, receipt)
    click.echo(f"The chain of table {log.table_id} is whole: {counted(len(links), 'event')}.")
    if not vouched:
        click.echo("Without a --receipt, that does not show that it was never rewritten from start to end.")
    else:
        click.echo(f"It matches the receipt: nothing up to version {vouched} has changed.")
    names = {player.id: player.name for player in log.players}
    for version in dict.fromkeys(filter(None, (vouched, len(links)))):
        try:
            balances = codec.folded(links[:version]).table.player_balances
        except codec.Damaged as damage:
            raise click.ClickException(str(damage)) from None
        click.echo(f"Balances at version {version}:")
        for player, balance in balances.items():
            name = "".join(filter(str.isprintable, names.get(player, "")))
            click.echo(f"  {balance:>+12,}  {player}  {name}")
    click.echo("The chain covers ids, not names: compare them with those on your receipt.")
