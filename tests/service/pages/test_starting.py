import re

import requests
from playwright.sync_api import expect

from tests.support.api import Client
from tests.support.pages import by_scores, dialog, press, region, shows_totals


def test_the_first_run_goes_from_the_link_to_an_open_table(phone, admin):
    page = phone()
    # Other tests' clubs share this server, so it is made to look new until one is started.
    page.route("**/api/v1/clubs?*", lambda route: route.fulfill(json={"items": [], "cursor": None}), times=1)
    asked = []
    page.on("request", lambda request: asked.append(f"{request.url} {request.headers.get('referer')}"))
    page.goto(f"/#token={admin.token}")

    page.get_by_label("Club name").fill("Friday tarot")
    press(page, "Start the club")
    page.get_by_role("button", name="French Tarot").click()
    page.get_by_label("New player").fill("Zoé, Ben, Cy, Dee")
    page.get_by_label("for each point or chip").fill("0,05")
    press(page, "Open the table")

    shows_totals(page, 0, 0, 0, 0)
    table = admin.get(page.url.split("#")[1])
    assert (table["game"], table["rate"]) == ("french_tarot", "0.05")
    assert [seat["name"] for seat in table["seats"]] == ["Zoé", "Ben", "Cy", "Dee"]
    assert not any(admin.token in text for text in (page.url, *asked))
    page.reload()
    expect(page.get_by_text("Zoé deals next")).to_be_visible()


def test_a_pasted_link_signs_in_and_a_revoked_token_signs_out(phone, club, live):
    made = club.owner.post(f"{club.path}/tokens", {"role": "viewer"})
    page = phone()
    page.get_by_label("Your link").fill("ck_mistyped")
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("not known here")

    page.get_by_label("Your link").fill(f"{live.url}/#token={made['token']}")
    press(page, "Sign in")
    expect(page.get_by_text("Signed in as viewer")).to_be_visible()

    club.owner.request("DELETE", f"{club.path}/tokens/{made['id']}")
    expect(page.get_by_role("alert")).to_contain_text("no longer works")


def test_house_rules_are_saved_as_a_preset_and_used_again(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="All games").click()
    page.get_by_role("button", name="Speculation").click()
    page.get_by_text("House rules").click()
    page.get_by_role("textbox", name="Ante", exact=True).fill("3")
    page.get_by_label("Spare hand").check()
    press(page, "Save as a preset")
    dialog(page, "Save these rules").get_by_label("Name").fill("Ours")
    press(page, "Save")
    expect(page.get_by_role("button", name="Forget this preset")).to_be_visible()

    page.reload()
    page.get_by_role("button", name="All games").click()
    page.get_by_role("button", name="Speculation").click()
    for name in ("Ours", "Cy", "Ann"):
        press(page, name)
    press(page, "Open the table")

    expect(page.get_by_text("Cy deals next")).to_be_visible()
    rules = club.owner.get(page.url.split("#")[1])["rules"]
    assert rules == {"ante": 3, "dealer_ante": None, "five_and_jack": False, "spare_hand": True}


def test_a_second_phone_follows_by_the_qr_codes_link_and_cannot_record(phone, club, live):
    table = club.table("tally", "Ann Ben", by_scores(Ann=3, Ben=-3))
    owner = phone(club.owner, table)
    press(owner, "Invite others to follow")
    expect(owner.get_by_alt_text("QR code")).to_have_attribute("src", re.compile("^data:image/svg"))
    link = owner.get_by_label("Sign-in link", exact=True).input_value()
    press(owner, "Close")

    follower = phone()
    follower.goto(link)
    shows_totals(follower, 3, -3)
    owner.get_by_role("textbox", name="Ann").fill("-10")
    owner.get_by_role("textbox", name="Ben").fill("10")
    with follower.expect_request(re.compile(r"/hands\?.*after=2")):
        press(owner, "Save scores")

    shows_totals(follower, -7, 7)
    expect(region(follower, "Score sheet").locator("tbody tr")).to_have_text(["1+3−3", "2−10+10"])
    expect(region(follower, "Running totals").locator("polyline")).to_have_count(2)
    expect(follower.get_by_text("Ann deals next")).to_be_visible()
    expect(follower.get_by_role("button", name=re.compile("Undo|Save|Invite"))).to_have_count(0)
    assert Client(live.url, re.search("token=([^&]+)", link)[1]).get("/me")["role"] == "viewer"


def test_the_pages_are_served_under_a_strict_policy(live):
    session = requests.Session()
    session.trust_env = False
    policy = session.get(live.url).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert session.get(f"{live.url}/app/..%2f__init__.py").status_code == 404

    script = next(path for path in session.get(f"{live.url}/app/files.json").json() if "/lib/" in path)
    edition = live.url + script.partition("/lib/")[0]
    assert session.get(live.url + script).headers["Cache-Control"] == "max-age=31536000"
    assert session.get(f"{edition}/index.html").headers["Content-Security-Policy"] == policy
    for outside in ("..%2findex.html", "..%2f..%2f__init__.py"):
        assert session.get(f"{edition}/lib/{outside}").status_code == 404
