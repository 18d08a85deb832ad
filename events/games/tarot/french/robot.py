"""Simulated French Tarot players."""

from collections.abc import Iterable
from decimal import Decimal

from msgspec.structs import replace

from events.fields import Player
from events.games.actions import Action
from events.games.cards import SUITS
from events.games.robot import Chance, Offer
from events.games.study import Setting
from events.games.tarot.french.actions import (
    AnnounceSlam,
    Bid,
    Call,
    Contract,
    Dog,
    FrenchResult,
    Handful,
    ShowHandful,
)
from events.games.tarot.french.hand import FrenchHand
from events.games.tarot.french.rules import PLAYERS_WITH_A_CALL, TARGETS, ContractName, FrenchRules, Side
from events.games.tarot.pack import COURTS, HONOURS, TRUMPS_AND_FOOL, in_order
from events.games.tarot.robot import TarotRobot

# The strength that each contract takes, for every ten cards in the hand. An average hand has 22.
NEEDS: dict[ContractName, int] = {
    "prise": 25,
    "pousse": 26,
    "garde": 27,
    "garde_sans": 32,
    "garde_contre": 35,
}
PETITS: tuple[Side | None, ...] = ("attack", "attack", "defence", *[None] * 17)


class FrenchRobot(TarotRobot[FrenchRules, FrenchHand]):
    house_rules = (
        {"hand_size": 4, "misere_points": 10, "round_to": 10, "redeal": True},
        {"hand_size": 5, "handful_points": {"double": 40, "triple": 60}},
        {"multipliers": {"pousse": 2, "garde": 3}, "base_points": {"prise": 10, "pousse": 20}, "round_to": 5},
    )

    def __init__(self, setting: Setting[FrenchRules], chance: Chance) -> None:
        super().__init__(setting, chance)
        self.records_dog = chance.random() < 0.5
        self.shows_cards = chance.random() < 0.5

    def blank(self) -> FrenchHand:
        return FrenchHand.of(self.setting)

    def wanted(self, player: Player) -> ContractName | None:
        strength = self.strength(player) * 10 / len(self.cards[player])
        return next((name for name in self.setting.rules.contracts()[::-1] if strength >= NEEDS[name]), None)

    def best_contract(self) -> Contract:
        return Contract(player=self.strongest(), contract=self.wanted(self.strongest()) or "prise")

    def call(self, declarer: Player) -> str:
        courts = [rank + suit for rank in reversed(COURTS) for suit in SUITS]
        return next(card for card in courts if card not in self.cards[declarer])

    def prepare(self, hand: FrenchHand, offers: dict[str, Offer]) -> Action | None:
        if hand.speaker:
            if not self.records_auction:
                return self.best_contract()
            wanted = self.wanted(hand.speaker)
            higher = wanted and wanted in offers.get("bid", {}).get("contracts", ())
            return Bid(player=hand.speaker, contract=wanted) if wanted and higher else None
        if hand.declarer and "call" in offers:
            return Call(player=hand.declarer, card=self.call(hand.declarer))
        if "dog" in offers and self.records_dog:
            return Dog(cards=self.dog)
        if hand.declarer and "announce_slam" in offers and self.chance.random() < 0.002:
            return AnnounceSlam(player=hand.declarer)
        return self.discard(hand, offers) or self.handful(hand)

    def handful(self, hand: FrenchHand) -> ShowHandful | None:
        """The first that has not been shown. The Fool comes last, so it is counted only if it must be."""
        needed, shown = hand.trumps_in("simple"), [handful.player for handful in hand.handfuls]
        for player in () if hand.begun else hand.players:
            trumps = in_order(self.held(hand, player) & TRUMPS_AND_FOOL)
            if len(trumps) >= needed and player not in shown:
                return ShowHandful(
                    player=player, size="simple", cards=trumps[:needed] if self.shows_cards else None
                )
        return None

    def result(self, hand: FrenchHand) -> Action:
        contract, chance = hand.contract or self.best_contract(), self.chance
        declarer = contract.player
        holders = [player for player, cards in self.cards.items() if self.call(declarer) in cards]
        oudlers = len(HONOURS.intersection(self.cards[declarer] + self.dog))
        # Only with an odd number of players can a side hold an odd number of cards, and so half a point.
        halves = 2 * (TARGETS[oudlers] + chance.randint(-10, 18)) + chance.randint(0, len(hand.players) % 2)
        result = FrenchResult(
            points=Decimal(halves) / 2,
            oudlers=oudlers,
            partner=holders[0] if holders and len(hand.players) == PLAYERS_WITH_A_CALL else None,
            petit_au_bout=chance.choice(PETITS) if oudlers in (1, 2) else None,
            miseres=(chance.choice(hand.players),)
            if hand.rules.misere_points and chance.random() < 0.1
            else (),
        )
        if hand.contract:
            return result
        shown = self.handful(hand)
        handfuls = (Handful(shown.player, shown.size),) if shown else None
        return replace(result, declarer=declarer, contract=contract.contract, handfuls=handfuls)

    def expand_own(self, hand: FrenchHand, player: Player, offer: Offer) -> Iterable[Action]:
        match offer["type"]:
            case "bid":
                return [Bid(player=player, contract=name) for name in offer["contracts"]]
            case "contract":
                return [
                    Contract(player=by, contract=name)
                    for by in offer["players"]
                    for name in offer["contracts"]
                ]
            case "call":
                return [Call(player=player, card=card) for card in offer["cards"]]
            case "dog":
                return [Dog(cards=tuple(offer["cards"][::way][: offer["count"]])) for way in (1, -1)]
            case "handful":
                return [ShowHandful(player=offer["player"], size=size) for size in offer["sizes"]]
        return [AnnounceSlam(player=offer["player"])]
