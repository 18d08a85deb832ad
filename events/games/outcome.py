"""What a game decides about an action. It is stored with the action, and never worked out again."""

from collections.abc import Iterable
from typing import Literal

from events.fields import Player, Value
from events.ledger.transfers import Transfer
from events.wording import Note, note

# What one hand leaves to the next, such as bags: by name, and then by player or under `TABLE`. Never 0.
Carried = dict[str, dict[str, int]]
TABLE = "table"


class Proof(Value, frozen=True):
    card: str
    trick: int | None


class Finding(Value, frozen=True):
    """A broken rule. Unless it is `hindsight`, it refuses an action that is not sent `as_played`."""

    rule: str
    player: Player
    detail: Note
    trick: int | None = None
    proof: Proof | None = None
    hindsight: bool = False


class Working(Value, frozen=True):
    """One line of how a score came about."""

    note: Note
    amount: int | None = None


class TrickTaken(Value, frozen=True):
    leader: Player
    winner: Player


class Outcome(Value, frozen=True):
    transfers: tuple[Transfer, ...] = ()
    working: tuple[Working, ...] = ()
    # Only what this action brings to light; see `latest_findings`.
    findings: tuple[Finding, ...] = ()
    ends: Literal["scored", "thrown_in"] | None = None
    # Of an action that completes a trick. Release 1.0.0 did not store it.
    trick: TrickTaken | None = None
    # All that is now carried, if this changes any of it.
    carried: Carried | None = None
    # If the totals may no longer tell, as after a bonus for winning.
    winners: tuple[Player, ...] = ()


NOTHING = Outcome()
# Of a hand that comes after the winning one, as a correction may leave it.
AFTER_THE_END = Outcome(working=(Working(note("table.after_the_end")),), ends="thrown_in")


def latest_findings(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """A faulty play has one finding, so a later one about the same player and trick replaces the earlier."""
    latest = {(f.player, f.trick or (f.rule, repr(f.detail))): f for f in findings}
    return tuple(sorted(latest.values(), key=lambda finding: finding.trick or 0))
