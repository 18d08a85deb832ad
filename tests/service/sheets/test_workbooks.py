import io
import zipfile

import pytest
from openpyxl import Workbook

from tests.support.sheets import balances, fault, read, refused

LEDGER = [["Name", "Buy-in", "Cash-out"], ["Ann", 20, 35], ["Ben", 20, 5]]
ODF = " ".join(
    f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
    for part in ("office", "table", "text", "style")
)


def xlsx(rows, number_format="General"):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for row in book.active.iter_rows():
        for cell in row:
            cell.number_format = number_format
    book.save(content)
    return content.getvalue()


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def ods(*rows, more=""):
    table = f'<table:table table:name="Sheet1">{"".join(rows)}</table:table>'
    return zipped({"content.xml": f"<office:document-content {ODF}>{more}{table}</office:document-content>"})


def row(*cells, times=1):
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    return (
        f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}{padding}</table:table-row>'
    )


def cell(value, kind="float", times=1):
    typed = f'office:value-type="{kind}" office:{"date-" * (kind == "date")}value="{value}"'
    comment = "<office:annotation><text:p>Check</text:p></office:annotation>"
    repeated = f'table:number-columns-repeated="{times}"'
    return f"<table:table-cell {typed} {repeated}>{comment}<text:p>{value}</text:p></table:table-cell>"


HEADER = row(*(cell(name, "string") for name in ("Date", "Ann", "Ben", "Cy")))


@pytest.mark.parametrize(
    ("number_format", "rate"),
    [
        ('"$"#,##0.00', "1"),
        ("#,##0\\ [$kr-414]", "1"),
        ('_-* #,##0\\ "€"_-', "1"),
        ("0.00", "1"),
        ("[$-409]#,##0", None),
        ("#,##0\\ _€", None),
        ("General", None),
    ],
)
def test_a_cell_that_is_formatted_as_money_is_money(number_format, rate):
    assert read(xlsx(LEDGER, number_format)).records[0].get("rate") == rate
    assert balances(xlsx(LEDGER, number_format)) == {"Ann": 15, "Ben": -15}


def test_a_formula_with_no_saved_value_says_so():
    scores = [["Ann", "Ben", "Cy"], [1, 2, "=-A2-B2"]]
    assert fault(xlsx(scores), zero_sum=False)[:2] == ("unsaved_formula", 2)
    sheet = read(xlsx([*LEDGER, ["Total", "=B2+B3", "=C2+C3"]]))
    assert "Ignored formulas that were saved without their values, as on line 4." in map(str, sheet.notes)
    unsaved = '<table:table-cell table:formula="of:=1"/>'
    assert (
        fault(ods(HEADER, row(cell("2026-03-14", "date"), cell(1), cell(-1), unsaved)))[0]
        == "unsaved_formula"
    )


def test_an_ods_file_with_its_repeats_comments_and_hidden_sheets():
    hand = row(cell("2026-03-14", "date"), cell(0.5, "currency", times=2), cell(-1, "currency"), times=3)
    hidden = (
        '<style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>'
        f'<table:table table:name="Old" table:style-name="ta2">{HEADER}{hand}</table:table>'
    )
    content = ods(row(times=2), HEADER, hand, row(times=1_048_000), more=hidden)
    sheet = read(content, rows="hands")
    assert (sheet.lines, sheet.records[0]["played_at"], sheet.records[0]["rate"]) == (
        [[4, 5, 6]],
        "2026-03-14",
        "0.01",
    )
    assert balances(content, rows="hands") == {"Ann": 150, "Ben": 150, "Cy": -300}


@pytest.mark.parametrize(
    "content",
    [
        ods(HEADER, row(cell(1), times=10**9)),
        ods(row(cell(1, times=10**9))),
        ods(row(cell("x" * 10**6, "string", times=200), times=9)),
        zipped({"xl/worksheets/sheet1.xml": "<row>" + "<c/>" * 400_000 + "</row>"}),
        zipped({"xl/worksheets/sheet1.xml": ("<row>" + "<c/>" * 16_000 + "</row>") * 150}),
    ],
    ids=range(5),
)
def test_a_small_file_that_stands_for_a_huge_sheet_is_refused(content):
    assert refused(content).code == "too_large"
