"""Scoring a table's hands again under other house rules. It changes nothing."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from events.fields import Value
from events.games.actions import Join, Opener
from events.languages import Words, message
from events.ledger.transfers import POT, net
from events.refusal import Refusal
from events.table.actions import AboutHand
from events.table.deciding import decide
from events.table.hand import Hand
from events.table.log import Opening, Step
from events.table.phrases import worded
from events.table.seats import first_seats
from events.table.state import Table, evolve, opened, progressed


class Rescored(Value, frozen=True):
    hand: Hand
    # Each account's net change under the other rules, or why the hand cannot be scored under them.
    moved: dict[str, int]
    refusal: tuple[str, Words] | None = None


def rescored(hands: Iterable[Hand], opening: Opening) -> Iterator[Rescored]:
    """Each finished hand, in order of play, with its own seating and all that it would inherit."""
    table = opened(opening)
    for hand in sorted(hands, key=lambda hand: hand.order):
        if hand.status in ("open", "void"):
            continue
        try:
            table, moved = _played_again(table, hand)
        except Refusal as refusal:
            table = _as_it_was_played(table, hand)
            yield Rescored(hand, {}, (refusal.code, refusal.said))
        else:
            yield Rescored(hand, moved)


def _as_it_was_played(table: Table, hand: Hand) -> Table:
    balances, position = table.balances | {POT: hand.pot}, table.position
    for step in hand.steps:
        balances = net(step.outcome.transfers, balances)
        position = replace(position, progress=progressed(position.progress, step.outcome, table.game))
    return replace(table, balances=balances, position=position)


def _played_again(table: Table, hand: Hand) -> tuple[Table, dict[str, int]]:
    if hand.ruling and hand.ruling.decision != "stands":
        raise Refusal("ruled", message("what_if.ruled"))
    seats = first_seats(tuple(dict.fromkeys((*hand.seating.players, hand.seating.dealer))))
    table = replace(table, position=replace(table.position, seats=seats))
    moved: dict[str, int] = {}
    ended = None
    for step in (step for step in hand.steps if not isinstance(step.action, AboutHand)):
        if ended:
            raise Refusal("wrong_phase", message("what_if.ends_sooner", entry=step.slot))
        again = _decided_again(table, hand, step)
        table, ended = evolve(table, again, None)
        moved = net(again.outcome.transfers, moved)
    if not ended:
        raise Refusal("wrong_phase", message("what_if.ends_later"))
    return table, moved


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
