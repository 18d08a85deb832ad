"""A transfer is a positive amount between two accounts, so the books balance by construction."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import field

from events.fields import Value
from events.wording import Note

POT = "pot"
STAKES = "stakes"
HOUSE = "house"
ACCOUNTS = (POT, STAKES, HOUSE)


class Transfer(Value, frozen=True):
    source: str = field(name="from")
    target: str = field(name="to")
    amount: int
    reason: Note

    @property
    def reversed(self) -> "Transfer":
        return Transfer(self.target, self.source, self.amount, self.reason)


def pay(source: str, target: str, amount: int, reason: Note) -> tuple[Transfer, ...]:
    """No transfer for nothing, and one the other way round for a negative amount."""
    if amount == 0 or source == target:
        return ()
    if amount < 0:
        return (Transfer(target, source, -amount, reason),)
    return (Transfer(source, target, amount, reason),)


def net(transfers: Iterable[Transfer], opening: Mapping[str, int] | None = None) -> dict[str, int]:
    """Each account's balance after the transfers."""
    balances = dict(opening or {})
    for transfer in transfers:
        balances[transfer.source] = balances.get(transfer.source, 0) - transfer.amount
        balances[transfer.target] = balances.get(transfer.target, 0) + transfer.amount
    return balances


def difference(after: Mapping[str, int], before: Mapping[str, int]) -> dict[str, int]:
    return {account: after.get(account, 0) - before.get(account, 0) for account in {**after, **before}}


def spread(changes: Mapping[str, int], reason: Note) -> tuple[Transfer, ...]:
    """Transfers that bring about `changes`, which sum to zero."""
    if sum(changes.values()):
        raise ValueError(f"changes must sum to zero: {changes}")
    winners = iter([(account, change) for account, change in changes.items() if change > 0])
    transfers: list[Transfer] = []
    winner, due_to_winner = "", 0
    for loser, change in changes.items():
        owed = -change
        while owed > 0:
            if not due_to_winner:
                winner, due_to_winner = next(winners)
            amount = min(owed, due_to_winner)
            transfers.append(Transfer(loser, winner, amount, reason))
            owed -= amount
            due_to_winner -= amount
    return tuple(transfers)


def shares(amount: int, among: Sequence[str]) -> dict[str, int]:
    """Equal shares; odd units, gained or lost, go one each from the first."""
    each, odd = divmod(abs(amount), len(among))
    sign = -1 if amount < 0 else 1
    return {account: sign * (each + (place < odd)) for place, account in enumerate(among)}
