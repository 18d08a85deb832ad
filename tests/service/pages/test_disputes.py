"""A dispute from the complainant's phone to the owner's ruling."""

import re

from playwright.sync_api import expect

from tests.service.api.test_disputes import OFFER
from tests.service.pages.test_legibility import illegible
from tests.support.api import Client
from tests.support.pages import dialog, press, region, shows_totals
from tests.support.recorder import card_name
from tests.support.tarot import FOUR, made

NARROW = {"viewport": {"width": 360, "height": 740}}


def remember(page, number, leader, *cards):
    form = dialog(page, "The tricks that people remember")
    form.get_by_role("textbox", name="Trick number").fill(str(number))
    press(form.get_by_role("group", name="Led by"), leader)
    for card in cards:
        press(form, "Unknown card" if card == "?" else card_name(card))


def test_no_trick_is_assumed_to_be_the_first(phone, club):
    page = phone(club.viewer, club.table("overtrumps", FOUR, made("Cy", 30)) + "/audit")
    press(page, "Dispute it")
    press(page, "Add the cards that you remember")
    form = dialog(page, "The tricks that people remember")
    press(form.get_by_role("group", name="Led by"), "Ann")
    press(form, card_name("KS"))
    expect(form).to_contain_text("Say which trick it was.")
    expect(form.get_by_role("button", name="Add", exact=True)).to_be_disabled()
    press(form, "More: Trick number")
    expect(form.get_by_role("button", name="Add 1 trick")).to_be_enabled()


def test_a_complainant_offers_what_they_remember_and_the_owner_rules_on_it(phone, club):
    table = club.table("overtrumps", FOUR, made("Cy", 30), rate="0.25", played_at="2026-03-12")
    owner = phone(club.owner, "/", **NARROW)
    ann = Client(club.owner.url, club.owner.post(f"{club.path}/member-links")["items"][0]["token"])
    page = phone(ann, f"{table}/audit", **NARROW)
    press(page, "Dispute it")
    claim = page.get_by_label("What is wrong?")
    claim.fill("   ")
    press(page, "Raise the dispute")
    assert not claim.evaluate("(field) => field.validity.valid")
    claim.fill("He trumped my King")
    press(page, "Add the cards that you remember")
    remember(page, 3, "Ann", "KS", "?", "T4")
    press(page, "Another trick")
    remember(page, 9, "Cy", "9S")
    press(page, "Add 2 tricks")
    press(page, "Raise the dispute")

    offered = region(page, "Evidence offered")
    expect(offered).to_contain_text(re.compile("Ann.*Not yet accepted.*He trumped my King"))
    expect(offered.get_by_role("img", name="An unknown card")).to_have_count(5)
    expect(offered.get_by_role("button")).to_have_count(0)
    (dispute,) = club.owner.get(f"{table}/record")["actions"][1:]
    assert [trick["cards"] for trick in dispute["evidence"]] == [
        ["KS", "?", "T4", "?"],
        ["9S", "?", "?", "?"],
    ]

    for settle, text in ((table, "hand 1"), ("", "Overtrumps, 12 Mar 2026, hand 1")):
        page.goto(f"/#{settle}/settle")
        debt = region(page, "Who pays whom").get_by_role("listitem").filter(has_text="Ann")
        expect(debt).to_contain_text(f"€2.50This may change: {text} is disputed.")

    expect(owner.get_by_role("link", name="Audit 1 disputed hand")).to_be_visible()
    owner.get_by_role("link", name="Overtrumps, 12 Mar 2026, hand 1").click()
    expect(region(owner, "Evidence offered")).to_contain_text(
        re.compile("If accepted.*Cy had to follow suit")
    )
    press(owner, "Accept")
    fitting = region(owner, "Your ruling").get_by_role("listitem").first
    expect(fitting).to_contain_text(re.compile(r"Cy pays Fits what is proved.*Cy\s−€15.00.*Cy\s−60"))
    fitting.get_by_role("button").click()
    owner.get_by_label("Reason").fill("A revoke")
    press(owner, "Make the ruling")
    shows_totals(owner, 10, 10, -30, 10)
    expect(owner.get_by_role("link", name="Audit", exact=True)).to_be_visible()
    expect(page.get_by_text("This may change")).to_have_count(0)
    assert illegible(owner) == []


def test_an_owner_sets_evidence_aside_and_takes_that_back(phone, club):
    page = phone(club.owner, club.table("overtrumps", FOUR, made("Cy", 30), OFFER) + "/audit/1", **NARROW)
    offered = region(page, "Evidence offered")
    press(offered, "Set aside")
    page.get_by_label("Reason").fill("Nobody else saw it")
    press(page, "Set it aside")
    expect(offered).to_contain_text(re.compile("Evidence set aside.*Nobody else saw it"))
    expect(page.get_by_text("Fits what is proved")).to_have_count(0)

    press(offered, "Take this back")
    page.get_by_label("Reason").fill("Dee saw it too")
    press(page, "Take it back")
    expect(offered).to_contain_text("Not yet accepted")
    assert illegible(page) == []
