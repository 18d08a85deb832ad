"""The best plans known, for numbers at which a quick search would seldom match them."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from events.seating.past import Plan, Table


def design(entrants: int, sizes: Sequence[int], rounds: int) -> Plan | None:
    """The shortest known that has enough rounds, or failing that the longest, cut to length."""
    if set(sizes) == {2}:
        return _all_play_all(entrants, rounds)
    known = _catalogue().get((entrants, *sorted(sizes)))
    if not known:
        return None
    chosen = next((rows for rows in known if len(rows) >= rounds), known[-1])
    return [_tables(row) for row in chosen[:rounds]]


def _all_play_all(entrants: int, rounds: int) -> Plan:
    """All but one sit in a circle that turns. With an odd number, facing that one's seat is the bye."""
    circle = entrants - 1 + entrants % 2
    return [
        [[(turn + step) % circle, (turn - step) % circle] for step in range(1, circle // 2 + 1)]
        + ([[turn % circle, circle]] if circle < entrants else [])
        for turn in range(rounds)
    ]


@cache
def _catalogue() -> dict[tuple[int, ...], list[list[str]]]:
    catalogue: dict[tuple[int, ...], list[list[str]]] = {}
    lines = files("events.seating").joinpath("designs.txt").read_text("ascii").splitlines()
    for rows in sorted((line.split(":")[1].split() for line in lines if line[:1].isdigit()), key=len):
        sizes = sorted(map(len, _tables(rows[0])))
        catalogue.setdefault((len(rows[0]), *sizes), []).append(rows)
    return catalogue


def _tables(row: str) -> list[Table]:
    return [[one for one, letter in enumerate(row) if letter == table] for table in sorted(set(row))]
