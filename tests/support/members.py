"""Players who have links of their own."""

from tests.support.api import Client
from tests.support.money import id_of


class Member(Client):
    def __init__(self, club, name, role="viewer"):
        token = club.owner.post(f"{club.path}/tokens", {"role": role, "player": name})["token"]
        super().__init__(club.owner.url, token)
        self.club, self.name, self.path = club, name, f"/players/{club.players[name]}"

    def agree(self, table, hand=None, **figures):
        """The raw response. Unless figures are given, to what the table shows now."""
        if not figures and hand:
            figures = {"scores": self.get(f"{table}/hands/{hand}")["scores"]}
        body = {"table": id_of(table), "hand": hand, **(figures or self.get(f"{table}/agreements")["totals"])}
        return self.request("POST", f"{self.club.path}/agreements", body)

    def retract(self, table, hand=None):
        self.post(f"{self.club.path}/retractions", {"table": id_of(table), "hand": hand})

    def remit(self, to, amount, table=None, **fields):
        """The raw response."""
        body = {"to": to, "amount": amount, "table": id_of(table), **fields}
        return self.request("POST", f"{self.club.path}/remittances", body)

    def answer(self, remittance, reply, **fields):
        """The raw response."""
        path = f"{self.club.path}/remittances/{remittance}/answers"
        return self.request("POST", path, {"reply": reply, **fields})

    def news(self, **query):
        return self.get(f"{self.path}/news", **query)

    def look(self, news):
        self.post(f"{self.path}/looks", {"seen": news["seen"]})
