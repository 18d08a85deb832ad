"""The actions and house rules that every banking game has."""

from typing import Annotated

from msgspec import Meta

from events import limits
from events.fields import PLAYER_ID, Player, Positive, read_name, reads
from events.games.actions import Action
from events.games.game import Rules
from events.languages import message
from events.refusal import Refusal


def read_bet_id(sent: object) -> str:
    name = read_name(sent)
    if PLAYER_ID.search(name):  # a reply would show the player's name in its place
        raise ValueError(message("banking.id_like_a_player"))
    return name


BetId = Annotated[str, Meta(min_length=1, max_length=limits.NAME), reads(read_bet_id)]


class Bet(Action, frozen=True, kw_only=True):
    """What every bet has. A game adds what it is `on`."""

    player: Player
    stake: Positive
    id: BetId | None = None


class Withdraw(Action, frozen=True, kw_only=True, tag="withdraw"):
    """Takes an open bet back."""

    example = {"bet": "b1"}

    bet: BetId


class End(Action, frozen=True, kw_only=True, tag="end"):
    """Ends the hand and returns the open stakes."""


class StakeLimits(Rules, frozen=True, kw_only=True):
    min_stake: Annotated[Positive, Meta(title="Minimum stake", description="The least that may be bet.")] = 1
    max_stake: Annotated[
        Positive | None,
        Meta(title="Maximum stake", description="The most that may be bet, if there is a limit."),
    ] = None

    def __post_init__(self) -> None:
        if self.max_stake is not None and self.max_stake < self.min_stake:
            raise Refusal("invalid_rules", message("banking.limits_crossed", least=self.min_stake))

    def allow(self, stake: int) -> bool:
        return self.min_stake <= stake <= (self.max_stake or stake)
