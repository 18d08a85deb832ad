"""A seeded run of hands, joins, counts, corrections, payments, reversals, merges and locks, over HTTP."""

from itertools import combinations
from random import Random

import pytest

from tests.support.api import Club
from tests.support.money import id_of, owed, result, transfers
from tests.support.money_model import Books, Entry, Table, total, without_zeros

NAMES = ["Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
DAYS = ["2024-11-29", "2024-11-30", "2024-12-01"]
RULES = [
    {"zero_sum": False},
    {"zero_sum": False, "low_wins": True},
    {"zero_sum": False, "unit": "chips"},
    {"unit": "chips"},
]
ROUNDS = 3


class Season:
    """Each step does one thing to both the service and the model, if it can be done."""

    def __init__(self, admin, seed):
        self.chance, self.books, self.refusals = Random(seed), Books(), 0
        self.club = Club(admin, NAMES, time_zone="America/New_York")

    def people(self, count):
        return self.chance.sample([name for name in NAMES if name not in self.books.merged], count)

    def write(self, day, path, body):
        """As a recorder, who is refused behind the lock and moves nothing there. Then the owner does it."""
        if day > self.books.locked_through:
            return self.club.recorder.post(path, body)
        assert self.club.recorder.refused("POST", path, body)["code"] == "period_locked"
        self.check_the_club()
        self.refusals += 1
        return self.club.owner.post(path, body)

    def act(self, table, action):
        (number,) = self.write(table.day, f"{table.path}/actions", action)["actions"]
        table.actions[number] = [action]

    def enter(self, collection, changes, body, table=None, day=None):
        day = table.day if table else day or self.chance.choice(DAYS)
        path = f"{self.club.path}/{collection}"
        made = self.write(day, path, body | ({"table": id_of(table.path)} if table else {"dated": day}))
        self.books.entries.append(Entry(f"{path}/{made['id']}", day, changes, table))

    def pay(self, source, target, amount, **where):
        body = {"from": source, "to": target, "amount": amount}
        self.enter("payments", {source: amount, target: -amount}, body, **where)

    def scores(self, table, players):
        scores = {player: self.chance.randint(-30, 30) for player in players}
        if table.rules.get("zero_sum", True):
            scores[players[0]] -= sum(scores.values())
        return scores

    def settlement(self, table):
        return self.club.viewer.get(f"{table.path}/settlement")

    def open(self, _):
        players, day = self.people(3), self.chance.choice(DAYS)
        rules, rate = RULES[len(self.books.tables) % len(RULES)], self.chance.choice(["0.05", "1", "0.003"])
        played_at = day + self.chance.choice(["", "T19:00:00-05:00", "T23:30"])
        body = {"game": "tally", "players": players, "rules": rules, "rate": rate, "played_at": played_at}
        path = f"/tables/{self.write(day, f'{self.club.path}/tables', body)['id']}"
        self.books.tables.append(Table(path, day, rate, rules, players, list(players)))

    def hand(self, table):
        players = self.chance.sample(table.seated, self.chance.randint(2, len(table.seated)))
        before = self.settlement(table)["shares"]
        self.act(table, result(**self.scores(table, players)))
        after = {share["player"]: share for share in self.settlement(table)["shares"]}
        for was in (
            share for share in before if share["player"] not in ["house", *map(self.books.now, players)]
        ):
            now = after[was["player"]]
            assert now.get("points", now["score"]) == was.get("points", was["score"])
            # At this rate, the odd cent may fall elsewhere.
            assert abs(now["won"] - was["won"]) <= (table.rate == "0.003")

    def join(self, table):
        (player,) = self.people(1)
        if player not in map(self.books.now, table.everyone):
            self.act(table, {"type": "join", "player": player})
            table.everyone.append(player)
            table.seated.append(player)

    def leave(self, table):
        if len(table.seated) > 2:
            player = table.seated.pop(self.chance.randrange(len(table.seated)))
            self.act(table, {"type": "leave", "player": player})

    def adjust(self, table):
        one, other = self.chance.sample([*table.everyone, "house"], 2)
        self.act(table, {"type": "adjust", "amounts": {one: -2, other: 2}, "reason": "misdeal"})

    def count(self, table):
        player = self.chance.choice(table.everyone)
        self.act(table, {"type": "buy_in", "player": player, "amount": 50})
        self.act(
            table, {"type": "cash_out", "player": player, "amount": self.chance.randint(0, 99), "final": True}
        )

    def correct(self, table):
        kinds = ("result", "cash_out", "adjust")
        if numbers := [n for n, slot in table.actions.items() if len(slot) == 1 and slot[0]["type"] in kinds]:
            (was,) = table.actions[number := self.chance.choice(numbers)]
            ways = [[]]
            if was["type"] == "result":
                ways += [[result(**self.scores(table, list(was["scores"])))]] * 2
            if was["type"] == "cash_out":
                ways += [
                    [was | {"amount": 85}],
                    [{"type": "buy_in", "player": was["player"], "amount": 20}, was],
                ]
            change = {"action": number, "with": self.chance.choice(ways)}
            self.write(
                table.day, f"{table.path}/actions", {"type": "correct", "changes": [change], "reason": "slip"}
            )
            table.actions[number] = change["with"]

    def payment(self, table):
        self.pay(*self.people(2), self.chance.randint(1, 300), table=self.chance.choice([table, None]))

    def expense(self, table):
        payer, *among = self.people(3)
        body = {"paid_by": payer, "amount": 901, "among": among}
        self.enter(
            "expenses", {payer: 901, among[0]: -451, among[1]: -450}, body, self.chance.choice([table, None])
        )

    def reverse(self, _):
        if standing := [entry for entry in self.books.entries if not entry.is_reversed]:
            entry = self.chance.choice(standing)
            self.club.owner.post(f"{entry.path}/reversal")
            entry.is_reversed = True

    def merge(self, _):
        strangers = [pair for pair in combinations(self.people(6), 2) if not self.books.have_met(*pair)]
        if len(self.books.merged) < 2 and strangers:
            one, other = strangers[0]
            self.club.owner.post(f"/players/{self.club.players[one]}/merge", {"into": other})
            self.books.merged[one] = other

    def lock(self, _):
        through = self.chance.choice([None, DAYS[0]]) if self.books.locked_through else DAYS[1]
        self.club.owner.post(f"{self.club.path}/lock", {"through": through})
        self.books.locked_through = through or ""

    def settle_table(self, table):
        for due in sorted(transfers(self.club, table.path)):
            self.pay(*due, table=table)
        assert transfers(self.club, table.path) == set()

    def settle_club(self, _):
        for due in sorted(transfers(self.club, self.club.path)):
            self.pay(*due, day=DAYS[-1])
        assert owed(self.club) == self.books.balances() == {}
        assert not any(transfers(self.club, table.path) for table in self.books.tables)

    def check_the_club(self):
        assert owed(self.club) == self.books.balances()
        if through := self.books.locked_through:
            assert owed(self.club, until=through) == self.books.balances(through)

    def check(self, table):
        told, own = self.settlement(table), self.books.at(table)
        assert without_zeros({s["player"]: s["won"] for s in told["shares"]}) == self.books.added(
            [table.cents()]
        )
        assert without_zeros({s["player"]: s["owed"] - s.get("cleared", 0) for s in told["shares"]}) == own
        asked = total({due["from"]: -due["amount"]} | {due["to"]: due["amount"]} for due in told["transfers"])
        assert asked == without_zeros(told["balances"])
        # The club's books may lessen a debt here. They never add to it, nor turn it round.
        assert all(0 < amount / own[name] <= 1 for name, amount in asked.items())

    def run(self):
        steps = [self.hand] * 5 + [self.correct] * 3 + [self.join, self.count, self.payment, self.merge] * 2
        steps += [self.open, self.leave, self.adjust, self.expense, self.reverse, self.lock]
        steps += [self.settle_table, self.settle_table, self.settle_club]
        for _ in range(3):
            self.open(None)
        for step in [*self.chance.sample(steps * ROUNDS, len(steps) * ROUNDS), self.settle_club]:
            step(table := self.chance.choice(self.books.tables))
            self.check_the_club()
            self.check(table)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_money_is_that_of_the_model(admin, seed):
    season = Season(admin, seed)
    season.run()
    assert season.refusals and season.books.merged and any(e.is_reversed for e in season.books.entries)
    audit = season.club.owner.result(f"{season.club.path}/audits")
    assert audit["ledger_ok"] and audit["scores_ok"], audit
