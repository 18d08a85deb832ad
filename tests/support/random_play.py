"""The seeded random-play checker that every game must pass."""

import json
from random import Random

import msgspec

from events.ledger.transfers import STAKES, net
from events.table.concealment import as_seen
from events.table.log import Step
from events.table.opening import open_table
from events.table.phrases import worded
from events.table.simulation import robot_for, simulated_hand
from events.table.timeline import Timeline
from events.table.vocabulary import in_a_slot
from events.wire.documents import encoded
from events.wire.records import read_action
from events.wire.reports import report


def players(count):
    return tuple(f"pl_{number:016x}" for number in range(1, count + 1))


def random_opening(game, chance):
    options = chance.choice(({}, *game.robot.house_rules))
    # So that a table takes as many hands as it is asked for.
    options = options | ({"target": 0} if game.definition else {})
    sizes = game.hand_sizes(Timeline.opening(open_table(game, players(16), options)).table.rules)
    return open_table(game, players(chance.randint(sizes[0], min(sizes[-1], 6) + 1)), options)


def random_table(game, chance, hands):
    """A timeline of simulated hands, and the actions that made it."""
    timeline, actions = Timeline.opening(random_opening(game, chance)), []
    for _ in range(hands):
        for action in simulated_hand(timeline, chance):
            actions.append(timeline.record(action).action)
    return timeline, actions


def check_random_play(game, seed, hands=3):
    chance = Random(seed)
    opening = random_opening(game, chance)
    live, stored = Timeline.opening(opening), []

    def record(action):
        sent = json.loads(encoded(action))
        assert read_action(game, sent, str) == action, "an exported action must read back"
        event = live.record(action)
        stored.append(msgspec.json.encode(event))
        assert all(transfer.amount > 0 for transfer in event.outcome.transfers)
        assert all(worded(game, transfer.reason) for transfer in event.outcome.transfers)
        assert sum(live.table.player_balances.values()) + sum(live.table.accounts.values()) == 0

    for _ in range(hands):
        robot = robot_for(live.table, chance)
        opener = robot.open()
        assert opener.kind() in [offer["type"] for offer in live.table.next.actions]
        record(opener)
        while (table := live.table).hand:
            turn = table.next
            assert turn.actions, "an open hand must offer something"
            for offer in turn.actions:
                offered = list(robot.expand(table.play, turn, offer))
                assert offered, f"{offer} stands for no action"
                for action in offered:
                    Timeline(live.present).record(action)
            encoded([turn, game.view(table.play)])
            if chance.random() < 0.1:
                seen = as_seen(table)
                encoded([seen.next, game.view(seen.play)])
            record(robot.move(table.play, turn))
        assert live.table.balances.get(STAKES, 0) == 0

    again = Timeline.opening(opening)
    decoder = msgspec.json.Decoder(Step[in_a_slot(game)])
    for body in stored:
        json.loads(body, parse_float=_no_floats)
        again.apply(decoder.decode(body), None)
    assert again.present == live.present
    assert encoded(report(again.table, again.hands())) == encoded(report(live.table, live.hands()))

    for hand in live.hands():
        transcript = hand.transcript(live.table.rules)
        computed = game.examine(transcript).computed
        if computed:
            assert _nonzero(net(computed.transfers)) == _nonzero(hand.moved), (
                "an audit must agree with the play"
            )
        if hand.status == "scored":
            assert {fact.topic for fact in game.facts(transcript)} <= set(game.topics)
            assert set(game.particulars(transcript)) <= set(game.particular_names())


def _no_floats(text):
    raise AssertionError(f"an event holds the float {text}")


def _nonzero(amounts):
    return {account: amount for account, amount in amounts.items() if amount}
