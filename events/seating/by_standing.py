"""Seating in which the leaders meet. Entrants are numbered by their standing, best first."""

from collections.abc import Sequence

from events.seating.past import Past, Table


def seated_by_standing(past: Past, sizes: Sequence[int]) -> list[Table]:
    """Byes go to the lowest of those who have played most. Odd tables go where they are most owed."""
    playing = sorted(sorted(past.everybody, key=past.rounds_played.__getitem__)[: sum(sizes)])
    odd_sizes = [size for size in sizes if size != past.usual]
    # By the number of odd tables so far: the fairest way to have seated that many, with what it costs.
    ways: dict[int, tuple[int, list[Table]]] = {0: (0, [])}
    for _ in sizes:
        longer: dict[int, tuple[int, list[Table]]] = {}
        for odd, (cost, tables) in ways.items():
            rest = playing[sum(map(len, tables)) :]
            choices = [(odd, cost, rest[: past.usual])]
            if odd < len(odd_sizes):
                table = rest[: odd_sizes[odd]]
                choices.append((odd + 1, cost + sum(past.odd_tables[one] ** 2 for one in table), table))
            for count, total, table in choices:
                if count not in longer or total < longer[count][0]:
                    longer[count] = total, [*tables, table]
        ways = longer
    return ways[len(odd_sizes)][1]
