import pytest

from events.games.registry import GAMES
from tests.support.guide import guide_game
from tests.support.random_play import check_random_play
from tests.support.records import refusal, replay

DEAL = {"type": "deal"}


@pytest.fixture
def game():
    with guide_game() as registered:
        yield registered


def cut(player, card):
    return {"type": "cut", "player": player, "card": card}


def test_the_guides_game_is_scored_from_a_record(game):
    first = [DEAL, cut("Ben", "9S"), cut("Cy", "KD"), cut("Ann", "AH")]
    second = [DEAL, cut("Cy", "2S"), cut("Ann", "QD"), cut("Ben", "QH")]
    report = replay(game.name, "Ann Ben Cy", first + second, {"stake": 5})
    assert [hand["scores"] for hand in report["hands"]] == [
        {"Ann": -5, "Ben": -5, "Cy": 10},
        {"Ann": 10, "Ben": -5, "Cy": -5},
    ]


def test_the_guides_game_refuses_by_name(game):
    problem = refusal(game.name, "Ann Ben", [DEAL, cut("Ann", "9S")])
    assert (problem["code"], problem["detail"]) == ("out_of_turn", "It is Ben's turn to cut.")


@pytest.mark.parametrize("seed", range(4))
def test_the_guides_game_passes_the_random_play_checker(game, seed):
    check_random_play(game, seed)


def test_the_guides_game_is_unregistered_afterwards():
    with guide_game():
        assert "high_card" in GAMES
    assert "high_card" not in GAMES
