"""One shoe, and the bets on its four chances."""

from collections import Counter
from typing import Any

from events.games.banking.hand import BankedHand
from events.games.banking.trente_et_quarante.actions import Chance, Coup, ShoeRules
from events.games.banking.trente_et_quarante.rows import TARGET, make_two_rows, total
from events.games.banking.wagers import Fate, Wager
from events.games.cards import STANDARD_PACK


class ChanceWager(Wager, frozen=True):
    on: Chance
    insured: bool = False
    prison: bool = False
    # How many levels down in prison it is.
    level: int = 0

    @property
    def refund(self) -> int:
        """What the punter would get by taking it back: halved for each level, and rounded up."""
        return -(-self.stake >> self.level)

    @property
    def premium(self) -> int:
        """One per cent, rounded up."""
        return -(-self.stake // 100) if self.insured else 0

    def taken_back(self, code: str) -> Fate:
        return ("bet_left_prison", self.refund - self.stake) if self.level else (code, 0)

    def terms(self) -> dict[str, Any]:
        terms = {"insured": self.insured, "level": self.level}
        return {"on": self.on, **{name: term for name, term in terms.items() if term}}

    def kinds(self) -> dict[str, str]:
        return {
            "bets": self.on,
            "refait_terms": "insured" if self.insured else "prison" if self.prison else "half",
        }


class Shoe(BankedHand[ShoeRules, ChanceWager], frozen=True, kw_only=True):
    coups: tuple[Coup, ...] = ()

    def left(self) -> dict[str, int]:
        """How many copies of each card have not been dealt."""
        dealt = Counter(self.cards)
        return {card: self.rules.packs - dealt.get(card, 0) for card in STANDARD_PACK}

    def unseen(self) -> list[str]:
        return [card for card, count in self.left().items() for _ in range(count)]

    @property
    def cards_left(self) -> int:
        return self.rules.packs * len(STANDARD_PACK) - len(self.cards)

    def holds_a_coup(self) -> bool:
        # Each card counts at least 1 and a row at most 40, so only the last few need looking at.
        if self.cards_left >= 40 + TARGET:
            return True
        unseen = self.unseen()
        return total(unseen) >= 40 + TARGET or make_two_rows(unseen)

    def is_refait(self, coup: Coup) -> bool:
        return self.rules.refait and total(coup.rouge) == total(coup.noir) == TARGET
