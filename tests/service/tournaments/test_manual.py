import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_manuals_example_prints_what_it_shows(live):
    readme, page = (
        (ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/tournaments.md")
    )
    start = re.search(r"```sh\n(TOKEN=.*?)```", readme, re.DOTALL)[1]
    start = start.replace("paste-the-admin-token", live.admin_token).replace(
        "http://127.0.0.1:8000", live.url
    )
    script, shown = re.search(r"```sh\n(.*?)```\s*```text\n(.*?)```", page, re.DOTALL).groups()
    printed = subprocess.run(["sh", "-e"], input=start + script, capture_output=True, text=True, check=True)
    assert re.search(".*".join(map(re.escape, shown.split("…"))) + "$", printed.stdout)
