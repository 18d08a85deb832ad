import io
import json
import zipfile
from datetime import datetime
from random import Random

import pytest
from openpyxl import Workbook

from events.refusal import Refusal
from service.sheets import grid
from tests.support.sheets import SAMPLES, balances, fault, question, read, refused

ZOE = {"Zoé": 4, "Maël": -4}


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize(
    ("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), (" | ", "\n"), (" ", "\n")]
)
def test_encodings_separators_and_line_ends(encoding, separator, end):
    assert balances(f"Zoé{separator}Maël{end}4{separator}-4{end}".encode(encoding)) == ZOE


def test_an_encoding_can_be_given():
    assert balances("Аня,Борис\n4,-4".encode("cp1251"), encoding="cp1251") == {"Аня": 4, "Борис": -4}
    assert refused("Ann,Ben\n4,-4", encoding="klingon").code == "unreadable_sheet"


@pytest.mark.parametrize(
    "cell",
    [
        "-1450",
        "−1450",
        "(1,450)",
        "1450-",
        "-1.450",
        "-1 450",
        "-1\u202f450,00",
        "-1’450",
        "-1.450E+03",
        "-$1,450.00",
    ],
)
def test_ways_of_writing_a_number(cell):
    assert balances(f"Ann\tBen\n+1450\t{cell}")["Ben"] == -1450


def test_a_number_that_balances_either_way_gets_a_question():
    assert question("Ann;Ben\n2.000;-2.000") == ("decimal_mark", ",")
    assert balances("Ann;Ben\n2.000;-2.000", decimal_mark=".")["Ann"] == 2


@pytest.mark.parametrize(
    "cell",
    ["2026-03-14", "14/03/2026", "3/14/26", "14.03.2026 20h30", "Sat, March 14th, 2026", "14-Mar-26",
     "samedi 14 mars 2026", "2026/03/14", "20260314", "46095", "2026-03-14T20:30Z", "3/14/2026 8:30 PM"],
)  # fmt: skip
def test_ways_of_writing_a_date(cell):
    assert read(f"Date\tAnn\tBen\n{cell}\t1\t-1").records[0]["played_at"] == "2026-03-14"


def test_day_and_month_are_told_apart_by_the_whole_column_or_by_asking():
    def days(*cells, **answers):
        sheet = "Quand,Ann,Ben\n" + "".join(f"{cell},1,-1\n" for cell in cells)
        return [record["played_at"] for record in read(sheet, rows="hands", **answers).records]

    assert days("05/03/2026", "19/03/2026") == ["2026-03-05", "2026-03-19"]
    assert days("05/03/2026", date_order="mdy") == ["2026-05-03"]
    assert question("Date,Ann,Ben\n3/5/2026,1,-1\n3/12/2026,1,-1") == ("date_order", "mdy")
    assert question("Date,Ann,Ben\n14 March,1,-1") == ("year", None)
    assert fault("Date,Ann,Ben\n13/1/2026,1,-1\n1/13/2026,1,-1")[:2] == ("invalid_sheet", 3)
    assert fault("Date,Ann,Ben\n31/2/2026,1,-1")[:2] == ("invalid_sheet", 2)


def test_a_date_on_a_row_of_its_own_begins_a_table():
    sheet = read("Ann,Ben\n2026-03-05\n1,-1\n2026-03-12\n2,-2", rows="hands")
    assert [record["played_at"] for record in sheet.records] == ["2026-03-05", "2026-03-12"]


def test_lines_are_counted_in_the_file_whatever_a_cell_holds():
    assert fault('Ann,Ben,Notes\n1,-1,"two\nlines"\n\n2,-1,')[:2] == ("unbalanced", 5)


def test_an_unclosed_quotation_does_not_swallow_the_rest():
    assert fault('Ann,Ben,Notes\n1,-1,"oops\n2,-2,\n')[:2] == ("invalid_sheet", 2)


def test_a_workbook_keeps_its_dates_and_numbers():
    rows = [["Poker"], [], ["Name", "Date", "Buy-in", "Cash-out"]]
    rows += [["Ann", datetime.fromisoformat("2026-03-04"), 1, 1.125], ["Ben", None, 0.1 + 0.2, 0.175]]
    content = workbook(Notes=[["Bring chairs"]], Ledger=rows)
    (record,) = read(content).records
    assert (record["played_at"], record["rate"]) == ("2026-03-04", "0.001")
    assert balances(content) == {"Ann": 125, "Ben": -125}


def test_several_worksheets_get_a_question():
    content = workbook(May=[["Ann", "Ben"], [1, -1]], June=[["Zoé", "Maël"], [4, -4]])
    assert question(content)[0] == "worksheet"
    assert balances(content, worksheet="june") == ZOE
    assert refused(content, worksheet="July").code == "unreadable_sheet"


def test_records_pass_through():
    record = {"game": "tally", "players": list(ZOE), "actions": [{"type": "result", "scores": ZOE}]}
    assert read(json.dumps(record, indent=2)).records == [record]
    assert read(json.dumps([record, record])).records == [record, record]
    assert read(f"{json.dumps(record)}\n\n{json.dumps(record)}\n").lines == [[1], [3]]
    assert fault(f'{json.dumps(record)}\n{{"game": ')[:2] == ("invalid_sheet", 2)


def test_what_is_too_large_is_refused():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * (grid.BYTES + 1))
    too_long = "Ann,Ben\n" + "1,-1\n" * (grid.ROWS + 1)
    for content in (b"1" * (grid.BYTES + 1), packed.getvalue(), too_long, "a," * 300):
        assert refused(content, rows="hands").code == "too_large"


@pytest.mark.parametrize(
    "content", [b"", b"\n \n", b"PK\x03\x04junk", b"\xd0\xcf\x11\xe0", b"1,-1\n2,-2", bytes(range(256))]
)
def test_what_is_no_sheet_is_refused(content):
    assert refused(content).code == "unreadable_sheet"


def test_a_damaged_sheet_is_read_or_refused_but_never_crashes():
    chance = Random(1)
    samples = [path.read_bytes() for path in sorted(SAMPLES.rglob("*.?sv"))]
    outcomes = set()
    for _ in range(600):
        content = bytearray(chance.choice(samples))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(content))
            content[at : at + chance.randint(0, 4)] = chance.choices(
                b',;\t\n"-.0159e(\0\xe9', k=chance.randint(0, 2)
            )
        try:
            balances(bytes(content), rows=chance.choice([None, "hands", "running"]))
            outcomes.add("read")
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert {"read", "invalid_sheet", "unbalanced", "ambiguous_sheet"} <= outcomes
