import json

from click.testing import CliRunner

from service.cli import main
from tests.support.records import record_of, scores
from tests.support.tarot import FOUR, made


def replay(tmp_path, *records, options=()):
    files = [tmp_path / f"{number}.json" for number in range(len(records))]
    for file, record in zip(files, records, strict=True):
        if record is not None:
            file.write_text(json.dumps(record))
    return CliRunner().invoke(main, ["replay", *options, *map(str, files)])


def test_json_gives_one_line_a_file_and_fails_if_any_is_refused(tmp_path):
    good, bad = (record_of("overtrumps", FOUR, [made("Ben", points)]) for points in (30, 79))
    run = replay(tmp_path, good, bad, None, [], options=["--json"])
    report, *problems = map(json.loads, run.output.splitlines())
    assert (run.exit_code, report["balances"]["Ben"]) == (1, 30)
    assert [problem["code"] for problem in problems] == [
        "impossible_result",
        "unreadable_file",
        "invalid_record",
    ]


def test_the_score_sheet_shows_each_hand_the_totals_and_the_working(tmp_path):
    run = replay(tmp_path, record_of("overtrumps", FOUR, [made("Ben", 30), made("Cy", 25)]))
    lines = [line.split() for line in run.output.splitlines()]
    assert run.exit_code == 0
    assert ["1", "Ann", "-10", "+30", "-10", "-10"] in lines
    assert ["Total", "-15", "+25", "+5", "-15"] in lines
    assert "30 card points" in run.output


def test_a_name_is_never_terminal_markup(tmp_path):
    run = replay(tmp_path, record_of("tally", ["[/bold]", "Ann"], [scores(**{"[/bold]": 1, "Ann": -1})]))
    assert (run.exit_code, run.output.count("[/bold]")) == (0, 2)
