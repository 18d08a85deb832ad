"""Speculators who trade now and then, at somewhere near the odds."""

from collections.abc import Iterator

from events.games.actions import Action
from events.games.cards import STANDARD_PACK
from events.games.outcome import NOTHING
from events.games.robot import Next, Offer, Robot
from events.games.speculation.hand import SPARE_HAND, Hand
from events.games.speculation.odds import chances
from events.games.speculation.play import evolve
from events.games.speculation.rules import (
    Bargain,
    Haggle,
    Purchase,
    Spare,
    SpeculationDeal,
    SpeculationRules,
    Turn,
)

# The share of moves that are purchases and offers, and the share of those that are for cards unseen.
BUYS = 0.12
HAGGLES = 0.05
UNSEEN = 0.4


class SpeculationRobot(Robot[SpeculationRules, Hand]):
    manner = (
        f"{BUYS:.0%} of their moves are purchases, between players chosen at random, "
        "for half to one and a half times what the cards are worth."
    )
    house_rules = (
        {"ante": 4, "dealer_ante": 6},
        {"five_and_jack": True},
        {"ante": 2, "spare_hand": True, "five_and_jack": True},
    )

    def open(self) -> Action:
        return SpeculationDeal(turn_up=self.chance.choice(STANDARD_PACK))

    def move(self, hand: Hand, turn: Next) -> Action:
        whim = self.chance.random()
        if whim < BUYS + HAGGLES:
            return self._bargain(hand, Purchase if whim < BUYS else Haggle)
        if hand.phase == "spare":
            return Spare(cards=tuple(self.chance.sample(hand.unseen, SPARE_HAND)))
        return Turn(player=hand.to_turn, card=self.chance.choice(hand.unseen))

    def _bargain(self, hand: Hand, kind: type[Bargain]) -> Bargain:
        buyer, seller = self.chance.sample(hand.players, 2)
        holder, stack = hand.players[hand.holder], hand.stack_of(seller)
        card, face_down = None, None
        if stack and self.chance.random() < UNSEEN:
            face_down = self.chance.randint(1, stack)
        else:
            buyer, seller, card = seller if buyer == holder else buyer, holder, hand.best

        gift = Purchase(buyer=buyer, seller=seller, card=card, face_down=face_down, price=0)
        seat = hand.players.index(buyer)
        worth = hand.pot * (chances(evolve(hand, gift, NOTHING))[seat] - chances(hand)[seat])
        price = round(worth * (0.5 + self.chance.random()) + self.chance.random())
        return kind(buyer=buyer, seller=seller, card=card, face_down=face_down, price=price)

    def expand(self, hand: Hand, turn: Next, offer: Offer) -> Iterator[Action]:
        match offer["type"]:
            case "deal":
                yield self.open()
            case "turn":
                yield from (Turn(player=offer["player"], card=card) for card in offer["cards"])
            case "spare":
                yield Spare(cards=tuple(offer["cards"][: offer["count"]]))
                yield Spare(cards=tuple(offer["cards"][-offer["count"] :]))
            case "purchase" | "offer":
                kind = Purchase if offer["type"] == "purchase" else Haggle
                lots = [(offer["holder"], offer["card"], None)]
                lots += [(seller, None, stack) for seller, stack in offer["face_down"].items()]
                for seller, card, face_down in lots:
                    buyer = self.chance.choice([player for player in hand.players if player != seller])
                    yield kind(buyer=buyer, seller=seller, card=card, face_down=face_down, price=0)
