"""A phone keeps what it could do, whatever it scans and whatever its browser erases."""

import re

from playwright.sync_api import expect

from tests.service.pages.test_legibility import illegible
from tests.support.api import Client, Club
from tests.support.pages import adjust, by_scores, dialog, press, region, shows_totals, visit
from tests.support.tournaments import Tournament


def link(club, role, **more):
    return Client(club.owner.url, club.owner.post(f"{club.path}/tokens", {"role": role, **more})["token"])


def revoke(club, client):
    assert club.owner.request("DELETE", f"{club.path}/tokens/{client.get('/me')['token_id']}").ok


def scan(page, client, to="/club"):
    """The camera opens the link afresh."""
    page.goto("about:blank")
    page.goto(f"/#token={client.token}&to={to}")


def is_signed_in_as(page, who):
    expect(page.get_by_text(f"Signed in as {who}", exact=True)).to_be_visible()


def erase_as_safari_does(page):
    """All that a script stored goes, and what the server set stays."""
    page.wait_for_function("async () => (await import('/app/data/lasting.js')).recall('links')")
    page.evaluate("localStorage.clear()")


def test_a_recorder_who_scans_weaker_links_stays_a_recorder_until_they_choose(phone, club):
    table = club.table("tally", "Ann Ben")
    page = phone(club.recorder)
    is_signed_in_as(page, "recorder")
    scan(page, club.viewer, table)
    expect(page.locator(".toast")).to_have_text("You are still signed in as recorder.")
    expect(page.get_by_role("button", name="Save scores")).to_be_visible()

    scan(page, link(club, "viewer", player="Ann"))
    press(dialog(page, "Change links?"), "Change to Ann, viewer")
    is_signed_in_as(page, "Ann, viewer")
    scan(page, club.viewer)
    is_signed_in_as(page, "Ann, viewer")
    press(page, "Use the link as recorder")
    is_signed_in_as(page, "recorder")
    press(page, "Show my link")
    expect(page.get_by_label("Sign-in link", exact=True)).to_have_value(re.compile(club.recorder.token))


def test_another_clubs_link_or_a_dead_one_costs_the_phone_nothing(phone, admin, club):
    page = phone(club.recorder)
    is_signed_in_as(page, "recorder")
    scan(page, Client(admin.url, "ck_torn"))
    press(dialog(page, "That link did not work"), "Carry on")
    is_signed_in_as(page, "recorder")

    scan(page, Club(admin, name="Sunday").viewer)
    expect(page.get_by_role("heading", name="Sunday")).to_be_visible()
    expect(page.locator(".toast")).to_contain_text("Your earlier link is under Club")
    scan(page, club.viewer)
    is_signed_in_as(page, "recorder")

    revoke(club, club.recorder)
    page.reload()
    expect(dialog(page, "Your link no longer works")).to_contain_text("now signed in as viewer")


def test_a_scorers_link_records_at_its_table_beside_the_members_own(phone, club):
    evening = Tournament(club, ["Ann", "Ben", "Cy", "Dee"], table_size=2)
    own, other = evening.draw()
    page = phone(link(club, "viewer", player="Ann"))
    is_signed_in_as(page, "Ann, viewer")
    scan(page, scorer := evening.scorer(own), "/")
    for player, points in zip(own["players"], ("4", "-4"), strict=True):
        page.get_by_role("textbox", name=player).fill(points)
    press(page, "Save scores")
    shows_totals(page, 4, -4)

    page.goto(f"/#/tables/{other['id']}")
    shows_totals(page, 0, 0)
    expect(page.get_by_role("button", name="Save scores")).to_have_count(0)
    revoke(club, scorer)
    page.goto(f"/#/tables/{own['id']}")
    shows_totals(page, 4, -4)
    expect(page.get_by_role("button", name="Save scores")).to_have_count(0)
    page.goto("/#/club")
    is_signed_in_as(page, "Ann, viewer")


def test_signing_in_outlives_the_erasure_of_storage_and_signing_out_does_too(phone, club):
    page = phone(club.recorder)
    is_signed_in_as(page, "recorder")
    erase_as_safari_does(page)
    page.reload()
    is_signed_in_as(page, "recorder")
    assert page.evaluate("document.cookie") == ""

    erase_as_safari_does(page)
    scan(page, club.viewer)
    is_signed_in_as(page, "recorder")

    page.context.set_offline(True)
    press(page, "Sign out")
    press(dialog(page, "Sign out?"), "Sign out")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    page.context.set_offline(False)
    with page.expect_response(re.compile("/kept/links")):
        page.reload()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    assert page.context.cookies() == []


def test_a_phone_that_signed_in_with_the_first_release_keeps_its_link(phone, club):
    page = phone()
    page.evaluate(
        "(token) => (localStorage['casekeeper/token'] = JSON.stringify(token))", club.recorder.token
    )
    scan(page, club.viewer)
    is_signed_in_as(page, "recorder")


def test_a_revoked_phone_is_told_so_and_its_entries_go_with_the_next_link_that_can_record(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=3, Ben=-3))
    page = phone(club.recorder, f"{table}/manage")
    shows_totals(page, 3, -3)
    page.context.set_offline(True)
    adjust(page, "a slip", Ann=1, Ben=-1)
    page.get_by_role("button", name="Adjust the totals").click()
    revoke(club, club.recorder)
    page.context.set_offline(False)

    expect(page.get_by_role("alert")).to_have_text(
        "Your link no longer works. Ask the club's owner for a new one."
    )
    expect(page.get_by_text("This phone keeps 1 unsent entry")).to_be_visible()
    expect(page.locator("dialog, .toast.bad")).to_have_count(0)
    scan(page, club.viewer, table)
    expect(page.get_by_role("heading", name="Not recorded")).to_be_visible()
    scan(page, link(club, "recorder"), table)
    shows_totals(page, 4, -4)


def test_a_tables_code_is_the_same_after_a_reload_and_can_be_named(phone, club):
    page = phone(club.owner, club.table("tally"))
    shown = set()
    for _ in range(2):
        press(page, "Invite others to follow")
        shown.add(page.get_by_label("Sign-in link", exact=True).input_value())
        page.reload()
    assert len(shown) == 1

    page.goto("/#/club")
    links = region(page, "Links").get_by_role("listitem")
    expect(links).to_have_count(4)
    expect(links.first).to_contain_text(re.compile(r"Owner Yours.*Last used \d"))
    press(page, "Name The code on the tables")
    dialog(page, "Name this link").get_by_label("Name").fill("Back room")
    press(page, "Save")
    expect(links.last).to_contain_text(re.compile("Back room.*Viewer.*No use seen"))
    page.set_viewport_size({"width": 360, "height": 740})
    assert illegible(page) == []


def test_every_way_to_lock_oneself_out_warns_first(phone, club):
    page = phone(link(club, "owner", player="Ann"), "/club")
    press(page, "Revoke Ann")
    expect(page.get_by_role("alert")).to_contain_text("You will need another owner's link")
    press(page, "Close")

    revoke(club, club.owner)
    press(page, "Revoke Ann")
    expect(page.get_by_role("alert")).to_contain_text("This locks you out")
    press(page, "Close")
    press(page, "Sign out")
    expect(page.get_by_role("alert")).to_contain_text("Save your link first")
    press(page, "Close")
    region(page, "Players").get_by_role("button", name="Ann").click()
    page.get_by_role("button", name="Anonymise").click()
    expect(page.get_by_role("alert")).to_contain_text("This locks you out")


def test_the_sheet_prints_each_members_own_link(phone, club, live):
    page = phone(club.owner, "/club")
    drawn = {}
    page.on(
        "response",
        lambda reply: (
            reply.url.endswith("/qr-codes")
            and drawn.update({reply.json()["image"]: reply.request.post_data_json["text"]})
        ),
    )
    visit(page, "Print a link for every member")
    press(page, "Make the sheet")
    expect(page.locator(".slips b")).to_have_text(list(club.players))
    assert illegible(page) == []
    for name in club.players:
        text = drawn[page.get_by_alt_text(f"QR code of {name}'s link").get_attribute("src")]
        assert Client(live.url, text.partition("#token=")[2]).get("/me")["player"] == name

    page.emulate_media(media="print")
    expect(page.get_by_role("button")).to_have_count(0)
    expect(page.get_by_role("link")).to_have_count(0)
    expect(page.get_by_role("img")).to_have_count(5)


def test_the_browser_finds_the_app_installable(phone, club):
    page = phone(club.viewer)
    is_signed_in_as(page, "viewer")
    browser = page.context.new_cdp_session(page)
    manifest = browser.send("Page.getAppManifest")
    assert manifest["errors"] == [] and '"standalone"' in manifest["data"]
    obstacles = {
        error["errorId"] for error in browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert obstacles <= {"in-incognito"}
    for icon in re.findall(r'"src": "(.*?)"', manifest["data"]):
        assert page.request.get(icon).headers["content-type"].startswith("image/")
