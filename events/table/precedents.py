"""New code never rescores an old hand: while a hand goes as it went before, its stored outcomes are kept."""

from contextlib import suppress

from msgspec.structs import replace

from events.games.actions import Action, Opener, Result
from events.games.outcome import Outcome
from events.ledger.transfers import POT
from events.refusal import Refusal
from events.table.actions import Dispute
from events.table.hand import Hand
from events.table.log import Seating, Step
from events.table.replay import Replay
from events.table.slots import Slot
from events.table.state import Table


class Precedents:
    """Of the hands that `table` is about to play again: as they are now, and then as they once were.

    Only those scored under the same rules count.
    """

    def __init__(self, table: Table, pasts: list[Replay]) -> None:
        self._rules_stay = same_rules(pasts[0].table, table)
        self._pasts = [past for past in pasts if same_rules(past.table, table)]
        # For each hand under way, what came next in each past that it has followed so far.
        self._next: dict[int, list[tuple[Step, ...]]] = {}

    def outcome(self, hand: Hand, action: Action) -> Outcome | None:
        """Ask once for each of the hand's actions, in order, but for its disputes."""
        if (courses := self._next.get(hand.number)) is None:
            courses = [self._course(one, hand) for past in self._pasts if (one := past.hand(hand.number))]
        outcome = None
        following = self._next[hand.number] = []
        for steps in courses:
            if steps and _alike(steps[0].action, action):
                outcome = outcome or steps[0].outcome
                following.append(steps[1:])
        return outcome

    def redealt(self, table: Table, slot: Slot) -> Seating | None:
        """The new seating of a slot that is one whole hand, if that scores as it did whoever now deals it."""
        if len(slot.steps) != 1 or slot.removed or table.hand or table.position.closed:
            return None
        (step,), game = slot.steps, table.game
        if not (step.opens and isinstance(step.action, Result) and self._rules_stay):
            return None
        past = self._pasts[0].hands[step.hand or 0] if step.outcome.ends else None
        if (
            not past
            or past.pot != table.balances.get(POT, 0)
            or past.progress != table.progress
            or game.teams(table.rules)
            or (step.is_move and game.result_depends_on_order)
        ):
            return None
        with suppress(Refusal):
            seating = table.position.seats.deal_in(
                step.action, game.hand_sizes(table.rules), banked=game.banked
            )
            return seating if {*seating.players} == {*step.opens.players} else None
        return None

    def _course(self, past: Hand, hand: Hand) -> tuple[Step, ...]:
        """The steps of `past` from where `hand` has got to, if it got there in the same way."""
        if (past.pot, past.seating.players, past.progress) != (hand.pot, hand.seating.players, hand.progress):
            return ()
        steps, so_far = _undisputed(past), _undisputed(hand)
        return steps[len(so_far) :] if steps[: len(so_far)] == so_far else ()


def same_rules(one: Table, other: Table) -> bool:
    return bool(one.rules == other.rules) and one.opening.rules_version == other.opening.rules_version


def _undisputed(hand: Hand) -> tuple[Step, ...]:
    return tuple([step for step in hand.steps if type(step.action) is not Dispute])


def _alike(one: Action, other: Action) -> bool:
    return one is other or _bare(one) == _bare(other)


def _bare(action: Action) -> Action:
    """Without what no score depends on. Who is dealt in is compared apart, however it was said."""
    action = replace(action, played_at=None, as_played=False)
    return replace(action, dealer=None, players=None) if isinstance(action, Opener) else action
