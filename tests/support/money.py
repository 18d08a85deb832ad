"""Playing for money, paying, and reading what is owed, over HTTP."""


def result(**scores):
    return {"type": "result", "scores": scores}


def tally(club, *, rate="0.05", played_at=None, rules=None, **scores):
    return club.table("tally", list(scores), result(**scores), rate=rate, played_at=played_at, rules=rules)


def id_of(table):
    return table and table.removeprefix("/tables/")


def pay(club, source, target, amount, table=None, **fields):
    body = {"from": source, "to": target, "amount": amount, "table": id_of(table), **fields}
    return club.recorder.post(f"{club.path}/payments", body)


def transfers(club, path, **params):
    return {
        (t["from"], t["to"], t["amount"])
        for t in club.viewer.get(f"{path}/settlement", **params)["transfers"]
    }


def owed(club, **params):
    balances = club.viewer.get(f"{club.path}/balances", **params)["balances"]
    return {name: amount for name, amount in balances.items() if amount}
