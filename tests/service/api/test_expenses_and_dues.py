from tests.support.money import id_of, owed, pay, tally, transfers


def test_the_food_goes_into_the_tables_settlement(club):
    table = tally(club, Ann=10, Ben=-10, Cy=0)
    food = {"paid_by": "Ben", "amount": 1000, "among": ["Cy", "Ann", "Ben"], "reason": "pizza"}
    expense = club.recorder.post(f"{club.path}/expenses", food | {"table": id_of(table)})
    assert expense["shares"] == {"Cy": 334, "Ann": 333, "Ben": 333}
    assert transfers(club, table) == transfers(club, club.path) == {("Ann", "Ben", 283), ("Cy", "Ben", 334)}
    settlement = club.viewer.get(f"{table}/settlement")
    assert [share["expenses"] for share in settlement["shares"]] == [-333, 667, -334]
    assert settlement["expenses"] == club.viewer.items(f"{club.path}/expenses") == [expense]
    line = club.viewer.get(f"/players/{club.players['Cy']}/statement")["lines"][-1]
    assert (line["text"], line["amount"]) == ("Shared expense, paid by Ben: pizza", -334)

    club.owner.post(f"{club.path}/expenses/{expense['id']}/reversal")
    assert transfers(club, table) == {("Ben", "Ann", 50)}


def test_an_expense_at_a_table_with_no_rate_is_owed_in_the_club(club):
    table = tally(club, rate=None, Ann=10, Ben=-10)
    food = {"paid_by": "Ben", "amount": 600, "among": ["Ann"], "table": id_of(table)}
    club.recorder.post(f"{club.path}/expenses", food)
    assert transfers(club, table) == {("Ben", "Ann", 10)}
    assert owed(club) == {"Ann": -600, "Ben": 600}


def test_a_senseless_expense_is_refused(club):
    for change in ({"among": []}, {"among": ["Ann", "ann"]}, {"amount": 0}):
        body = {"paid_by": "Ben", "amount": 600, "among": ["Ann"]} | change
        assert club.owner.refused("POST", f"{club.path}/expenses", body)["code"] == "invalid_request"


def test_everybody_is_charged_dues_in_one_step_and_let_off_in_another(club):
    club.owner.post(f"/players/{club.players['Eve']}/anonymise")
    ann, *_ = club.owner.post(f"{club.path}/dues", {"amount": 500, "dated": "2024-11-30"})["items"]
    club.owner.post(f"{club.path}/dues", {"amount": 7, "players": ["Ben"]})
    assert owed(club, until="2024-11-30") == {
        **dict.fromkeys(["Ann", "Ben", "Cy", "Dee"], -500),
        "house": 2000,
    }

    club.owner.post(f"{club.path}/postings/{ann['id']}/reversal")
    reversal = f"{club.path}/dues/{ann['batch']}/reversal"
    club.owner.post(reversal)
    assert owed(club) == {"Ben": -7, "house": 7}
    assert club.owner.refused("POST", reversal)["code"] == "already_reversed"
    assert (
        club.owner.refused("POST", f"{club.path}/dues/{pay(club, 'Ann', 'Ben', 1)['id']}/reversal")["status"]
        == 404
    )
