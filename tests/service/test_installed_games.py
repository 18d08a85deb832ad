"""Games that other packages bring, seen from the command line of a new process."""

import os
import shlex
import subprocess
import sys

import pytest

from tests.support.guide import block, install_guide_game

SOUND = block("python")
# By the game's name: its package's source, and what must be said of it.
UNSOUND = {
    "crashes": ("import no_such_library", "raised ModuleNotFoundError: No module named 'no_such_library'"),
    "exits": ("raise SystemExit('no licence')", "raised SystemExit: no licence"),
    "no_game": ("HighCard = 7", "`no_game_0:HighCard` is not a `Game`"),
    "misnamed": (SOUND, "its `name` is 'high_card'"),
    "no_robot": (SOUND + "del HighCard.robot", "it has no `robot`"),
    "no_result": (SOUND.replace("Cut, Result)", "Cut)"), "must include a `Result`"),
    "own_undo": (SOUND.replace('tag="cut"', 'tag="undo"'), "the tag 'undo'"),
    "no_default": (SOUND.replace('pays.")] = 1', 'pays.")]'), "Missing required argument 'stake'"),
    "faro": (SOUND, "Casekeeper already uses that name"),
    "twin": (SOUND, "twin_1 1.0 has a game of the same name"),
}


def casekeeper(site, *arguments):
    command, env = [sys.executable, "-m", "service", *arguments], os.environ | {"PYTHONPATH": str(site)}
    return subprocess.run(command, env=env | {"COLUMNS": "100"}, capture_output=True, text=True)


def lay_out(site, name, source, copy=0):
    """What an installer leaves of a package."""
    package = f"{name}_{copy}"
    named = source if name == "misnamed" else source.replace('"high_card"', f'"{name}"')
    (site / f"{package}.py").write_text(named)
    (info := site / f"{package}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[casekeeper.games]\n{name} = {package}:HighCard\n")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install_guide_game(tmp_path_factory.mktemp("package"))


def test_the_guides_package_is_listed(site):
    done = casekeeper(site, "games")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[-1].split(None, 1) == ["high_card", "High Card, from high-card 1.0"]


def test_the_guides_simulation_prints_what_it_shows_and_holds_the_exact_edge(site):
    command, *shown = block("console").splitlines()
    printed = casekeeper(site, *shlex.split(command)[2:]).stdout.splitlines()
    assert [line.rstrip() for line in printed] == shown
    *_, low, _, high = next(line for line in printed if line.startswith("1, after")).split()
    assert 0 < float(low) < 3 / 51 < float(high)


def test_each_unsound_package_is_left_out_with_its_reason_and_harms_no_other(tmp_path):
    for name, (source, _) in UNSOUND.items():
        lay_out(tmp_path, name, source)
    lay_out(tmp_path, "twin", SOUND, copy=1)
    # As the guide once had it, and worse.
    registers = (
        "from events.games.registry import GAMES, register\nregister(HighCard())\nGAMES['tally'] = HighCard()"
    )
    lay_out(tmp_path, "sound", SOUND + registers)

    done = casekeeper(tmp_path, "games")
    assert done.returncode == 1
    listed = dict(line.split(None, 1) for line in done.stdout.splitlines())
    assert (listed["sound"], listed["tally"], listed["faro"]) == (
        "High Card, from sound_0 1.0",
        "Tally",
        "Faro",
    )
    assert set(listed) & set(UNSOUND) == {"faro"}
    for name, (_, reason) in UNSOUND.items():
        (line,) = [line for line in done.stderr.splitlines() if f" of {name}_0 1.0 is left out: " in line]
        assert reason in line
    assert UNSOUND["crashes"][1] in casekeeper(tmp_path, "simulate", "crashes").stderr
