"""A season of small tournaments."""

from tests.support.records import scores
from tests.support.tournaments import Tournament

AUTUMN = {"name": "Autumn", "from": "2025-09-01", "until": "2025-11-30"}


def played(club, day, totals, **fields):
    """An evening of one hand at one table."""
    evening = Tournament(club, list(totals), table_size=len(totals), rounds=1, played_at=day, **fields)
    (evening.table,) = evening.draw()
    evening.act(evening.table, scores(**totals))
    return evening


class Autumn:
    """Ann, Ben and Cy come to all three evenings, Dee to two, and Eve to one."""

    def __init__(self, club, **season):
        self.club = club
        self.id = club.owner.post(f"{club.path}/seasons", AUTUMN | season)["id"]
        self.path = f"{club.path}/seasons/{self.id}"
        self.evenings = [
            played(club, "2025-09-01", {"Ann": 30, "Ben": 10, "Cy": -10, "Dee": -30}, name="First"),
            played(club, "2025-10-03", {"Ann": -50, "Ben": 20, "Cy": 20, "Eve": 10}, name="Second"),
            played(club, "2025-11-30T23:30", {"Ann": 25, "Ben": -5, "Cy": -5, "Dee": -15}, name="Third"),
        ]

    def read(self):
        return self.club.viewer.get(f"{self.path}/championship")

    def score(self, **scoring):
        return self.club.owner.post(f"{self.path}/championship", scoring)
