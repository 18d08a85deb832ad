"""Frozen vectors. The hashes come from `sha256sum` and the receipt from `base32`, by docs/log-format.md."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from events.refusal import Refusal
from events.store import receipts
from events.store.chain import GENESIS, Link, breaks, digest
from events.store.codec import Damaged, folded, stored
from events.wire.records import read_action

STREAM = "tb_00000000000000aa"
OPENED = Link(
    1,
    "table.open",
    1,
    datetime(2026, 3, 14, 20, 30, tzinfo=UTC),
    "admin",
    b'{"game":"tally","rules":{"name":"Tally","unit":"points","zero_sum":true,"low_wins":false},'
    b'"players":["pl_0000000000000001","pl_0000000000000002"],"rate":"0.05"}',
    bytes.fromhex("9caec1f2bf5a96d4583165748b1d795e7ff1cb6e314b3e6c17c497f8bf092f1f"),
)
ADJUSTED = Link(
    2,
    "table.adjust",
    1,
    datetime(2026, 3, 14, 21, 31, 7, 250_000, tzinfo=timezone(timedelta(hours=1))),
    "admin",
    '{"slot":1,"action":{"type":"adjust","amounts":{"pl_0000000000000001":3,"pl_0000000000000002":-3},'
    '"reason":"déjà vu"},"outcome":{"transfers":[{"from":"pl_0000000000000002","to":"pl_000000000000'
    '0001","amount":3,"reason":{"code":"table.adjusted","facts":{"reason":"déjà vu"}}}]},"entri'
    'es":[1]}'.encode(),
    bytes.fromhex("49ffbc0af4c36ee29c121accf2d3ddcb01933a32557e4dcbcc3eb386c1e3743e"),
)
RECEIPT = "2-JH73-YCXU-YNXO-FHAS-DLGP-FU65"


def test_the_hashes_and_the_receipt_are_frozen():
    assert digest(GENESIS, STREAM, OPENED) == OPENED.hash
    assert digest(OPENED.hash, STREAM, ADJUSTED) == ADJUSTED.hash
    assert receipts.receipt(2, ADJUSTED.hash) == RECEIPT


def test_the_encoder_is_frozen():
    played = folded([OPENED])
    sent = {"type": "adjust", "amounts": dict(zip(played.table.opening.players, (3, -3), strict=True))}
    event = played.record(read_action(played.table.game, sent | {"reason": "déjà vu"}, str))
    assert stored(played.table.game, played.table.opening) == (OPENED.type, OPENED.body)
    assert stored(played.table.game, event) == (ADJUSTED.type, ADJUSTED.body)


@pytest.mark.parametrize(
    "change",
    [
        {"type": "table.close"},
        {"format": 2},
        {"recorded_at": OPENED.recorded_at + timedelta(microseconds=1)},
        {"recorder": "tk_0000000000000001"},
        {"body": OPENED.body + b" "},
    ],
    ids=lambda change: next(iter(change)),
)
def test_the_hash_covers_every_part_of_an_event(change):
    assert [fault.version for fault in breaks(STREAM, [OPENED._replace(**change), ADJUSTED])] == [1]


def test_events_cannot_be_moved_to_another_table():
    assert [fault.version for fault in breaks("tb_00000000000000ab", [OPENED, ADJUSTED])] == [1, 2]


def test_a_receipt_may_be_typed_loosely():
    assert receipts.verify(STREAM, [OPENED, ADJUSTED], f" {RECEIPT.lower().replace('-', ' ')}\n") == 2
    with pytest.raises(Refusal, match="six groups"):
        receipts.verify(STREAM, [OPENED, ADJUSTED], RECEIPT[:-1])


def test_what_was_paid_is_read_from_the_event_and_not_worked_out_again():
    paid_otherwise = ADJUSTED._replace(body=ADJUSTED.body.replace(b'"amount":3', b'"amount":8'))
    assert list(folded([OPENED, paid_otherwise]).table.player_balances.values()) == [8, -8]


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"body": b"{}"}, {"body": ADJUSTED.body.replace(b":1,", b":2,")}]
)
def test_an_event_that_cannot_be_applied_stops_the_replay(change):
    with pytest.raises(Damaged, match="Event 2"):
        folded([OPENED, ADJUSTED._replace(**change)])
