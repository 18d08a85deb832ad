"""Records whose results were computed by an independent implementation of the rules."""

import json
from pathlib import Path

import pytest

from tests.support.records import answer, only

CASES = [
    json.loads(line)
    for file in sorted(Path(__file__).parent.glob("cases/*.jsonl"))
    for line in file.read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_gives_the_independent_result(case):
    assert only(case["expect"], answer(case["record"])) == case["expect"]
