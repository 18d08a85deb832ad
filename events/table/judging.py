"""Deciding the past again, with a correction's changes in place."""

from collections.abc import Iterator

from msgspec.structs import replace

from events import limits
from events.games.actions import Action, Opener
from events.ledger.transfers import net
from events.refusal import Refusal
from events.table.actions import BuyIn, CashOut, Ruling
from events.table.deciding import decide, require_lawful
from events.table.history import History, Slot, Stretch
from events.table.log import Opening, Step
from events.table.retracing import Retracing
from events.table.sitting import Sitting

Changes = dict[int, tuple[Action, ...]]


class Judging(Retracing):
    """Works on a scratch copy, so that a refusal leaves the table as it was."""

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
        return net((t.reversed for step in since for t in step.outcome.transfers), self.old.table.balances)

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
        self.drift = net((t.reversed for step in slot.steps for t in step.outcome.transfers), self.drift)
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


def _slots_from(old: Sitting, number: int) -> Iterator[Slot]:
    while number < old.next_slot:
        stretch = old.stretch(number)
        yield from stretch.slots
        number = stretch.end
