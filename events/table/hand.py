"""A hand as the table keeps it: its steps, from which everything else about it is read."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Generic, Literal

from events.fields import Player, Value
from events.games.actions import Action
from events.games.outcome import Finding, latest_findings
from events.games.study import AFRESH, Progress, Setting, Transcript
from events.ledger.transfers import ACCOUNTS, STAKES, net
from events.table.actions import A, AcceptEvidence, Dispute, Evidence, Ruling, Weighing
from events.table.log import Seating, Step

Status = Literal["open", "scored", "thrown_in", "void"]


class Revised(Value, frozen=True):
    """What corrections have done to a hand."""

    # The slot of the latest one that reached it.
    latest: int = 0
    # One changed its own actions.
    corrected: bool = False
    # One changed its scores, by changing something else.
    affected: bool = False
    # Among the steps of its slot, which it may have come to share.
    place: int = 0


NEVER = Revised()


class Hand(Value, Generic[A], frozen=True):
    number: int
    slot: int
    seating: Seating
    played_at: datetime | None
    pot: int = 0
    # Disputes, evidence and rulings included.
    steps: tuple[Step[A], ...] = ()
    # Punters who sat down during it.
    latecomers: tuple[Player, ...] = ()
    revised: Revised = NEVER
    removed: bool = False
    progress: Progress = AFRESH

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players + self.latecomers

    @property
    def order(self) -> tuple[int, int]:
        """Where it comes in the order of play, which an inserted hand's number does not tell."""
        return self.slot, self.revised.place

    @property
    def version(self) -> int:
        """The table's version when this hand last changed."""
        return 1 + max(self.steps[-1].slot if self.steps else self.slot, self.revised.latest)

    @property
    def ruling(self) -> Ruling | None:
        for step in reversed(self.steps):
            if isinstance(step.action, Ruling):
                return step.action
        return None

    @property
    def status(self) -> Status:
        decision = ruling.decision if (ruling := self.ruling) else "stands"
        if self.removed or decision == "void":
            return "void"
        if decision != "stands":
            return "scored"
        for step in reversed(self.steps):
            if step.outcome.ends:
                return step.outcome.ends
        return "open"

    @property
    def open_disputes(self) -> tuple[Step[A], ...]:
        disputes: tuple[Step[A], ...] = ()
        for step in self.steps:
            if isinstance(step.action, Dispute):
                disputes += (step,)
            elif isinstance(step.action, Ruling):
                disputes = ()
        return disputes

    @property
    def moved(self) -> dict[str, int]:
        """The net change of each account, as it stands."""
        return self._net(self.steps)

    @property
    def moved_in_play(self) -> dict[str, int]:
        """The net change of each account before any ruling."""
        return self._net(step for step in self.steps if not isinstance(step.action, Ruling))

    @property
    def scores(self) -> dict[Player, int]:
        return players_only(self.moved)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return latest_findings(finding for step in self.steps for finding in step.outcome.findings)

    def offered(self, slot: int) -> tuple[Action, ...]:
        """The evidence that the dispute in that slot offers."""
        actions = (step.action for step in self.steps if step.slot == slot)
        return tuple(given for action in actions if isinstance(action, Dispute) for given in action.evidence)

    def weighing_of(self, slot: int) -> Step[Weighing] | None:
        steps: Iterable[Step[Any]] = self.steps
        return next((s for s in steps if isinstance(s.action, Weighing) and s.action.offer == slot), None)

    def staked_by(self, player: Player) -> int:
        """On bets that are still open."""
        transfers = (transfer for step in self.steps for transfer in step.outcome.transfers)
        return net(t for t in transfers if t.reason.facts.get("player") == player).get(STAKES, 0)

    def setting(self, rules: Any) -> Setting[Any]:
        return Setting(rules, self.seating.players, self.pot, self.progress)

    def transcript(self, rules: Any) -> Transcript[Any]:
        return Transcript(
            setting=self.setting(rules),
            moves=tuple((step.action, step.outcome) for step in self.steps if step.is_move),
            evidence=tuple(action for step in self.steps for action in self._evidence_in(step.action)),
            scores=self.scores,
            findings=self.findings,
        )

    def _evidence_in(self, action: Action) -> tuple[Action, ...]:
        if isinstance(action, Evidence):
            return action.actions
        return self.offered(action.offer) if isinstance(action, AcceptEvidence) else ()

    def _net(self, steps: Iterable[Step[A]]) -> dict[str, int]:
        transfers = (transfer for step in steps for transfer in step.outcome.transfers)
        return net(transfers, dict.fromkeys(self.players, 0))


def players_only(amounts: dict[str, int]) -> dict[Player, int]:
    return {account: amount for account, amount in amounts.items() if account not in ACCOUNTS}
