"""Whole evenings, drawn a round at a time as an organiser draws them."""

import re
from collections import Counter
from importlib.resources import files
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from events.refusal import Refusal
from events.seating import fresh
from events.seating.draw import draw
from events.seating.rounds import Round, repeats
from events.seating.sizes import Sizes

FOURS = Sizes(4, larger=True)


@pytest.fixture
def hasty(monkeypatch):
    """For what must hold however short the search is."""
    monkeypatch.setattr(fresh, "STEPS", 3_000)


def people(count):
    return [(f"p{number}",) for number in range(count)]


def evening(entrants, rounds, sizes=FOURS, seed=1, after=lambda played, entrants: None):
    """`after` may change the rounds played and who is here, as the organiser may between draws."""
    played, plan = [], ()
    for number in range(rounds):
        drawn, *plan = draw(entrants, played, sizes, rounds=rounds - number, seed=seed + number, plan=plan)
        everybody = [*(player for table in drawn.tables for player in table), *drawn.byes]
        assert sorted(everybody) == sorted(player for entrant in entrants for player in entrant)
        played.append(drawn)
        after(played, entrants)
    return played


def meetings(played):
    return Counter(pair for r in played for table in r.tables for pair in combinations(sorted(table), 2))


def spread(counted, entrants):
    counts = Counter(counted)
    return max(counts[player] for player, *_ in entrants) - min(counts[player] for player, *_ in entrants)


def at_odd_tables(played, usual=4):
    return [player for r in played for table in r.tables if len(table) != usual for player in table]


@pytest.mark.parametrize(
    ("size", "players", "rounds"),
    [
        *[(4, 16, 5), (4, 20, 5), (4, 24, 6), (4, 24, 7), (4, 28, 7), (4, 28, 9), (4, 32, 8), (4, 36, 8)],
        *[(4, 40, 8), (4, 40, 13), (4, 44, 8), (4, 48, 8), (4, 52, 8), (4, 64, 8), (4, 200, 10)],
        *[(3, 9, 4), (3, 12, 4), (3, 15, 7), (3, 18, 8), (5, 25, 6), (5, 30, 6), (5, 35, 7), (5, 40, 8)],
        *[(2, 8, 7), (2, 9, 9), (2, 20, 19)],
    ],
)
def test_nobody_meets_twice_where_the_numbers_allow(size, players, rounds):
    played = evening(people(players), rounds, Sizes(size))
    assert max(meetings(played).values()) == 1
    assert repeats(played) == 0


@pytest.mark.parametrize(("players", "rounds"), [(25, 5), (29, 5), (30, 5), (31, 5), (45, 6), (202, 8)])
def test_mixed_tables_have_no_repeats_and_are_shared_out(players, rounds):
    played = evening(people(players), rounds)
    assert max(meetings(played).values()) == 1
    assert spread(at_odd_tables(played), people(players)) <= 1


@pytest.mark.parametrize(("players", "rounds", "most"), [(21, 4, 0), (22, 4, 1), (22, 5, 6), (23, 5, 0)])
def test_a_known_plan_lasts_the_evening_though_its_shares_are_two_apart(hasty, players, rounds, most):
    played = evening(people(players), rounds)
    assert repeats(played) <= most
    assert spread(at_odd_tables(played), people(players)) <= 2


def test_every_known_plan_is_what_it_says():
    text = files("events.seating").joinpath("designs.txt").read_text()
    plans = re.findall(r"^(\d+) players, (\d+) rounds, (\d+) repeats: (.*)$", text, re.M)
    assert len(plans) == len([line for line in text.splitlines() if line and line[0] != "#"]) > 20
    for players, rounds, stated, words in plans:
        played = [
            Round(tuple(tuple(f"p{n}" for n, at in enumerate(word) if at == table) for table in set(word)))
            for word in words.split()
        ]
        (shape,) = {tuple(sorted(map(len, r.tables))) for r in played}
        assert (sum(shape), len(played)) == (int(players), int(rounds))
        assert sum(times - 1 for times in meetings(played).values()) == int(stated)
        assert spread(at_odd_tables(played, shape[0]), people(int(players))) <= 2


def test_a_seed_gives_one_draw_and_another_seed_another(hasty):
    assert evening(people(23), 4, seed=7) == evening(people(23), 4, seed=7) != evening(people(23), 4, seed=8)


@pytest.mark.parametrize(
    ("sizes", "players", "tables"),
    [
        (Sizes(4, True, True), 22, (4, 4, 4, 5, 5)),
        (Sizes(4, True, True), 6, (3, 3)),
        (Sizes(4, True, True), 7, (4, 3)),
        (Sizes(4, True, True), 11, (4, 4, 3)),
        (Sizes(4, True, True), 3, (3,)),
        (Sizes(4, True), 6, (5,)),
        (Sizes(4, True), 7, (5,)),
        (Sizes(4, True), 11, (5, 5)),
        (Sizes(4), 11, (4, 4)),
        (Sizes(5, True, True), 7, (6,)),
        (Sizes(3, True), 5, (4,)),
    ],
)
def test_awkward_numbers(sizes, players, tables):
    assert sizes.tables(players) == tables


@pytest.mark.parametrize(
    "sizes", [Sizes(3, True), FOURS, Sizes(4, True, True), Sizes(4), Sizes(5, True, True)]
)
def test_odd_tables_and_byes_go_round_at_any_number(hasty, sizes):
    for players in range(sizes.usual, 34):
        played = evening(people(players), 5, sizes, seed=players)
        assert {tuple(sorted(map(len, r.tables))) for r in played} == {tuple(sorted(sizes.tables(players)))}
        for so_far in range(1, 6):
            assert spread([player for r in played[:so_far] for player in r.byes], people(players)) <= 1
        if not played[0].byes:
            assert spread(at_odd_tables(played, sizes.usual), people(players)) <= 2


def swapped(seated):
    (one, *first), (other, *second), *rest = seated.tables
    return Round(((other, *first), (one, *second), *rest))


@pytest.mark.parametrize(("players", "rounds"), [(16, 5), (24, 7), (28, 9)])
def test_a_swap_in_the_first_round_costs_no_repeats(players, rounds):
    def swap(played, entrants):
        if len(played) == 1:
            played[0] = swapped(played[0])

    assert repeats(evening(people(players), rounds, after=swap)) == 0


def test_whoever_arrives_as_another_leaves_takes_over_their_seats():
    def relieve(played, entrants):
        if len(played) == 2:
            entrants[3] = ("late",)

    assert repeats(evening(people(24), 7, after=relieve)) == 0


def test_a_late_arrival_is_planned_for_with_the_rounds_already_played():
    def arrive(played, entrants):
        if len(played) == 1:
            entrants.append(("late",))

    assert repeats(evening(people(31), 5, after=arrive)) == 0


def test_a_late_arrival_is_not_the_one_to_sit_out(hasty):
    def arrive(played, entrants):
        if len(played) == 1:
            entrants.append(("late",))

    played = evening(people(8), 5, Sizes(4), after=arrive)
    assert [len(r.byes) for r in played] == [0, 1, 1, 1, 1]
    assert len({player for r in played for player in r.byes} - {"late"}) == 4


@pytest.mark.parametrize("seed", range(20))
def test_everybody_present_is_placed_whoever_comes_goes_or_swaps(hasty, seed):
    chance = Random(seed)

    def churn(played, entrants):
        if len(played[-1].tables) > 1 and not played[-1].byes and chance.random() < 0.5:
            played[-1] = swapped(played[-1])
        chance.shuffle(entrants)
        del entrants[max(5, len(entrants) - chance.randrange(4)) :]
        entrants += [(f"late{len(played)}-{number}",) for number in range(chance.randrange(4))]

    sizes = Sizes(chance.choice([2, 3, 4, 5]), chance.random() < 0.7)
    for seated in evening(people(chance.randrange(5, 30)), 6, sizes, seed, churn):
        present = sum(map(len, seated.tables)) + len(seated.byes)
        assert sorted(map(len, seated.tables)) == sorted(sizes.tables(present))


def test_pairs_face_each_other_and_play_every_other_pair():
    pairs = [(f"a{number}", f"b{number}") for number in range(7)]
    played = evening(pairs, 7, Sizes(4, True, True))
    assert all({table[::2], table[1::2]} <= set(pairs) for r in played for table in r.tables)
    assert sorted(r.byes for r in played) == pairs
    assert repeats(played, pairs) == 0
    assert repeats([*played, played[0]], pairs) == 3


def test_the_leaders_meet():
    first = draw(people(12), [], FOURS, rounds=3, seed=1, by_standing=True)
    (second,) = draw(people(12), first, FOURS, rounds=2, seed=2, by_standing=True)
    assert [set(table) for table in second.tables] == [
        {f"p{number}" for number in range(start, start + 4)} for start in (0, 4, 8)
    ]


def test_by_standing_the_larger_table_and_the_bye_move_on_though_the_standings_do_not():
    def rounds(players, sizes):
        played = []
        for number in range(4):
            played += draw(people(players), played, sizes, rounds=4 - number, seed=1, by_standing=True)
        return played

    assert max(Counter(at_odd_tables(rounds(21, FOURS))).values()) <= 2
    byes = [r.byes for r in rounds(9, Sizes(4))]
    assert len(set(byes)) == 4
    assert min(byes[1:]) >= ("p5",)


def test_too_few_for_a_table_is_refused():
    with pytest.raises(Refusal) as refused:
        draw(people(3), [], FOURS, rounds=1, seed=1)
    assert (refused.value.code, refused.value.extra) == ("too_few_players", {"needed": 4, "present": 3})


def test_the_manuals_table_of_evenings_with_no_repeat(hasty):
    page = (Path(__file__).parents[3] / "docs/seating.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d)[^|]* \| (\d+: .*) \|$", page, re.M)
    assert len(rows) == 4
    for size, cases in rows:
        for players, rounds in re.findall(r"(\d+): (\d+)", cases):
            played = evening(people(int(players)), int(rounds), Sizes(int(size), larger=True))
            assert max(meetings(played).values()) == 1, (size, players)
