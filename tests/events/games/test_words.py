"""Whatever a game says of a hand can be said in French, from what is stored."""

import re
from random import Random

import msgspec
import pytest

from events.games.registry import GAMES
from events.games.study import Analysis
from events.languages import speaking
from events.table.opening import open_table
from events.table.simulation import simulated_hand
from events.table.timeline import Timeline
from events.wording import say

PLAYERS = tuple(f"pl_{seat:016x}" for seat in range(4))
ENGLISH = re.compile(r"\b(the|of|and|is|for|to|with|from|wins|loses)\b|[{}]")


def played(game, rules):
    timeline, chance = Timeline.opening(open_table(game, PLAYERS, rules)), Random(1)
    for _ in range(3):
        for action in simulated_hand(timeline, chance):
            timeline.record(action)
    return [hand.transcript(timeline.table.rules) for hand in timeline.hands()]


def sentences(game, transcript):
    for hand, action, outcome in game.walk(transcript):
        yield str(game.narrate(hand, action, outcome))
        yield from (say(game.phrases, line.note) for line in outcome.working)
        yield from (say(game.phrases, transfer.reason) for transfer in outcome.transfers)
    if analysis := game.analyse(transcript):
        stored = msgspec.json.decode(msgspec.json.encode(analysis), type=Analysis)
        yield say(game.phrases, stored.summary)
        yield from (say(game.phrases, remark.text) for remark in stored.remarks)


@pytest.mark.parametrize("name", ["speculation", "abstrac", "faro", "basset", "stuss", "trente_et_quarante"])
def test_stories_working_and_analyses_have_no_english_in_french(name):
    game = GAMES[name]
    hands = [hand for rules in ({}, *game.robot.house_rules) for hand in played(game, rules)]
    with speaking("fr"):
        said = [sentence for hand in hands for sentence in sentences(game, hand)]
    assert said
    assert list(filter(ENGLISH.search, said)) == []


def test_an_analysis_that_was_stored_as_sentences_is_still_read():
    stored = {"summary": "An even hand.", "remarks": [], "facts": []}
    assert say({}, msgspec.convert(stored, Analysis).summary) == "An even hand."
