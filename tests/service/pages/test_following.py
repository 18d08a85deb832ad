"""Pages change as other phones change things: by the feed, or else by polling."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.pages import region, shows_totals, visit
from tests.support.records import scores
from tests.support.tarot import act

FEED = re.compile(r"/clubs/\w+/events")
HAND = scores(Ann=3, Ben=-3)


def opened(phone, client, path, *, with_the_feed=True):
    """Held up, the stream neither fails nor speaks, as behind a proxy that waits for its end."""
    page = phone()
    if not with_the_feed:
        page.route(FEED, lambda route: None)
        page.clock.install()
        # Or its timers would be the real ones.
        page.reload()
    page.goto(f"/#token={client.token}&to={path}")
    return page


def test_a_table_is_read_when_it_changes_and_not_otherwise(phone, club):
    table, other = club.table("tally", "Ann Ben"), club.table("tally", "Cy Dee")
    page = opened(phone, club.viewer, f"{table}/scores")
    shows_totals(page, 0, 0)
    club.owner.post(f"{table}/actions", HAND)
    shows_totals(page, 3, -3)

    asked = []
    page.on("request", lambda request: asked.append(request.url))

    def stays_quiet():
        asked.clear()
        club.owner.post(f"{other}/actions", scores(Cy=1, Dee=-1))
        page.wait_for_timeout(1_700)
        return not asked

    eventually(stays_quiet)
    club.owner.patch(f"/players/{club.players['Ann']}", {"name": "Anna"})
    expect(region(page, "Totals")).to_contain_text("Anna")
    club.owner.post(f"{table}/withdrawal")
    expect(page.get_by_text("Withdrawn ·")).to_be_visible()


@pytest.mark.parametrize("with_the_feed", [True, False], ids=["following", "polling"])
def test_disputes_settle_and_tokens_do_not_go_stale(phone, club, with_the_feed):
    table = club.table("tally", "Ann Ben", HAND, rate="1")
    page = opened(phone, club.owner, "/audit", with_the_feed=with_the_feed)
    expect(page.get_by_text("No hand is in dispute.")).to_be_visible()
    club.viewer.post(f"{table}/actions", act("dispute", hand=1, claim="It was four"))
    if not with_the_feed:
        page.clock.fast_forward(15_000)
    expect(page.get_by_text("It was four")).to_be_visible()

    visit(page, "Settle")
    expect(page.get_by_role("main")).to_contain_text("3.00")
    club.owner.post(f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 125})
    expect(page.get_by_role("main")).to_contain_text("1.75")

    visit(page, "Club")
    expect(page.get_by_role("button", name="Revoke")).to_have_count(3)
    club.owner.post(f"{club.path}/tokens", {"role": "viewer"})
    expect(page.get_by_role("button", name="Revoke")).to_have_count(4)


def test_a_few_changes_are_read_at_once_and_a_flood_every_three_seconds(phone):
    script = """async () => {
      const restAfter = (await import("/app/data/pacing.js")).pacing(3000);
      let now = 0;
      const flood = () => Array.from({ length: 7 }, () => -now + (now += restAfter(now)));
      const first = flood();
      now += 60_000;
      return [first, flood()];
    }"""
    # Four readings early: the sixth comes at 3 seconds, where it would at 15.
    assert phone().evaluate(script) == [[500, 500, 500, 500, 1_000, 3_000, 3_000]] * 2


def test_a_reading_that_fails_is_made_again_with_no_further_news(phone, club):
    club.table("tally", "Ann Ben", HAND, rate="1")
    page = opened(phone, club.viewer, "/")
    expect(page.get_by_role("main")).to_contain_text("Ann")
    page.route("**/balances", lambda route: route.abort(), times=1)
    visit(page, "Settle")
    expect(page.get_by_role("main")).to_contain_text("3.00")


def test_a_table_is_polled_while_the_stream_is_held_up(phone, club):
    table = club.table("tally", "Ann Ben")
    page = opened(phone, club.viewer, f"{table}/scores", with_the_feed=False)
    for total in (0, 3):
        shows_totals(page, total, -total)
        club.owner.post(f"{table}/actions", HAND)
    shows_totals(page, 6, -6)


def test_the_lock_reaches_an_open_page_and_so_does_the_end_of_its_token(phone, club):
    table = club.table("tally", "Ann Ben", HAND, rate="1", played_at="2026-03-14")
    page = opened(phone, club.recorder, f"{table}/settle")
    expect(region(page, "Who pays whom")).to_be_visible()
    club.owner.post(f"{club.path}/lock", {"through": "2026-03-31"})
    expect(page.get_by_text("This table is behind the lock.")).to_be_visible()
    club.owner.request("DELETE", f"{club.path}/tokens/{club.recorder.get('/me')['token_id']}")
    expect(page.get_by_text("Your link no longer works.")).to_be_visible()
