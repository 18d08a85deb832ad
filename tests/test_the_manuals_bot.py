"""The bot of docs/feed.md, run exactly as it is printed there."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.api import PATIENCE, eventually
from tests.support.feed import pages
from tests.support.records import scores

PAGE = Path(__file__).parents[1] / "docs" / "feed.md"


@contextmanager
def bot(club, folder):
    source = re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    command = [sys.executable, "-c", source, club.viewer.url, club.id]
    with (
        (folder / "said").open("a") as said,
        subprocess.Popen(command, cwd=folder, env={"TOKEN": club.viewer.token}, stdout=said) as process,
    ):
        try:
            yield process
        finally:
            process.kill()


def test_it_follows_resumes_after_a_restart_and_stops_when_its_token_is_revoked(club, tmp_path):
    table, saved = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1)), tmp_path / "cursor.txt"

    def has_caught_up():
        return saved.exists() and saved.read_text() == pages(club.owner, club.path)[1]

    with bot(club, tmp_path):
        eventually(has_caught_up)
        club.owner.post(f"{table}/actions", scores(Ann=2, Ben=-2))
        eventually(has_caught_up)
    club.owner.post(f"{table}/actions", scores(Ann=-3, Ben=3))
    with bot(club, tmp_path) as process:
        eventually(has_caught_up)
        club.owner.request("DELETE", f"{club.path}/tokens/{club.viewer.get('/me')['token_id']}")
        assert process.wait(PATIENCE) == 1
    assert (tmp_path / "said").read_text() == "Ben pays Ann 1\nBen pays Ann 2\nAnn pays Ben 3\n"
