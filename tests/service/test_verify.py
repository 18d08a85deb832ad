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
        (edited, False, "Step 2 of the history has been altered"),
        (reordered, False, "Step 2 of the history is missing or out of place"),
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


def saved(tmp_path, receipt, encoding="utf-8"):
    (file := tmp_path / "kept.json").write_text(json.dumps(receipt, indent=1), encoding=encoding)
    return str(file)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_receipt_keeps_the_scores_at_the_close(club, closed, tmp_path, encoding):
    table, _ = closed
    club.owner.post(f"{table}/actions", act("ruling", hand=1, decision="void", reason="agreed"))
    kept = club.viewer.get(f"{table}/receipt")
    # Ben's 30 is worth 10 from each, and Cy's 25 is worth 5.
    assert {one["name"]: one["score"] for one in kept["scores"]} == {
        "Ann": -15,
        "Ben": 25,
        "Cy": 5,
        "Dee": -15,
    }
    run = verify(club.viewer.get(f"{table}/log"), saved(tmp_path, kept, encoding))
    assert run.exit_code == 0, run.output
    assert "The scores on the receipt are those of the log." in run.output


def test_a_receipt_that_the_first_release_saved_still_verifies(club, closed, tmp_path):
    table, _ = closed
    kept = club.viewer.get(f"{table}/receipt")
    old = {name: kept[name] for name in ("receipt", "table_id", "version", "players")}
    run = verify(club.viewer.get(f"{table}/log"), saved(tmp_path, old))
    assert (run.exit_code, "It matches the receipt" in run.output, "scores on" in run.output) == (
        0,
        True,
        False,
    )


def test_scores_that_a_page_made_up_are_found_out(club, closed, tmp_path):
    table, _ = closed
    kept = club.viewer.get(f"{table}/receipt")
    kept["scores"][0]["score"] = 15
    run = verify(club.viewer.get(f"{table}/log"), saved(tmp_path, kept))
    assert run.exit_code == 1
    assert "+15, but the log that it seals gives -15" in run.output


def test_the_receipts_names_outweigh_the_logs(club, closed, tmp_path):
    table, _ = closed
    kept = club.viewer.get(f"{table}/receipt")
    for was, name in (("Ann", "Somebody"), ("Ben", "Ann"), ("Ann", "Ben")):
        club.owner.patch(f"/players/{club.players[was]}", {"name": name, "aliases": []})
    run = verify(club.viewer.get(f"{table}/log"), saved(tmp_path, kept))
    assert f"+25  {club.players['Ben']}  Ben" in run.output
    assert "The receipt's Ben is called Ann in the log." in run.output


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "Cannot read"),
        ("", "A receipt is a number and six groups"),
        ('{"receipt": ', "This is not JSON"),
        ('{"events": []}', "not a saved receipt"),
        ('{"receipt": "1", "table_id": "tb_other"}', "The receipt is for table 'tb_other'"),
    ],
)
def test_a_file_that_is_not_this_logs_receipt_gets_one_line(club, closed, tmp_path, content, said):
    file = tmp_path / "kept.json"
    if content is not None:
        file.write_text(content)
    run = verify(club.viewer.get(f"{closed[0]}/log"), str(file))
    assert (run.exit_code, run.output.count("\n"), said in run.output) == (1, 1, True), run.output
