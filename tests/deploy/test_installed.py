"""Installed as a user would, in an environment of its own and far from the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from events.languages import LANGUAGES
from service.pages import STATIC
from tests.support.api import Client, Club, eventually
from tests.support.records import scores

CHECKOUT = Path(__file__).parents[2]
UV = os.environ.get("UV", "uv")

pytestmark = pytest.mark.skipif("not config.getoption('install')", reason="needs PyPI: pass --install")


def wheel(folder):
    """By way of the source distribution, so that both are checked."""
    subprocess.run([UV, "build", "--quiet", "--out-dir", folder, CHECKOUT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    """The last commit, whatever has been edited since."""
    if not (CHECKOUT / ".git").exists():
        pytest.skip("this is no git checkout")
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_with_its_migrations_and_pages(source, tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "VIRTUAL_ENV")
    }
    environment |= {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path / "bin")}
    away = {"cwd": tmp_path, "env": environment}
    subprocess.run(
        [UV, "tool", "install", "--quiet", "--python", sys.executable, source(tmp_path)], check=True, **away
    )

    command = [tmp_path / "bin/casekeeper", "serve", "--port", "0", "--data", tmp_path / "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **away) as serve:
        try:
            welcome = "".join(serve.stdout.readline() for _ in range(3))
            url, token = re.search(r"(http://\S+)/#token=(\S+)", welcome).groups()

            club = Club(Client(url, token))
            table = club.table("tally", "Ann Ben", scores(Ann=2, Ben=-2))
            assert club.viewer.get(table)["balances"] == {"Ann": 2, "Ben": -2}
            assert club.viewer.result(f"{table}/audits")["ledger_ok"]
            assert eventually(lambda: club.viewer.get(f"{club.path}/stats")["boards"])

            linked = [
                link
                for page in ("/", "/docs")
                for link in re.findall(r'(?:src|href)="(/[^"]+)"', requests.get(url + page).text)
            ]
            assert {"start.js", "swagger-ui-bundle.js"} <= {link.rpartition("/")[2] for link in linked}
            files = requests.get(f"{url}/app/files.json").json()
            assert [
                path for path in (*linked, *files, "/openapi.json") if not requests.get(url + path).ok
            ] == []
            if source is wheel:
                assert len(files) == 1 + len(LANGUAGES) + len(list(STATIC.rglob("*.*")))
        finally:
            serve.terminate()
    assert serve.returncode == 0
