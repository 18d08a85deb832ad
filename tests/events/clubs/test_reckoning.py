from datetime import UTC, datetime
from fractions import Fraction
from random import Random

import pytest

from events.clubs.reckoning import Played, reckon
from events.games.registry import game_named
from events.table.opening import open_table


@pytest.mark.parametrize("rate", ["0.005", "0.003333", "0.000001", "2.5", "999999.999999"])
def test_what_is_owed_is_within_a_unit_and_sums_to_zero_whatever_was_paid_in_cash(rate):
    chance, players = Random(rate), tuple("abcde")
    opening = open_table(game_named("tally"), players, rate=rate)
    for _ in range(200):
        scores = {player: chance.randint(-500, 500) for player in players[1:]}
        cash = {
            player: chance.choice([0, -score, chance.randint(-99, 99)]) for player, score in scores.items()
        }
        scores["a"], cash["a"] = -sum(scores.values()), -sum(cash.values())
        decimals = chance.choice([0, 2, 3])
        table = Played(
            "table", datetime(2024, 3, 14, tzinfo=UTC), "Tally", "chips", opening, scores, cash, scores
        )

        reckoning = reckon(table, [], decimals, str)

        assert [sum(part.values()) for part in (reckoning.won, reckoning.cash, reckoning.owed)] == [0, 0, 0]
        for player in players:
            exact = (scores[player] + cash[player]) * Fraction(rate) * 10**decimals
            assert abs(reckoning.owed[player] - exact) < 1
            assert cash[player] or not reckoning.cash[player]
