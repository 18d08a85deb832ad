"""Points become money once, on a table's totals, so rounding can never add up over an evening."""

from collections.abc import Mapping
from decimal import Decimal

from events.ledger.transfers import ACCOUNTS


def owed(balances: Mapping[str, int], *, from_house: bool, low_wins: bool) -> dict[str, int]:
    """What each party is owed, in points or chips. The result sums to zero.

    Where scores come `from_house`, each player settles the difference with each other player and
    the table's own accounts drop out. Otherwise every account is a party, and they must balance.
    """
    if from_house:
        scores = {player: score for player, score in balances.items() if player not in ACCOUNTS}
        total = sum(scores.values())
        balances = {player: len(scores) * score - total for player, score in scores.items()}
    elif sum(balances.values()):
        raise ValueError(f"balances must sum to zero: {balances}")
    return {party: -amount if low_wins else amount for party, amount in balances.items()}


def in_major_units(amount: int, decimals: int) -> Decimal:
    # From text, since arithmetic on a Decimal rounds to 28 digits.
    return Decimal(f"{amount}e-{decimals}")


def in_money(amounts: Mapping[str, int], rate: Decimal, decimals: int) -> dict[str, int]:
    """Amounts that sum to zero, in minor units of a currency with `decimals` places.

    Every amount is rounded down, and the units that this leaves over go to the largest remainders,
    the earlier party first on a tie. So nobody is a whole unit out, and the sum is exactly zero.
    """
    numerator, denominator = rate.as_integer_ratio()
    money, remainders = {}, {}
    for party, amount in amounts.items():
        money[party], remainders[party] = divmod(amount * numerator * 10**decimals, denominator)
    left_over = -sum(money.values())
    for party in sorted(money, key=lambda party: -remainders[party])[:left_over]:
        money[party] += 1
    return money
