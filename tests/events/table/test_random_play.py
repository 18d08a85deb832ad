import pytest

from events.games.registry import GAMES
from tests.support.random_play import check_random_play


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES)
def test_offers_are_accepted_the_books_balance_and_replay_equals_live_state(game, seed):
    check_random_play(GAMES[game], seed)
