import json
import re
from pathlib import Path

import pytest

from events.games.registry import GAMES
from events.wire.names import Guests
from events.wire.records import read_action
from tests.support.records import answer, only

PAGES = Path(__file__).parents[3] / "docs" / "games"


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_has_a_worked_record_that_gives_what_it_says(game):
    blocks = re.findall(r"```json\n(.*?)```", (PAGES / f"{game}.md").read_text(), re.DOTALL)
    places = [place for place, block in enumerate(blocks) if '"game"' in block and '"actions"' in block]
    assert places
    for place in places:
        expected = json.loads(blocks[place + 1])
        assert "balances" in expected
        assert only(expected, answer(json.loads(blocks[place]))) == expected


@pytest.mark.parametrize("game", GAMES)
def test_each_actions_example_is_well_formed(game):
    for kind in GAMES[game].actions:
        assert type(read_action(GAMES[game], {"type": kind.kind(), **kind.example}, Guests().resolve)) is kind
