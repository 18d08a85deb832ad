import pytest

from events import limits
from tests.support.sheets import balances, fault, question, read, refused

ROWS = "Ann,Ben,Cy\n4,-1,-3\n6,-2,-4\n"
AS_HANDS = {"Ann": 10, "Ben": -3, "Cy": -7}
AS_RUNNING = {"Ann": 6, "Ben": -2, "Cy": -4}


def test_rows_that_could_be_either_kind_get_a_question():
    asked = refused(ROWS).extra["question"]
    assert (asked["option"], asked["likely"]) == ("rows", None)
    assert dict(zip(asked["choices"], asked["totals"], strict=True)) == {
        "hands": AS_HANDS,
        "running": AS_RUNNING,
    }
    assert balances(ROWS, rows="hands") == AS_HANDS
    assert balances(ROWS, rows="running") == AS_RUNNING


@pytest.mark.parametrize(
    ("totals", "expected"),
    [("10,-3,-7,Total", AS_HANDS), ("6,-2,-4,TOTAUX :", AS_RUNNING), ("10,-3,-7,Total général", AS_HANDS)],
)
def test_a_totals_row_proves_the_kind(totals, expected):
    assert balances(ROWS + totals) == expected


def test_a_wrong_total_is_a_fault():
    assert fault(ROWS + "12,-3,-7,Total") == ("wrong_total", 4, 2)
    assert fault(ROWS + "10,-3,-7,Total", rows="running") == ("wrong_total", 4, 4)


def test_totals_may_stand_on_top_or_after_each_evening_and_be_followed_by_a_summary():
    sheet = """Date,Ann,Ben
        Total,6,-6
        2026-03-05,1,-1
        ,2,-2
        Subtotal,3,-3
        2026-03-12,3,-3
        Subtotal,3,-3
        Rank,1,2
        Owes,$0.60,-$0.60"""
    assert balances(sheet) == {"Ann": 6, "Ben": -6}
    assert read(sheet).lines == [[3, 4], [6]]


def test_an_unlabelled_totals_row_is_never_quietly_taken_for_a_hand():
    assert question(ROWS + "10,-3,-7", rows="hands") == ("last_row", "totals")
    assert balances(ROWS + "10,-3,-7", last_row="totals") == AS_HANDS
    assert balances(ROWS + "10,-3,-7", rows="hands", last_row="hand")["Ann"] == 20
    assert balances("#,Ann,Ben\n1,1,-1\n2,1,-1\nGesamt,2,-2")["Ann"] == 2
    assert balances("#,Ann,Ben\n1,1,-1\n2,1,-1\n3,2,-2", rows="hands")["Ann"] == 4


def test_a_blank_in_running_totals_is_sitting_out():
    sheet = "Ann,Ben,Cy\n0,0,0\n5,-5,\n,-7,2\n6,,1\n"
    scores = [action["scores"] for action in read(sheet, rows="running").records[0]["actions"]]
    assert scores == [{"Ann": 5, "Ben": -5}, {"Ben": -2, "Cy": 2}, {"Ann": 1, "Cy": -1}]


def test_running_totals_over_several_dates_may_restart_or_continue():
    sheet = "Date,Ann,Ben\n2026-03-05,50,-50\n2026-03-12,2,-2\n"
    assert question(sheet, rows="running") == ("each_date", None)
    assert balances(sheet, rows="running", each_date="restarts")["Ann"] == 52
    assert balances(sheet, rows="running", each_date="continues")["Ann"] == 2


def test_running_totals_may_restart_with_the_numbering():
    sheet = "Round,Ann,Ben\n1,20,-20\n2,50,-50\n1,2,-2"
    assert question(sheet, rows="running") == ("each_date", None)
    assert balances(sheet, rows="running", each_date="restarts")["Ann"] == 52


@pytest.mark.parametrize(
    "sheet", ["Hand,Ann,Ben\n2,7,-7\n1,5,-5", "Date,Ann,Ben\n2026-03-12,7,-7\n2026-03-05,5,-5"]
)
def test_running_totals_may_be_listed_newest_first(sheet):
    assert balances(sheet, rows="running", each_date="continues")["Ann"] == 7


@pytest.mark.parametrize(
    "sheet",
    [
        "Spiel Nr,Ann,Ben,Cy,Spielwert\n1,4,-1,-3,18\n2,6,-2,-4,24",
        "Day,Dealer,Ann,Ben,Cy\nMonday,Ann,4,-1,-3\nMonday,Ben,6,-2,-4",
        "Ann,Ben,Cy,Bock\n4,-1,-3,2\n6,-2,-4,1",
        "X,Y,Ann,Ben,Cy,Z,W\n9,7,4,-1,-3,5,30\n9,7,6,-2,-4,8,31",
        "Ann,Ben,Cy,Weather,Sum\n4,-1,-3,rain,0\n6,-2,-4,sun,0",
        "Ann,Ben,Cy,Ann,Ben,Cy\n4,-1,-3,4,-1,-3\n6,-2,-4,10,-3,-7",
        "Club,Thursday\nSeason,2026\n\nAnn,Ben,Cy\n(pts),(pts),(pts)\n4,-1,-3\nbreak\nAnn,Ben,Cy\n6,-2,-4",
    ],
)
def test_what_is_no_player_or_no_hand_is_passed_over(sheet):
    assert balances(sheet, rows="hands") == AS_HANDS


def test_a_player_whose_name_is_a_usual_heading_is_found_by_the_balance():
    assert balances(ROWS.replace("Cy", "Winner"), rows="hands")["Winner"] == -7


def test_the_players_columns_can_be_named():
    assert balances("Ann,Ben,Luck\n4,-4,7", players=["ann", "Ben"]) == {"Ann": 4, "Ben": -4}
    assert balances("Ann,Ben,Luck\n4,-4,7", columns={"3": "ignore"}) == {"Ann": 4, "Ben": -4}
    assert fault(ROWS, columns={"Dee": "ignore"}) == ("invalid_sheet", 1, None)


def test_scores_that_never_balance_get_a_question():
    hearts = "Rnd,Ann,Ben,Cy\n1,13,10,3\n2,0,26,0\n3,5,5,16\nTotal,18,41,19"
    assert question(hearts) == ("zero_sum", False)
    assert balances(hearts, zero_sum=False) == {"Ann": 18, "Ben": 41, "Cy": 19}
    assert fault(hearts, zero_sum=True)[:2] == ("unbalanced", 2)


@pytest.mark.parametrize("rows", ["4,-4,,\n5,-5,,\n3,-3,,-1", "4,-4,1,-1\n5,-5,2,-2\n3,-3,1,-2\n2,-2,3,-1"])
def test_a_slip_is_not_hidden_by_dropping_the_players_who_made_it(rows):
    assert fault("Ann,Ben,Cy,Dee\n" + rows, rows="hands") == ("unbalanced", 4, -1)


def test_a_slip_is_named_even_when_it_puts_the_totals_out():
    assert fault(ROWS + "1,1,-5\n11,-2,-9,Total") == ("unbalanced", 4, -3)


@pytest.mark.parametrize(
    ("sheet", "line"),
    [
        (ROWS + "1,1O,-11", 4),
        (ROWS + "Ann,Dee,Eve\n1,1,-2", 4),
        ("Ann,ANN\n1,-1\n", 1),
        ("Ann,Ben\n2000000000,-2000000000\n", 2),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(sheet, line):
    assert fault(sheet, rows="hands")[:2] == ("invalid_sheet", line)


def test_decimals_are_money_only_when_the_sheet_says_so():
    assert question("Ann,Ben\n1.5,-1.5") == ("scale", 10)
    assert balances("Ann,Ben\n1.5,-1.5", scale=10) == {"Ann": 15, "Ben": -15}
    record = read("Ann;Ben\n1,50 €;-1,50 €").records[0]
    assert (record["rate"], record["actions"][0]["scores"]) == ("0.01", {"Ann": 150, "Ben": -150})


def test_a_row_a_player_with_a_net_result_is_a_tally():
    sheet = "Date,Player,Score\n2026-03-05,Ann,5\n2026-03-05,Ben,-5\n2026-03-12,ann,-2\n2026-03-12,Cy,2"
    assert balances(sheet, rows="hands") == {"Ann": 3, "Ben": -5, "Cy": 2}


def test_a_sheet_too_long_for_a_table_becomes_several():
    sheet = read("Ann,Ben\n" + "1,-1\n" * (limits.ACTIONS_AT_A_TABLE + 1), rows="hands")
    assert [len(record["actions"]) for record in sheet.records] == [limits.ACTIONS_AT_A_TABLE, 1]


def test_more_players_than_seats_become_several_tables():
    names = [f"Guest {n}" for n in range(40)]
    rows = [",".join([""] * seat + ["1", "-1"]) for seat in range(0, 40, 2)]
    sheet = "\n".join([",".join(names), *rows])
    assert [len(record["players"]) for record in read(sheet, rows="hands").records] == [32, 8]
    assert balances(sheet, rows="hands") == dict(zip(names, [1, -1] * 20, strict=True))
