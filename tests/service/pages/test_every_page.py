"""A walk through every page of the demo club, which has played every game, under axe and the proofreader."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from service import demo, demo_tournament
from tests.support.api import Client, eventually
from tests.support.npm import modules_of

# Labels, focus and contrast are among these.
RULES = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], "resultTypes": ["violations"]}
LINKS = "[...document.querySelectorAll('a[href^=\"#/\"]')].map((link) => link.getAttribute('href'))"
# One of each sort of panel; the seven defined games share one.
GAMES = ("french_tarot", "overtrumps", "faro", "trente_et_quarante", "speculation", "abstrac", "belote")
WRITTEN = (
    *(demo.NAME, demo_tournament.TERMS.name, "Came late"),
    *("Copied from the wrong line", "Somebody did not follow to the King of spades"),
)


@pytest.fixture(scope="module")
def axe():
    return (modules_of(Path(__file__).parent) / "axe-core/axe.min.js").read_text("utf-8")


@pytest.fixture(scope="module")
def owner(live):
    admin, path = Client(live.url, live.admin_token), f"/clubs/{demo.fill(live.settings).id}"
    eventually(lambda: admin.get(f"{path}/stats")["boards"])
    owner = Client(live.url, admin.post(f"{path}/tokens", {"role": "owner", "player": "Ann"})["token"])
    owner.tables = {table["game"]: table["id"] for table in admin.items(f"{path}/tables")}
    return owner


def violations(page, axe):
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    found = page.evaluate("rules => axe.run(rules)", RULES)["violations"]
    return [f"{fault['id']}: {node['html'][:150]}" for fault in found for node in fault["nodes"]]


def shape(address):
    return re.sub(r"[a-z]{2}_[0-9a-f]{16}|\d+|\?.*", "", address)


def test_axe_finds_a_control_with_no_label_and_faint_text(phone, axe):
    page = phone()
    page.get_by_role("heading", level=2).evaluate(
        "(title) => { title.style.color = '#ccc'; title.after(document.createElement('input')) }"
    )
    assert {fault.partition(":")[0] for fault in violations(page, axe)} >= {"label", "color-contrast"}


@pytest.mark.parametrize(("locale", "colours"), [("en-GB", "dark"), ("fr-FR", "light")])
def test_every_page_is_accessible_and_in_a_players_words(phone, owner, axe, locale, colours):
    page = phone(owner, written=WRITTEN, locale=locale, color_scheme=colours)
    faults = []
    ahead = ["#/", *(f"#/tables/{owner.tables[game]}{part}" for game in GAMES for part in ("", "/audit/1"))]
    known = set(map(shape, ahead))
    for address in ahead:
        page.goto(f"/{address}")
        expect(page.get_by_role("main")).to_be_visible()
        expect(page.get_by_role("progressbar")).to_have_count(0)
        faults += [f"{address}: {fault}" for fault in violations(page, axe)]
        for link in page.evaluate(LINKS):
            if shape(link) not in known:
                known.add(shape(link))
                ahead.append(link)
    assert not faults, "\n".join(faults)
    assert {"#/settle", "#/stats", "#/club", "#/import", "#/games", "#/tables//settle"} <= known
