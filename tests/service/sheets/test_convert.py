import json
from collections import Counter

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.support.sheets import SAMPLES


def run(*arguments, input=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)


@pytest.mark.parametrize(
    ("sample", "flags", "hands", "expected"),
    [
        ("per-hand.csv", [], [3], {"Ann": -30, "Ben": 178, "Cy": -150, "Dee": 2}),
        ("running.csv", ["--rows", "running"], [4], {"Ann": 3, "Ben": 7, "Cy": 1, "Dee": -11}),
        (
            "sitting-out.tsv",
            ["--rows", "hands"],
            [2, 1],
            {"Ann": 14, "Ben": 190, "Cy": 28, "Dee": -196, "Eve": -36},
        ),
        ("tarot-fr.csv", [], [3], {"Zoé": -279, "Léo": 357, "Maël": -78}),
        ("chips.csv", [], [0, 0], {"Ann": 250, "Ben": -300, "Cy": 50}),
    ],
)
def test_converted_samples_replay_to_their_totals(sample, flags, hands, expected):
    records = run("convert", SAMPLES / sample, *flags).stdout.splitlines()
    reports = [json.loads(run("replay", "-", "--json", input=record).stdout) for record in records]
    totals = Counter()
    for report in reports:
        totals.update(report["balances"])
    assert dict(totals) == expected
    assert [len(report["hands"]) for report in reports] == hands


def test_a_question_names_the_flag_that_answers_it():
    result = run("convert", SAMPLES / "running.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "--rows hands or --rows running (likelier)" in result.stderr


def test_a_fault_names_its_line_and_amount():
    result = run("convert", SAMPLES / "does-not-balance.csv")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "line 3" in result.stderr
    assert "1 over" in result.stderr


def test_flags_reach_the_record_and_notes_stay_out_of_it():
    flags = ["--no-zero-sum", "--low-wins", "--name", "Hearts", "--rate", "0.05", "--date", "2026-03-14"]
    result = run("convert", "-", *flags, "--column", "Moons=ignore", input="Ann,Ben,Moons\n26,0,1\n")
    assert json.loads(result.stdout) == {
        "game": "tally",
        "rules": {"name": "Hearts", "zero_sum": False, "low_wins": True},
        "rate": "0.05",
        "played_at": "2026-03-14",
        "players": ["Ann", "Ben"],
        "actions": [{"type": "result", "scores": {"Ann": 26, "Ben": 0}}],
    }
    assert result.stderr == 'Ignored "Moons".\n'


@pytest.mark.parametrize(
    "flags",
    [["--rate", "lots"], ["--column", "Ann=cook"], ["--rules", "{"], ["--year", "3"], ["--date", "x"]],
)
def test_a_senseless_flag_is_named(flags):
    result = run("convert", SAMPLES / "per-hand.csv", *flags)
    assert result.exit_code == 2
    assert flags[0] in result.stderr
