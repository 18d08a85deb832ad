"""One pass through the pack, and the bets on its layout."""

from typing import Any

from events.games.banking.faro.actions import NAMED_BETS, PARITIES
from events.games.banking.faro.rules import FaroRules, Variant
from events.games.banking.hand import BankedHand
from events.games.banking.wagers import Wager
from events.games.cards import RANKS

OF_A_RANK = 4
PACK = OF_A_RANK * len(RANKS)

# By the number of times that stake and winnings have been left to ride together.
RIDES = ("paroli", "sept-et-le-va", "quinze-et-le-va", "trente-et-le-va", "soixante-et-le-va")


class LayoutWager(Wager, frozen=True):
    on: str | tuple[str, ...]
    copper: bool = False
    order: tuple[str, ...] | None = None
    rides: int = 0
    # Rides since the bet was placed or last took its stake back by a paix.
    doubled: int = 0

    @property
    def covered(self) -> tuple[str, ...]:
        """No rank, for the high card and the call."""
        if isinstance(self.on, tuple):
            return self.on
        return PARITIES.get(self.on, ()) if self.on in NAMED_BETS else (self.on,)

    @property
    def ride(self) -> str | None:
        if not self.doubled:
            return "paix" if self.rides else None
        return RIDES[self.doubled - 1] if self.doubled <= len(RIDES) else "long ride"

    def riding(self, on: str | None = None, *, paix: bool = False) -> "LayoutWager":
        """The wager that follows from this one's win."""
        stake, doubled = (self.stake, 0) if paix else (2 * self.stake, self.doubled + 1)
        return LayoutWager(
            self.id, self.player, stake, on or self.on, self.copper, None, self.rides + 1, doubled
        )

    def terms(self) -> dict[str, Any]:
        terms = {"copper": self.copper, "order": self.order, "ride": self.ride, "doubled": self.doubled}
        return {"on": self.on, **{name: term for name, term in terms.items() if term}}

    def kinds(self) -> dict[str, str]:
        kind = "ranks" if isinstance(self.on, tuple) else self.on if self.on in NAMED_BETS else "rank"
        kinds = {"bets": f"coppered_{kind}" if self.copper else kind}
        return {**kinds, "rides": self.ride} if self.ride else kinds


class FaroHand(BankedHand[FaroRules, LayoutWager], frozen=True, kw_only=True):
    variant: Variant
    # Won on the latest turn, and not yet staked again.
    winners: tuple[LayoutWager, ...] = ()

    @property
    def awaits_soda(self) -> bool:
        return self.variant.soda and not self.cards

    @property
    def turns_dealt(self) -> int:
        return len(self.cards) // 2  # the soda is the odd one

    def left(self) -> dict[str, int]:
        """How many cards of each rank have not been shown."""
        left = dict.fromkeys(RANKS, OF_A_RANK)
        for rank in self.cards:
            left[rank] -= 1
        return left

    def unseen(self) -> list[str]:
        return [rank for rank, count in self.left().items() for _ in range(count)]

    def last_three(self) -> list[str]:
        """The cards to be called, if a call can be taken."""
        unseen = self.unseen() if len(self.cards) == PACK - 3 else []
        return unseen if len(set(unseen)) > 1 else []

    def may_ride(self) -> list[LayoutWager]:
        return [wager for wager in self.winners if wager.player in self.punters]

    def ranks_staked(self, player: str) -> set[str]:
        """Those that the punter cannot bet on again."""
        if not self.variant.own_layouts:
            return set()
        return {rank for wager in self.wagers if wager.player == player for rank in wager.covered}
