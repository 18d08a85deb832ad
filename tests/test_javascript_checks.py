"""Each check of the JavaScript can fail, and none blames a new file for an exempt one."""

import subprocess
import sys
from pathlib import Path

import pytest

CHECKS = Path(__file__).parents[1] / ".ci" / "javascript"
LIST = ".ci/javascript/exempt.txt"
OLD = "export function greet({name, title}) { var unused; return name == title }\nexport let number\n"
NEW = """import { greet } from "./old.js";

/** @param {string} name */
export const hello = (name) => greet({ name: name.trim() });
"""

pytestmark = pytest.mark.skipif(
    not (CHECKS / "node_modules").exists(), reason="Run .ci/javascript/check.py once, which needs Node.js"
)


@pytest.fixture
def project(tmp_path):
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    commit(tmp_path, {"old.js": OLD, LIST: "old.js\n"})
    return tmp_path


def write(project, files):
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text)


def commit(project, files):
    write(project, files)
    subprocess.run(["git", "add", "."], cwd=project, check=True)
    author = ["-c", "user.name=Ann", "-c", "user.email=ann@example.org", "-c", "commit.gpgSign=false"]
    subprocess.run(["git", *author, "commit", "-qm", "Change"], cwd=project, check=True)


def failures(project):
    done = subprocess.run([sys.executable, CHECKS / "check.py"], cwd=project, capture_output=True, text=True)
    failed = [line for line in done.stdout.splitlines() if line.startswith("FAILED")]
    assert done.returncode == bool(failed), done.stderr
    return [check for check in ("list", "Biome", "tsc") if any(check in line for line in failed)]


@pytest.mark.parametrize(
    ("files", "failed"),
    [
        pytest.param({"new.js": NEW}, [], id="a sound file that uses an exempt one"),
        pytest.param({"new.js": NEW + "debugger;\n"}, ["Biome"], id="lint"),
        pytest.param({"new.js": NEW.replace('"', "'")}, ["Biome"], id="format"),
        pytest.param({"tests/new.js": "const unused = 1;\n"}, ["Biome"], id="lint in a test"),
        pytest.param({"tests/new.js": "export const same = (it) => it;\n"}, [], id="no types in a test"),
        pytest.param({"new.js": "export const same = (it) => it;\n"}, ["tsc"], id="no types"),
        pytest.param({"new.js": NEW.replace("string", "number")}, ["tsc"], id="a wrong type"),
        pytest.param({"new.js": NEW.replace("greet", "wave")}, ["tsc"], id="an import that is not there"),
        pytest.param({"new.js": OLD, LIST: "new.js\nold.js\n"}, ["list"], id="a longer list"),
    ],
)
def test_a_change_fails_just_the_checks_that_it_should(project, files, failed):
    write(project, files)
    assert failures(project) == failed


def test_a_file_cannot_go_back_on_the_list(project):
    commit(project, {LIST: ""})
    commit(project, {LIST: "old.js\n"})
    assert failures(project) == ["list"]


def test_a_name_goes_with_its_file(project):
    (project / "old.js").unlink()
    assert failures(project) == ["list"]
