"""A table through time: `record` decides an action, and `apply` takes in an event."""

from collections.abc import Iterator
from datetime import datetime

from msgspec.structs import replace

from events import limits
from events.fields import Player
from events.games.actions import Action
from events.languages import message
from events.refusal import Refusal
from events.table.actions import AboutHand, Close, Correct, Dispute, Undo
from events.table.corrections import correction, effort
from events.table.deciding import decide, require_lawful
from events.table.evidence import require_offerable
from events.table.hand import Hand
from events.table.log import Correction, Opening, Step
from events.table.permissions import require_no_owners_act
from events.table.present import Present
from events.table.replay import Replay
from events.table.slots import Numbering, Slots
from events.table.state import Table, opened


def needs_the_past(action: Action) -> bool:
    return isinstance(action, Correct | Undo | AboutHand)


class Timeline:
    """Whole, if it began at the opening. One that began later takes no action that `needs_the_past`."""

    def __init__(self, present: Present) -> None:
        self.slots = Slots(present.table.opening, present.version, present.numbering)
        self._replay = Replay(present.table)
        # How much more of the past it will go over, since one request could make that quadratic.
        self.may_look_back: float = limits.LOOKING_BACK

    @classmethod
    def opening(cls, opening: Opening) -> "Timeline":
        return cls(Present(opened(opening), 1, Numbering()))

    @classmethod
    def of(cls, slots: Slots, replay: Replay) -> "Timeline":
        """`replay` has yet to start."""
        timeline = cls.opening(slots.opening)
        timeline.slots = slots
        timeline._replay_from(replay)
        return timeline

    @property
    def table(self) -> Table:
        return self._replay.table

    @property
    def version(self) -> int:
        return self.slots.next

    @property
    def numbering(self) -> Numbering:
        return self.slots.numbering

    @property
    def present(self) -> Present:
        return Present(self.table, self.version, self.numbering)

    @property
    def is_whole(self) -> bool:
        return self.slots.first == 1

    def hand(self, number: int) -> Hand | None:
        hand = self._replay.hand(number)
        return hand and self._with_its_revisions(hand)

    def hands(self) -> Iterator[Hand]:
        """By number. Unless it is whole, only those that it has seen."""
        hands = self._replay.hands | ({hand.number: hand} if (hand := self.table.hand) else {})
        return (self._with_its_revisions(hands[number]) for number in sorted(hands))

    def dealt_in(self) -> set[tuple[Player, ...]]:
        """Each company that has played one of those hands."""
        hands = (*self._replay.hands.values(), self.table.hand)
        return {hand.players for hand in hands if hand and not hand.removed}

    def record(
        self, action: Action, at: datetime | None = None, *, may_rule: bool = True
    ) -> Step | Correction:
        """Decides the action and takes in its event. A refusal leaves the timeline as it was."""
        # Or a viewer could use up the table's actions.
        disputed = isinstance(action, Dispute) and self.hand(action.hand)
        if disputed and len(disputed.open_disputes) >= limits.OPEN_DISPUTES_OF_A_HAND:
            said = message("table.most_disputes", hand=disputed.number, most=limits.OPEN_DISPUTES_OF_A_HAND)
            raise Refusal("too_many_disputes", said)
        # Not in `decide`: no dispute can be removed, so none may stand in the way of a correction.
        if disputed and isinstance(action, Dispute) and action.evidence:
            require_offerable(disputed, action)
        event = self.decided(action)
        if not may_rule:
            require_no_owners_act(self.slots, self._replay, event)
        self.apply(event, at)
        return event

    def decided(self, action: Action) -> Step | Correction:
        assert self.is_whole or not needs_the_past(action)
        mends = needs_the_past(action) or isinstance(action, Close)
        if self.version > limits.ACTIONS_AT_A_TABLE + mends * limits.ROOM_TO_MEND:
            raise Refusal("table_full", message("table.most_entries", most=limits.ACTIONS_AT_A_TABLE))
        if isinstance(action, Correct | Undo):
            return correction(self.slots, self._replay, action, self._look_back)
        if isinstance(action, AboutHand):
            self._look_back(effort(action, self._replay.hand))
        step = decide(self.table, action, self.version, self.numbering.hands + 1, self._replay.hand)
        require_lawful(self.table, step)
        first = self.numbering.entries + 1
        return replace(step, entries=tuple(range(first, first + len(step.outcome.transfers))))

    def apply(self, event: Step | Correction, at: datetime | None) -> None:
        if isinstance(event, Step):
            self.slots.file(event, at)
            self._replay.through([self.slots[event.slot]])
            return
        if event.opening:
            replay = Replay(opened(event.opening))
        else:
            replay = self._replay.rewound(self.slots, min([event.slot, *event.revised, *event.redealt]))
        self.slots.file(event, at)
        self._replay_from(replay)

    def _replay_from(self, replay: Replay) -> None:
        self._replay = replay.through(self.slots.since(replay.next_slot))
        if hand := replay.table.hand:
            replay.table = replace(replay.table, hand=self._with_its_revisions(hand))

    def _with_its_revisions(self, hand: Hand) -> Hand:
        revised = self.slots.revised(hand.number, hand.slot)
        return replace(hand, revised=revised) if revised.latest else hand

    def _look_back(self, actions: float) -> None:
        self.may_look_back -= actions
        # Any one correction has room, however long the table.
        if self.may_look_back + 1.5 * self.version < 0:
            raise Refusal("too_many_corrections", message("mending.too_many", most=limits.LOOKING_BACK))
