"""An Overtrumps hand: whose turn it is to bid, and who takes a trick."""

from typing import Self

from msgspec.structs import replace

from events.fields import Player
from events.games.cards import FOOL
from events.games.study import Setting
from events.games.tarot.actions import Bidding, Pass
from events.games.tarot.hand import Hand
from events.games.tarot.overtrumps.actions import OvertrumpsResult, Terms
from events.games.tarot.overtrumps.rules import DISCARD, TRICKS, OvertrumpsRules
from events.games.tarot.pack import IRRATIONAL, RATIONAL, TRUMP
from events.games.tarot.tricks import best

NAMED = "the named suit"
# A trick goes to the highest card of the first of these that it holds, or else of the suit led.
MASTERS = {
    "tarocchi": (TRUMP,),
    "no_trumps": (),
    "overtrump": (NAMED, TRUMP),
    "undertrump": (TRUMP, NAMED),
}
RANKINGS = {"irrational": IRRATIONAL, "rational": RATIONAL}


class OvertrumpsHand(Hand, frozen=True, kw_only=True):
    rules: OvertrumpsRules
    contract: Terms | None = None
    result: OvertrumpsResult | None = None

    @classmethod
    def of(cls, setting: Setting[OvertrumpsRules]) -> Self:
        players = setting.players
        return cls(rules=setting.rules, players=players, size=TRICKS, spare=DISCARD, discarder=players[-1])

    def bids(self) -> list[Terms]:
        return [said for said in self.auction if isinstance(said, Terms)]

    def next_speaker(self) -> Player | None:
        passed = {said.player for said in self.auction if isinstance(said, Pass)}
        bids = self.bids()
        if bids and (bids[-1].slam or len(passed) == len(self.players) - 1):
            return None
        others = self.round_from(self.auction[-1].player)[1:]
        return next((player for player in others if player not in passed), None)

    def contracted(self, contract: Bidding) -> Self:
        return replace(self, phase="play", contract=contract, leader=contract.player)

    def winner(self, players: tuple[Player, ...], cards: tuple[str, ...]) -> Player | None:
        contract = self.contract
        if not contract:
            return None
        if cards[0] == FOOL and self.rules.fool_wins_slam and self.sweeping((contract.player,), players[0]):
            return players[0]
        masters = [contract.suit or "" if suit == NAMED else suit for suit in MASTERS[contract.scheme]]
        return players[best(cards, masters, RANKINGS[self.rules.ranking])]
