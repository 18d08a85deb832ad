"""Two tables differ only in their hidden cards. To a viewer, no route may tell them apart."""

import re
from itertools import count

import pytest

from service.api import ROUTES
from tests.support.api import Club, eventually
from tests.support.records import correct
from tests.support.tarot import FOUR, act, made, suit, trumps

SEATS = FOUR.split()


def overtrumps(secret):
    """With the secret, Cy revokes on the first trick and the dealer's discard is unlawful."""
    ann = [*suit("S")[:13], "T1", "T2", "FOOL", "6D", "7D", "8D", "9D", "KS"]
    ben, cy = trumps(3, 21), [*suit("H"), "AD", "2D", "3D", "4D", "5D"]
    dee = [*suit("C"), "10D", "JD", "CD", "QD", "KD"]
    if secret:
        ben[0], cy[0] = cy[0], ben[0]
    deal = act("deal", hands=dict(zip(SEATS, (ann, ben, cy, dee), strict=True)))
    discard = act("discard", "Ann", cards="KS 9D" if secret else "8D 9D", as_played=secret)
    return [
        # A first deal that is taken back, and a correction, are no way round.
        deal | {"dealer": "Ann"},
        act("undo"),
        deal | {"dealer": "Ann"},
        discard,
        act("contract", "Ben", scheme="tarocchi"),
        act("play", "Ben", card="T21"),
        act("play", "Cy", card="KH", as_played=secret),
        correct(5, discard | {"as_played": True}, reason=discard["cards"]),
    ]


def french_tarot(secret):
    pack = [*suit("S"), *suit("H"), *suit("D"), *suit("C"), *trumps(1, 21), "FOOL"]
    if secret:
        pack[36:] = reversed(pack[36:])
    hands = {player: pack[18 * seat : 18 * seat + 18] for seat, player in enumerate(SEATS)}
    return [
        act("deal", dealer="Ann", hands=hands),
        act("contract", "Ben", contract="garde_sans"),
        act("dog", cards=pack[72:]),
        act("play", "Ben", card="KH"),
    ]


def everything(club, client, table):
    """Every readable route and job, with what must differ between two clubs taken out."""
    paths = {"<club>": club.id, "<table>": table.removeprefix("/tables/"), "<player>": club.players["Cy"]}
    eventually(lambda: client.get(f"{club.path}/stats")["freshness"]["current"])
    version = client.get(table)["version"]
    asked = [f"{table}?at={past}" for past in range(1, version)]
    for route in ROUTES:
        if route.method == "GET" and "<job>" not in route.path:
            path = re.sub("<.*?>", lambda part: paths.get(part[0], "{}"), route.path)
            asked += {path.format(number): None for number in (1, 2, 3)}
    seen = [client.request("GET", path).text for path in asked]

    hand = client.get(table)["hand"]["number"]
    disputed = client.post(f"{table}/actions", act("dispute", hand=hand, claim="let me see"))
    jobs = [
        *disputed["audit_ids"],
        club.owner.post(f"{table}/audits")["id"],
        client.post(f"{club.path}/audits")["id"],
        client.post(f"{table}/what-if", {})["id"],
    ]
    seen += map(str, [disputed, *map(client.job, jobs)])
    for attempt in (
        act("play", "Dee", card="AS"),
        {"actions": [act("dispute", hand=1, claim=""), act("undo")]},
    ):
        seen += [client.request("POST", f"{table}/{route}", attempt).text for route in ("actions", "preview")]
    return [_without_chance(text) for text in seen]


def _without_chance(text):
    numbers, names = count(), {}
    text = re.sub(r"\b\w\w_[0-9a-f]{16}", lambda id_: names.setdefault(id_[0], f"id{next(numbers)}"), text)
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "time", re.sub(r"[0-9a-f]{64}", "hash", text))


@pytest.mark.parametrize("play", [overtrumps, french_tarot])
def test_a_viewer_cannot_tell_two_deals_apart(admin, play):
    clubs = Club(admin), Club(admin)
    first = {"type": "result", "scores": {"Ann": 3, "Ben": -1, "Cy": -1, "Dee": -1}}
    tables = [
        club.table(play.__name__, FOUR, first, *play(secret))
        for club, secret in zip(clubs, (False, True), strict=True)
    ]
    pairs = list(zip(clubs, tables, strict=True))

    one, other = (everything(club, club.viewer, table) for club, table in pairs)
    for pair in zip(one, other, strict=True):
        assert pair[0].split(",") == pair[1].split(",")
    # A hash of a hidden card could be guessed against, so there is none after the last finished hand.
    hashes = [event["hash"] for event in clubs[0].viewer.items(f"{tables[0]}/events")]
    assert all(hashes[:2]) and not any(hashes[2:])
    assert len(clubs[0].viewer.get(f"{tables[0]}/log")["events"]) == 2

    one, other = (everything(club, club.recorder, table) for club, table in pairs)
    assert one != other, "the check must be able to fail"


def test_the_cards_are_public_once_the_hand_is_over(club):
    table = club.table("overtrumps", FOUR, made("Ben", 30), *overtrumps(True), act("result", points=30))
    for route in ("report", "record", "events", "log"):
        assert club.viewer.get(f"{table}/{route}") == club.owner.get(f"{table}/{route}")
    assert club.viewer.get(f"{table}/report")["hands"][2]["findings"]
