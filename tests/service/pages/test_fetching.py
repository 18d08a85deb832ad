"""Pages fetch what they show, however much the club has."""

from playwright.sync_api import expect

from tests.support.api import Club, eventually
from tests.support.pages import press, region, shows_totals
from tests.support.records import correct, scores


def replies(page, ending):
    seen = []
    page.on("response", lambda reply: reply.url.partition("?")[0].endswith(ending) and seen.append(reply))
    return seen


def test_a_long_table_opens_with_its_latest_hands_and_reaches_the_rest(phone, club):
    table = club.table("tally", "Ann Ben", *(scores(Ann=n, Ben=-n) for n in range(1, 451)))
    page = phone(club.viewer)
    fetched = replies(page, "/hands")
    page.goto(f"/#{table}/scores")
    sheet, earlier = region(page, "Score sheet"), sum(range(1, 251))
    expect(sheet.locator("tbody tr")).to_have_count(200)
    expect(sheet.get_by_role("row", name="Earlier")).to_contain_text(f"+{earlier:,}")
    assert [len(reply.json()["items"]) for reply in fetched] == [200]

    club.owner.post(f"{table}/actions", correct(1, scores(Ann=2, Ben=-2)))
    shows_totals(page, sum(range(451)) + 1, -sum(range(451)) - 1)
    expect(sheet.get_by_role("row", name="Earlier")).to_contain_text(f"+{earlier + 1:,}")
    press(sheet, "Show earlier hands")
    expect(sheet.locator("tbody tr")).to_have_count(400)
    page.goto(f"/#{table}/hands/3")
    expect(page.get_by_role("heading", name="Hand 3")).to_be_visible()


def test_statistics_fetch_only_the_leaders_and_only_after_a_change(phone, admin):
    names = [f"P{number:02}" for number in range(12)]
    club = Club(admin, names)
    club.table("tally", names, scores(**{name: 1 if name in names[4:] else -2 for name in names}))
    eventually(lambda: club.viewer.get(f"{club.path}/stats")["freshness"]["current"])
    page = phone(club.viewer)
    page.clock.install()
    lines, pairs, revisions = (
        replies(page, end) for end in ("/running-totals", "/head-to-head", "/revision")
    )
    page.goto("/#/stats")
    expect(region(page, "Head to head").locator("tbody th")).to_have_text(names[4:])
    assert [line["player"] for line in lines[0].json()["boards"][0]["lines"]] == names[4:]
    assert len(pairs[0].json()["boards"][0]["pairs"]) == 8 * 7

    eventually(lambda: page.clock.run_for(15_000) or len(revisions) > 3)
    assert len(lines) == 1
    club.table("tally", "P00 P01", scores(P00=1, P01=-1))
    eventually(lambda: page.clock.run_for(15_000) or len(lines) > 1)
