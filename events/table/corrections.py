"""Deciding a correction: what follows it is judged again, and the ledger changes only where that differs."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import msgspec
from msgspec.structs import replace

from events import limits
from events.games.actions import Action, Opener
from events.ledger.transfers import Transfer, net
from events.refusal import Refusal
from events.table.actions import BuyIn, CashOut, Change, Correct, Open, Ruling, Undo
from events.table.deciding import decide, require_lawful
from events.table.history import History, Slot, Stretch
from events.table.log import Amendment, Correction, Entry, Opening, Step
from events.table.opening import amended, as_action, as_opening
from events.table.retracing import Retracing
from events.table.sitting import Sitting

Changes = dict[int, tuple[Action, ...]]


def decide_correction(
    old: Sitting, action: Correct | Undo, *, hands: int, entries: int, may_rule: bool
) -> Correction:
    """`hands` and `entries` are the highest numbers in use."""
    undoes = _undone(old, action) if isinstance(action, Undo) else None
    changes = _named(old, action) if isinstance(action, Correct) else _restored(old, undoes or 0)
    opening = _opening(old, changes[0], restoring=bool(undoes)) if 0 in changes else None

    judging = Judging(old, opening or old.table.opening, changes, hands, restoring=bool(undoes))
    judging.retrace(slot for slot in changes if slot)
    if not may_rule and judging.touches_a_ruling():
        raise Refusal("forbidden", "Only an owner may change a ruling or a hand that has been ruled on.")

    changes = judging.changes
    revised, posted = _post(judging.before, judging.revised, entries)
    if isinstance(action, Correct):
        # As completed by the game, so that the record carries whatever the service supplied.
        action = replace(action, changes=tuple(Change(slot, now) for slot, now in changes.items()))
    amendments = tuple(Amendment(slot, _contents(old, slot), now) for slot, now in changes.items())
    return Correction(old.next_slot, action, amendments, revised, posted, opening, undoes)


class Judging(Retracing):
    """Decides the past again with the changes in place, on a scratch copy."""

    def __init__(
        self, old: Sitting, opening: Opening, changes: Changes, hands: int, *, restoring: bool
    ) -> None:
        super().__init__(old, History(old.history), opening)
        self.changes = dict(changes)
        self.restoring = restoring
        self.highest_hand = hands
        self.before: dict[int, tuple[Step, ...]] = {}
        self.revised: dict[int, tuple[Step, ...]] = {}
        self.changed_hands: set[int | None] = set()
        # Balances matter to a decision only as stacks, so a table without chips need not follow them.
        chips = old.table.position.chips
        brings_chips = any(isinstance(a, BuyIn | CashOut) for actions in changes.values() for a in actions)
        self.has_stacks = bool(chips.bought or chips.cashed or brings_chips)
        self.drift: dict[str, int] = {}

    def balances_before(self, stretch: Stretch) -> dict[str, int]:
        if not self.has_stacks:
            return super().balances_before(stretch)
        since = (step for slot in _slots_from(self.old, stretch.first) for step in slot.steps)
        return net((_reversed(t) for step in since for t in step.outcome.transfers), self.old.table.balances)

    def on_course(self, stretch: Stretch) -> bool:
        return super().on_course(stretch) and not (self.has_stacks and any(self.drift.values()))

    def revisit(self, slot: Slot, *, off_course: bool) -> tuple[Step, ...]:
        follows = off_course or any(step.hand in self.changed_hands for step in slot.steps if step.hand)
        if slot.number not in self.changes and not follows:
            for step in slot.steps:
                self.take(step, slot.entered_at)
            return slot.steps
        try:
            steps = tuple(self._decide_again(slot))
        except Refusal as refusal:
            where = (
                f"In action {slot.number}"
                if slot.number in self.changes
                else f"Action {slot.number} would fail"
            )
            raise Refusal(
                refusal.code, f"{where}: {refusal.detail}", **refusal.extra, slot=slot.number
            ) from None
        if slot.number in self.changes:
            self.changes[slot.number] = tuple(step.action for step in steps)
        if steps == tuple(replace(step, entries=()) for step in slot.steps):
            return slot.steps
        self.before[slot.number], self.revised[slot.number] = slot.steps, steps
        self.changed_hands.update(step.hand for step in (*slot.steps, *steps))
        self.drift = net((_reversed(t) for step in slot.steps for t in step.outcome.transfers), self.drift)
        self.drift = net((t for step in steps for t in step.outcome.transfers), self.drift)
        return steps

    def _decide_again(self, slot: Slot) -> Iterator[Step]:
        was = [step.action for step in slot.steps]
        actions = self.changes.get(slot.number, tuple(was))
        # A hand keeps its number if its opening action stays; a replacement takes any number left over.
        kept = {step.hand: step.action for step in slot.steps if step.opens and step.action in actions}
        free = list(slot.hands)
        for action in actions:
            numbers = [n for n in free if kept.get(n) == action] or [n for n in free if n not in kept]
            number = numbers[0] if numbers and isinstance(action, Opener) else self.highest_hand + 1
            step = decide(self.table, action, slot.number, number, self.hand)
            if action not in was and not self.restoring:
                require_lawful(self.table, step)
            if step.opens:
                self.highest_hand = max(self.highest_hand, number)
                free = [n for n in free if n != number]
            self.take(step, slot.entered_at)
            yield step
        if self.highest_hand > limits.ACTIONS_AT_A_TABLE:
            raise Refusal("table_full", f"A table has at most {limits.ACTIONS_AT_A_TABLE:,} hands.")

    def touches_a_ruling(self) -> bool:
        placed = any(isinstance(action, Ruling) for actions in self.changes.values() for action in actions)
        changed = (hand for number, hand in self.rewound.items() if number in self.changed_hands)
        return placed or any(hand and hand.ruling for hand in changed)


def _named(old: Sitting, correct: Correct) -> Changes:
    changes: Changes = {}
    for change in correct.changes:
        if change.action in changes:
            raise Refusal("invalid_action", f"Action {change.action} is changed twice.")
        if change.action and _slot(old, change.action).amendments:
            advice = "`undo` it, or correct the actions that it changed"
            raise Refusal("invalid_action", f"Action {change.action} is itself a correction: {advice}.")
        changes[change.action] = change.actions
    return changes


def _undone(old: Sitting, undo: Undo) -> int:
    """The slot that an `undo` means. Repeated, it goes further back rather than undoing itself."""
    if undo.action:
        slot = _slot(old, undo.action)
        if not (slot.steps or slot.amendments):
            raise Refusal("invalid_action", f"Action {undo.action} has already been removed.")
        return undo.action
    undone: set[int] = set()
    for slot in _slots_backwards(old):
        if slot.number in undone:
            continue
        if slot.undoes:
            undone.add(slot.undoes)
        elif slot.steps or slot.amendments:
            return slot.number
    raise Refusal("wrong_phase", "There is nothing to undo.")


def _restored(old: Sitting, number: int) -> Changes:
    return {amendment.slot: amendment.was for amendment in old.slot(number).amendments} or {number: ()}


def _opening(old: Sitting, actions: tuple[Action, ...], *, restoring: bool) -> Opening:
    if len(actions) != 1 or not isinstance(change := actions[0], Open):
        raise Refusal("invalid_action", "Action 0 is the opening: replace it with one `open`.")
    return as_opening(old.table.game, change) if restoring else amended(old.table.opening, change)


def _slot(old: Sitting, number: int) -> Slot:
    if number >= old.next_slot:
        raise Refusal("invalid_action", f"There is no action {number}; the latest is {old.next_slot - 1}.")
    return old.slot(number)


def _contents(old: Sitting, number: int) -> tuple[Action, ...]:
    return (
        tuple(step.action for step in old.slot(number).steps) if number else (as_action(old.table.opening),)
    )


def _slots_from(old: Sitting, number: int) -> Iterator[Slot]:
    while number < old.next_slot:
        stretch = old.stretch(number)
        yield from stretch.slots
        number = stretch.end


def _slots_backwards(old: Sitting) -> Iterator[Slot]:
    number = old.next_slot - 1
    while number:
        stretch = old.stretch(number)
        yield from reversed(stretch.slots)
        number = stretch.first - 1


def _reversed(transfer: Transfer) -> Transfer:
    return Transfer(transfer.target, transfer.source, transfer.amount, transfer.reason)


def _post(
    before: dict[int, tuple[Step, ...]], revised: dict[int, tuple[Step, ...]], highest: int
) -> tuple[dict[int, tuple[Step, ...]], tuple[Entry, ...]]:
    """Numbers the revised steps' transfers. One that is already in the ledger keeps its entry."""

    def key(hand: int | None, transfer: Transfer) -> bytes:
        return msgspec.json.encode((hand, transfer), order="sorted")

    standing: defaultdict[bytes, list[Entry]] = defaultdict(list)
    for entry in (entry for steps in before.values() for step in steps for entry in step.ledger()):
        standing[key(entry.hand, entry.transfer)].append(entry)
    wanted = [(s.hand, t) for steps in revised.values() for s in steps for t in s.outcome.transfers]
    kept = [same.pop(0) if (same := standing[key(*line)]) else None for line in wanted]

    numbers = count(highest + 1)
    gone = sorted((entry for same in standing.values() for entry in same), key=lambda entry: entry.number)
    reversals = [Entry(next(numbers), _reversed(e.transfer), e.hand, reverses=e.number) for e in gone]
    entries = [entry or Entry(next(numbers), t, hand) for entry, (hand, t) in zip(kept, wanted, strict=True)]

    in_order = iter(entries)
    numbered = {
        slot: tuple(
            replace(s, entries=tuple(next(in_order).number for _ in s.outcome.transfers)) for s in steps
        )
        for slot, steps in revised.items()
    }
    return numbered, (*reversals, *(entry for entry in entries if entry.number > highest))
