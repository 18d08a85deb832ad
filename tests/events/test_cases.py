import pytest

from tests.support.cases import CASES
from tests.support.records import answer, only


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_gives_the_independent_result(case):
    assert only(case["expect"], answer(case["record"])) == case["expect"]
