"""A random evening of French Tarot on two phones, at a table where somebody always sits out.

The model is only what the phones showed: each form as it was saved, and what Undo said that it took back.
"""

import re
from itertools import count

from tests.support.api import eventually
from tests.support.pages import press
from tests.support.scorer import Scorer, people

CLUB = ["Ann", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
POINTS = re.compile(r"(\d+) (?:card )?points")


class Evening:
    def __init__(self, phone, club, chance):
        for name in CLUB[5:]:
            club.owner.post(f"{club.path}/players", {"name": name})
        table = club.table("french_tarot", CLUB[:7])
        self.mine, self.theirs = Scorer(phone, club, table), Scorer(phone, club, table)
        self.chance, self.story = chance, []
        # No two hands have the same points, so those say which is which.
        self.points = count(20)
        self.shown, self.given_up, self.sent_late = {}, set(), set()

    def go_through_an_outage(self):
        mine, chance = self.mine, self.chance
        mine.network(chance.choice(["down", "failing"]))
        for _ in range(chance.randint(2, 5)):
            self.act(mine)
        foreseen, interfered = mine.form(), chance.random() < 0.5
        for _ in range(chance.randint(1, 2) * interfered):
            self.catch_up(self.theirs)
            self.act(self.theirs)
            self.settle(self.theirs)
        mine.network("up")
        self.settle(mine)
        self.catch_up(mine)
        assert interfered or mine.form() == foreseen, self.story

    def act(self, at):
        chance, seated = self.chance, at.seated()
        acts = ["save"] * 4 + ["undo"] * 3 * at.can_undo() + ["reload", "dealer"]
        acts += ["join"] * 2 * (len(seated) < len(CLUB)) + ["leave"] * 2 * (len(seated) > 6)
        act = chance.choice(acts)
        self.story.append((at is self.mine, act, at.form()))
        if act == "save":
            points = next(self.points)
            self.shown[points] = at.save(points, chance.randrange(5), chance.randrange(5))
        elif act == "undo":
            self.give_up(at.undo())
        elif act == "reload":
            before = at.form()
            at.reload()
            assert at.form() == before, self.story
        elif act == "dealer":
            at.choose_dealer(chance.choice(seated))
        elif act == "join":
            at.joins(
                chance.choice([one for one in CLUB if one not in seated]), chance.choice([None, *seated])
            )
        else:
            at.leaves(chance.choice(seated))

    def give_up(self, said):
        self.story.append(said)
        self.given_up |= self.sent_late if "sent late" in said else points_in(said)

    def settle(self, at):
        """Insists on each held entry if the page offers a way, and otherwise discards it."""
        while at.is_held():
            self.catch_up(at)
            said, entry = at.held.inner_text(), at.held.locator("p:text('Your entry') + ol").inner_text()
            self.story.append(said)
            self.sent_late |= points_in(entry) if "go in before" in said else set()
            offers = at.held.get_by_role("button", name=re.compile("Record mine too|Record it there"))
            if offers.count():
                offers.click()
            else:
                self.give_up(entry)
                press(at.held, "Discard it")

    def catch_up(self, at):
        version = at.api.get(at.table)["version"]
        eventually(lambda: at.version() == version)

    def check(self):
        stored = []
        for hand in self.mine.hands():
            (result,) = (numbered["action"] for numbered in hand["actions"])
            stored.append(points := int(result["points"]))
            form, declarer, partner = self.shown[points]
            assert people(hand) == form, self.story
            assert hand["scores"] == scores(form.players, declarer, partner, points), self.story
        assert len(stored) == len(set(stored)), self.story
        assert set(self.shown) - self.given_up <= set(stored), self.story


def points_in(said):
    return set(map(int, POINTS.findall(said)))


def scores(players, declarer, partner, points):
    """Of a Garde with two oudlers, which needs 41."""
    share = 2 * (25 + abs(points - 41)) * (1 if points >= 41 else -1)
    attack = {declarer: 4} if declarer == partner else {declarer: 2, partner: 1}
    return {player: share * attack.get(player, -1) for player in players}
