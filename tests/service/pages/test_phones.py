"""No test inherits anything from the one that had its phone before."""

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
