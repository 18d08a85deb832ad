import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def test_the_readmes_example_prints_what_it_shows(live):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    script, shown = re.search(r"```sh\n(TOKEN=.*?)```\s*```text\n(.*?) …", readme, re.DOTALL).groups()
    script = script.replace("paste-the-admin-token", live.admin_token).replace(
        "http://127.0.0.1:8000", live.url
    )
    printed = subprocess.run(["sh", "-e"], input=script, capture_output=True, text=True, check=True).stdout
    assert printed.startswith(shown)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ], link
