import csv
import io
from concurrent.futures import ThreadPoolExecutor

import openpyxl
import pytest

from events.projections.rebuilding import rebuild
from events.store import log
from events.store.chain import breaks
from events.store.codec import Damaged
from tests.support.api import Client, Club
from tests.support.money import owed, pay, result, tally, transfers


def test_a_settlement_says_who_pays_whom_and_why(club):
    table = tally(club, Ann=30, Ben=-10, Cy=-20)
    pay(club, "cy", "Ann", 40, table)
    settlement = club.viewer.get(f"{table}/settlement")
    assert (settlement["unit"], settlement["currency"], settlement["optimal"]) == ("money", "EUR", True)
    assert transfers(club, table) == {("Ben", "Ann", 50), ("Cy", "Ann", 60)}
    assert settlement["shares"][2] == {
        "player": "Cy",
        "score": -20,
        "won": -100,
        "cash": 0,
        "paid": 40,
        "owed": -60,
    }
    assert [payment["amount"] for payment in settlement["payments"]] == [40]


def test_a_correction_after_payment_is_owed_anew(club):
    table = tally(club, Ann=10, Ben=-10)
    pay(club, "Ben", "Ann", 50, table)
    assert transfers(club, table) == set()
    change = {"action": 1, "with": [result(Ann=4, Ben=-4)]}
    club.owner.post(f"{table}/actions", {"type": "correct", "changes": [change], "reason": "misread"})
    assert transfers(club, table) == transfers(club, club.path) == {("Ann", "Ben", 30)}


def test_the_club_takes_the_fewest_transfers_or_goes_through_one(club):
    tally(club, rate="0.01", Ann=4, Ben=3, Cy=-3, Dee=-2, Eve=-2)
    assert transfers(club, club.path) == {("Cy", "Ben", 3), ("Dee", "Ann", 2), ("Eve", "Ann", 2)}
    through_ann = {("Cy", "Ann", 3), ("Dee", "Ann", 2), ("Eve", "Ann", 2), ("Ann", "Ben", 3)}
    assert transfers(club, club.path, through="ann") == through_ann
    assert club.viewer.refused("GET", f"{club.path}/settlement?through=Zed")["code"] == "unknown_player"


def test_points_and_chips_are_kept_apart_from_money(club):
    tally(club, Ann=2, Ben=-2)
    points = tally(club, rate=None, Ann=7, Ben=-7)
    tally(club, rate=None, rules={"name": "Poker", "unit": "chips"}, Ann=-9, Ben=9)
    assert pay(club, "Ben", "Ann", 3, points)["unit"] == "points"
    assert club.viewer.get(f"{points}/settlement")["unit"] == "points"
    assert transfers(club, points) == {("Ben", "Ann", 4)}
    balances = club.viewer.get(f"{club.path}/balances")
    assert balances["balances"] == {"Ann": 10, "Ben": -10}
    assert balances["unrated"] == [
        {"label": "Tally", "unit": "points", "balances": {"Ann": 4, "Ben": -4}},
        {"label": "Poker", "unit": "chips", "balances": {"Ann": -9, "Ben": 9}},
    ]


def test_points_that_were_paid_stay_paid_when_the_table_gains_a_rate(club):
    table = tally(club, rate=None, Ann=7, Ben=-7)
    pay(club, "Ben", "Ann", 3, table)
    change = {"action": 0, "with": [{"type": "open", "rate": "0.10"}]}
    club.owner.post(f"{table}/actions", {"type": "correct", "changes": [change], "reason": "forgot"})
    assert owed(club) == {"Ann": 40, "Ben": -40}


@pytest.mark.parametrize("rate", ["0.005", "0.003333", "1", None])
def test_a_table_settled_in_cash_comes_to_nothing(club, rate):
    counts = {"Ann": 101, "Ben": 101, "Cy": 98}
    table = club.table(
        "tally",
        "Ann Ben Cy",
        *({"type": "buy_in", "player": name, "amount": 100, "cash_with": "Dee"} for name in counts),
        *(
            {"type": "cash_out", "player": p, "amount": n, "final": True, "cash_with": "Dee"}
            for p, n in counts.items()
        ),
        {"type": "close"},
        rate=rate,
    )
    assert transfers(club, table) == set()
    assert owed(club) == {}


def test_a_gap_left_with_the_house_is_settled_with_it(club):
    table = club.table(
        "tally",
        "Ann Ben",
        *({"type": "buy_in", "player": name, "amount": 100} for name in ("Ann", "Ben")),
        {"type": "cash_out", "player": "Ann", "amount": 150, "final": True},
        {"type": "cash_out", "player": "Ben", "amount": 45, "final": True},
        {"type": "close", "gap": "house"},
        rate="0.01",
    )
    assert transfers(club, table) == {("Ben", "Ann", 50), ("Ben", "house", 5)}
    pay(club, "Ben", "House", 5, table)
    assert owed(club) == {"Ann": 50, "Ben": -50}


def test_scores_from_the_house_are_settled_by_their_differences(club):
    abstrac = club.table("abstrac", "Ann Ben", result(Ann=168, Ben=250), rate="0.01")
    assert transfers(club, abstrac) == {("Ann", "Ben", 82)}
    (line,) = club.viewer.get(f"/players/{club.players['Ann']}/statement")["lines"]
    assert line["text"] == "Abstrac: a score of 168 comes to -82 points at €0.01 each"
    hearts = tally(club, rate="0.01", rules={"zero_sum": False, "low_wins": True}, Cy=0, Dee=6, Eve=20)
    assert club.viewer.get(f"{hearts}/settlement")["balances"] == {"Cy": 26, "Dee": 8, "Eve": -34}


def test_an_open_hand_is_left_out(club):
    table = club.table(
        "speculation", "Ann Ben Cy", result(Ann=5, Ben=-5, Cy=0), {"type": "deal", "turn_up": "9H"}
    )
    assert transfers(club, table) == {("Ben", "Ann", 5)}
    assert club.viewer.get(f"{table}/settlement")["open_hand"] == 2


def test_a_carried_pot_is_shared_as_closing_would_share_it(club):
    turned = zip(["Ben", "Cy"] * 3 + ["Ann"] * 3, (f"{rank}S" for rank in range(2, 11)), strict=True)
    turns = [{"type": "turn", "player": player, "card": card} for player, card in turned]
    carried = [{"type": "deal", "turn_up": "9H"}, *turns, {"type": "spare", "cards": "AH 2C 3C"}]
    table = club.table(
        "speculation", "Ann Ben Cy", *carried, rules={"spare_hand": True, "dealer_ante": 2}, rate="0.01"
    )
    before = club.viewer.get(f"{table}/settlement")
    assert (before["pot"], before["balances"]) == (4, {"Ann": -1, "Ben": 1, "Cy": 0})
    assert before["balances"] == club.owner.post(f"{table}/actions", {"type": "close"})["balances"]


def test_a_currency_may_have_no_decimals(admin):
    club = Club(admin, currency="JPY")
    tally(club, rate="2.5", Ann=4, Ben=-4)
    assert owed(club) == {"Ann": 10, "Ben": -10}


def test_a_debt_may_be_too_large_for_any_integer_column(club):
    table = club.table("tally", "Ann Ben", *[result(Ann=10**9, Ben=-(10**9))] * 100, rate="1000000")
    pay(club, "Ben", "Ann", 10**15, table)
    assert owed(club)["Ann"] == 10**19 - 10**15
    assert club.viewer.request("GET", f"{club.path}/exports/ledger?format=xlsx").ok


def test_balances_follow_a_merge(club):
    table = tally(club, Ann=10, Ben=-10)
    tally(club, Ann=2, Cy=-2)
    pay(club, "Cy", "Ben", 7)
    club.owner.post(f"/players/{club.players['Ben']}/merge", {"into": "Cy"})
    assert owed(club) == {"Ann": 60, "Cy": -60}
    pay(club, "Cy", "Ann", 50, table)
    assert transfers(club, table) == set()
    assert club.viewer.get(f"/players/{club.players['Ben']}/statement")["balance"] == -10


def test_a_period_goes_by_time_of_play_and_takes_its_tables_payments(club):
    march = tally(club, played_at="2024-03-31T23:00:00Z", Ann=10, Ben=-10)
    tally(club, played_at="2024-04-01", Ann=-1, Ben=1)
    pay(club, "Ben", "Ann", 20, march)
    pay(club, "Ben", "Ann", 1, dated="2024-04-02")
    assert owed(club, until="2024-03-31") == {"Ann": 30, "Ben": -30}
    assert owed(club, **{"from": "2024-04-01"}) == {"Ann": -6, "Ben": 6}
    assert owed(club, **{"from": "2025-01-01", "until": "2024-01-01"}) == {}


def test_a_payment_is_reversed_once_however_many_ask_at_once(club):
    payment = pay(club, "Ben", "Ann", 50)["id"]
    path = f"{club.path}/payments/{payment}/reversal"
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: Client(club.owner.url, club.owner.token).request("POST", path), range(4))
    assert sorted(reply.status_code for reply in replies) == [201, 422, 422, 422]
    assert owed(club) == {}
    assert club.viewer.items(f"{club.path}/payments")[0]["reversal"]


def test_payments_are_listed_latest_first_and_by_table(club):
    table = tally(club, Ann=10, Ben=-10)
    for amount in (1, 2, 3):
        pay(club, "Ben", "Ann", amount, table if amount != 2 else None)
    assert [p["amount"] for p in club.viewer.items(f"{club.path}/payments", limit=2)] == [3, 2, 1]
    assert [p["amount"] for p in club.viewer.items(f"{club.path}/payments", table=table.split("/")[-1])] == [
        3,
        1,
    ]


def test_a_senseless_payment_is_refused(club, admin):
    other = Club(admin)
    foreign = tally(other, Ann=1, Ben=-1).split("/")[-1]
    for change, code in [
        ({"to": "ben"}, "invalid_request"),
        ({"amount": 0}, "invalid_request"),
        ({"amount": 10**19}, "invalid_request"),
        ({"to": "pot"}, "unknown_player"),
        ({"table": foreign}, "not_found"),
        ({"table": club.id}, "not_found"),
        ({"table": ""}, "not_found"),
    ]:
        body = {"from": "Ben", "to": "Ann", "amount": 1} | change
        assert admin.refused("POST", f"{club.path}/payments", body)["code"] == code
    theirs = pay(other, "Ben", "Ann", 1)["id"]
    assert admin.refused("POST", f"{club.path}/payments/{theirs}/reversal")["status"] == 404
    assert club.viewer.items(f"{club.path}/payments") == []


def test_dues_prizes_and_write_offs_are_between_a_player_and_the_house(club):
    def post(kind, player, amount):
        return club.owner.post(f"{club.path}/postings", {"kind": kind, "player": player, "amount": amount})

    post("dues", "Ann", 500)
    prize = post("prize", "Ben", 300)
    assert owed(club) == {"Ann": -500, "Ben": 300, "house": 200}
    post("write_off", "Ann", 100)
    post("write_off", "Ben", 100)
    assert owed(club) == {"Ann": -400, "Ben": 200, "house": 200}
    too_much = {"kind": "write_off", "player": "Ann", "amount": 401}
    refused = club.owner.refused("POST", f"{club.path}/postings", too_much)
    assert (refused["code"], refused["amount"]) == ("exceeds_balance", -400)
    assert refused["detail"] == "Ann owes €4.00. No more can be written off."
    club.owner.post(f"{club.path}/postings/{prize['id']}/reversal")
    assert owed(club) == {"Ann": -400, "Ben": -100, "house": 500}
    assert [p["change"] for p in club.viewer.items(f"{club.path}/postings")] == [-100, 100, 300, -500]


def test_only_an_owner_passes_the_lock(club):
    table = tally(club, played_at="2024-03-31T23:00:00Z", Ann=10, Ben=-10)
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-31"})
    assert club.viewer.get(club.path)["locked_through"] == "2024-03-31"
    payment = {"from": "Ben", "to": "Ann", "amount": 1}
    for locked in (payment | {"table": table.split("/")[-1]}, payment | {"dated": "2024-03-31"}):
        assert club.recorder.refused("POST", f"{club.path}/payments", locked)["code"] == "period_locked"
        club.owner.post(f"{club.path}/payments", locked)
    assert club.recorder.refused("POST", f"{table}/actions", result(Ann=1, Ben=-1))["code"] == "period_locked"
    pay(club, "Ben", "Ann", 1)
    club.owner.post(f"{club.path}/lock", {"through": None})
    pay(club, "Ben", "Ann", 1, table)
    assert owed(club) == {"Ann": 46, "Ben": -46}


def test_a_statement_explains_a_balance_line_by_line(club):
    tally(club, played_at="2023-12-01", Ann=-2, Ben=2)
    buy_in = {"type": "buy_in", "player": "Ben", "amount": 4, "cash_with": "Ann"}
    table = club.table(
        "tally", "Ann Ben", buy_in, result(Ann=10, Ben=-10), rate="0.05", played_at="2024-03-01"
    )
    club.owner.post(f"{club.path}/payments/{pay(club, 'Ben', 'Ann', 25, table)['id']}/reversal")
    club.owner.post(
        f"{club.path}/postings", {"kind": "dues", "player": "Ben", "amount": 500, "reason": "spring"}
    )
    statement = club.viewer.get(f"/players/{club.players['Ben']}/statement", **{"from": "2024-01-01"})
    assert statement["brought_forward"] == 10
    assert [(line["text"], line["amount"], line["balance"]) for line in statement["lines"]] == [
        ("Tally: -10 points at €0.05 each", -50, -40),
        ("Tally: settled at the table", 20, -20),
        ("Ben paid Ann", 25, 5),
        ("Taken back: Ben paid Ann", -25, -20),
        ("Dues: spring", -500, -520),
    ]
    assert statement["balance"] == owed(club)["Ben"]


def test_statements_and_the_ledger_are_sheets_in_which_a_name_stays_text(admin):
    club = Club(admin, players=["=1+1", "Ann"])
    pay(club, "=1+1", "Ann", 1250, dated="2024-03-01")
    statement = club.viewer.request("GET", f"/players/{club.players['Ann']}/statement?format=csv")
    rows = list(csv.reader(io.StringIO(statement.content.decode("utf-8-sig"))))
    assert rows[1] == ["2024-03-01", "'=1+1 paid Ann", "-12.50", "-12.50"]
    ledger = club.viewer.request("GET", f"{club.path}/exports/ledger?format=xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(ledger.content)).active
    assert (sheet["B2"].value, sheet["B2"].data_type, sheet["E2"].value) == ("=1+1", "s", 12.5)


def in_french(club, path, **params):
    reply = club.viewer.request("GET", path, params=params, headers={"Accept-Language": "fr"})
    assert reply.ok
    return reply.content.decode("utf-8-sig").splitlines()


def test_only_a_plain_sheet_of_the_books_follows_the_readers_language(club):
    tally(club, rate="0.005", played_at="2024-02-01", Ann=1620, Ben=-1620)
    pay(club, "Ann", "house", 1250, dated="2024-03-01")
    statement, ledger = f"/players/{club.players['Ann']}/statement", f"{club.path}/exports/ledger"
    assert in_french(club, statement, format="csv") == [
        '"Date","What","Amount (EUR)","Balance (EUR)"',
        '"2024-02-01","Tally: 1,620 points at €0.005 each",8.10,8.10',
        '"2024-03-01","Ann paid the house",12.50,20.60',
    ]
    header, won, paid = in_french(club, statement, format="csv", plain="true")
    assert header == '"Date";"Objet";"Montant (EUR)";"Solde (EUR)"'
    assert won.endswith('1\u202f620 points à 0,005\u00a0€";8,10;8,10')
    assert paid == '"2024-03-01";"Ann a payé la maison";12,50;20,60'
    assert '"2024-03-01","house","payment","Ann paid the house",-12.50,""' in in_french(club, ledger)
    plain = in_french(club, ledger, plain="true")
    assert '"2024-03-01";"Maison";"Paiement";"Ann a payé la maison";-12,50;""' in plain


def test_the_books_are_chained_hold_no_names_and_can_be_rebuilt(club, live_db):
    table = tally(club, Ann=10, Ben=-10)
    pay(club, "Ben", "Ann", 20, table)
    club.owner.post(f"{club.path}/payments/{pay(club, 'Ben', 'Ann', 5)['id']}/reversal")
    club.owner.post(f"{club.path}/lock", {"through": "2020-12-31"})
    links = log.read(live_db, club.id)
    assert len(links) == 4 and not list(breaks(club.id, links))
    assert not any(b"Ann" in link.body for link in links)
    payments = club.viewer.items(f"{club.path}/payments")

    live_db.execute("DELETE FROM book_entries WHERE club_id = %s", [club.id])
    live_db.execute("UPDATE clubs SET locked_through = NULL WHERE id = %s", [club.id])
    assert rebuild(live_db, club.id) == 4
    assert club.viewer.items(f"{club.path}/payments") == payments
    assert club.viewer.get(club.path)["locked_through"] == "2020-12-31"

    with live_db.transaction(force_rollback=True), pytest.raises(Damaged):
        live_db.execute("UPDATE streams SET head = 'x' WHERE id = %s", [club.id])
        rebuild(live_db, club.id)
