"""Simulated evenings of Trente et Quarante."""

from collections.abc import Iterator

from events.games.actions import Action
from events.games.banking.robot import BankingRobot
from events.games.banking.trente_et_quarante.actions import ChanceBet, Coup, ShoeRules
from events.games.banking.trente_et_quarante.hand import Shoe
from events.games.banking.trente_et_quarante.rows import is_complete
from events.games.robot import Offer


class ShoeRobot(BankingRobot[ShoeRules, Shoe]):
    house_rules = (
        {"first_row": "noir", "min_stake": 50, "max_stake": 60},
        {"packs": 1},
        {"packs": 2, "refait": False},
    )
    appetite = {"coup": 10, "bet": 14, "withdraw": 1}

    def has_had_enough(self, hand: Shoe) -> bool:
        return not hand.holds_a_coup() or (len(hand.coups) > 5 and self.chance.random() < 0.04)

    def take_up(self, hand: Shoe, offer: Offer) -> Action:
        chance = self.chance
        if offer["type"] == "coup":
            return self._deal(offer)
        return ChanceBet(
            player=chance.choice(offer["players"]),
            stake=self.stake(offer),
            on=chance.choice(offer["on"]),
            insured=chance.random() < 0.1,
            prison=chance.random() < 0.4,
        )

    def spell_out(self, hand: Shoe, offer: Offer) -> Iterator[Action]:
        if offer["type"] == "bet":
            for player, stake, on in self.extremes(offer):
                yield ChanceBet(
                    player=player, stake=stake, on=on, insured=offer["insured"], prison=offer["prison"]
                )
        else:
            yield self._deal(offer)

    def _deal(self, offer: Offer) -> Coup:
        unseen = [card for card, count in offer["left"].items() for _ in range(count)]
        while True:  # the last few cards may give out in one order and be enough in another
            cards = list(unseen)
            rouge, noir = self._row(cards), self._row(cards)
            if is_complete(noir):
                return Coup(rouge=rouge, noir=noir)

    def _row(self, cards: list[str]) -> tuple[str, ...]:
        row: list[str] = []
        while cards and not is_complete(row):
            row.append(cards.pop(self.chance.randint(0, len(cards) - 1)))
        return tuple(row)
