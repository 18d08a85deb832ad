"""The room's screen, the championship, and sharing, printing and publishing results."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from service.local.address import Address
from service.local.parts import Web
from tests.service.pages.test_legibility import MEASURE, illegible
from tests.service.pages.test_legibility import NAMES as LONG_NAMES
from tests.support.api import Club
from tests.support.pages import dialog, press, region, visit
from tests.support.seasons import Autumn, played
from tests.support.tournaments import NAMES, Tournament

TELEVISIONS = [{"width": 1920, "height": 1080}, {"width": 1280, "height": 720}]
TELEVISION = {"viewport": TELEVISIONS[1], "is_mobile": False, "has_touch": False}
FORTY = [*LONG_NAMES, *(f"{name} Martin" for name in NAMES), *(f"{name} Dupont" for name in NAMES[:6])]
NAMES_ON_SCREEN = """() => [...document.querySelectorAll(".screen .name")].map((name) => {
  const { top, left, bottom, right } = name.getBoundingClientRect();
  const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return [name.textContent, isInside ? Number.parseFloat(getComputedStyle(name).fontSize) / innerHeight : 0];
})"""


def shows_at_once(page, names):
    """A usual name stands at least a 36th of the screen high: 30 px of 1080."""
    for size in TELEVISIONS:
        page.set_viewport_size(size)
        heights = dict(page.evaluate(NAMES_ON_SCREEN))
        assert sorted(heights) == sorted(names)
        assert min(height for name, height in heights.items() if len(name) <= 13) >= 1 / 36
        assert min(heights.values()) >= 1 / 54
        assert page.evaluate(f"() => {{ {MEASURE}; return illegible(); }}") == []


def test_the_screen_shows_forty_seated_then_their_standings_then_the_next_round(phone, admin):
    evening = Tournament(Club(admin, FORTY), FORTY)
    page = phone(evening.club.viewer, f"{evening.path}/screen", **TELEVISION)
    expect(region(page, "Players").get_by_role("row")).to_have_count(40)

    tables = evening.draw()
    expect(region(page, "Table 7").get_by_role("listitem")).to_have_text(tables[6]["players"])
    shows_at_once(page, FORTY)

    for number, table in enumerate(tables, 1):
        evening.score(table, 300 * number, -100 * number, -100 * number, -100 * number)
    leader = region(page, "Standings").locator("tbody tr").first
    expect(leader).to_have_text(f"1{tables[9]['players'][0]}+3,000")
    shows_at_once(page, FORTY)

    second = evening.draw(confirm=True)
    expect(region(page, "Table 1").get_by_role("listitem")).to_have_text(second[0]["players"])
    page.mouse.move(300, 300)
    visit(page, "Standings")
    page.reload()
    expect(leader).to_contain_text("+3,000")


def test_more_than_a_screen_holds_are_shown_in_turn(phone, admin):
    names = [f"Player {number}" for number in range(60)]
    evening = Tournament(Club(admin, names), names)
    evening.draw()
    page = phone(evening.club.viewer, **TELEVISION)
    page.clock.install()
    page.goto(f"/#{evening.path}/screen")
    expect(page.get_by_text("Page 1 of 2")).to_be_visible()
    first = dict(page.evaluate(NAMES_ON_SCREEN))
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("Page 2 of 2")).to_be_visible()
    assert sorted([*first, *dict(page.evaluate(NAMES_ON_SCREEN))]) == sorted(names)


def test_the_screen_outlasts_a_restart(phone, club, live, watchdog):
    evening = played(club, "2025-09-05", {"Ann": 3, "Ben": -1, "Cy": -1, "Dee": -1})
    with Web(watchdog, live.settings, Address.free("127.0.0.1", 0), watchdog.folder() / "web.log") as web:
        page = phone(club.viewer, f"{evening.path}/screen", **TELEVISION, base_url=web.url)
        leader = region(page, "Standings").locator("tbody tr").first
        expect(leader).to_contain_text("Ann")
        web.kill()
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        expect(leader).to_contain_text("Ann")
        evening.post("penalties", player="Ann", points=50)
        web.start()
        expect(leader).not_to_contain_text("Ann")
        expect(page.get_by_text("Reconnecting")).to_be_hidden()
        page.close()


def test_the_standings_are_shared_as_text_in_two_taps(phone, club):
    evening = played(club, "2025-09-05", {"Ann": 30, "Ben": -10, "Cy": -5, "Dee": -15}, rate="0.5")
    page = phone(club.viewer, evening.path, permissions=["clipboard-read"])
    press(page, "Share")
    press(dialog(page, "Share"), "Copy")
    assert page.evaluate("navigator.clipboard.readText()") == (
        "Friday\nThursday · Tally · 5 Sep 2025 · Round 1 of 1\n\n"
        "1. Ann: 30\n2. Cy: −5\n3. Ben: −10\n4. Dee: −15"
    )
    expect(dialog(page, "Share")).to_contain_text("An owner can make one.")
    with page.expect_download() as download:
        press(page, "Results as XLSX")
    assert download.value.suggested_filename == "Friday.xlsx"
    assert illegible(page) == []


def test_only_the_seating_or_the_results_go_on_paper(phone, admin):
    evening = Tournament(Club(admin, NAMES[:22]), 22)
    tables = evening.draw()
    evening.score(tables[0], 30, -10, -10, -10)
    page = phone(evening.club.recorder, evening.path, color_scheme="dark")
    for link, text in (
        ("Print the seating", f"{tables[4]['players'][0]}Table 5"),
        ("Print the results", "3030"),
    ):
        press(page, "Share")
        visit(page, link)
        expect(page.locator(".paper")).to_contain_text(text)
        page.evaluate("() => { window.printed = 0; window.print = () => printed++ }")
        press(page, "Print")
        assert page.evaluate("printed") == 1
        page.emulate_media(media="print")
        assert page.locator("body").inner_text().split() == page.locator(".paper").inner_text().split()
        expect(page.locator(".paper h2")).to_have_css("color", "rgb(0, 0, 0)")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
        page.emulate_media(media="screen")


@pytest.fixture
def clubs_site(tmp_path):
    """Another origin, which serves the files in `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


def test_an_owner_publishes_the_standings_embeds_them_and_switches_them_off(
    phone, club, clubs_site, tmp_path
):
    evening = played(club, "2025-09-05", {"Ann": 30, "Ben": -10, "Cy": -5, "Dee": -15})
    page = phone(club.owner, evening.path)
    press(page, "Share")
    page.get_by_role("button", name="Public link").click()
    press(page, "Make the link")
    link = page.get_by_label("The public link", exact=True).input_value()
    expect(page.get_by_label("The standings as text")).to_have_value(re.compile(f"{link}$"))
    frame = page.get_by_label("The code to embed").input_value()
    (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{frame}')

    stranger = phone()
    stranger.goto(clubs_site)
    expect(stranger.frame_locator("iframe").get_by_role("row").nth(1)).to_have_text(re.compile(r"1 Ann\s*30"))

    page.goto("/#/tournaments")
    region(page, "Public standings").get_by_role("button", name="Friday").click()
    press(page, "Switch off")
    press(page, "Switch it off")
    expect(region(page, "Public standings")).to_be_hidden()
    assert stranger.request.get(link).status == 404


def test_an_owner_chooses_how_the_championship_is_decided(phone, club):
    autumn = Autumn(club)
    page = phone(club.owner, "/tournaments")
    visit(page, "Championship")
    leader = region(page, "Autumn").locator("tbody tr").first
    expect(leader.locator("th, td")).to_have_text(["1 Ben", "+25", "3", "+10", "+20", "−5"])

    press(page, "Scoring")
    form = dialog(page, "Scoring")
    press(form, "Points for the place")
    form.get_by_label("Points, from first place down").fill("1 6 10")
    form.get_by_label("Best evenings that count").fill("2")
    press(form, "Save")
    expect(form.get_by_role("alert")).to_contain_text("cannot be worth more")
    form.get_by_label("Points, from first place down").fill("10, 6; 1")
    press(form, "Save")
    expect(leader.locator("th, td")).to_have_text(["1 Ann", "20", "3", "10", "(0)", "10"])

    autumn.evenings[0].post("penalties", player="Ann", points=100)
    expect(leader).to_contain_text("1 Ben")
    assert illegible(page) == []
    press(page, "Share")
    visit(page, "Print the results")
    expect(page.locator(".paper")).to_contain_text("Points for places, from first: 10, 6, 1.")


def test_a_club_with_no_season_is_offered_one(phone, club):
    page = phone(club.owner, "/championship")
    press(page, "Name a season")
    for label, text in ("Name", "Winter"), ("From", "2025-12-01"), ("Until", "2026-02-28"):
        page.get_by_label(label, exact=True).fill(text)
    press(page, "Save")
    expect(region(page, "Winter")).to_contain_text("No tournament counts in this season yet.")
