"""Simulated punters: a few bets between the cards, and now and then a change of heart."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from events.games.actions import Action, Deal
from events.games.banking.actions import End, Withdraw
from events.games.banking.hand import BankedHand, R
from events.games.robot import Next, Offer, Robot

H = TypeVar("H", bound=BankedHand[Any, Any])

USUAL_STAKES = (1, 2, 5, 5, 10, 10, 15, 25)


class BankingRobot(Robot[R, H]):
    manner = (
        "The punters choose their bets, their stakes and their moments at random, and take a few bets back. "
        "A stake that is taken back or undecided still counts as staked."
    )
    # How often each type of action is chosen, against the others on offer.
    appetite: dict[str, int] = {}

    def open(self) -> Action:
        return Deal()

    def move(self, hand: H, turn: Next) -> Action:
        kinds = dict.fromkeys(offer["type"] for offer in turn.actions)
        urn = [kind for kind in kinds for _ in range(self.appetite.get(kind, 0))]
        if not urn or self.has_had_enough(hand):
            return End()
        kind = self.chance.choice(urn)
        offer = self.chance.choice([offer for offer in turn.actions if offer["type"] == kind])
        if kind == "withdraw":
            return Withdraw(bet=self.chance.choice(offer["bets"]))
        return self.take_up(hand, offer)

    def expand(self, hand: H, turn: Next, offer: Offer) -> Iterable[Action]:
        match offer["type"]:
            case "end":
                return [End()]
            case "withdraw":
                return [Withdraw(bet=bet) for bet in offer["bets"]]
        return self.spell_out(hand, offer)

    def stake(self, offer: Offer) -> int:
        stake = offer["min_stake"] - 1 + self.chance.choice(USUAL_STAKES)
        return int(min(stake, offer["max_stake"] or stake))

    @staticmethod
    def extremes(offer: Offer) -> Iterator[tuple[str, int, Any]]:
        """Player, stake and `on`: every `on` of a bet on offer, by turns at either end of the other two."""
        stakes = (offer["min_stake"], offer["max_stake"] or offer["min_stake"])
        for place, on in enumerate(offer["on"]):
            yield offer["players"][-(place % 2)], stakes[place % 2], on

    @abstractmethod
    def has_had_enough(self, hand: H) -> bool: ...

    @abstractmethod
    def take_up(self, hand: H, offer: Offer) -> Action:
        """One action of the game's own that the offer stands for."""

    @abstractmethod
    def spell_out(self, hand: H, offer: Offer) -> Iterable[Action]:
        """`expand`, for the game's own offers."""
