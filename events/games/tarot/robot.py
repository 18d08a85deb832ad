"""What simulated players do alike in both games: deal, discard, play and choose a depth of record."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from events.fields import Player
from events.games.actions import Action
from events.games.robot import Chance, Next, Offer, R, Robot
from events.games.study import Setting
from events.games.tarot.actions import Discard, Pass, PlayCard, PlayTrick, TarotDeal
from events.games.tarot.discard import BARRED, PLAIN
from events.games.tarot.hand import Hand
from events.games.tarot.pack import IN_SUIT, PACK, POINTS, RATIONAL, TRUMP, in_order
from events.games.tarot.tricks import best, lawful

H = TypeVar("H", bound=Hand)

# Most tables record results.
DEPTHS = ("result", "result", "result", "seen", "seen", "known", "partly known")


class TarotRobot(Robot[R, H]):
    manner = (
        "They bid by their card points and trumps, lead at random, and take a trick if they can. "
        "About half of the hands are not played out, but given a random result near the contract."
    )

    def __init__(self, setting: Setting[R], chance: Chance) -> None:
        super().__init__(setting, chance)
        blank = self.blank()
        pack = iter(chance.sample(in_order(PACK), len(PACK)))
        self.cards = {
            player: in_order(next(pack) for _ in range(blank.dealt_to(player))) for player in setting.players
        }
        self.dog = tuple(pack)
        self.depth = chance.choice(DEPTHS)
        self.by_tricks = chance.random() < 0.6
        self.records_auction = chance.random() < 0.75
        self.records_discard = chance.random() < 0.6
        # The trick at which the recorder gives up, and enters the result.
        self.patience = chance.randint(1, blank.size) if chance.random() < 0.1 else None

    @abstractmethod
    def blank(self) -> H:
        """The hand before the deal."""

    @abstractmethod
    def result(self, hand: H) -> Action:
        """A plausible one, for the contract if there is one."""

    @abstractmethod
    def prepare(self, hand: H, offers: dict[str, Offer]) -> Action | None:
        """A bid, or whatever else is due before the next card."""

    @abstractmethod
    def expand_own(self, hand: H, player: Player, offer: Offer) -> Iterable[Action]: ...

    def open(self) -> Action:
        if self.depth == "result":
            return self.result(self.blank())
        if self.depth == "seen":
            return TarotDeal()
        players = self.setting.players
        count = len(players) if self.depth == "known" else self.chance.randint(1, len(players) - 1)
        return TarotDeal(hands={player: self.cards[player] for player in self.chance.sample(players, count)})

    def move(self, hand: H, turn: Next) -> Action:
        offers = {offer["type"]: offer for offer in turn.actions}
        if not turn.player:
            return self.open()
        if action := self.prepare(hand, offers):
            return action
        if "pass" in offers:
            return Pass(player=turn.player)
        if hand.number == self.patience:
            return self.result(hand)
        if self.by_tricks and "trick" in offers:
            return self.trick(hand, turn.player)
        return PlayCard(player=turn.player, card=self.choose(hand, turn.player, hand.table))

    def expand(self, hand: H, turn: Next, offer: Offer) -> Iterable[Action]:
        if offer["type"] == "result":
            return [self.result(hand)]
        if not turn.player:
            return [TarotDeal()]
        match offer["type"]:
            case "pass":
                return [Pass(player=turn.player)]
            case "play":
                cards = offer["cards"]
                some = cards if len(cards) <= hand.size else [cards[0], cards[-1]]
                return [PlayCard(player=turn.player, card=card) for card in some]
            case "trick":
                return [self.trick(hand, turn.player)]
            case "discard":
                free = [card for card in offer["cards"] if card not in offer["required"]]
                return [
                    Discard(player=offer["player"], cards=(*offer["required"], *cards)[: offer["count"]])
                    for cards in (free, free[::-1])
                ]
        return self.expand_own(hand, turn.player, offer)

    def strength(self, player: Player) -> int:
        """About 40 for an average hand of a game for four."""
        return sum(POINTS[card] + 2 * (card in IN_SUIT[TRUMP]) for card in self.cards[player])

    def strongest(self) -> Player:
        return max(self.setting.players, key=self.strength)

    def put_away(self, player: Player, count: int) -> tuple[str, ...]:
        cards = [card for card in self.cards[player] + self.dog if card not in BARRED]
        return tuple(sorted(cards, key=lambda card: (card not in PLAIN, RATIONAL[card]))[:count])

    def discard(self, hand: H, offers: dict[str, Offer]) -> Discard | None:
        if not (hand.discarder and self.records_discard and "discard" in offers):
            return None
        return Discard(player=hand.discarder, cards=self.put_away(hand.discarder, hand.spare))

    def held(self, hand: H, player: Player) -> set[str]:
        cards = set(self.cards[player])
        if player == hand.discarder:
            cards = cards.union(self.dog).difference(self.put_away(player, hand.spare))
        return cards.difference(*(trick.cards for trick in hand.tricks_so_far()))

    def choose(self, hand: H, player: Player, before: tuple[str, ...]) -> str:
        """Any lead; then a card that takes the trick so far, or else the cheapest."""
        held = self.held(hand, player)
        if not before:
            return self.chance.choice(in_order(held - hand.barred_leads()))
        cards = [card for card in in_order(held) if lawful(before, card, held, hand.overtrumping)]
        winning = [card for card in cards if best((*before, card), (TRUMP,), RATIONAL) == len(before)]
        return self.chance.choice(winning) if winning else min(cards, key=POINTS.__getitem__)

    def trick(self, hand: H, leader: Player) -> PlayTrick:
        cards: tuple[str, ...] = ()
        for player in hand.round_from(leader):
            cards += (self.choose(hand, player, cards),)
        return PlayTrick(cards=cards)
