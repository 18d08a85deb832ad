"""A French Tarot hand: the one round of bidding, the sides, and who takes a trick."""

from typing import Self

from msgspec.structs import replace

from events.fields import Player
from events.games.cards import FOOL
from events.games.study import Setting
from events.games.tarot.actions import Bidding
from events.games.tarot.deduction import Knowledge
from events.games.tarot.french.actions import FrenchResult, Handful, Terms
from events.games.tarot.french.rules import (
    DEALINGS,
    DOG_TAKEN,
    HANDFUL_WITH_DISCARD,
    PLAYERS_WITH_A_CALL,
    FrenchRules,
    HandfulSize,
)
from events.games.tarot.hand import Hand
from events.games.tarot.pack import IN_SUIT, RATIONAL, SUIT, TRUMP
from events.games.tarot.tricks import best


class FrenchHand(Hand, frozen=True, kw_only=True):
    overtrumping = True
    keeps_trumps = True

    rules: FrenchRules
    contract: Terms | None = None
    result: FrenchResult | None = None
    called: str | None = None
    slam_announced: bool = False
    handfuls: tuple[Handful, ...] = ()

    @classmethod
    def of(cls, setting: Setting[FrenchRules]) -> Self:
        dealing = DEALINGS[len(setting.players)]
        return cls(rules=setting.rules, players=setting.players, size=dealing.hand, spare=dealing.dog)

    def trumps_in(self, size: HandfulSize) -> int:
        return DEALINGS[len(self.players)].handfuls[size]

    def may_count_discard(self, handful: Handful) -> bool:
        return handful.player == self.discarder and (len(self.players), handful.size) == HANDFUL_WITH_DISCARD

    def shows_discard(self, player: Player) -> bool:
        return any(handful.player == player and self.may_count_discard(handful) for handful in self.handfuls)

    def next_speaker(self) -> Player | None:
        return self.players[len(self.auction)] if len(self.auction) < len(self.players) else None

    def contracted(self, contract: Bidding) -> Self:
        assert isinstance(contract, Terms)
        return replace(
            self,
            phase="call" if len(self.players) == PLAYERS_WITH_A_CALL else "play",
            contract=contract,
            discarder=contract.player if contract.contract in DOG_TAKEN else None,
            leader=self.players[0],
        )

    def barred_leads(self) -> frozenset[str]:
        if self.called and self.number == 1:
            return IN_SUIT[SUIT[self.called]] - {self.called}
        return frozenset()

    def partner(self) -> Player | None:
        holder = Knowledge(self).holder(self.called) if self.called else None
        if not holder and self.result:
            holder = self.result.partner
        return holder if holder in self.players and holder != self.declarer else None

    def winner(self, players: tuple[Player, ...], cards: tuple[str, ...]) -> Player | None:
        if cards[0] == FOOL and self.number == self.size and self.contract:
            # The called card may fall in this very trick.
            whole = replace(self, leader=players[0], table=cards)
            if self.sweeping(whole.attackers(), players[0]) or self.sweeping(whole.defenders(), players[0]):
                return players[0]
        return players[best(cards, (TRUMP,), RATIONAL)]
