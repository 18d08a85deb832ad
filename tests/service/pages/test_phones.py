"""No test inherits anything from the one that had its phone before."""

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.phones import SCREEN


def test_a_phone_is_lent_again_with_nothing_on_it(phone, phones, club):
    page = phone(club.owner)
    expect(page.get_by_role("link", name="Settle")).to_be_visible()
    eventually(page.context.cookies)
    assert page.evaluate("localStorage.length")
    page.set_viewport_size({"width": 800, "height": 600})
    page.emulate_media(media="print")
    page.route("**/healthz", lambda route: route.abort())
    page.context.set_offline(True)
    assert phones.collect() == []

    assert phones.lend() is page
    page.goto("/healthz")
    assert (page.context.cookies(), page.viewport_size) == ([], SCREEN)
    assert page.evaluate("[localStorage.length, history.length, matchMedia('print').matches]") == [
        0,
        2,
        False,
    ]


@pytest.mark.parametrize(
    "alter",
    [
        lambda page: page.add_init_script("delete window.fetch"),
        lambda page: page.clock.set_fixed_time(0),
        lambda page: page.context.new_page(),
    ],
    ids=["script", "clock", "tab"],
)
def test_one_that_cannot_be_wiped_is_thrown_away(phone, phones, alter):
    alter(page := phone())
    assert phones.collect() == []
    assert page.is_closed()


def test_a_used_phone_still_reports_errors_and_words_out_of_place(phone, phones):
    page = phone()
    phones.collect()
    assert phone() is page
    with page.expect_console_message():
        page.evaluate("document.body.append('table_id')")
    assert phones.collect()[0].startswith("A player should not meet “table_id”")
