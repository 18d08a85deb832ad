"""Running a tournament over HTTP."""

from tests.support.api import Client
from tests.support.records import scores

NAMES = [
    *("Ann", "Ben", "Cy", "Dee", "Eve", "Femi", "Greta", "Hugo", "Ines", "Jon", "Kit", "Lena"),
    *("Max", "Nora", "Omar", "Pia", "Quin", "Rosa", "Sam", "Tess", "Uma", "Vic", "Wes", "Xia"),
]


class Tournament:
    def __init__(self, club, players, game="tally", **fields):
        players = NAMES[:players] if isinstance(players, int) else players
        terms = {"name": "Friday", "table_size": 4, "rounds": 3, "seating": "fresh", "seed": 1} | fields
        self.club, self.api = club, club.recorder
        self.id = self.api.post(f"{club.path}/tournaments", {"game": game, "players": players, **terms})["id"]
        self.path = f"/tournaments/{self.id}"

    def read(self):
        return self.club.viewer.get(self.path)

    def post(self, part, **body):
        return self.api.post(f"{self.path}/{part}", body)

    def refused(self, part, **body):
        return self.club.owner.refused("POST", f"{self.path}/{part}", body)["code"]

    def draw(self, **body):
        return self.post("rounds", **body)["tables"]

    def act(self, table, action):
        return self.club.owner.post(f"/tables/{table['id']}/actions", action)

    def score(self, table, *amounts):
        """One hand, in order of play."""
        return self.act(table, scores(**dict(zip(table["players"], amounts, strict=True))))

    def scorer(self, table):
        return Client(self.api.url, self.api.post(f"/tables/{table['id']}/scorers")["token"])

    def totals(self):
        return {row["player"]: row["total"] for row in self.read()["standings"]}
