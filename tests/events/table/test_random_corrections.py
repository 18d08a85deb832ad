from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from events.games.registry import GAMES
from events.ledger.transfers import net
from events.refusal import Refusal
from events.table.actions import AboutHand, Correct
from events.table.log import Correction, Step
from events.table.opening import amended
from events.table.present import restored, snapshot_of
from events.table.timeline import Timeline
from events.table.vocabulary import in_a_slot
from tests.support.mistakes import correction, evening
from tests.support.random_play import random_opening


def recorded_rightly(opening, corrected, slots):
    """The slots' actions at a new table. Its hands are numbered in order of play, so rulings follow."""
    in_order = [s.hand for n in slots for s in corrected.slots[n].steps if s.opens]
    fresh = Timeline.opening(opening)
    for action in (action for actions in slots.values() for action in actions):
        if isinstance(action, AboutHand):
            if action.hand not in in_order:
                continue
            action = replace(action, hand=in_order.index(action.hand) + 1)
        fresh.record(replace(action, as_played=True))
    return fresh


def sheet(timeline, order):
    hands = [timeline.hand(number) for number in order]
    return [(h.seating, h.status, h.scores, {(f.rule, f.player, f.trick) for f in h.findings}) for h in hands]


def nonzero(balances):
    return {account: amount for account, amount in balances.items() if amount}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", GAMES)
def test_a_table_with_random_corrections_ends_as_one_recorded_rightly(name, seed):
    chance, game = Random(seed), GAMES[name]
    first_opening = opening = random_opening(game, chance)
    live, log, slots, before, after = Timeline.opening(opening), [], {}, {}, {}

    def record(action):
        log.append(live.record(action))
        after[log[-1].slot] = {log[-1].slot: (log[-1].action,)}
        slots.update(after[log[-1].slot])

    evening(live, chance, record)
    for _ in range(25):
        action, present = correction(live, chance), live.present
        try:
            event = live.record(action)
        except Refusal:
            assert live.present == present
            continue
        log.append(event)

        # The model: a dictionary of slots, and for each correction what it overwrote.
        now = {**slots, 0: opening}
        if isinstance(action, Correct):
            changes = {
                c.action: c.actions if c.action else amended(opening, *c.actions) for c in action.changes
            }
        else:
            changes = before.get(event.undoes, {event.undoes: ()})
            # What an undo keeps of later corrections is for test_undoing.py to judge.
            kept = {one.slot: one.now if one.slot else event.opening for one in event.amendments}
            changes = changes | {n: kept[n] for n in kept if now[n] != after[event.undoes][n]}
        after[event.slot] = changes
        before[event.slot] = {number: now[number] for number in changes}
        slots = now | changes
        opening = slots.pop(0)

        fresh = recorded_rightly(opening, live, slots)
        assert nonzero(live.table.balances) == nonzero(fresh.table.balances)
        assert (live.table.position.seats, live.table.position.chips, live.table.next) == (
            fresh.table.position.seats,
            fresh.table.position.chips,
            fresh.table.next,
        )
        in_order = [step.hand for number in slots for step in live.slots[number].steps if step.opens]
        assert sheet(live, in_order) == sheet(fresh, range(1, fresh.numbering.hands + 1))
        assert all(hand.removed for hand in live.hands() if hand.number not in in_order)
        assert restored(snapshot_of(live.present)) == live.present
    assert before, "no correction was accepted"

    ledger = [entry for event in log for entry in event.ledger()]
    assert [entry.number for entry in ledger] == list(range(1, len(ledger) + 1))
    assert nonzero(net(entry.transfer for entry in ledger)) == nonzero(live.table.balances)
    reversed_ = {entry.reverses for entry in ledger}
    in_force = {entry for number in slots for step in live.slots[number].steps for entry in step.entries}
    assert in_force == {e.number for e in ledger if not e.reverses and e.number not in reversed_}

    again = Timeline.opening(first_opening)
    for event in log:
        kind = (Correction if isinstance(event, Correction) else Step)[in_a_slot(game)]
        again.apply(msgspec.json.decode(msgspec.json.encode(event), type=kind), None)
    assert again.present == live.present
    assert list(again.hands()) == list(live.hands())
