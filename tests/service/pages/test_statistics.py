"""The statistics of a club with more players than a chart has colours."""

import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from tests.service.pages.test_legibility import illegible
from tests.support.api import Client, Club, eventually
from tests.support.pages import press, region
from tests.support.records import scores

NAMES = [f"P{number:02}" for number in range(11)]


@pytest.fixture(scope="module")
def twelve(live):
    """Zoe leads, though she has played least."""
    club = Club(Client(live.url, live.admin_token), [*NAMES, "Zoe"])
    hand = scores(**{name: 5 - place for place, name in enumerate(NAMES)})
    club.table("tally", NAMES, hand, hand, hand, rules={"name": "Rummy"})
    club.table("tally", "Zoe P10", scores(Zoe=100, P10=-100), rules={"name": "Rummy"})
    club.table("tally", "Zoe P01", scores(Zoe=-7, P01=7), rules={"name": "Rummy", "low_wins": True})
    club.table("tally", "Zoe P02", scores(Zoe=1, P02=-1), rules={"name": "Piquet"})
    eventually(lambda: club.viewer.get(f"{club.path}/stats")["freshness"]["current"])
    return club


def test_the_leaders_are_compared_and_others_can_be_picked(phone, twelve):
    page = phone(twelve.viewer, "/stats", viewport={"width": 360, "height": 740})
    rows, keys = region(page, "Head to head").locator("tbody th"), page.locator(".chart .key .clip")
    expect(rows).to_have_text(["Zoe", *NAMES[:7]])
    expect(keys).to_have_text(["Zoe", *NAMES[:7]])
    expect(page.get_by_text("Showing the first 8 on the leaderboard, of 12 players.")).to_have_count(2)

    compare = region(page, "Compare")
    compare.locator("summary").click()
    press(compare, "P10")
    expect(keys).to_have_text(["Zoe", *NAMES[:7], "P10"])
    expect(region(page, "Head to head").locator("tbody tr").first).to_contain_text("1–0")
    press(compare, "Everybody")
    expect(keys).to_have_text(["Zoe", *NAMES])
    expect(rows).to_have_text(["Zoe", *NAMES])
    expect(page.get_by_text("Showing the")).to_have_count(0)
    assert not illegible(page)


def test_the_rating_that_is_shown_is_the_one_that_ranks(phone, twelve):
    page = phone(twelve.viewer, "/stats")
    board = region(page, "Leaderboard")
    press(board, "Rating")
    expect(board.locator(".figure").first).to_have_text(re.compile(r"^\d+\.\d$"))
    ranked = twelve.viewer.get(f"{twelve.path}/stats", rank_by="rating")["boards"][0]["players"]
    expect(board.locator("a").first).to_contain_text(ranked[0]["player"])
    shown = board.locator(".figure").all_inner_texts()
    figures = [float(text.replace("−", "-")) for text in shown]
    assert figures == pytest.approx([one["rating"]["ordinal"] for one in ranked], abs=0.051)
    press(region(page, "Through time"), "Rating")
    expect(page.locator(".chart .key b")).to_have_text(shown[:8])


def test_the_export_is_of_the_chosen_game_in_a_players_words(phone, twelve):
    page = phone(twelve.viewer, "/stats")
    page.get_by_label("Game").select_option(label="Rummy, lowest wins · 1 hand")
    expect(region(page, "Leaderboard").locator("a")).to_have_count(2)
    page.get_by_text("Filters and export").click()
    with page.expect_download() as started:
        press(page, "Statistics as CSV")
    assert started.value.suggested_filename == "Rummy statistics.csv"
    sheet = pd.read_csv(started.value.path())
    assert sheet[["Game", "Rank", "Player", "Total", "Win rate (%)"]].values.tolist() == [
        ["Rummy", 1, "Zoe", -7, 100],
        ["Rummy", 2, "P01", 7, 0],
    ]
    assert all(heading[0].isupper() and "_" not in heading for heading in sheet)
