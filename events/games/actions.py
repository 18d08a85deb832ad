"""The actions that games build on. An action's `tag` is its `type` in JSON; its docstring is its manual."""

from typing import Any, ClassVar

from events.fields import Amount, Player, Time, Value


class Action(Value, frozen=True, kw_only=True, tag_field="type"):
    # As it would be sent, without `type`. The OpenAPI document shows it, and a test reads it.
    example: ClassVar[dict[str, Any]] = {}

    played_at: Time | None = None
    as_played: bool = False

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)


class Opener(Action, frozen=True, kw_only=True):
    """An action that opens a hand, or is a whole one."""

    dealer: Player | None = None
    players: tuple[Player, ...] | None = None


class Deal(Opener, frozen=True, kw_only=True, tag="deal"):
    """Opens a hand."""


class Result(Opener, frozen=True, kw_only=True, tag="result"):
    """A whole hand by its outcome, or the outcome of the open one."""

    # The table deals with `scores`, so a game only ever decides a result that has none.
    example = {"scores": {"Ann": 4, "Ben": -4}}

    scores: dict[Player, Amount] | None = None


class Join(Action, frozen=True, kw_only=True, tag="join"):
    """Takes a seat, after the given player or last. From the next hand on, or at once for a punter."""

    example = {"player": "Eve", "after": "Ben"}

    player: Player
    after: Player | None = None


class Leave(Action, frozen=True, kw_only=True, tag="leave"):
    """Gives up a seat. The balance stays, and a punter's bets are withdrawn."""

    example = {"player": "Ben"}

    player: Player
