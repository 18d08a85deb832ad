"""New code never rescores an old hand: while a hand goes as it went before, its stored outcomes are kept."""

from collections.abc import Iterable

from msgspec.structs import replace

from events.games.actions import Action, Opener, Result
from events.games.outcome import Outcome
from events.table.actions import Dispute
from events.table.hand import Hand
from events.table.log import Step
from events.table.replay import Replay
from events.table.state import Table


class Precedents:
    """Of the hands that `table` is about to play again. Only those scored under the same rules count."""

    def __init__(self, table: Table, pasts: Iterable[Replay]) -> None:
        self._game = table.game
        self._pasts = [past for past in pasts if same_rules(past.table, table)]
        # For each hand under way, what came next in each past that it has followed so far.
        self._next: dict[int, list[tuple[Step, ...]]] = {}

    def outcome(self, hand: Hand, action: Action) -> Outcome | None:
        """Ask once for each of the hand's actions, in order, but for its disputes."""
        if (courses := self._next.get(hand.number)) is None:
            earlier = filter(None, [past.hand(hand.number) for past in self._pasts])
            courses = [self._course(past, hand) for past in earlier]
        courses = [steps for steps in courses if steps and _alike(steps[0].action, action)]
        self._next[hand.number] = [steps[1:] for steps in courses]
        return courses[0][0].outcome if courses else None

    def _course(self, past: Hand, hand: Hand) -> tuple[Step, ...]:
        """The steps of `past` from where `hand` has got to, if it got there in the same way."""
        if not past.steps or past.pot != hand.pot:
            return ()
        if past.seating.players != hand.seating.players:
            first = past.steps[0]
            is_result = isinstance(first.action, Result)
            any_order = is_result and not (first.is_move and self._game.result_depends_on_order)
            return (first,) if any_order and {*past.players} == {*hand.players} and not hand.steps else ()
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
