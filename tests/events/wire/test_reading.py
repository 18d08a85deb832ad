import codecs
import json

import pytest

from events.refusal import Refusal
from events.wire.documents import parsed
from tests.support.records import answer, record_of, refusal, replay, scores
from tests.support.tarot import FOUR, act, made


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_json_reads_the_same_however_an_editor_saved_it(encoding):
    assert parsed('{"name":\r\n "Zoé"}\r\n'.encode(encoding)) == {"name": "Zoé"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"a": 1,}', "line 1"),
        (b'{"Ann": 1, "Ann": 2}', "'Ann' is given twice"),
        (b'{"a": NaN}', "NaN"),
        (codecs.encode('"Zoé"', "cp1252"), "UTF-8"),
        (b"[" * 34 + b"]" * 34, "32 deep"),
        (b"[" * 100_000, "32 deep"),
        (b"1" * 5_000, "too many digits"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_plain_json_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        parsed(content)


@pytest.mark.parametrize(
    ("action", "detail"),
    [
        ("deal", "must be a JSON object"),
        ({}, "`type` must be deal"),
        (made("Ben", "30"), "`points` must be a whole number"),
        (made("Ben", True), "`points` must be a whole number"),
        (made("Ben", 30.5), "`points` must be a whole number"),
        (made("Ben", 30) | {"pionts": 3}, "`pionts` is unknown; what is allowed here is"),
        (act("throw_in"), "`reason` is missing"),
        (act("throw_in", reason="a\0b"), "control characters"),
        (act("throw_in", reason="\ud800"), "control characters"),
        (act("throw_in", reason="x" * 1_001), "at most 1,000 characters"),
        (act("deal", played_at="yesterday"), "`played_at` must be a date"),
        (scores(Ann=1, ANN=-1), "`scores` names Ann twice"),
        (scores(Ann=10**9 + 1), "`scores.Ann` must be a whole number from"),
        (act("evidence", hand=1, actions=[act("pass")]), "`actions[0].player` is missing"),
    ],
)
def test_a_wrong_shape_is_named(action, detail):
    problem = refusal("overtrumps", FOUR, [action])
    assert problem["code"] == "invalid_action"
    assert detail in problem["detail"]


def test_a_whole_number_may_be_written_with_a_point():
    assert replay("overtrumps", FOUR, [made("Ben", 30.0)])["balances"]["Ben"] == 30


def test_a_name_is_the_same_in_any_case_spacing_or_composition():
    assert (
        replay("tally", ["Zoé B", "Ann"], [scores(**{" ZOE\u0301  b": 1, "ann": -1})])["balances"]["Zoé B"]
        == 1
    )


def test_a_name_full_of_json_stays_a_name():
    name = 'a","b\\u0041{}'
    assert replay("tally", [name, "Ann"], [scores(**{name: 1, "Ann": -1})])["balances"] == {
        name: 1,
        "Ann": -1,
    }


@pytest.mark.parametrize(
    ("rules", "detail"),
    [
        ({"antes": 2}, "`antes` is unknown; what is allowed here is `ante`"),
        ({"ante": 0}, "`ante` must be a whole number from 1"),
        ({"spare_hand": "yes"}, "`spare_hand` must be true or false"),
    ],
)
def test_a_senseless_option_is_named_with_what_is_allowed(rules, detail):
    problem = refusal("speculation", FOUR, [], rules)
    assert problem["code"] == "invalid_rules"
    assert detail in problem["detail"]


def test_rules_override_a_preset():
    split = [act("deal"), act("soda", card="2"), act("bet", "Ben", on="K", stake=4), act("turn", cards="K K")]
    record = record_of("faro", "Ann Ben", split) | {"preset": "saloon"}
    assert answer(record)["balances"]["Ben"] == -2
    assert answer(record | {"rules": {"split": "all"}})["balances"]["Ben"] == -4
    assert "it has saloon" in json.dumps(answer(record | {"preset": "casino"}))
