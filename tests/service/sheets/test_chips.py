import pytest

from tests.support.sheets import balances, fault, question, read

POKER_NOW = """player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net
"Annie",a1,2026-03-15T00:40:00.120Z,,2000,,3150,1150
"Ann",a1,2026-03-14T22:00:00.000Z,2026-03-15T00:39:00.000Z,2000,0,0,-2000
"Ben",b2,2026-03-14T22:01:00.000Z,2026-03-15T01:00:00.000Z,2000,4350,0,2350
"Cy",c3,2026-03-14T22:02:00.000Z,,2000,,500,-1500
"cy",d4,,2026-03-14T21:59:00.000Z,1000,1000,0,0
"""
HEADER = "Name,Buy-in,Cash-out\n"


def test_a_poker_now_game_is_one_table_across_midnight_and_nicknames():
    sheet = read(POKER_NOW)
    assert [record["played_at"] for record in sheet.records] == ["2026-03-14T21:59:00+00:00"]
    assert balances(POKER_NOW) == {"Annie": -850, "Ben": 2350, "Cy": -1500}
    assert "Ann has the same account as Annie, and is counted as Annie." in map(str, sheet.notes)


def test_ledgers_pasted_one_under_another_are_separate_tables():
    assert len(read(POKER_NOW + POKER_NOW.replace("-03-", "-04-")).records) == 2


def test_money_with_decimals_becomes_cents_at_a_rate():
    sheet = "Joueur;Cave;Recave;Sortie\nZoé;10;5;2,5\nLéo;10;;22,5\n;20;5;25"
    assert balances(sheet) == {"Zoé": -1250, "Léo": 1250}
    assert read(sheet).records[0]["rate"] == "0.01"


def test_a_count_that_is_off_gets_a_question_with_the_amount():
    sheet = HEADER + "Ann,100,160\nBen,100,50"
    assert fault(sheet) == ("ambiguous_sheet", 3, 10)
    assert balances(sheet, gap="shared") == {"Ann": 55, "Ben": -55}
    assert balances(sheet, gap="house") == {"Ann": 60, "Ben": -50}


def test_a_net_that_disagrees_is_a_fault():
    assert fault("Name,Buy-in,Cash-out,Net\nAnn,100,150,50\nBen,100,50,-40") == ("wrong_total", 3, 10)


def test_the_net_shows_whether_rebuys_are_a_count():
    counted = "Name,Buy-in,Rebuys,Cash-out,Net\nAnn,20,2,0,-60\nBen,20,0,80,60"
    assert balances(counted) == {"Ann": -60, "Ben": 60}
    unclear = counted.replace("Net", "Notes")
    assert question(unclear) == ("columns", "rebuy_count")
    assert balances(unclear, columns={"Rebuys": "rebuy_count"}) == {"Ann": -60, "Ben": 60}


def test_a_total_of_buy_ins_is_not_added_to_its_parts():
    sheet = "Player,Buy-in,Rebuy,Total in,Chips,Cash-out\nAnn,20,20,40,0,0\nBen,20,,20,6000,60"
    assert balances(sheet) == {"Ann": -40, "Ben": 40}


def test_other_headings_can_be_mapped():
    columns = {"Spieler": "player", "Einsatz": "buy_in", "Ende": "cash_out"}
    assert balances("Spieler,Einsatz,Ende\nAnn,10,15\nBen,10,5", columns=columns) == {"Ann": 5, "Ben": -5}


def test_a_date_holds_until_the_next():
    sheet = (
        "Date,Player,Buy in ($),Cash out ($)\n2026-03-03,ANN,20,30\n,Ben,10,\n2026-03-10,Ann,5,0\n,Cy,5,10"
    )
    records = read(sheet).records
    assert [(r["played_at"], r["players"], r["rate"]) for r in records] == [
        ("2026-03-03", ["Ann", "Ben"], "1"),
        ("2026-03-10", ["Ann", "Cy"], "1"),
    ]


@pytest.mark.parametrize("row", ["Ben,ten,lost", ",30,0", "Ben,10,-5", "house,10,0"])
def test_a_bad_row_is_refused_with_its_line(row):
    assert fault(HEADER + f"Ann,10,20\n{row}\nCy,10,10")[1] == 3
