import csv
import io
from datetime import date
from decimal import Decimal
from random import Random

import pytest
from openpyxl import load_workbook

from service.sheets.answers import Answers
from service.sheets.checking import balances_of
from service.sheets.reading import read_sheet
from service.sheets.score_sheet import ScoreRow, score_sheet
from service.sheets.text import read_delimited
from service.sheets.workbook import read_workbook
from service.sheets.writing import write_sheet
from tests.support.sheets import balances

FORMULAS = ["=1+1", "+33 6", "-x", "@SUM(A1)", "'=1", "'tis", "#N/A"]
NAMES = [
    *FORMULAS,
    *[
        "Total",
        "Date",
        "12",
        "Hand",
        "Name",
        "Buy-in",
        "Cash-out",
        "Net",
        "Preneur",
        "Contrat",
        "Points",
        "Bouts",
    ],
    *[
        "-",
        "x",
        "(1)",
        "1,450",
        "2026-03-14",
        "Ann",
        "Ann.",
        "Ann (player)",
        "Ann total",
        "a;b;c;d",
        'say "hi", Bo',
    ],
    *["Zoé", "Zoe", "李", "🂡", "{", "sep=;", "Max", "Player 1", "pts", "_x0041_", "House!", "?"],
]


def test_text_is_no_formula_in_a_csv():
    content = write_sheet(["=A1", "Amount"], [["-x", -5], [" =1", Decimal("-0.50")]], "csv")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))
    assert rows == [["'=A1", "Amount"], ["'-x", "-5"], ["' =1", "-0.50"]]


def test_text_is_no_formula_in_a_workbook():
    sheet = load_workbook(io.BytesIO(write_sheet(FORMULAS, [[-5, date(2026, 3, 14)]], "xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in sheet[1]] == [(text, "s") for text in FORMULAS]
    assert [cell.data_type for cell in sheet[2][:2]] == ["n", "d"]


def test_text_reads_back_unchanged():
    assert read_delimited(write_sheet(NAMES, [NAMES], "csv").decode("utf-8-sig"))[1].cells == NAMES
    assert read_workbook(write_sheet(NAMES, [NAMES], "xlsx"))["Casekeeper"][1].cells == NAMES


def test_the_layout_of_a_score_sheet():
    day = date(2026, 3, 14)
    rows = [ScoreRow(1, day, {"Ann": 3, "Total": -3}), ScoreRow("Adjustment", day, {"Ann": -1})]
    assert score_sheet(["Ann", "Total"], rows) == (
        ["Hand", "Date", "Ann", "Total (player)", "house"],
        [[1, day, 3, -3, None], ["Adjustment", day, -1, None, 1], ["Total", None, 2, -3, 1]],
    )


def random_table(chance):
    players = chance.sample(NAMES, chance.choice([2, 3, 5, 20, 36]))
    zero_sum, size, rows = chance.random() < 0.6, chance.choice([1, 3, 5000]), []
    for number in range(1, chance.randint(1, 9)):
        dealt_in = chance.sample(players, chance.randint(0, min(len(players), 20)))
        scores = {player: chance.randint(-size, size) for player in dealt_in}
        if zero_sum and scores:
            scores[dealt_in[0]] -= sum(scores.values())
        label = chance.choice([number, number, "Adjustment", "Total"])
        rows.append(ScoreRow(label, chance.choice([None, date(2026, 3, 4), date(2026, 4, 3)]), scores))
    return players, rows


@pytest.mark.parametrize(("file_format", "tables"), [("csv", 300), ("xlsx", 40)])
def test_an_exported_score_sheet_imports_to_the_same_balances(file_format, tables):
    chance = Random(1)
    for _ in range(tables):
        players, rows = random_table(chance)
        expected = {player: sum(row.scores.get(player, 0) for row in rows) for player in players}
        assert balances(write_sheet(*score_sheet(players, rows), file_format)) == expected, (players, rows)


@pytest.mark.parametrize(
    "header",
    [
        "Donne;Ann;Preneur (joueur);La maison",
        "DONNE;Ann;Preneur (JOUEUR);LA MAISON",
        "Hand;Ann;Preneur \uff08player\uff09;The house",
    ],
)
def test_the_headings_of_an_export_are_known_in_any_language_and_case(header):
    sheet = read_sheet(f"{header}\n1;5;-2;-3\n".encode(), "", Answers())
    assert list(balances_of(sheet)) == [{"Ann": 5, "Preneur": -2}]
