"""What release 1.0.0 stored, read by a release whose games pay double and whose limits are tighter."""

import gzip
import io
import json
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta
from msgspec.structs import replace

from events.fields import Value
from events.games.actions import Result
from events.games.banking.faro.rules import FaroRules
from events.games.registry import GAMES
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.projections.integrity import inspect
from events.projections.restoring import restore
from events.refusal import Refusal
from events.store import log
from events.store.codec import folded
from events.store.database import connect
from events.store.receipts import read_log
from events.stored import reader
from events.table.actions import Change, Correct, Open, Undo
from events.table.log import Step
from events.table.rechecking import drifts, earlier_rules
from events.table.timeline import Timeline
from events.table.vocabulary import in_a_slot
from events.wire.reports import report
from tests.support.records import timeline
from tests.support.tarot import FOUR, act, made, tricks

RELEASE = Path(__file__).parent / "1.0.0"
A_DATE = datetime(2001, 2, 3, tzinfo=UTC)


def stored_tables():
    logs = json.loads(gzip.decompress((RELEASE / "logs.json.gz").read_bytes()))
    return [folded(list(read_log(one).links())) for one in logs]


@pytest.fixture
def pay_double(monkeypatch):
    def change(*, raise_the_version=True):
        for game in GAMES.values():

            def decide(hand, action, decide=game.decide):
                outcome = decide(hand, action)
                if not isinstance(action, Result):
                    return outcome
                return replace(
                    outcome, transfers=tuple(replace(t, amount=2 * t.amount) for t in outcome.transfers)
                )

            monkeypatch.setattr(game, "decide", decide)
            monkeypatch.setattr(game, "rules_version", game.rules_version + raise_the_version)

    return change


def corrected(table, number, *actions, **options):
    return table.record(Correct(changes=(Change(number, actions),), reason="a slip"), **options)


def by_result(tables):
    """Those that consist of tarot results, which the changed code would double."""
    found = [
        t
        for t in tables
        if all(isinstance(s.event.action, Result) and s.event.is_move for s in t.slots.since(1))
    ]
    assert len(found) >= 6
    return found


def test_no_correction_rescores_a_hand_that_it_does_not_change(pay_double):
    tables = stored_tables()
    pay_double()
    for table in tables:
        before = table.table.player_balances
        first = table.slots[1].actions
        assert not corrected(table, 0, Open(played_at=A_DATE, rate="7")).entries
        assert not corrected(table, 0, Open(rules=table.table.opening.rules)).entries
        assert not corrected(table, 1, *(replace(action, played_at=A_DATE) for action in first)).entries
        table.record(Undo(action=table.version - 3, overwrite=True))
        assert table.table.player_balances == before


def test_a_hand_that_is_removed_and_restored_comes_back_as_it_was_scored(pay_double):
    tables = by_result(stored_tables())
    pay_double()
    for table in tables:
        before = table.table.player_balances
        table.record(Undo())
        assert table.table.player_balances != before
        table.record(Undo(action=table.version - 1))
        assert table.table.player_balances == before


def test_a_hand_whose_own_figures_change_is_scored_by_todays_rules_and_no_other(pay_double):
    table, names = timeline("overtrumps", FOUR, [made("Ben", 30), made("Cy", 25), made("Dee", 21)])
    pay_double()
    corrected(table, 2, replace(*table.slots[2].actions, points=26))
    assert [max(hand.scores.values()) for hand in table.hands()] == [30, 2 * 18, 3]
    # The deal moves, and the same four play.
    corrected(table, 1)
    assert [max(hand.scores.values()) for hand in table.hands()] == [0, 2 * 18, 3]
    assert names.name(table.hand(3).seating.dealer) == "Ben"


def test_an_owner_has_a_table_scored_again_and_can_take_that_back(pay_double):
    tables = by_result(stored_tables())
    pay_double()
    for table in tables:
        before = table.table.player_balances
        assert earlier_rules(table).changes == {
            one: total for one, total in table.table.balances.items() if total
        }
        with pytest.raises(Refusal, match="Only an owner"):
            corrected(table, 0, Open(rescore=True), may_rule=False)

        corrected(table, 0, Open(rescore=True))
        assert table.table.player_balances == {player: 2 * total for player, total in before.items()}
        assert earlier_rules(table) is None
        assert all(drift.under_earlier_rules for drift in drifts(table))
        table.record(Undo())
        assert (table.table.player_balances, earlier_rules(table).version) == (before, 1)


@pytest.mark.parametrize("raise_the_version", [True, False])
def test_an_audit_tells_earlier_rules_from_tampering(database_url, pay_double, raise_the_version):
    with connect(database_url) as db:
        club = restore(db, io.BytesIO(gzip.decompress((RELEASE / "backup.jsonl.gz").read_bytes()))).club_id
        query = "SELECT stream FROM events WHERE type = 'overtrumps.result' AND version = 2 LIMIT 1"
        (table,) = next(db.execute(query))
        assert log.find(db, table).club_id == club
        pay_double(raise_the_version=raise_the_version)

        inspection = inspect(db, log.find(db, table))
        assert {one.check for one in inspection.discrepancies} == (set() if raise_the_version else {"scores"})
        assert bool(earlier_rules(inspection.timeline)) == raise_the_version

        db.execute("SET session_replication_role = replica")
        db.execute("UPDATE events SET recorder = 'somebody' WHERE stream = %s AND version = 2", [table])
        assert {one.check for one in inspect(db, log.find(db, table)).discrepancies} == {"chain", "scores"}


def test_a_new_trick_keeps_its_winner_when_the_ranking_changes(monkeypatch):
    played = [act("deal"), act("contract", "Ben", scheme="tarocchi"), *tricks("2S KS 3S 4S", "KH 2H 3H 4H")]
    table, names = timeline("overtrumps", FOUR, played)
    bodies = [msgspec.json.encode(slot.event) for slot in table.slots.since(1)]
    monkeypatch.setattr(OvertrumpsHand, "winner", lambda hand, players, cards: players[-1])

    again = Timeline.opening(table.table.opening)
    for body in bodies:
        again.apply(reader(Step[in_a_slot(table.table.game)])(body), None)
    assert names.name(again.table.next.player) == "Cy"
    assert report(again.table, again.hands()).hands[0].actions[2].text.count(names.resolve("Cy")) == 2


def test_house_rules_that_could_no_longer_be_sent_are_still_read_and_played(monkeypatch):
    class Stricter(FaroRules, frozen=True, kw_only=True):
        min_stake: int = 1_000

        def __post_init__(self):
            if self.min_stake < 1_000:
                raise Refusal("invalid_rules", "Not any more.")

    before = [t.table.player_balances for t in stored_tables() if t.table.game.name == "faro"]
    monkeypatch.setattr(GAMES["faro"], "rules", Stricter)
    tables = [table for table in stored_tables() if table.table.game.name == "faro"]
    for table in tables:
        corrected(table, 0, Open(played_at=A_DATE))
    assert [table.table.player_balances for table in tables] == before != []


def test_a_stored_value_past_a_tightened_limit_is_read_but_not_one_of_the_wrong_kind():
    class Stake(Value, frozen=True, tag="stake"):
        amount: Annotated[int, Meta(le=10)]
        at: datetime | None = None

    class Bets(Value, frozen=True):
        stakes: dict[int, Annotated[tuple[Stake, ...], Meta(max_length=1)]]

    body = b'{"stakes": {"3": [{"type": "stake", "amount": 11, "at": "2001-02-03T00:00:00Z"}, %s]}}'
    read = reader(Bets)
    assert read(body % b'{"type": "stake", "amount": 1}') == Bets({3: (Stake(11, A_DATE), Stake(1))})
    for wrong in (b'{"type": "stake", "amount": "1"}', b'{"type": "stake"}', b'{"type": "bet", "amount": 1}'):
        with pytest.raises(msgspec.ValidationError):
            read(body % wrong)


def test_an_audit_names_a_stake_that_a_stored_count_credited_twice(monkeypatch):
    actions = [
        {"type": "buy_in", "player": "Ben", "amount": 100},
        {"type": "deal"},
        {"type": "bet", "player": "Ben", "stake": 10, "on": "K"},
        {"type": "cash_out", "player": "Ben", "amount": 100, "final": True},
        {"type": "leave", "player": "Ben"},
    ]
    with monkeypatch.context() as released:
        released.setattr(GAMES["faro"], "rules_version", 1)
        released.setattr("events.table.hand.Hand.staked_by", lambda hand, player: 0)
        table, names = timeline("faro", ["Ann", "Ben"], actions)
    ben = names.resolve("Ben")
    assert table.table.player_balances[ben] == 10
    assert [drift.under_earlier_rules for drift in drifts(table)] == [True]
    assert earlier_rules(table).changes == {ben: -10, "house": 10}
    corrected(table, 0, Open(rescore=True))
    assert table.table.player_balances[ben] == 0
