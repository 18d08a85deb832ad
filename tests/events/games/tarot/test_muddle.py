"""A correction or evidence can bring any action to any state. The answer is a refusal or an outcome."""

from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from events.games.actions import Result
from events.games.registry import GAMES
from events.games.study import Setting, Transcript
from events.games.tarot.actions import PlayTrick
from events.languages import LANGUAGES, speaking
from events.refusal import Refusal
from events.wire.documents import encoded
from events.wording import say
from tests.support.random_play import players


def simulated(game, setting, chance):
    """A robot's actions, and those that were on offer along the way."""
    robot, hand = game.robot(setting, chance), game.start(setting)
    made, offered = [robot.open()], []
    while not (outcome := game.decide(hand, made[-1])).ends:
        hand = game.evolve(hand, made[-1], outcome)
        turn = game.next(hand)
        offered.append(chance.choice(list(robot.expand(hand, turn, chance.choice(turn.actions)))))
        made.append(robot.move(hand, turn))
    return made, offered


def muddled(actions, strays, setting, chance):
    for action in actions:
        if strays and chance.random() < 0.15:
            stray = chance.choice(strays)
            if isinstance(stray, PlayTrick):
                stray = replace(stray, number=chance.randint(1, 24), leader=chance.choice(setting.players))
            yield stray
        if chance.random() < 0.98:
            yield action


def check_muddle(name, count, seed):
    game, chance = GAMES[name], Random(seed)
    setting = Setting(game.rules(), players(count))
    made, offered = simulated(game, setting, chance)
    strays = [*offered, *made, *simulated(game, setting, chance)[0][:8]]
    hand, moves = game.start(setting), []
    for action in list(muddled(made, strays, setting, chance))[: chance.choice((3, 12, 200))]:
        try:
            outcome = game.decide(hand, action)
        except Refusal as refusal:
            assert refusal.detail
            continue
        assert str(game.narrate(hand, action, outcome))
        assert all(say(game.phrases, line.note) for line in outcome.working)
        assert all(say(game.phrases, finding.detail) for finding in outcome.findings)
        hand = game.evolve(hand, action, outcome)
        encoded([game.view(hand), game.next(hand)])
        moves.append((action, outcome))

    # What was accepted can always be audited, and the audit finds the same faults.
    transcript = Transcript(setting, tuple(moves), (), {}, ())
    audited = game.examine(transcript).findings
    assert {(f.player, f.trick) for f in audited} == {(f.player, f.trick) for f in hand.faults}

    for action in muddled(made, strays, setting, chance):
        with suppress(Refusal):
            if not isinstance(action, Result):
                longer = replace(transcript, evidence=(*transcript.evidence, action))
                encoded(found := game.examine(longer))
                assert all(map(str, found.story))
                transcript = longer
        if len(transcript.evidence) > 8:
            break
    list(game.facts(transcript))
    with suppress(Refusal):
        assert sum(game.forfeit(transcript, setting.players[0]).values()) == 0


@pytest.mark.parametrize(
    ("name", "count"), [("overtrumps", 4), ("french_tarot", 3), ("french_tarot", 4), ("french_tarot", 5)]
)
def test_muddled_actions_and_evidence_are_refused_or_judged(name, count):
    for seed in range(20):
        with speaking(LANGUAGES[seed % len(LANGUAGES)]):
            check_muddle(name, count, seed)
