"""Sheets that invite a wrong reading. Each gives the right totals, or a question."""

import json
from itertools import accumulate
from random import Random

import pytest
from click.testing import CliRunner

from events.clubs.likeness import misspellings
from service.cli import main
from tests.support.sheets import SAMPLES, balances, fault, question, read, refused

FOUR = ["Ann", "Ben", "Cy", "Dee"]
RUNNING = {"zero_sum": False, "rows": "running"}
GARDE = {"Ann": 150, "Ben": -50, "Cy": -50, "Dee": -50}


def sample(name):
    return (SAMPLES / "misread" / name).read_text()


@pytest.mark.parametrize(
    ("name", "answers", "expected"),
    [
        ("tarot-row-per-player.csv", {}, GARDE),
        ("tarot-row-per-player.csv", {"players": FOUR}, GARDE),
        ("dated-total-row.csv", {"rows": "hands"}, {"Ann": 35, "Ben": -35}),
        ("dated-total-row.csv", {}, {"Ann": 35, "Ben": -35}),
        ("running-totals-restart.csv", RUNNING | {"each_date": "restarts"}, {"Ann": 24, "Ben": 80}),
        ("whole-amounts-with-decimals.csv", {}, {"Ann": 15, "Ben": -15}),
        ("cost-column.csv", {}, {"Ann": -1, "Ben": 1}),
        ("summary-box.csv", {"zero_sum": False, "rows": "hands"}, {"Ann": 48, "Ben": 72, "Cy": -36}),
        ("players-down-the-side.csv", {"year": 2026}, {"Ann": 0, "Ben": 15, "Cy": -15}),
        ("total-score-heading.csv", RUNNING, {"Ann": 10, "Ben": 42}),
        ("winner-column.csv", {"rows": "hands"}, {"Ann": -20, "Ben": 46, "Cy": -26}),
        ("unknown-hand.csv", {}, {"Ann": 100, "Ben": 100, "Cy": -100, "Dee": -100}),
        ("computed-decimals.csv", RUNNING | {"decimals": 0}, {"Ann": 26, "Ben": 31, "Cy": 0}),
        ("bg-stats.json", {}, {"Ann": 30, "Ben": 74}),
        ("misspelt-once.csv", {"rows": "hands", "aliases": {"Beniot": "Benoit"}}, {"Ann": -31, "Benoit": 31}),
    ],
)
def test_the_totals(name, answers, expected):
    assert balances(sample(name), **answers) == expected


@pytest.mark.parametrize(
    ("name", "answers", "expected"),
    [
        ("running-totals-restart.csv", RUNNING, ("each_date", "restarts")),
        ("hands-not-running.tsv", {"zero_sum": False}, ("rows", "hands")),
        ("one-row-balances.tsv", {}, ("zero_sum", False)),
        ("computed-decimals.csv", RUNNING, ("decimals", None)),
        ("players-down-the-side.csv", {}, ("year", None)),
    ],
)
def test_the_questions(name, answers, expected):
    assert question(sample(name), **answers) == expected


def convert(content, *flags):
    return CliRunner().invoke(main, ["convert", "-", *flags], input=content, catch_exceptions=False)


def test_the_command_shows_what_each_answer_gives_and_any_way_on():
    assert "--rows running gives Ann 6, Ben -6" in convert("Ann,Ben\n4,-4\n6,-6").stderr
    assert "--no-check-totals" in convert("Ann,Ben\n4,-4\n9,-9,Total").stderr
    assert "--column Luck=ignore" in convert("Ann,Ben,Luck\n4,-4,7").stderr
    assert "--alias Beniot=Benoit" in convert(sample("misspelt-once.csv"), "--rows", "hands").stderr
    assert '"Zed": 4' in convert("Ann,Ben\n4,-4", "--alias", "ann=Zed").stdout


def test_whole_amounts_with_cents_are_money_but_other_whole_numbers_are_chips():
    ledger = sample("whole-amounts-with-decimals.csv")
    assert read(ledger).records[0]["rate"] == "1"
    assert "rate" not in read(ledger.replace(".00", ".0")).records[0]


def test_an_unknown_hand_is_noted_and_still_says_who_plays():
    assert "Ignored line 3: a hand that is not known." in map(str, read(sample("unknown-hand.csv")).notes)
    sheet = "Joueurs;Preneur;Contrat;Points;Bouts\nAnn, Ben, Cy, Dee;Ben;garde;?;?\n;Ann;garde;51;1"
    assert balances(sheet) == GARDE


def rummy(chance):
    return [5 * round(chance.gauss(8, 10)) for _ in range(3)]


def hearts(chance):
    first, second = sorted(chance.choices(range(27), k=2))
    return [first, second - first, 26 - second]


def gin(chance):
    return chance.sample([chance.randint(1, 60), 0, 0], 3)


def tarot(chance):
    score = chance.choice([1, 2, 4, -1, -2]) * chance.randint(25, 60)
    return chance.sample([2 * score, -score, -score], 3)


@pytest.mark.parametrize("deal", [rummy, hearts, gin, tarot])
def test_the_likelier_kind_of_row_is_the_true_one(deal):
    chance, called = Random(1), []
    for _ in range(25):
        hands = [deal(chance) for _ in range(chance.randint(6, 15))]
        running = accumulate(hands, lambda totals, hand: list(map(sum, zip(totals, hand, strict=True))))
        for kind, rows in (("hands", hands), ("running", running)):
            sheet = "Ann,Ben,Cy\n" + "\n".join(",".join(map(str, row)) for row in rows)
            if likely := question(sheet, zero_sum=deal is tarot, last_row="hand")[1]:
                called.append(likely == kind)
    assert all(called) and len(called) > 30


@pytest.mark.parametrize(
    ("sheet", "option"),
    [
        ("Date,Ann,Ben\n5/3/2026,1,-1", "date_order"),
        ("Date,Ann,Ben\n1/2/2026,1,-1\n1/3/2026,5,-5", "date_order"),
        ("Ann,Ben,Cy\n40,-20,-21", "zero_sum"),
        ("Name,Buy-in,Cash-out\nAnn,100,350\nBen,100,50", "gap"),
        ("Ann,Ben\n1,-1\n1,-1\n2,-2", "last_row"),
        ("Ann,Ben,Luck\n4,-4,7", "columns"),
    ],
)
def test_on_thin_evidence_neither_answer_is_likelier(sheet, option):
    assert question(sheet, rows="hands") == (option, None)


@pytest.mark.parametrize(
    ("rows", "is_asked"),
    [
        (",1,-1\n,2,-2\nTotal Thursday,3,-3\n,4,-4", False),
        (",1,-1\n,2,-2\nTotal Thursday,3,-3\n,4,-4\nTotal Friday,4,-4", False),
        (",1,-1\n,2,-2\nTotal Thursday,3,-3\n,4,-4\nTotal,7,-7", False),
        (",1,-1\n,2,-2\n,4,-4\nFinal balance,7,-7", False),
        (",1,-1\n,2,-2\n,3,-3\n,5,-5\n,-1,1\n,4,-4", True),
        (",1,-1\n,2,-2\n,3,-3\n,4,-4\n,7,-7", True),
        (",7,-7\n,1,-1\n,2,-2\n,4,-4", True),
    ],
)
def test_totals_under_any_name_or_none_are_not_counted_as_hands(rows, is_asked):
    sheet, answers = f"Note,Ann,Ben\n{rows}", {"rows": "hands"}
    if is_asked:
        assert question(sheet, **answers)[0] == "last_row"
        answers["last_row"] = "totals"
    assert balances(sheet, **answers)["Ann"] == 7


def test_a_row_that_speaks_of_totals_but_is_not_their_sum_gets_a_question():
    sheet = sample("dated-total-row.csv").replace("35", "36")
    assert question(sheet, rows="hands") == ("last_row", None)
    assert fault(sheet, rows="hands", last_row="totals") == ("wrong_total", 4, 1)
    assert balances(sheet, rows="hands", last_row="totals", check_totals=False)["Ann"] == 35


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Ben,Cy,Ann total,Ben total,Cy total\n4,-1,-3,4,-1,-3\n6,-2,-4,{},-3,-7",
        "Ann,Ben,Cy,,Who,Total\n4,-1,-3,,Ann,{}\n6,-2,-4,,Ben,-3",
        "Ann,{}\nBen,-3\nCy,-7\n\nAnn,Ben,Cy\n4,-1,-3\n6,-2,-4",
        ",,,,Ann,Ben,Cy\nAnn,Ben,Cy,,{},-3,-7\n4,-1,-3\n6,-2,-4",
        "Hand,Player,Score,Total\n1,Ann,4,4\n1,Ben,-4,-4\n2,Ann,6,{}\n2,Ben,-6,-10",
        "Hand,Player,Score\n1,Ann,4\n1,Ben,-4\n2,Ann,6\n2,Ben,-6\nTotal,Ann,{}\nTotal,Ben,-10",
        "Player,Score,Ann,Ben\nAnn,4,4\nBen,-4,,-4\nAnn,6,{}\nBen,-6,,-10",
    ],
)
def test_totals_beside_the_rows_must_bear_the_reading_out(sheet):
    right, wrong = sheet.format(10), sheet.format(11)
    assert question(right) == ("rows", "hands")
    assert balances(right, rows="hands")["Ann"] == 10
    assert question(right, rows="running") == question(wrong, rows="hands") == ("check_totals", None)
    assert balances(wrong, rows="hands", check_totals=False)["Ann"] == 10


@pytest.mark.parametrize("heading", ["Season total", "Running total", "Total so far", "Cumul", "Balance"])
def test_a_total_beside_each_name_that_fits_nobody_is_asked_about(heading):
    sheet = "Hand,Player,Score,{}\n1,Ann,4,54\n1,Ben,-4,16\n2,Ann,6,60\n2,Ben,-6,10"
    assert question(sheet.format(heading), rows="hands") == ("check_totals", None)
    assert balances(sheet.format("Total wins"), rows="hands")["Ann"] == 10


def test_a_box_of_something_else_raises_no_doubt():
    assert balances("Ann,Ben,,Who,Wins\n4,-4,,Ann,2\n6,-6,,Ben,0", rows="hands")["Ann"] == 10


def test_a_ledgers_totals_are_checked_and_a_player_may_be_called_total():
    ledger = "Name,Buy-in,Cash-out\nAnn,20,35\nBen,20,5\n"
    assert balances(ledger + "Total,40,40") == {"Ann": 15, "Ben": -15}
    assert balances(ledger + "Total,40,40\nAverage,20,20") == {"Ann": 15, "Ben": -15}
    assert balances("Name,Buy-in,Rebuy,Cash-out\nAnn,-20,10,45\nBen,-20,,5\nTotal,50,,50")["Ann"] == 15
    assert question(ledger + "Total,60,60") == question(ledger + "Total,40,60") == ("check_totals", None)
    assert balances(ledger.replace("Ben", "Total (player)")) == {"Ann": 15, "Total": -15}
    online = "player_nickname,player_id,buy_in,buy_out,net\nAnn,a1,20,35,15\nTotal,b2,20,5,-15"
    assert balances(online) == {"Ann": 15, "Total": -15}


def test_a_tarot_sheets_scores_are_checked_however_they_are_laid_out():
    by_player = sample("tarot-row-per-player.csv")
    rounded = by_player.replace("150", "180").replace("-50", "-60")
    assert [totals["Ann"] for totals in refused(rounded).extra["question"]["totals"]] == [180, 150]
    assert balances(rounded, shape="scores")["Ann"] == 180
    assert balances(by_player.replace("Score", "Note")) == GARDE
    assert balances(by_player.replace("-50,Ann,garde", "-50,ANN.,Garde")) == GARDE
    assert fault(by_player.replace("Dee,-50,Ann,garde", "Dee,-50,Ann,prise"), players=FOUR)[1] == 5
    one_column = "Preneur;Contrat;Points;Bouts;Score\nAnn;garde;51;1;{}"
    assert balances(one_column.format(50), players=FOUR) == balances(one_column.format(150), players=FOUR)
    assert question(one_column.format(60), players=FOUR) == ("check_totals", None)


@pytest.mark.parametrize(
    "sheet",
    [
        "Game,Ann,Ben\n1,6,20\n1,10,42\n2,1,25\n2,14,38",
        "Hand,Ann,Ben\n0,6,20\n1,10,42\n0,1,25\n1,14,38",
        "Ann,Ben\n6,20\n10,42\nAnn,Ben\n1,25\n14,38",
    ],
)
def test_running_totals_may_restart_wherever_a_game_begins(sheet):
    assert question(sheet, **RUNNING)[0] == "each_date"
    assert balances(sheet, **RUNNING, each_date="restarts") == {"Ann": 24, "Ben": 80}


@pytest.mark.parametrize(
    "sheet",
    [
        ",Round 1,Round 2\nAnn,1,2\nBen,-1,-2",
        "Winter\nName,1,2,Rank\nAnn,1,2,1\nBen,-1,-2,2\nTotal,0,0",
        "Player,2026-03-06,2026-03-13\nAnn,1,2\nBen,-1,-2",
        "#,Spieler,G1,G2,Average\n1,Ann,1,2,1.5\n2,Ben,-1,-2,-1.5",
        "Name,Jan,Feb\nAnn,1,2\nBen,-1,-2",
        "Player,At Ann's,At the pub,Total\nAnn,1,2,3\nBen,-1,-2,-3",
    ],
)
def test_players_down_the_side(sheet):
    assert balances(sheet, rows="hands") == {"Ann": 3, "Ben": -3}


def test_with_players_down_the_side_each_date_is_a_table_and_a_fault_names_its_column():
    sheet = sample("players-down-the-side.csv")
    assert [record["played_at"][5:] for record in read(sheet, year=2026).records] == [
        "03-06",
        "03-13",
        "03-20",
    ]
    slip = refused(sheet.replace("25", "26"), year=2026)
    assert (slip.detail[:12], slip.extra["column"]) == ("In column 4,", 4)


def test_a_refusal_names_the_column_that_is_missing():
    assert "cash out, net or stack" in refused("Name,Buy-in,Left with\nAnn,20,35\nBen,20,5").detail
    assert "which column is the score" in refused("Name,Tricks,Bid\nAnn,2,3\nBen,2,5").detail


@pytest.mark.parametrize(
    "sheet",
    [
        ",Team 1,Team 2\nRound 1,12,4\nRound 2,6,10",
        "Winner,Total,Team 1,Team 2\nTeam 1,16,12,4\nTeam 2,17,6,10",
        "Team 1 bid,Team 1 score,Team 2 bid,Team 2 score\n1,12,0,4\n3,6,1,10",
    ],
)
def test_only_the_players_columns_are_read(sheet):
    assert list(balances(sheet, rows="hands", zero_sum=False).values()) == [18, 14]


def test_hands_that_all_come_to_the_same_are_no_slip():
    assert question("Ann,Ben,Cy\n26,0,0\n0,13,13\n5,5,16") == ("zero_sum", False)


def test_a_column_that_names_a_currency_makes_the_amounts_money():
    assert read("Cost,Currency,Ann,Ben\n3.00,USD,1.50,-1.50").records[0]["rate"] == "0.01"


def test_a_second_table_is_never_passed_over():
    assert fault("Ann,Ben\n1,2\nAnn,Ben,Cy\n" + "1,2,3\n" * 5, zero_sum=False)[:2] == ("invalid_sheet", 3)
    boxed = "Player,Score\nAnn,10\nBen,-10\n\nHand,Ann,Ben\n1,4,-4\n2,6,-6"
    assert balances(boxed, rows="hands", **refused(boxed).extra["way_on"]) == {"Ann": 10, "Ben": -10}


@pytest.mark.parametrize(
    "sheet", ["Name,Buy-in,Cash-out\nAnn,5,8\nMax,5,2", "Name,R1,R2\nAnn,1,2\nMax,-1,-2"]
)
def test_max_is_a_player(sheet):
    assert balances(sheet, rows="hands") == {"Ann": 3, "Max": -3}


def test_a_winner_with_the_lowest_score_is_not_quietly_made_to_pay():
    sheet, answers = "Winner,Ann,Ben\nAnn,0,26\nBen,20,6\nBen,25,1", {"rows": "hands", "zero_sum": False}
    assert question(sheet, rate="1", **answers) == ("low_wins", True)
    assert "the lowest wins" in str(read(sheet, **answers).notes[-1])
    assert read(sample("winner-column.csv"), rows="hands", rate="1").records


def test_totals_that_count_a_subtotal_are_wrong():
    assert fault(sample("dated-total-row.csv") + ",Total,70,-70", rows="hands") == ("wrong_total", 5, 35)


def test_thirds_balance_and_are_rounded_without_drifting():
    sheet = "Ann,Ben,Cy\n" + "3.333333333,3.333333333,-6.666666667\n" * 30
    assert question(sheet, rows="hands") == ("decimals", None)
    assert balances(sheet, rows="hands", decimals=0) == {"Ann": 100, "Ben": 100, "Cy": -200}
    ledger = "Name,Buy-in,Cash-out\nAnn,10,13.333333333\nBen,10,13.333333333\nCy,20,13.333333333"
    assert question(ledger) == ("decimals", 2)
    assert sorted(balances(ledger, decimals=2).values()) == [-667, 333, 334]


@pytest.mark.parametrize(
    "sheet",
    [
        "Ann,Ben,Benny\n100,-100,\n-40,0,40",
        "Hand,Player,Score\n1,Ann,100\n1,Ben,-100\n2,Ann,-40\n2,benny,40",
        "Name,Buy-in,Cash-out\nAnn,100,160\nBen,50,0\nBenny,50,40",
        "Player,R1,R2\nAnn,100,-40\nBen,-100,\nBenny,,40",
        'Joueurs,Preneur,Contrat,Points,Bouts\n"Ann, Ben, Cy",Benny,prise,46,1',
    ],
)
def test_an_alias_works_in_every_shape_beside_the_real_name(sheet):
    totals = balances(sheet, rows="hands", aliases={"Benny": "Ben"})
    assert totals["Ben"] == -60 and "Benny" not in totals


def test_one_player_cannot_score_under_two_names_in_one_hand():
    assert fault("Ann,Ben,Benny\n2,-1,-1", aliases={"Benny": "Ben"})[:2] == ("invalid_sheet", 2)


@pytest.mark.parametrize(
    ("name", "member", "is_offered"),
    [
        ("Zoe", "Zoé", True),
        ("Benjamin", "Ben", True),
        ("Jonh", "John", True),
        ("Ann", "Ann Smith", True),
        ("Ann B", "Ann C", False),
        ("Guest 1", "Guest 12", False),
        ("Tim", "Tom", False),
        ("Annie", "Ann", False),
    ],
)
def test_which_names_are_offered_as_one(name, member, is_offered):
    # Whoever is offered must not have played against them, as Ann has.
    records = [{"players": [name, "Ann" if name == "Annie" else "Xavier"], "actions": []}]
    assert misspellings(records, {member: member}) == ({name: member} if is_offered else {})


def test_a_bg_stats_export_as_the_app_writes_it():
    def play(game, *scores, **more):
        scored = [{"playerRefId": player, "score": score, "winner": False} for player, score in scores]
        return {"gameRefId": game, "playDate": "2026-03-14 20:00:00", "playerScores": scored, **more}

    export = json.dumps(
        {
            "players": [
                {"id": 1, "name": "Ann"},
                {"id": 2, "name": "Ben"},
                {"id": 3, "name": "?", "isAnonymous": True},
            ],
            "games": [
                {"id": 1, "name": "Hearts", "highestWins": False},
                {"id": 2, "name": "Whist", "highestWins": True},
            ],
            "plays": [
                play(1, (1, "10+25-5"), (2, "74"), (3, "1"), (3, "2")),
                play(1, (1, "9"), (2, "9"), ignored=True),
                play(1, (1, ""), (2, None)),
                play(2, (1, 0), (2, "-3")),
            ],
        }
    )
    sheet = read(export)
    assert [(r["rules"], r["played_at"], r["actions"][0]["scores"]) for r in sheet.records] == [
        ({"name": "Hearts", "low_wins": True, "zero_sum": False}, "2026-03-14", {"Ann": 30, "Ben": 74}),
        ({"name": "Whist", "zero_sum": False}, "2026-03-14", {"Ann": 0, "Ben": -3}),
    ]
    assert len(sheet.notes) == 3
    assert balances(export, game="whist") == {"Ann": 0, "Ben": -3}
    assert refused(export[:-9]).code == "unreadable_sheet"


def test_max_and_min_are_players_unless_they_repeat_the_figures_of_others():
    ledger = "Name,Buy-in,Cash-out\nAnn,10,15\nBen,10,5\n"
    assert balances(ledger + "Max,10,12\nMin,10,8") == {"Ann": 5, "Ben": -5, "Max": 2, "Min": -2}
    assert balances(ledger + "Max,10,15\nMin,10,5") == {"Ann": 5, "Ben": -5}


def test_a_column_of_words_is_nobodys_result():
    assert balances("Name,Buy-in,Cash-out,Balance\nAnn,20,35,Paid\nBen,20,5,Owes") == {"Ann": 15, "Ben": -15}


def test_a_ledger_whose_buy_in_has_another_heading_is_told_so():
    ledger = "Name,Start,Ending stack,Balance\nAnn,$20,$35,Good\nBen,$20,$5,Good\n,,,Good"
    assert "needs a column for buy in" in refused(ledger).detail
    assert balances(ledger, columns={"Start": "buy_in"}) == {"Ann": 15, "Ben": -15}


def test_a_tarot_sheet_may_call_its_card_points_scores():
    head = "Joueurs;Preneur;Contrat;Bouts;Points;Score attaque;Score défense;Score requis\n"
    assert balances(head + "Ann, Ben, Cy, Dee;Ann;garde;2;46;46;45;41")["Ann"] == 3 * 2 * (25 + 5)
    assert question(head + "Ann, Ben, Cy, Dee;Ann;garde;2;46;56;45;41")[0] == "check_totals"


def test_scores_that_bear_a_tarot_hand_out_are_not_said_to_be_ignored():
    assert not any("Ann" in str(note) for note in read(sample("tarot-row-per-player.csv")).notes)


def test_with_players_down_the_side_an_evening_under_an_odd_heading_gets_a_question():
    sheet = "Name,2024-03-14,2024-03-21,Final\nAnn,1,2,40\nBen,-1,-2,-40"
    assert question(sheet, rows="hands") == ("columns", None)
    assert balances(sheet, rows="hands", columns={"Final": "score"}) == {"Ann": 43, "Ben": -43}
    assert balances(sheet, rows="hands", columns={"Final": "ignore"}) == {"Ann": 3, "Ben": -3}


def test_a_row_of_blinds_above_the_players_is_no_player():
    sheet = "Name,R1,R2,R3\nBB,10,10,20\nAnn,1,2,40\nBen,-1,-2,-40"
    assert balances(sheet, rows="hands") == {"Ann": 43, "Ben": -43}


def test_an_ordinary_hand_that_is_by_chance_the_sum_of_others_gets_no_question():
    dated = "Date,Ann,Ben\n2024-03-14,2,-2\n2024-03-14,3,-3\n2024-03-14,-2,2\n2024-03-15,3,-3"
    assert balances(dated, rows="hands")["Ann"] == 6
    assert balances("Ann,Ben\n1,-1\n2,-2\n-1,1", rows="hands")["Ann"] == 2
    unworded = sample("dated-total-row.csv").replace("Total balance", "Season")
    assert question(unworded, rows="hands")[0] == "last_row"


def test_totals_in_dollars_do_not_make_dollars_of_rows_in_cents():
    sheet = "Name,Total,R1,R2\nAnn,$3.00,100,200\nBen,-$3.00,-100,-200"
    assert refused(sheet, rows="hands").extra["way_on"] == {"check_totals": False}
    assert "rate" not in read(sheet, rows="hands", check_totals=False).records[0]
