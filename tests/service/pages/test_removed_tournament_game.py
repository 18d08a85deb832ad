"""A tournament outlives the package that brought its game."""

import pytest
from playwright.sync_api import expect

from tests.support.guide import install_guide_game
from tests.support.pages import dialog, press, region, visit
from tests.support.seasons import AUTUMN, played
from tests.support.servers import Live


@pytest.fixture(scope="module")
def live(watchdog, postgres, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(install_guide_game(tmp_path_factory.mktemp("package"))))
        with Live(watchdog, postgres) as live:
            yield live


def test_it_says_so_and_the_list_the_championship_and_the_next_evening_go_on(phone, live, club, monkeypatch):
    season = f"{club.path}/seasons/{club.owner.post(f'{club.path}/seasons', AUTUMN)['id']}"
    played(club, "2025-09-05", {"Ann": 3, "Ben": -3}, name="Kept")
    gone = played(club, "2025-09-12", {"Ann": -50, "Ben": 50}, name="Cuts", game="high_card")
    public = club.owner.post(f"{gone.path}/public-link")["path"]
    monkeypatch.delenv("PYTHONPATH")
    live.webs[0].stop()
    live.webs[0].start()

    listed = club.viewer.items(f"{club.path}/tournaments")
    assert [(one["name"], one["label"], one["players"], one["leaders"]) for one in listed] == [
        ("Cuts", "Game not installed", 2, []),
        ("Kept", "Tally", 2, ["Ann"]),
    ]
    for part in ("", "/results", "/money"):
        assert club.viewer.refused("GET", gone.path + part)["code"] == "game_not_installed", part
    standings = club.viewer.get(f"{season}/championship")["standings"]
    assert [(row["player"], row["total"]) for row in standings] == [("Ann", 3), ("Ben", -3)]

    page = phone(club.owner, "/tournaments")
    page.get_by_role("link", name="Cuts").click()
    expect(page.get_by_role("alert")).to_contain_text("game is no longer installed")
    page.goto("/#/championship")
    expect(region(page, "Autumn")).to_contain_text("Cuts (12 Sep 2025) does not count")
    press(page, "Scoring")
    games = dialog(page, "Scoring").get_by_role("option")
    expect(games).to_have_text(["The one played most", "Tally", "A game that has been removed"])
    page.keyboard.press("Escape")
    page.goto("/#/tournaments")
    visit(page, "New tournament")
    expect(page.get_by_role("button", name="Open the tournament")).to_be_visible()

    shown = page.request.get(public)
    assert (shown.status, shown.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "game is no longer installed" in shown.text()
