"""Importing over HTTP, and looking at what the club then has."""

import json
from collections import Counter

from tests.support.api import succeeded


def send(club, content, route="imports", by=None, **answers):
    content = content.encode() if isinstance(content, str) else content
    answers = {
        name: value if isinstance(value, str) else json.dumps(value) for name, value in answers.items()
    }
    return (by or club.recorder).request("POST", f"{club.path}/{route}", data=content, params=answers)


def job(club, content, **answers):
    return club.owner.job(succeeded(send(club, content, **answers))["id"])


def imported(club, content, **answers):
    finished = job(club, content, **{"rows": "hands"} | answers)
    assert finished["status"] == "done", finished
    return finished["result"]


def statuses(report):
    return [table["status"] for table in report["tables"]]


def tables(club):
    return club.viewer.items(f"{club.path}/tables")


def totals(club):
    summed = Counter()
    for table in tables(club):
        summed.update(table["balances"])
    return dict(summed)


def names(club):
    return [player["name"] for player in club.viewer.items(f"{club.path}/players")]


def previewed(club, content, **answers):
    return succeeded(send(club, content, "imports/preview", **{"rows": "hands"} | answers))


def asked(club, content, **answers):
    return send(club, content, **{"rows": "hands"} | answers).json()["question"]
