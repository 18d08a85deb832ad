"""What has changed a table's results, other than playing on: by whom, why, and by how much."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from events.clubs.books import books_of
from events.clubs.log import Entry
from events.clubs.reckoning import Amounts, Current, Played, played, summed
from events.ledger.transfers import difference
from events.table.actions import Adjust, CashOut, Close, Ruling, Undo
from events.table.concealment import first_secret_slot
from events.table.log import Correction, Step
from events.table.slots import Slots
from events.table.state import Table
from events.table.timeline import Timeline

# `play` is a hand that is finished a second time, or anything else that follows a reopening.
Kind = Literal[
    "correction", "undo", "ruling", "adjustment", "count", "close", "play", "withdrawal", "reinstatement"
]

_KINDS: dict[type, Kind] = {Ruling: "ruling", Adjust: "adjustment", CashOut: "count", Close: "close"}


class Change(NamedTuple):
    kind: Kind
    at: datetime
    reason: str
    # The table's, once the change was made.
    version: int
    # None while the table is withdrawn.
    before: Played | None
    after: Played | None
    # It had been closed, though it may have been opened again.
    after_close: bool
    # The finished hands whose scores it changed, or that it ruled on.
    hands: tuple[int, ...] = ()
    reopens: bool = False

    @property
    def table(self) -> Played:
        table = self.after or self.before
        assert table
        return table

    def scores(self, current: Current) -> Amounts:
        return _moved(*(summed([one.scores], current) if one else {} for one in (self.after, self.before)))

    def won(self, current: Current) -> Amounts:
        """Unlike the scores, it turns with a house rule such as `low_wins`."""
        return _moved(*(summed([one.won], current) if one else {} for one in (self.after, self.before)))

    def money(self, booked: Iterable[Entry], decimals: int, current: Current) -> Amounts:
        """To each one's balance in the club. `booked` is all that has ever been entered for the table."""
        then = [
            entry._replace(reversal=None)
            for entry in booked
            if entry.recorded_at <= self.at and not (entry.reversed_at and entry.reversed_at <= self.at)
        ]
        sides = (self.after, self.before)
        return _moved(*(books_of([one], then, decimals, current).balances if one else {} for one in sides))


def changes_in(table_id: str, played_at: datetime, slots: Slots) -> list[Change]:
    """In order. Anybody in the club may be shown them: an open hand is left out, and so are its secrets."""
    if not any(_kind(slot.event) not in ("play", "close") for slot in slots.since(1)):
        return []
    timeline, was_closed = Timeline.opening(slots.before(1).opening), False
    found, finished = list[Change](), dict[int, Amounts]()
    for slot in slots.since(1):
        event, before = slot.event, timeline.table
        timeline.apply(event, slot.entered_at)
        after, kind = timeline.table, _kind(event)
        is_again = isinstance(event, Step) and event.hand in finished
        hands = _rescored(finished, timeline, event, before)
        if was_closed or is_again or not _is_ordinary(event, before):
            assert slot.entered_at
            was, now = (played(table_id, played_at, one) for one in (before, after))
            reopens = before.position.closed and not after.position.closed
            if hands or was != now or kind == "ruling" or (was_closed and kind != "play"):
                reason = getattr(event.action, "reason", "")
                found.append(
                    Change(
                        kind, slot.entered_at, reason, slot.number + 1, was, now, was_closed, hands, reopens
                    )
                )
        was_closed = was_closed or after.position.closed
    secret = first_secret_slot(timeline.table)
    return [one._replace(reason="") if _tells(slots[one.version - 1].event, secret) else one for one in found]


def _kind(event: Step | Correction) -> Kind:
    if isinstance(event, Correction):
        return "undo" if isinstance(event.action, Undo) else "correction"
    return _KINDS.get(type(event.action), "play")


def _is_ordinary(event: Step | Correction, before: Table) -> bool:
    """A first count of somebody's chips is their result. A second one changes it."""
    if isinstance(event.action, CashOut):
        return event.action.player not in before.position.chips.counted
    return event.action.gap is None if isinstance(event.action, Close) else _kind(event) == "play"


def _rescored(
    finished: dict[int, Amounts], timeline: Timeline, event: Step | Correction, before: Table
) -> tuple[int, ...]:
    """Brings `finished` up to date, and names the hands that needed it."""
    now_open = timeline.table.hand
    reached = {entry.hand for entry in event.ledger()} | {
        hand.number for hand in (before.hand, now_open) if hand
    }
    changed = {event.action.hand} if isinstance(event.action, Ruling) else set()
    for number in filter(None, reached):
        hand = None if now_open and now_open.number == number else timeline.hand(number)
        scores = hand.scores if hand else {}
        if _moved(scores, finished.get(number, {})):
            finished[number] = scores
            changed.add(number)
    return tuple(sorted(changed))


def _tells(event: Step | Correction, secret: int | None) -> bool:
    """A reason such as "Ben had the King" tells as much as the cards would."""
    amended: Sequence[int] = [one.slot for one in event.amendments] if isinstance(event, Correction) else ()
    return secret is not None and any(slot >= secret for slot in amended)


def _moved(after: Amounts, before: Amounts) -> Amounts:
    return {party: amount for party, amount in difference(after, before).items() if amount}
