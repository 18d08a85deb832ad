"""Reading sheets in tests, and replaying what they become."""

from collections import Counter
from pathlib import Path

import pytest

from events import shapes
from events.refusal import Refusal
from service.sheets.answers import Answers
from service.sheets.checking import balances_of
from service.sheets.reading import read_sheet

SAMPLES = Path(__file__).parents[1] / "service" / "sheets" / "samples"


def read(content, **answers):
    content = content.encode() if isinstance(content, str) else content
    return read_sheet(content, "sheet", shapes.read(Answers, answers, code="invalid_request"))


def balances(content, **answers):
    """Each player's balance over all the sheet's tables, by the games' own rules."""
    totals = Counter()
    for table in balances_of(read(content, **answers)):
        totals.update(table)
    return dict(totals)


def refused(content, **answers):
    with pytest.raises(Refusal) as raised:
        balances(content, **answers)
    return raised.value


def question(content, **answers):
    refusal = refused(content, **answers)
    assert refusal.code == "ambiguous_sheet", refusal.detail
    return refusal.extra["question"]["option"], refusal.extra["question"]["likely"]


def fault(content, **answers):
    refusal = refused(content, **answers)
    return refusal.code, refusal.extra.get("line"), refusal.extra.get("amount")
