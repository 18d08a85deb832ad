"""A muddled evening, beside a secretary who keeps it on paper."""

from collections import Counter
from random import Random

import pytest

from tests.support.api import Club
from tests.support.records import correct, scores
from tests.support.tournaments import NAMES, Tournament

EVERYBODY = NAMES[:14]


class Secretary:
    def __init__(self, club, chance):
        self.chance, self.sign = chance, chance.choice([1, -1])
        self.evening = Tournament(club, 10, rounds=30, rules={"low_wins": self.sign < 0})
        self.present, self.penalties = set(EVERYBODY[:10]), {}
        # Each table's `lines` are what each of its actions is now worth.
        self.rounds = []
        self.draw()

    def tables(self):
        return [table for tables in self.rounds for table in tables if not table["withdrawn"]]

    def amounts(self, table):
        amounts = [self.chance.randint(-3, 3) for _ in table["players"][1:]]
        return dict(zip(table["players"], [-sum(amounts), *amounts], strict=True))

    def a_hand(self):
        hands = [(t, slot) for t in self.tables() for slot in t["hands"] if slot in t["lines"]]
        return self.chance.choice(hands) if hands else (None, None)

    def draw(self):
        drawn = self.evening.post("rounds")
        seated = [player for table in drawn["tables"] for player in table["players"]]
        assert sorted(seated + drawn["byes"]) == sorted(self.present)
        self.rounds.append(
            [table | {"lines": {}, "hands": {}, "withdrawn": False} for table in drawn["tables"]]
        )

    def redraw(self):
        if not any(table["hands"] or table["lines"] for table in self.rounds[-1]):
            self.evening.post(f"rounds/{len(self.rounds)}/reversal")
            self.rounds.pop()
            self.draw()

    def swap(self):
        idle = [t for t in self.rounds[-1] if not (t["hands"] or t["lines"] or t["withdrawn"])]
        if idle:
            a, b = self.chance.sample([player for table in idle for player in table["players"]], 2)
            self.evening.post(f"rounds/{len(self.rounds)}/swaps", player=a, other=b)
            for table in idle:
                table["players"] = [{a: b, b: a}.get(player, player) for player in table["players"]]

    def play(self):
        table = self.chance.choice(self.tables())
        (slot,) = self.evening.act(table, scores(**(amounts := self.amounts(table))))["actions"]
        table["lines"][slot], table["hands"][slot] = amounts, len(table["hands"]) + 1

    def adjust(self):
        table = self.chance.choice(self.tables())
        action = {"type": "adjust", "amounts": self.amounts(table), "reason": "a misdeal"}
        table["lines"][self.evening.act(table, action)["actions"][0]] = action["amounts"]

    def correct(self):
        table, slot = self.a_hand()
        if table:
            table["lines"][slot] = self.amounts(table)
            self.evening.act(table, correct(slot, scores(**table["lines"][slot])))

    def void(self):
        table, slot = self.a_hand()
        if table:
            ruling = {"type": "ruling", "hand": table["hands"][slot], "decision": "void", "reason": "agreed"}
            self.evening.act(table, ruling)
            del table["lines"][slot]

    def withdraw_or_reinstate(self):
        table = self.chance.choice(self.chance.choice(self.rounds))
        if table["withdrawn"] or len(self.tables()) > 1:
            route = "reinstatement" if table["withdrawn"] else "withdrawal"
            self.evening.club.owner.post(f"/tables/{table['id']}/{route}", {})
            table["withdrawn"] = not table["withdrawn"]

    def come_or_go(self):
        player = self.chance.choice(EVERYBODY)
        if len(self.present ^ {player}) >= 4:
            self.evening.post("departures" if player in self.present else "arrivals", players=[player])
            self.present ^= {player}

    def penalise(self):
        player, points = self.chance.choice(sorted(self.present)), self.chance.randint(1, 3)
        penalty = self.evening.post("penalties", player=player, points=points)["penalties"][-1]
        self.penalties[penalty["id"]] = player, points

    def pardon(self):
        if self.penalties:
            lifted, _ = self.penalties.popitem()
            assert self.evening.api.request("DELETE", f"{self.evening.path}/penalties/{lifted}").ok

    def standings(self):
        rounds = [Counter() for _ in self.rounds]
        for sums, tables in zip(rounds, self.rounds, strict=True):
            for table in (table for table in tables if not table["withdrawn"]):
                for line in (dict.fromkeys(table["players"], 0), *table["lines"].values()):
                    sums.update(line)
        totals = {player: sum(sums[player] for sums in rounds) for player in self.present.union(*rounds)}
        for player, points in self.penalties.values():
            totals[player] = totals.get(player, 0) - self.sign * points
        return {
            player: (
                1 + sum(self.sign * other > self.sign * total for other in totals.values()),
                total,
                [sums[player] for sums in rounds],
            )
            for player, total in totals.items()
        }


STEPS = {"play": 8, "correct": 3, "adjust": 2, "draw": 2, "come_or_go": 3, "swap": 3, "redraw": 2}
STEPS |= {"void": 1, "withdraw_or_reinstate": 1, "penalise": 2, "pardon": 1}


@pytest.mark.parametrize("seed", range(3))
def test_the_standings_follow_everything_that_happens(admin, seed):
    chance = Random(seed)
    secretary = Secretary(Club(admin, EVERYBODY), chance)
    for step in chance.choices(list(STEPS), list(STEPS.values()), k=80):
        getattr(secretary, step)()
        rows = secretary.evening.read()["standings"]
        assert {r["player"]: (r["rank"], r["total"], r["rounds"]) for r in rows} == secretary.standings(), (
            step
        )
        assert [row["rank"] for row in rows] == sorted(row["rank"] for row in rows)
