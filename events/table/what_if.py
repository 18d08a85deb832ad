"""Scoring a table's hands again under other house rules. It changes nothing."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from events.fields import Value
from events.games.actions import Join, Opener
from events.ledger.transfers import POT, net
from events.refusal import Refusal
from events.table.actions import AboutHand
from events.table.deciding import decide
from events.table.hand import Hand
from events.table.log import Opening, Step
from events.table.phrases import worded
from events.table.seats import first_seats
from events.table.state import Table, evolve, opened


class Rescored(Value, frozen=True):
    hand: Hand
    # Each account's net change under the other rules, or why the hand cannot be scored under them.
    moved: dict[str, int]
    refusal: tuple[str, str] | None = None


def rescored(hands: Iterable[Hand], opening: Opening) -> Iterator[Rescored]:
    """Each finished hand, in order of play, with its own seating and the pot that it would inherit."""
    blank, pot = opened(opening), 0
    for hand in sorted(hands, key=lambda hand: hand.order):
        if hand.status in ("open", "void"):
            continue
        try:
            moved = _played_again(replace(blank, balances={POT: pot}), hand)
        except Refusal as refusal:
            pot = hand.pot + hand.moved.get(POT, 0)
            yield Rescored(hand, {}, (refusal.code, refusal.detail))
        else:
            pot += moved.get(POT, 0)
            yield Rescored(hand, moved)


def _played_again(table: Table, hand: Hand) -> dict[str, int]:
    if hand.ruling and hand.ruling.decision != "stands":
        raise Refusal("ruled", "Its scores come from a ruling, not from the rules.")
    seats = first_seats(tuple(dict.fromkeys((*hand.seating.players, hand.seating.dealer))))
    table = replace(table, position=replace(table.position, seats=seats))
    moved: dict[str, int] = {}
    ended = None
    for step in (step for step in hand.steps if not isinstance(step.action, AboutHand)):
        if ended:
            raise Refusal("wrong_phase", f"It would have ended before action {step.slot}.")
        again = _decided_again(table, hand, step)
        table, ended = evolve(table, again, None)
        moved = net(again.outcome.transfers, moved)
    if not ended:
        raise Refusal("wrong_phase", "It would not have ended where it did.")
    return moved


def _decided_again(table: Table, hand: Hand, step: Step) -> Step:
    action = step.action
    if step.opens and isinstance(action, Opener):
        action = replace(action, dealer=hand.seating.dealer, players=hand.seating.players)
    elif isinstance(action, Join):
        action = replace(action, after=None)
    again = decide(table, action, step.slot, hand.number, lambda _: None)
    # A fault that the real rules also found was really played; only a new one rules the hand out.
    known = {finding.rule for finding in step.outcome.findings}
    for finding in again.outcome.findings:
        if finding.rule not in known and not finding.hindsight:
            raise Refusal(finding.rule, worded(table.game, finding.detail))
    return again
