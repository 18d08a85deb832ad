"""Players who look one take ahead, and are sometimes careless."""

from collections.abc import Iterator

from events.games.abstrac.hand import Hand
from events.games.abstrac.rules import AbstracDeal, AbstracResult, AbstracRules, Choose, Take
from events.games.abstrac.scoring import pack, points
from events.games.actions import Action
from events.games.robot import Next, Offer, Robot

# The share of hands that are recorded only by their result, and of takes that are made at random.
RESULT_ONLY = 0.15
CARELESS = 0.5


class AbstracRobot(Robot[AbstracRules, Hand]):
    manner = (
        f"They take at random {CARELESS:.0%} of the time, and otherwise look one take ahead. "
        f"{RESULT_ONLY:.0%} of the hands are not played, but split at random."
    )
    house_rules = ({"joker": True}, {"misere": False, "target": 500})

    def open(self) -> Action:
        return self._result() if self.chance.random() < RESULT_ONLY else AbstracDeal(row=self._shuffled())

    def move(self, hand: Hand, turn: Next) -> Action:
        if hand.phase == "choose" or self.chance.random() < CARELESS:
            return self.chance.choice(list(self.expand(hand, turn, turn.actions[0])))
        # Every card taken raises the opponent's multiplier, so it must bring more than a point.
        count = max(hand.counts, key=lambda count: points(hand.piles_after(count)[hand.seat]) - count)
        return Take(player=hand.to_act, count=count)

    def expand(self, hand: Hand, turn: Next, offer: Offer) -> Iterator[Action]:
        match offer["type"]:
            case "deal":
                yield AbstracDeal(row=self._shuffled())
            case "result":
                yield self._result()
            case "choose":
                yield from (Choose(player=offer["player"], play=play) for play in offer["plays"])
            case "take":
                yield from (Take(player=offer["player"], count=count) for count in offer["counts"])

    def _result(self) -> AbstracResult:
        cards = self._shuffled()[: self.chance.randint(9, 15)]
        return AbstracResult(taken={self.chance.choice(self.setting.players): cards})

    def _shuffled(self) -> tuple[str, ...]:
        cards = pack(self.setting.rules.joker)
        return tuple(self.chance.sample(cards, len(cards)))
