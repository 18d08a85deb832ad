"""The chip box. Buying in and cashing out change a player's stack, not their balance."""

from collections.abc import Container, Mapping

from msgspec.structs import replace

from events.fields import Player, Value
from events.games.outcome import Finding, Outcome
from events.languages import message
from events.ledger.transfers import HOUSE, Transfer, net, pay, shares
from events.refusal import Refusal
from events.table.actions import BuyIn, CashOut, Close
from events.wording import note

_SHORT = "insufficient_chips"


class Chips(Value, frozen=True):
    bought: dict[Player, int] = {}
    cashed: dict[Player, int] = {}
    # Chips' worth that each player has handed over in cash, less what they were handed. Sums to zero.
    cash: dict[Player, int] = {}
    # How many chips the final counts are short; negative if they are over.
    gap: int = 0
    # The final count of each who has not bought in since.
    counted: dict[Player, int] = {}

    def stack(self, player: Player, balances: Mapping[str, int]) -> int:
        return self.bought.get(player, 0) - self.cashed.get(player, 0) + balances.get(player, 0)

    def after_buying(self, buy_in: BuyIn) -> "Chips":
        return replace(
            self,
            bought=_plus(self.bought, buy_in.player, buy_in.amount),
            cash=self._paid(buy_in.player, buy_in.cash_with, buy_in.amount),
            counted={player: count for player, count in self.counted.items() if player != buy_in.player},
        )

    def after_cashing(self, cash_out: CashOut, outcome: Outcome) -> "Chips":
        return replace(
            self,
            cashed=_plus(self.cashed, cash_out.player, cash_out.amount),
            cash=self._paid(cash_out.player, cash_out.cash_with, -cash_out.amount),
            gap=self.gap + net(outcome.transfers).get(HOUSE, 0),
            counted=self.counted | ({cash_out.player: cash_out.amount} if cash_out.final else {}),
        )

    def _paid(self, player: Player, cashier: Player | None, amount: int) -> dict[Player, int]:
        return _plus(_plus(self.cash, player, amount), cashier, -amount) if cashier else self.cash

    def count(self, cash_out: CashOut, balances: Mapping[str, int], staked: int) -> Outcome:
        player, stack = cash_out.player, self.stack(cash_out.player, balances)
        if cash_out.final:
            # An open bet gives its stake back by itself, so chips over the stack are first taken for that.
            stack += min(staked, max(cash_out.amount - stack, 0))
            reason = note("table.counted", player=player, counted=cash_out.amount, stack=stack)
            return Outcome(pay(HOUSE, player, cash_out.amount - stack, reason))
        if cash_out.amount > max(stack, 0):
            return Outcome(findings=(_short(player, cash_out.amount, stack),))
        return Outcome()

    def against_the_stacks(
        self, outcome: Outcome, staking: Container[str], balances: Mapping[str, int]
    ) -> Outcome:
        """With a finding for each stake that a stack does not cover. Whoever has not bought in has credit."""
        findings = [finding for finding in outcome.findings if finding.rule != _SHORT]
        for transfer in outcome.transfers:
            if transfer.source in self.bought and transfer.reason.code in staking:
                stack = self.stack(transfer.source, balances)
                if transfer.amount > stack:
                    findings.append(_short(transfer.source, transfer.amount, stack))
            balances = net([transfer], balances)
        return replace(outcome, findings=tuple(findings))

    def assign_gap(self, close: Close, everyone: tuple[Player, ...]) -> tuple[Transfer, ...]:
        off = message("table.counts_short" if self.gap > 0 else "table.counts_over", count=abs(self.gap))
        if isinstance(close.gap, dict):
            total = sum(close.gap.values())
            if abs(total) != abs(self.gap):
                raise Refusal(
                    "chip_gap", message("table.gap_misassigned", off=off, count=abs(total)), amount=self.gap
                )
            # People say "Ann takes 3" of a surplus and of a shortfall alike.
            assigned = {p: share if total == self.gap else -share for p, share in close.gap.items()}
        elif not self.gap or close.gap == "house":
            return ()
        elif close.gap == "shared":
            assigned = shares(self.gap, [p for p in everyone if p in (self.bought or self.cashed)])
        else:
            raise Refusal("chip_gap", message("table.gap_unassigned", off=off), amount=self.gap)
        reason = note("table.gap", gap=self.gap)
        return tuple(t for player, share in assigned.items() for t in pay(HOUSE, player, share, reason))


def _plus(amounts: dict[Player, int], player: Player, amount: int) -> dict[Player, int]:
    return {**amounts, player: amounts.get(player, 0) + amount}


def _short(player: Player, amount: int, stack: int) -> Finding:
    return Finding(_SHORT, player, note("table.short", player=player, amount=amount, stack=stack))
