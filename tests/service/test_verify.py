import hashlib
import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.tarot import FOUR, act, made


@pytest.fixture
def closed(club):
    """A table's path, and the receipt that closing it gave."""
    table = club.table("overtrumps", FOUR, made("Ben", 30), made("Cy", 25))
    receipt = club.recorder.post(f"{table}/actions", act("close"))["receipt"]
    assert receipt["players"] == [{"id": club.players[name], "name": name} for name in FOUR.split()]
    return table, receipt["receipt"]


def verify(log, receipt):
    return CliRunner().invoke(main, ["verify", "-", "--receipt", receipt], input=json.dumps(log))


def rehashed(log):
    """As a forger would, and as docs/log-format.md says, with none of Casekeeper's code."""
    previous = "0" * 64
    for version, event in enumerate(log["events"], 1):
        event["version"] = version
        fields = [event[name] for name in ("version", "type", "format", "recorded_at", "recorder", "body")]
        text = "\n".join(map(str, [previous, log["table_id"], *fields]))
        previous = event["hash"] = hashlib.sha256(text.encode()).hexdigest()
    return log


def test_a_receipt_still_verifies_after_rulings_and_renaming(club, closed):
    table, receipt = closed
    club.owner.post(f"{table}/actions", act("ruling", hand=1, decision="void", reason="agreed"))
    club.owner.post(f"/players/{club.players['Dee']}/anonymise")
    log = club.viewer.get(f"{table}/log")
    assert rehashed(json.loads(json.dumps(log))) == log
    assert club.viewer.get(f"{table}/receipt")["receipt"] == receipt
    run = verify(log, receipt)
    assert run.exit_code == 0, run.output
    assert f"+25  {club.players['Ben']}  Ben" in run.output
    assert f"-5  {club.players['Ben']}  Ben" in run.output


def edited(events):
    events[1]["body"] = events[1]["body"].replace('"amount":10', '"amount":11')


def reordered(events):
    events[1], events[2] = events[2], events[1]


def cut(events):
    del events[2:]


@pytest.mark.parametrize(
    ("forge", "thorough", "said"),
    [
        (edited, False, "Event 2 does not match its hash"),
        (reordered, False, "Event 2 is missing or out of place"),
        (cut, False, "cut short"),
        (edited, True, "history was rewritten"),
        (reordered, True, "history was rewritten"),
    ],
)
def test_a_receipt_detects_a_forged_history(club, closed, forge, thorough, said):
    table, receipt = closed
    log = club.viewer.get(f"{table}/log")
    forge(log["events"])
    run = verify(rehashed(log) if thorough else log, receipt)
    assert run.exit_code == 1
    assert said in run.output


def test_a_file_that_is_no_log_gets_one_line():
    run = verify({"game": "tally"}, "1")
    assert (run.exit_code, run.output.count("\n")) == (1, 1)
    assert "not a table's exported log" in run.output
