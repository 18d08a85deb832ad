"""Deciding a `correct` or an `undo`: the table is played again from the first slot that changes."""

from collections.abc import Callable, Iterator
from itertools import count

from msgspec.structs import replace

from events import limits
from events.games.actions import Action, Opener
from events.languages import message
from events.ledger.transfers import POT, difference
from events.refusal import Refusal
from events.table import undoing
from events.table.actions import AboutHand, AcceptEvidence, Change, Correct, Evidence, Open, Undo
from events.table.deciding import Find, decide, require_lawful
from events.table.log import Amendment, Correction, Opening, Seating, Step
from events.table.opening import amended, as_action
from events.table.precedents import Precedents, same_rules
from events.table.replay import Replay
from events.table.reposting import repost
from events.table.slots import Slot, Slots
from events.table.state import Table, opened
from events.table.undoing import Contents

# Told of the work as it is done, in actions decided. It may refuse.
Meter = Callable[[float], None]
# What it costs to go over an action without deciding it.
IN_PASSING = 0.1


def correction(slots: Slots, past: Replay, action: Correct | Undo, meter: Meter) -> Correction:
    """`past` has been through `slots`. Neither is changed."""
    pasts, undoes = [past], None
    if isinstance(action, Correct):
        changes = _named(slots, action)
        opening = _amended(slots.opening, changes[0]) if 0 in changes else None
    else:
        _require_slot(slots, action.action or 0)
        action, undone = replace(action, overwrite=bool(action.overwrite)), undoing.undone(slots, action)
        changes = undoing.contents_without(slots, undone, overwrite=bool(action.overwrite))
        undoes, opening = undone.number, None
        if undone.correction:
            # What comes back is scored as it was then.
            meter(undoes * IN_PASSING)
            then = slots.before(undoes)
            pasts.append(Replay(opened(then.opening)).through(then.since(1)))
            if now := undone.correction.opening:
                was = then.opening
                opening = was if action.overwrite else undoing.opening_without(slots, undone, was, now)
                changes = {0: (as_action(opening),), **changes}

    revised, redealt = {}, {}
    for slot, steps in _played_again(slots, pasts, opening or slots.opening, changes, meter):
        if isinstance(steps, Seating):
            redealt[slot.number] = steps
            continue
        revised[slot.number] = steps
        if slot.number in changes:
            # As the game completed them, so that the record carries whatever the service supplied.
            changes[slot.number] = tuple(step.action for step in steps)
            if isinstance(action, Correct):
                _require_lawful(past, slot, steps)
    # Taking it in will go over all that follows.
    meter((slots.next - (1 if opening else min([slots.next, *revised, *redealt]))) * IN_PASSING)

    revised, entries = repost({n: slots[n].steps for n in revised}, revised, slots.numbering.entries)
    if isinstance(action, Correct):
        action = replace(action, changes=tuple(Change(number, now) for number, now in changes.items()))
    amendments = tuple(
        Amendment(number, slots[number].actions if number else (as_action(slots.opening),), now)
        for number, now in changes.items()
    )
    return Correction(slots.next, action, amendments, revised, entries, opening, undoes, redealt)


def effort(action: Action, find: Find) -> float:
    """Of looking again at the hand that an action is about, if it is about one."""
    hand = find(action.hand) if isinstance(action, AboutHand) else None
    return (
        len(hand.steps) * (1 if isinstance(action, Evidence | AcceptEvidence) else IN_PASSING) if hand else 0
    )


def _played_again(
    slots: Slots, pasts: list[Replay], opening: Opening, changes: dict[int, Contents], meter: Meter
) -> Iterator[tuple[Slot, tuple[Step, ...] | Seating]]:
    """Each slot that comes out differently with the changes in place: its new steps, or only its seating."""
    past, start, last = pasts[0], opened(opening), max(changes)
    if opening.players != slots.opening.players or not same_rules(start, past.table):
        replay, last = Replay(start), slots.next
    else:
        replay = past.rewound(slots, min(changes.keys() - {0}, default=slots.next))
    precedents, unused = Precedents(start, pasts), count(slots.numbering.hands + 1)
    for slot in slots.since(replay.next_slot):
        if slot.number > last and _back_on_course(replay.table, past, slot.number):
            return
        steps: tuple[Step, ...]
        now: tuple[Step, ...] | Seating
        if slot.number not in changes and (seating := precedents.redealt(replay.table, slot)):
            meter(1)
            now, steps = seating, (replace(slot.steps[0], opens=seating),)
            replay.take(steps[0], slot.entered_at)
            is_same = seating == slot.steps[0].opens
        else:
            now = steps = tuple(
                _decided_again(replay, slot, changes.get(slot.number), precedents, unused, meter)
            )
            replay.end(slot.holding(steps))
            is_same = steps == tuple(replace(step, entries=()) for step in slot.steps)
        if not is_same:
            for step in slot.steps + steps:
                # Its hand may have been disputed and ruled on much later.
                if (hand := past.hand(step.hand or 0)) and hand.steps:
                    last = max(last, hand.steps[-1].slot)
            yield slot, now


def _decided_again(
    replay: Replay,
    slot: Slot,
    named: Contents | None,
    precedents: Precedents,
    unused: Iterator[int],
    meter: Meter,
) -> Iterator[Step]:
    actions = slot.actions if named is None else named
    numbers = {step.hand or 0: step.action for step in slot.openers}
    for action in actions:
        meter(1 + effort(action, replay.hand))
        opens = isinstance(action, Opener) and not replay.table.hand
        number = (_number_for(action, actions, numbers) or next(unused)) if opens else 0
        if number > limits.ACTIONS_AT_A_TABLE:
            raise Refusal("table_full", message("table.most_hands", most=limits.ACTIONS_AT_A_TABLE))
        numbers.pop(number, None)
        try:
            step = decide(replay.table, action, slot.number, number, replay.hand, precedents.outcome)
        except Refusal as refusal:
            raise _placed(refusal, slot, named=named is not None) from None
        replay.take(step, slot.entered_at)
        yield step


def _number_for(opener: Action, actions: Contents, numbers: dict[int, Action]) -> int | None:
    """A hand keeps its number while its first action stays, and a replacement takes one that is left over."""
    for number, first in numbers.items():
        if first == opener:
            return number
    return next((number for number, first in numbers.items() if first not in actions), None)


def _back_on_course(table: Table, past: Replay, slot: int) -> bool:
    """Whether the slot starts as it did before. Balances count only as a pot, stacks or a game's score."""
    was = past.between_hands(slot)
    if not was or table.hand or table.position != was.position:
        return False
    chips = past.table.position.chips
    differences = difference(table.balances, was.balances)
    all_count = chips.bought or chips.cashed or table.game.target(table.rules) or table.game.reads_totals
    return not any(differences.values() if all_count else [differences.get(POT)])


def _named(slots: Slots, correct: Correct) -> dict[int, Contents]:
    changes: dict[int, Contents] = {}
    for change in correct.changes:
        _require_slot(slots, change.action)
        if change.action in changes:
            raise Refusal("invalid_action", message("mending.changed_twice", entry=change.action))
        if change.action and slots[change.action].correction:
            raise Refusal("invalid_action", message("mending.is_a_correction", entry=change.action))
        changes[change.action] = change.actions
    return changes


def _amended(opening: Opening, actions: Contents) -> Opening:
    if len(actions) != 1 or not isinstance(change := actions[0], Open):
        raise Refusal("invalid_action", message("mending.opening_takes_open"))
    return amended(opening, change)


def _require_slot(slots: Slots, number: int) -> None:
    if number >= slots.next:
        raise Refusal("invalid_action", message("mending.no_such_entry", entry=number, latest=slots.next - 1))


def _require_lawful(past: Replay, slot: Slot, steps: tuple[Step, ...]) -> None:
    """Only of new actions. One that was already there and has become illegal stays, with its finding."""
    for step in steps:
        if step.action not in slot.actions:
            try:
                require_lawful(past.table, step)
            except Refusal as refusal:
                raise _placed(refusal, slot, named=True) from None


def _placed(refusal: Refusal, slot: Slot, *, named: bool) -> Refusal:
    said = message("mending.in_entry" if named else "mending.would_fail", entry=slot.number, why=refusal.said)
    return Refusal(refusal.code, said, **refusal.extra, slot=slot.number)
