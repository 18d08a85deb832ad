"""Random evenings with everything that a table takes, and random corrections to them."""

from contextlib import suppress

from msgspec.structs import replace

from events.games.actions import Join, Leave, Result
from events.refusal import Refusal
from events.table.actions import (
    Adjust,
    BuyIn,
    CashOut,
    Change,
    Close,
    Correct,
    Dispute,
    Open,
    Ruling,
    ThrowIn,
    Undo,
)
from events.table.simulation import simulated_hand
from tests.support.random_play import players

GUEST = players(20)[-1]


def aside(timeline, chance, chips):
    """An action that is no move in a hand. The table may well refuse it."""
    seated = timeline.table.position.seats.seated
    one, other = chance.sample(seated, 2)
    amount, hand = chance.randint(1, 30), chance.randint(1, max(timeline.numbering.hands, 1))
    result = next(kind for kind in timeline.table.game.actions if issubclass(kind, Result))
    choices = [
        Adjust(amounts={one: amount, other: -amount}, reason="penalty"),
        result(scores={player: amount * ((player == one) - (player == other)) for player in seated[:16]}),
        ThrowIn(reason="misdeal", redeal=chance.random() < 0.5),
        Leave(player=GUEST) if GUEST in seated else Join(player=GUEST, after=one),
        Dispute(hand=hand, claim="not so"),
        Ruling(hand=hand, decision=chance.choice(["stands", "void", "rescore"]), reason="agreed"),
        Ruling(hand=hand, decision="adjusted", amounts={one: amount, other: -amount}, reason="agreed"),
    ]
    if chips:
        choices += [BuyIn(player=one, amount=amount), CashOut(player=one, amount=amount, final=True)]
    return chance.choice(choices)


def evening(timeline, chance, record, hands=4):
    """`record` takes each action, and raises a `Refusal` if the timeline does."""
    chips = chance.random() < 0.5
    for _ in range(hands):
        while chance.random() < 0.6:
            with suppress(Refusal):
                record(aside(timeline, chance, chips))
        with suppress(Refusal):
            for action in simulated_hand(timeline, chance):
                record(replace(action, as_played=chips))
                if chance.random() < 0.01 and timeline.numbering.hands > 1:
                    record(Dispute(hand=1, claim="in the middle of another hand"))
        if timeline.table.hand:
            record(ThrowIn(reason="lost track"))
    if chance.random() < 0.3:
        record(Close(gap="shared"))


def correction(timeline, chance):
    """A correction of any kind. The table may well refuse it."""
    slots = list(timeline.slots.since(1))
    slot = chance.choice([slot for slot in slots if not slot.correction])
    contents = tuple(step.action for step in slot.steps)
    hand = chance.choice(list(timeline.hands()))
    played = sorted({step.slot for step in hand.steps if not hasattr(step.action, "hand")})
    outcome = aside(timeline, chance, chips=False)
    others = [
        step.action for other in slots for step in other.steps if step.action.kind() in _kinds(contents)
    ]
    seats = timeline.table.opening.players
    changes = chance.choice(
        [
            [(slot.number, ())],
            [(slot.number, (chance.choice(others),) if others else ())],
            [(slot.number, (*contents, aside(timeline, chance, chips=True)))],
            [(slot.number, (aside(timeline, chance, chips=True), *contents))],
            [(number, ()) for number in played],
            [(number, (outcome,) * (number == played[0])) for number in played],
            [(number, (outcome,) * (number == played[-1])) for number in played[len(played) // 2 :]],
            [(0, (Open(rules=chance.choice(({}, *timeline.table.game.robot.house_rules))),))],
            [(0, (Open(players=(*seats[1:], seats[0])),))],
            [],
        ]
    )
    if not changes:
        return Undo(action=chance.choice([None, chance.randint(1, timeline.version - 1)]))
    as_played = [Change(n, tuple(replace(action, as_played=True) for action in now)) for n, now in changes]
    return Correct(changes=tuple(as_played), reason="a slip")


def _kinds(actions):
    return {action.kind() for action in actions}
