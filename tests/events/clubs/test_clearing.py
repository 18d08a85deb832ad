from datetime import UTC, datetime, timedelta
from random import Random

from events.clubs.books import Line
from events.clubs.clearing import cleared
from events.clubs.log import Entry, Payment

PLAYED_AT = datetime(2024, 3, 14, 20, tzinfo=UTC)


def amounts(chance):
    players = chance.sample("abcde", chance.randint(2, 4))
    some = {player: chance.randint(-3, 3) for player in players[1:]}
    return some | {players[0]: -sum(some.values())}


def later_line(chance, days):
    dated, (source, target) = PLAYED_AT + timedelta(days), chance.sample("abcde", 2)
    if chance.random() < 0.3:
        return Line(dated, "table", amounts(chance))
    payment = Payment(id="", source=source, target=target, amount=chance.randint(1, 4), unit="money")
    return Line(dated, "payment", payment.changes, entry=Entry(1, payment, dated, dated, "", None, None))


def test_what_a_table_still_asks_balances_and_paying_it_leaves_nothing():
    chance, partly = Random(1), 0
    for _ in range(3_000):
        owed, earlier = amounts(chance), chance.choice([{}, amounts(chance)])
        lines = [later_line(chance, days) for days in range(1, chance.randint(1, 6))]

        def asked(owed, earlier=earlier, lines=lines):
            change = cleared(owed, PLAYED_AT, earlier, [Line(PLAYED_AT, "table", owed), *lines])
            return {party: amount + change.get(party, 0) for party, amount in owed.items()}

        left = asked(owed)
        assert sum(left.values()) == 0
        assert all(min(0, owed[party]) <= left[party] <= max(0, owed[party]) for party in owed)
        assert not any(asked({party: owed[party] - left[party] for party in owed}).values())
        partly += any(left.values()) and left != owed
    assert partly > 100
