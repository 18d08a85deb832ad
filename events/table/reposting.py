"""What a correction does to the ledger: it changes only where the transfers do."""

from collections import defaultdict
from itertools import count

import msgspec
from msgspec.structs import replace

from events.ledger.transfers import Transfer
from events.table.log import LedgerEntry, Step


def repost(
    before: dict[int, tuple[Step, ...]], revised: dict[int, tuple[Step, ...]], highest: int
) -> tuple[dict[int, tuple[Step, ...]], tuple[LedgerEntry, ...]]:
    """Numbers the revised steps' transfers. One that is already in the ledger keeps its entry."""

    def key(hand: int | None, transfer: Transfer) -> bytes:
        return msgspec.json.encode((hand, transfer), order="sorted")

    standing: defaultdict[bytes, list[LedgerEntry]] = defaultdict(list)
    for entry in (entry for steps in before.values() for step in steps for entry in step.ledger()):
        standing[key(entry.hand, entry.transfer)].append(entry)
    wanted = [(s.hand, t) for steps in revised.values() for s in steps for t in s.outcome.transfers]
    kept = [same.pop(0) if (same := standing[key(*line)]) else None for line in wanted]

    numbers = count(highest + 1)
    gone = sorted((entry for same in standing.values() for entry in same), key=lambda entry: entry.number)
    reversals = [LedgerEntry(next(numbers), e.transfer.reversed, e.hand, reverses=e.number) for e in gone]
    entries = [
        entry or LedgerEntry(next(numbers), t, hand) for entry, (hand, t) in zip(kept, wanted, strict=True)
    ]

    in_order = iter(entries)
    numbered = {
        slot: tuple(
            replace(s, entries=tuple(next(in_order).number for _ in s.outcome.transfers)) for s in steps
        )
        for slot, steps in revised.items()
    }
    return numbered, (*reversals, *(entry for entry in entries if entry.number > highest))
