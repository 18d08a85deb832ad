"""`uv run python -m tests.benchmarks` prints the table in docs/performance.md."""

import click

from tests.benchmarks.against_the_peer import folding, recording
from tests.benchmarks.bench import Bench
from tests.benchmarks.books import books
from tests.benchmarks.corrections import corrections
from tests.benchmarks.draws import draws
from tests.benchmarks.followers import followers
from tests.benchmarks.growth import database_size, table_length
from tests.benchmarks.neighbours import neighbours

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        recording,
        folding,
        table_length,
        corrections,
        database_size,
        books,
        neighbours,
        draws,
        followers,
    )
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--scale", type=click.FloatRange(0.01, 1), default=1.0, help="A share of the full sizes.")
def main(names, scale):
    """Run the benchmarks, or the named ones."""
    click.echo("| Measure | Ratio | Over the rounds | Target | Medians |\n| --- | --- | --- | --- | --- |")
    for name in names or BENCHMARKS:
        with Bench() as bench:
            for line in BENCHMARKS[name](bench, scale):
                click.echo(line)


main()
