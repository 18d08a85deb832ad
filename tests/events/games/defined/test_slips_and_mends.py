"""Whatever is mended, the table ends as a paper sheet of the right hands would."""

from collections import Counter
from datetime import UTC, datetime
from random import Random

import msgspec
import pytest

from events.clubs.reckoning import played, reckon
from events.ledger.transfers import net
from events.refusal import Refusal
from events.table.actions import Open
from events.table.log import Correction, Step
from events.table.opening import amended
from events.table.present import restored, snapshot_of
from events.table.rechecking import drifts
from events.table.timeline import Timeline
from events.table.vocabulary import in_a_slot
from events.table.what_if import rescored
from events.wire.names import Guests
from events.wire.records import read_action, replayed
from events.wire.views import table_state
from tests.support.records import correct
from tests.support.scoresheet import GAMES, Sheet

RATE, STAKE = "0.02", "5"


class Evening:
    def __init__(self, game, chance):
        self.game, self.chance, self.names = game, chance, Guests()
        players, self.made_up, _, self.targets = GAMES[game]
        opening = {"game": game, "players": players, "rules": {"target": self.targets[0]}}
        self.live = replayed(opening | {"rate": RATE, "stake": STAKE}, self.names.resolve)
        self.first_opening, self.log = self.live.table.opening, []
        # What stands in each slot, 0 being the target; and that before each action that has not been undone.
        self.slots, self.earlier = {0: self.targets[0]}, []

    def sheet(self, target=None):
        hands = [hand for slot in sorted(self.slots)[1:] for hand in self.slots[slot]]
        return Sheet(self.game, hands, target or self.slots[0])

    def act(self):
        """Gives what came of it."""
        chance, number = self.chance, self.live.version
        new, slot = {"type": "result", **self.made_up(chance)}, chance.choice(list(self.slots))
        if chance.random() < 0.45:
            return self._send(new, {number: [new]})
        if self.earlier and chance.random() < 0.2:
            self._record({"type": "undo"})
            self.slots = self.earlier.pop()
            return "undone"
        if slot == 0:
            target = chance.choice(self.targets)
            return self._send(correct(0, {"type": "open", "rules": {"target": target}}), {0: target})
        now = chance.choice([[], [new], [new], [new, *self.slots[slot]]])
        return self._send(correct(slot, *now), {slot: now})

    def _send(self, action, changes):
        (slot,) = changes
        before = [hand for number in sorted(self.slots)[1:] if number < slot for hand in self.slots[number]]
        is_over = Sheet(self.game, before, self.slots[0]).winner is not None
        if slot and is_over and any(hand not in self.slots.get(slot, []) for hand in changes[slot]):
            with pytest.raises(Refusal, match="The game has been won"):
                self._record(action)
            return "refused"
        self._record(action)
        self.earlier.append(self.slots)
        self.slots = self.slots | changes
        return "recorded"

    def _record(self, sent):
        self.log.append(self.live.record(read_action(self.live.table.game, sent, self.names.resolve)))


@pytest.mark.parametrize("game", GAMES)
def test_corrections_carry_through_what_is_held_the_target_and_the_money(game):
    seen = Counter()
    for seed in range(12):
        evening = Evening(game, Random(seed))
        live, named = evening.live, evening.names.render
        for _ in range(40):
            seen[evening.act()] += 1
            sheet, state = evening.sheet(), named(table_state(live.table))
            hands = sorted((hand for hand in live.hands() if not hand.removed), key=lambda hand: hand.order)
            assert [named(hand.scores) for hand in hands] == sheet.rows
            assert (state["balances"], state["winners"]) == (sheet.by_player(sheet.totals), sheet.winners)
            assert sorted(one["amount"] for one in state["carried"]) == sorted((+sheet.notes).values())
            money = reckon(played("", datetime.now(UTC), live.table), [], 2, str)
            assert named(money.won) == sheet.cents(RATE, STAKE)
            seen.update(won=bool(sheet.winners), left_over=any(h.status == "thrown_in" for h in hands))

        _is_whole(evening)
        for target in evening.targets:
            opening = amended(live.table.opening, Open(rules={"target": target}))
            what_if = [dict.fromkeys(one.hand.players, 0) | one.moved for one in rescored(hands, opening)]
            rows = [{player: named(row)[player] for player in sheet.players} for row in what_if]
            assert rows == evening.sheet(target).rows
    assert all(seen[case] > 5 for case in ("recorded", "refused", "undone", "won", "left_over")), seen


def _is_whole(evening):
    live, again = evening.live, Timeline.opening(evening.first_opening)
    for event in evening.log:
        kind = (Correction if isinstance(event, Correction) else Step)[in_a_slot(live.table.game)]
        again.apply(msgspec.json.decode(msgspec.json.encode(event), type=kind), None)
    assert again.present == live.present == restored(snapshot_of(live.present))
    ledger = net(entry.transfer for event in evening.log for entry in event.ledger())
    assert +Counter(ledger) == +Counter(live.table.balances)
    assert not list(drifts(live))
