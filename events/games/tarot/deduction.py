"""Where each card was, as far as the record proves it."""

from collections.abc import Collection

from events.fields import Player
from events.games.cards import require_count, require_in_pack, require_unseen
from events.games.tarot.actions import TarotDeal
from events.games.tarot.hand import Hand
from events.games.tarot.pack import KINGS, PACK, UNKNOWN
from events.languages import message
from events.refusal import Refusal

DOG = "dog"


class Knowledge:
    """Every card lies in one place: with a player, or in a dog that nobody took.

    A place has room for a fixed number of cards. So a known hand is a place that is full, and when
    only one place has room left, it holds all the cards that have not been seen.
    """

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.played: dict[Player, set[str]] = {player: set() for player in hand.players}
        for trick in hand.tricks_so_far():
            for player, card in trick.plays():
                if card != UNKNOWN:
                    self.played[player].add(card)
        self.gone = set(hand.discard).union(*self.played.values())

        # The discarder's place includes the dog that they took and the cards that they put away.
        self.had = {
            player: played.union(hand.hands.get(player, ()), hand.shown.get(player, ()))
            for player, played in self.played.items()
        }
        self.had.setdefault(hand.discarder or DOG, set()).update(hand.dog, hand.discard)
        self.unplaced = PACK.difference(*self.had.values())
        roomy = [place for place in self.had if self.room(place)]
        if len(roomy) == 1:
            self.had[roomy[0]] |= self.unplaced
            self.unplaced = frozenset()

    def room(self, place: str) -> int:
        """How many of its cards are unknown."""
        return (self.hand.spare if place == DOG else self.hand.dealt_to(place)) - len(self.had[place])

    def kept(self, player: Player) -> set[str]:
        """The cards that the player certainly had when play began."""
        if player == self.hand.discarder and not self.hand.discard:
            # Any other card may have been put away, even one that should not have been.
            seen = self.played[player].union(self.hand.shown.get(player, ()))
            if self.hand.shows_discard(player) and (
                self.may_have(player, KINGS) or len(seen) > self.hand.size
            ):
                return self.played[player]
            return seen
        return self.had[player].difference(self.hand.discard)

    def may_have(self, player: Player, cards: frozenset[str]) -> bool:
        """Whether the player may have had all these cards, counting any discard."""
        unseen = cards - self.had[player]
        return unseen <= self.unplaced and len(unseen) <= self.room(player)

    def whole(self, player: Player) -> set[str] | None:
        """All the cards that the player had when play began, if they are known."""
        kept = self.kept(player)
        return kept if len(kept) == self.hand.size else None

    def held(self, player: Player) -> set[str]:
        return self.kept(player) - self.played[player]

    def possible(self, player: Player) -> set[str]:
        """The cards that the player may still hold."""
        unknown = self.unplaced if self.room(player) else ()
        return (self.whole(player) or self.had[player].union(unknown)) - self.gone

    def discard(self) -> set[str]:
        """As recorded, or else the discarder's cards that were never played."""
        discarder = self.hand.discarder
        if self.hand.discard or not discarder:
            return set(self.hand.discard)
        kept = self.whole(discarder)
        return self.had[discarder] - kept if kept else set()

    def dog(self) -> set[str]:
        discarder = self.hand.discarder
        if not discarder:
            return self.had[DOG]
        if discarder in self.hand.hands:
            return self.had[discarder].difference(self.hand.hands[discarder])
        return set(self.hand.dog)

    def holder(self, card: str) -> str | None:
        return next((place for place, cards in self.had.items() if card in cards), None)

    def require_held(self, player: Player, cards: Collection[str]) -> None:
        require_in_pack(cards, PACK)
        require_unseen(cards, self.gone)
        possible = self.possible(player)
        if lacking := [card for card in cards if card not in possible]:
            raise Refusal("card_not_held", message("tarot.not_held", player=player, cards=lacking))
        if len(new := [card for card in cards if card in self.unplaced]) > self.room(player):
            raise Refusal("card_not_held", message("tarot.too_many_held", player=player, cards=new))


def require_dealable(hand: Hand, deal: TarotDeal) -> None:
    if hand.phase != "deal":
        raise Refusal("wrong_phase", message("tarot.already_dealt"))
    hands = deal.hands or {}
    for player, cards in hands.items():
        if player not in hand.players:
            raise Refusal("unknown_player", message("tarot.not_dealt_in", player=player))
        require_in_pack(cards, PACK)
        require_count(cards, hand.dealt_to(player), message("tarot.cards_of", player=player))
    require_unseen(card for cards in hands.values() for card in cards)
