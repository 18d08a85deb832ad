"""Worked by hand."""

from datetime import UTC, datetime

import pytest

from events.table.log import Opening
from events.tournaments.log import Penalised, Terms
from events.tournaments.standings import prizes, standings
from events.tournaments.state import Tournament


def table(rounds, entrants="A B C D", *, tie_break="none", penalties=(), low_wins=False, zero_sum=True):
    present = tuple(tuple(entrant) for entrant in entrants.split())
    tournament = Tournament(
        terms=Terms(name="Friday", table_size=4, rounds=3, seating="fresh", tie_break=tie_break),
        pattern=Opening("tally", {}, ("1", "2")),
        pairs=len(present[0]) == 2,
        seed=1,
        opened_at=datetime.now(UTC),
        entrants=present,
        present=present,
        penalties=tuple(Penalised(id="pn", player=player, points=points) for player, points in penalties),
    )
    numbered = [dict(enumerate(tables, 1)) for tables in rounds]
    return standings(tournament, numbered, low_wins=low_wins, zero_sum=zero_sum)


def ranks(rows):
    return " ".join(f"{row.rank}{row.player}" for row in rows)


# A, B and C end on 10. A had the best round, B the best last one, and C won two.
LEVEL = [
    [{"A": 30, "B": 0, "C": -30, "D": 0}],
    [{"A": -20, "B": -15, "C": 20, "D": 15}],
    [{"A": 0, "B": 25, "E": -50, "F": 25}, {"C": 20, "D": -20}],
]


@pytest.mark.parametrize(
    ("tie_break", "expected"),
    [
        ("none", "1F 2A 2B 2C 5D 6E"),
        ("best_round", "1F 2A 3B 4C 5D 6E"),
        ("last_round", "1F 2B 3C 4A 5D 6E"),
        ("rounds_won", "1F 2C 3A 3B 5D 6E"),
    ],
)
def test_equal_totals_share_a_rank_unless_a_tie_break_parts_them(tie_break, expected):
    assert ranks(table(LEVEL, tie_break=tie_break)) == expected
    mirrored = [[{p: -score for p, score in one.items()} for one in tables] for tables in LEVEL]
    assert ranks(table(mirrored, tie_break=tie_break, low_wins=True)) == expected


def test_where_the_lowest_wins_neither_a_missed_round_nor_a_penalty_helps():
    rounds = [[{"A": 2, "B": 4, "C": 7, "D": 13}], [{"E": 5, "B": 0, "C": 8, "D": 14}]]
    rows = table(rounds, "A B C D E", penalties=[("B", 10)], low_wins=True, zero_sum=False)
    # The averages are 6.5, which goes to the even number, and 6.75.
    assert [(row.player, row.rounds, row.credit, row.penalty, row.total) for row in rows] == [
        ("A", [2, 0], 7, 0, 9),
        ("E", [0, 5], 6, 0, 11),
        ("B", [4, 0], 0, 10, 14),
        ("C", [7, 8], 0, 0, 15),
        ("D", [13, 14], 0, 0, 27),
    ]


def test_a_pair_has_one_rank_and_shares_a_penalty_and_a_prize():
    rounds = [[{"A": 9, "C": -9, "B": 9, "D": -9}, {"E": 6, "G": -6, "F": 6, "H": -6}]]
    rows = table(rounds, "AB CD EF GH", penalties=[("A", 8)])
    assert ranks(rows) == "1E 1F 2A 2B 3G 3H 4C 4D"
    assert [row.partner for row in rows[:4]] == ["F", "E", "B", "A"]
    assert prizes(rows, [1001, 400]) == {"E": 501, "F": 500, "A": 200, "B": 200}


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([], {}),
        ([500], {"F": 500}),
        ([500, 300, 200], {"F": 500, "A": 167, "B": 167, "C": 166}),
        ([9, 3, 3, 3, 2, 1, 1], {"F": 9, "A": 3, "B": 3, "C": 3, "D": 2, "E": 1}),
    ],
)
def test_a_shared_rank_shares_the_prizes_of_its_places(places, expected):
    assert prizes(table(LEVEL), places) == expected
