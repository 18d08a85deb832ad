from playwright.sync_api import expect

from tests.support.money import owed, pay, tally
from tests.support.pages import dialog, press, region, visit

AUTUMN = {"name": "Autumn", "from": "2024-09-01", "until": "2024-11-30"}


def test_a_season_is_chosen_in_one_tap_and_stays_chosen(phone, club):
    tally(club, played_at="2024-10-01", Ann=10, Ben=-10)
    tally(club, played_at="2024-12-01", Ann=100, Ben=-100)
    club.owner.post(f"{club.path}/seasons", AUTUMN)
    page = phone(club.viewer, "/settle")
    due, chosen = region(page, "Who pays whom"), page.get_by_role("button", name="Autumn", pressed=True)
    expect(due).to_contain_text("€5.50")
    press(page, "Autumn")
    expect(due).to_contain_text("€0.50")

    region(page, "Balances").get_by_role("link", name="Ben").click()
    expect(page.get_by_role("heading", name="Ben owes €0.50")).to_be_visible()
    page.reload()
    expect(chosen).to_be_visible()
    with page.expect_download() as download:
        press(page, "Statement as CSV")
    assert "2024-12-01" not in download.value.path().read_text(encoding="utf-8")
    visit(page, "Statistics")
    region(page, "Leaderboard").get_by_role("link", name="Ben").click()
    expect(region(page, "Standing")).to_contain_text("Total−10Rating")
    for _ in range(3):
        page.go_back()
    expect(due).to_contain_text("€0.50")
    page.go_back()
    expect(due).to_contain_text("€5.50")


def test_everybody_is_charged_dues_for_a_season_that_has_ended(phone, club):
    page = phone(club.owner, "/settle")
    press(page, "Name a season")
    for label, text in zip(("Name", "From", "Until"), AUTUMN.values(), strict=True):
        dialog(page, "A new season").get_by_label(label, exact=True).fill(text)
    press(page, "Save")
    press(page, "Autumn")
    press(page, "Dues or a prize")
    page.get_by_role("textbox", name="Amount").fill("5")
    expect(page.get_by_role("dialog")).to_contain_text("€5.00 each from 5 players: €25.00 in all.")
    press(page, "Post it")
    expect(region(page, "Who pays whom").get_by_role("listitem")).to_have_count(5)
    assert owed(club, until="2024-11-30")["house"] == 2500

    page.get_by_text("Dues, prizes and write-offs").click()
    page.get_by_role("button", name="Dues: all 5 together").click()
    press(page, "Take it back")
    expect(page.get_by_text("Everybody is square.")).to_be_visible()


def test_a_seasons_debt_that_was_paid_after_it_is_queried(phone, club):
    tally(club, played_at="2024-10-01", Ann=52, Ben=-52)
    pay(club, "Ben", "Ann", 260)
    page = phone(club.owner, "/settle?until=2024-11-30")
    press(page, "Mark paid")
    form = dialog(page, "Ben pays Ann")
    expect(form).to_contain_text("Ben owes nothing over all time, so this may have been paid already.")
    expect(form.get_by_role("button", name="Record the payment")).to_be_disabled()


def test_a_write_off_shows_the_balance_before_and_after(phone, club):
    tally(club, Ann=-52, Ben=52)
    page = phone(club.owner, "/settle")
    press(page, "Dues or a prize")
    press(page, "Write-off")
    form = page.get_by_role("dialog")
    form.get_by_role("textbox", name="Amount").fill("260")
    expect(form).to_contain_text("Ann owes €2.60. No more can be written off.")
    expect(form.get_by_role("button", name="Post it")).to_be_disabled()
    form.get_by_role("textbox", name="Amount").fill("2")
    expect(form).to_contain_text("Afterwards Ann owes €0.60.")
    press(form, "Post it")
    expect(region(page, "Who pays whom")).to_contain_text("Ann pays Ben€0.60")


def test_another_phone_sees_the_lock(phone, club):
    tally(club, played_at="2024-10-01", Ann=10, Ben=-10)
    page = phone(club.recorder, "/settle?until=2024-11-30")
    expect(page.get_by_role("button", name="Mark paid")).to_be_visible()
    club.owner.post(f"{club.path}/lock", {"through": "2024-11-30"})
    expect(region(page, "The season")).to_contain_text("locked through 30 Nov 2024")
    expect(page.get_by_role("button", name="Mark paid")).to_have_count(0)


def test_the_phones_zone_is_offered_and_dates_are_the_clubs_on_any_phone(phone, club):
    tally(club, played_at="2024-08-01", Ann=10, Ben=-10)
    tally(club, played_at="2024-12-01T02:00:00Z", Ann=1, Ben=-1)
    page = phone(club.owner, "/settle", timezone_id="America/New_York")
    press(page, "Choose the time zone")
    press(page, "Save")
    expect(page.get_by_role("button", name="Choose the time zone")).to_have_count(0)
    abroad = phone(club.viewer, f"/statements/{club.players['Ann']}", timezone_id="Asia/Tokyo")
    expect(region(abroad, "Statement").get_by_role("listitem")).to_contain_text(["30 Nov 2024", "1 Aug 2024"])
