"""What a game tells audits and statistics about a hand. None of it is stored in the log."""

from typing import Any, Generic, Literal, SupportsFloat, TypeVar

from events.fields import Player, Value
from events.games.actions import Action
from events.games.outcome import Carried, Finding, Outcome
from events.languages import Words
from events.wording import Note

R = TypeVar("R")

Verdict = Literal["broken", "consistent", "cannot_tell"]


class Progress(Value, frozen=True):
    """How far the game has got before a hand. It holds only what that game's hands depend on."""

    carried: Carried = {}
    # With `counts_hands`, how many have been scored.
    hands: int = 0
    # With `reads_totals`.
    totals: dict[Player, int] = {}
    winners: tuple[Player, ...] = ()


AFRESH = Progress()


class Setting(Value, Generic[R], frozen=True):
    """What a hand starts from."""

    rules: R
    # In order of play, from the dealer's next. The last is the dealer, or takes the dealer's cards.
    players: tuple[Player, ...]
    # What the previous hand left in the pot.
    pot: int = 0
    progress: Progress = AFRESH


class Transcript(Value, Generic[R], frozen=True):
    """A hand as the table knows it."""

    setting: Setting[R]
    # What the game decided. It stops short if the hand was ended by `scores`, `throw_in` or a ruling.
    moves: tuple[tuple[Action, Outcome], ...]
    evidence: tuple[Action, ...]
    # As they stand, after any ruling.
    scores: dict[Player, int]
    findings: tuple[Finding, ...]


class Check(Value, frozen=True):
    """One rule, and what the record shows about it. A broken one has findings under the same `rule`."""

    rule: str
    title: str
    verdict: Verdict


class Examination(Value, frozen=True):
    """Everything that follows from a hand's record and its evidence together."""

    story: tuple[Words, ...]
    checks: tuple[Check, ...]
    findings: tuple[Finding, ...]
    # The whole hand's transfers and working from the cards alone; None while these are incomplete.
    computed: Outcome | None
    # The cards that each player, or a pile such as the discard, is known to have held.
    deal: dict[str, tuple[str, ...]] = {}
    # The game's `view` of the hand with its evidence, for a page to step through.
    exhibit: dict[str, Any] = {}


class Fact(Value, frozen=True):
    """One thing that a player did. Statistics count facts by topic and key, and sum and average `measures`.

    `Fact(ben, "declared_by_scheme", "tarocchi", {"made": 1, "score": 156})`. A key may be a player id.
    """

    player: Player
    topic: str
    key: str = ""
    measures: dict[str, float] = {}


class Remark(Value, frozen=True):
    """One bet, purchase or move, weighed."""

    player: Player
    text: Note | str
    measures: dict[str, float]


class Analysis(Value, frozen=True):
    """Luck against skill in one hand. `facts` go into the players' totals.

    It is kept for readers of any language, so its words are notes. A finished sentence is shown as it is.
    """

    summary: Note | str
    remarks: tuple[Remark, ...]
    facts: tuple[Fact, ...]


def hundredths(figure: SupportsFloat) -> float:
    """As an analysis quotes it. Adding 0 takes the sign off a negative zero."""
    return round(float(figure), 2) + 0
