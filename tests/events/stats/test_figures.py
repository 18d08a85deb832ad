from datetime import UTC, datetime
from math import sqrt

import pytest

from events.stats.figures import mean, spread
from events.stats.form import Entrant, Form, after_hand, streaks
from events.stats.hands import place_at, results, time_of


def test_a_mean_of_nothing_and_the_spread_of_one_hand_are_null():
    assert mean(0, 0) is None
    assert spread(5, 25, 1) is None


def test_the_spread_of_huge_and_nearly_equal_scores_is_exact():
    scores = [10**9 - 1, 10**9, 10**9 + 1]
    assert spread(sum(scores), sum(score**2 for score in scores), 3) == 1


@pytest.mark.parametrize(
    ("scores", "low_wins", "from_house", "expected"),
    [
        ([30, 10, 0, -40], False, False, [1, 1, 0, -1]),
        ([30, 10, 0, -40], True, False, [-1, -1, 0, 1]),
        ([-3, -3, -4], False, False, [-1, -1, -1]),
        ([120, 90], False, True, [1, -1]),
        ([0, 13, 0, 13], True, True, [1, -1, 1, -1]),
        ([50, 50], False, True, [0, 0]),
    ],
)
def test_who_won_a_hand(scores, low_wins, from_house, expected):
    found = results(dict(enumerate(scores)), low_wins=low_wins, from_house=from_house)
    assert list(found.values()) == expected


def test_a_draw_ends_a_streak():
    assert streaks([1, 1, 0, 1, -1, -1, -1, 1]) == (1, 2, 3)
    assert streaks([]) == (0, 0, 0)


def test_a_first_win_moves_ratings_as_the_bradley_terry_update_says():
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    scale = sqrt(2 * variance + 2 * 25**2)
    step = variance / scale / 2
    sigma = sqrt(variance * (1 - (sqrt(variance) / scale) ** 3 / 4))
    forms = after_hand({}, [Entrant("ann", 3, 1), Entrant("ben", 9, -1)], low_wins=True)
    assert forms == {
        "ann": pytest.approx((25 + step, sigma, 1)),
        "ben": pytest.approx((25 - step, sigma, -1)),
    }


def test_a_lone_declarer_stands_to_lose_as_much_rating_as_they_stand_to_win():
    def change(sign):
        hand = [Entrant("ann", 30 * sign, sign), *(Entrant(name, -10 * sign, -sign) for name in "bcd")]
        return after_hand({}, hand, low_wins=False)["ann"].mu - Form().mu

    assert change(1) == pytest.approx(-change(-1))
    assert change(1) > 0


def test_places_sort_by_time_then_table_then_slot():
    old, new = datetime(1900, 1, 1, tzinfo=UTC), datetime(2200, 12, 31, 23, 59, 59, 999_999, tzinfo=UTC)
    places = [place_at(old, 300, 9, 1), place_at(new), place_at(new, 2, 1, 9), place_at(new, 2, 256, 1)]
    assert sorted(places) == places
    assert [time_of(place) for place in places[:2]] == [old, new]
