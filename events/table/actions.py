"""The actions that every table takes, whatever its game."""

from decimal import Decimal, InvalidOperation
from typing import Annotated, Any, Generic, Literal

from msgspec import Meta, field
from msgspec.structs import replace
from typing_extensions import TypeVar

from events import limits
from events.fields import Account, Amount, Count, Player, Positive, Text, Value, reads
from events.games.actions import Action, Opener
from events.languages import message

# The actions of the table's game: a union that `vocabulary` fills in.
A = TypeVar("A", bound=Action, default=Action)


def read_rate(sent: object) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("shape.decimal"))
    try:
        rate = Decimal(sent) if len(sent) <= 40 else Decimal("NaN")
        if 0 <= rate <= limits.RATE and rate == round(rate, limits.RATE_DECIMALS):
            return f"{abs(rate).normalize():f}"
    except InvalidOperation:
        pass
    raise ValueError(message("shape.rate", most=limits.RATE, decimals=limits.RATE_DECIMALS))


Rate = Annotated[str, reads(read_rate), Meta(description="Money for each point or chip.", examples=["0.05"])]
Stake = Annotated[
    str, reads(read_rate), Meta(description="Money that each loser pays for the game.", examples=["5"])
]
HandNumber = Annotated[int, Meta(ge=1, le=limits.AMOUNT)]
Decision = Literal["stands", "rescore", "void", "offender_pays", "adjusted"]


class Open(Action, frozen=True, kw_only=True, tag="open"):
    """The opening, as a correction of action 0 gives it. What it leaves out stays; "0" is no money.

    With `rescore`, an owner has a table that was scored under earlier rules scored again under today's.
    """

    example = {"rate": "0.05"}

    players: tuple[Player, ...] | None = None
    rules: dict[str, Any] | None = None
    rate: Rate | None = None
    rescore: bool = False
    stake: Stake | None = None


class ThrowIn(Opener, frozen=True, kw_only=True, tag="throw_in"):
    """Ends the open hand, or is a whole hand, with no score. With `redeal` the same dealer deals again."""

    example = {"reason": "a card was exposed", "redeal": True}

    reason: Text
    redeal: bool = False


class Adjust(Action, frozen=True, kw_only=True, tag="adjust"):
    """A penalty, or anything that the rules do not cover. The amounts sum to zero."""

    example = {"amounts": {"Ann": -2, "Ben": 2}, "reason": "misdeal"}

    amounts: dict[Account, Amount]
    reason: Text


class BuyIn(Action, frozen=True, kw_only=True, tag="buy_in"):
    """Takes chips from the box. `cash_with` is whoever was paid for them there and then."""

    example = {"player": "Ben", "amount": 100, "cash_with": "Ann"}

    player: Player
    amount: Positive
    cash_with: Player | None = None


class CashOut(Action, frozen=True, kw_only=True, tag="cash_out"):
    """Counts chips back into the box. A `final` count becomes the player's result."""

    example = {"player": "Ben", "amount": 120, "final": True}

    player: Player
    amount: Count
    cash_with: Player | None = None
    final: bool = False


class Close(Action, frozen=True, kw_only=True, tag="close"):
    """Ends the sitting. `gap` says who bears it if the final counts are off."""

    example = {"gap": "shared"}

    gap: Literal["shared", "house"] | dict[Account, Amount] | None = None


class AboutHand(Action, frozen=True, kw_only=True):
    """An action about a hand, which may come long after it."""

    hand: HandNumber


class Dispute(AboutHand, Generic[A], frozen=True, kw_only=True, tag="dispute"):
    """Marks a hand as disputed and starts its audit. Its `evidence` counts only once an owner accepts it."""

    example = {"hand": 1, "claim": "I had more than 30"}

    claim: Text
    evidence: tuple[A, ...] = ()


class Evidence(AboutHand, Generic[A], frozen=True, kw_only=True, tag="evidence"):
    """Adds the deal, bids or cards to a hand that was recorded by its result. It moves nothing."""

    actions: Annotated[tuple[A, ...], Meta(min_length=1)]


class Weighing(AboutHand, frozen=True, kw_only=True):
    """An owner's answer to the evidence that a dispute offers."""

    example = {"hand": 1, "offer": 2}

    offer: Annotated[Positive, Meta(description="The number of the dispute's action.")]
    reason: Text = ""


class AcceptEvidence(Weighing, frozen=True, kw_only=True, tag="accept_evidence"):
    """An owner adds what a dispute offered to the hand's evidence. It moves nothing."""


class SetAsideEvidence(Weighing, frozen=True, kw_only=True, tag="set_aside_evidence"):
    """An owner declines the evidence that a dispute offered. The dispute stays open."""


class Ruling(AboutHand, frozen=True, kw_only=True, tag="ruling"):
    """An owner's decision about a hand. It closes the hand's disputes."""

    example = {"hand": 1, "decision": "void", "reason": "agreed by all"}

    decision: Decision
    reason: Text
    offender: Player | None = None
    amounts: dict[Account, Amount] | None = None


class Change(Value, Generic[A], frozen=True):
    action: Count
    actions: tuple[A, ...] = field(name="with")


class Correct(Action, Generic[A], frozen=True, kw_only=True, tag="correct"):
    """Replaces each numbered action by none, one or several. What follows is judged again."""

    example = {"changes": [{"action": 1, "with": []}], "reason": "entered twice"}

    changes: Annotated[tuple[Change[A], ...], Meta(min_length=1)]
    reason: Text


class Undo(Action, frozen=True, kw_only=True, tag="undo"):
    """Takes back the latest action that still stands, or the numbered one. That may be a correction.

    It passes over disputes, and keeps what later corrections did. With `overwrite` it does neither.
    """

    action: Positive | None = None
    reason: Text = ""
    # Always stored, so an undo that lacks it comes from release 1.0.0, which overwrote.
    overwrite: bool | None = None


def as_recorded(action: Action) -> Action:
    """An action from a log or an exported record, as it must be sent to mean what it meant then."""
    return (
        replace(action, overwrite=True) if isinstance(action, Undo) and action.overwrite is None else action
    )


AFTER_CLOSING = (AboutHand, Adjust)
