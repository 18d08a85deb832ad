"""Simulated evenings of Faro, Basset and Stuss."""

from collections.abc import Iterator
from typing import Any, ClassVar

from events.games.actions import Action
from events.games.banking.faro.actions import FaroBet, RankBet, Ride, Soda, Turn
from events.games.banking.faro.hand import FaroHand
from events.games.banking.faro.rules import FaroRules
from events.games.banking.robot import BankingRobot
from events.games.cards import RANKS
from events.games.robot import Offer


class FaroRobot(BankingRobot[FaroRules, FaroHand]):
    house_rules: ClassVar[tuple[dict[str, Any], ...]] = ({"split": "half"}, {"min_stake": 5, "max_stake": 20})
    appetite = {"soda": 30, "turn": 14, "bet": 10, "ride": 10, "withdraw": 1}

    def has_had_enough(self, hand: FaroHand) -> bool:
        return self.chance.random() < 0.003

    def take_up(self, hand: FaroHand, offer: Offer) -> Action:
        chance = self.chance
        match offer["type"]:
            case "soda":
                return Soda(card=chance.choice(hand.unseen()))
            case "turn":
                return Turn(cards=tuple(chance.sample(hand.unseen(), 2)))
            case "ride":
                stays = offer["stay"] and chance.random() < 0.7
                return Ride(
                    bet=offer["bet"], paix=offer["paix"], on=None if stays else chance.choice(offer["on"])
                )
        player, stake, on = chance.choice(offer["players"]), self.stake(offer), chance.choice(offer["on"])
        if "orders" in offer:
            return FaroBet(player=player, stake=stake, on=on, order=tuple(chance.choice(offer["orders"])))
        if not offer.get("lists"):
            return RankBet(player=player, stake=stake, on=on)
        if on in RANKS and chance.random() < 0.2:
            on = (on, *chance.sample([rank for rank in RANKS if rank != on], chance.randint(1, 3)))
        return FaroBet(player=player, stake=stake, on=on, copper=chance.random() < 0.25)

    def spell_out(self, hand: FaroHand, offer: Offer) -> Iterator[Action]:
        match offer["type"]:
            case "soda":
                yield from (Soda(card=card) for card in offer["cards"])
            case "turn":
                cards = offer["cards"]
                yield from (Turn(cards=(card, cards[0])) for card in cards[1:])
                yield from (Turn(cards=(card, card)) for card in offer["splits"])
            case "ride":
                for on in [None] * offer["stay"] + offer["on"]:
                    yield Ride(bet=offer["bet"], paix=offer["paix"], on=on)
            case "bet":
                for player, stake, on in self.extremes(offer):
                    if "orders" in offer:
                        for order in offer["orders"]:
                            yield FaroBet(player=player, stake=stake, on=on, order=tuple(order))
                    elif offer.get("copper"):
                        yield FaroBet(player=player, stake=stake, on=on, copper=self.chance.random() < 0.5)
                    else:
                        yield RankBet(player=player, stake=stake, on=on)


class StussRobot(FaroRobot):
    house_rules = (*FaroRobot.house_rules, {"pocket": 0})
