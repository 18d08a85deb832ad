"""On a small phone, with long names, what a recorder needs is on the screen and in words, and stays put."""

import pytest
from playwright.sync_api import expect

from tests.support.api import Club
from tests.support.members import Member
from tests.support.pages import by_scores, press, region, shows_totals, visit
from tests.support.recorder import Recorder
from tests.support.tarot import act

NAMES = ["Marie-Claire", "Jean-Christophe Dubois", "Jean-Christophe Dupont", "Marie-Claude", "JP", "Fay"]
CALLED = [act("deal"), act("contract", "Fay", contract="garde"), act("call", "Fay", card="KH")]


@pytest.fixture
def club(admin):
    return Club(admin, players=[*NAMES, "Gus"])


def at_french_tarot(phone, club, *actions):
    at = Recorder(phone, club, club.table("french_tarot", NAMES, *actions))
    at.page.set_viewport_size({"width": 360, "height": 740})
    expect(region(at.page, "This hand")).to_be_visible()
    return at


def save_with_no_connection(at, oudlers, points):
    at.page.context.set_offline(True)
    at.choose(Declarer="Fay", Contract="Garde sans", Partner="Marie-Claude", Oudlers=str(oudlers))
    at.type("Points", points)
    at.tap("Save result")


def test_saving_a_hand_shows_the_next_dealer_and_that_it_is_not_sent(phone, club):
    at = at_french_tarot(phone, club)
    save_with_no_connection(at, oudlers=2, points=50)
    for text in ("Jean-Christophe Dubois sits out.", "Do not reload.", "not sent yet"):
        expect(at.page.get_by_text(text)).to_be_in_viewport(ratio=0.95)


def test_a_held_entry_is_in_words_and_its_remedies_are_in_sight(phone, club):
    at = at_french_tarot(phone, club)
    save_with_no_connection(at, oudlers=2, points=50)
    at.api.post(f"{at.table}/actions", {"actions": [act("leave", "Fay"), act("join", "Gus")]})
    at.page.context.set_offline(False)

    held = at.page.get_by_role("alert")
    expect(held).to_contain_text("Fay, with Marie-Claude, took 50 points and 2 oudlers, Garde sans.")
    for text in ("It will go in before Fay left.", "Record mine too", "Discard it"):
        expect(held.get_by_text(text)).to_be_in_viewport(ratio=0.95)


def test_a_refusal_counts_points_as_a_player_would(phone, club):
    at = at_french_tarot(phone, club)
    save_with_no_connection(at, oudlers=3, points=12)
    at.page.context.set_offline(False)
    expect(at.page.get_by_role("alert")).to_contain_text("at least 13 points")


def test_the_cards_stay_put_whoever_is_to_play(phone, club):
    at = at_french_tarot(phone, club, *CALLED)
    places = set()
    for card in ("2S", "3S", "4S", "5S"):
        places.add(at.button("King of clubs").evaluate("key => key.getBoundingClientRect().top + scrollY"))
        at.cards(card)
    assert len(places) == 1


def test_a_card_is_told_by_its_sign_and_a_name_that_looks_like_one_is_left_alone(phone, club):
    at = at_french_tarot(phone, club, *CALLED, act("trick", cards="2S 3S 4S 5S 6S"))
    at.api.post(f"{at.table}/actions", {"actions": [act("play", "Fay", card="T19")]})
    expect(at.top.get_by_role("heading", name="Jean-Christophe Dubois to play")).to_be_visible()
    press(at.page, "Undo")
    expect(at.page.get_by_text("Taking back: Fay led trump 19")).to_be_visible()
    press(at.page, "Undo")
    expect(at.page.get_by_text("Taking back:")).to_contain_text("JP played 5♠")


def test_back_from_a_new_table_passes_over_its_form(phone, club):
    page = phone(club.recorder, club.table("french_tarot", NAMES) + "/manage")
    page.get_by_role("link", name="Play again").click()
    press(page, "Open the table")
    expect(region(page, "Totals")).to_be_visible()
    page.go_back()
    expect(region(page, "Seats")).to_be_visible()


def test_a_result_that_another_phone_overtakes_is_not_cleared_in_silence(phone, club):
    at = Recorder(phone, club, club.table("tally", NAMES[-2:]))
    said = at.page.locator("#toasts")

    def type_a_result():
        at.type("JP", 5)
        at.type("Fay", -5)

    type_a_result()
    at.tap("Save scores")
    shows_totals(at.page, 5, -5)
    club.owner.post(f"{at.table}/actions", by_scores(JP=1, Fay=-1))
    shows_totals(at.page, 6, -6)
    assert "cleared" not in said.inner_text()

    type_a_result()
    club.owner.post(f"{at.table}/actions", by_scores(JP=5, Fay=-5))
    expect(said).to_contain_text("the result that you were entering was cleared")
    expect(at.top.get_by_label("JP", exact=True)).to_be_empty()


def test_a_hand_that_is_undone_is_not_counted_and_needs_no_reason(phone, club):
    hands = [by_scores(JP=1, Fay=-1)] * 3
    club.table("tally", NAMES[-2:], *hands, act("undo"))
    page = phone(Member(club, "Fay"))
    news = region(page, "Since you last looked")
    expect(news).to_contain_text("An undo changed hand 3")
    expect(news).not_to_contain_text("No reason")
    visit(page, "Tables")
    expect(page.locator("a.tile")).to_contain_text("2 hands")


def test_a_members_six_tabs_stand_apart_in_french(phone, club):
    page = phone(Member(club, "Fay"), locale="fr-FR")
    page.set_viewport_size({"width": 320, "height": 740})
    tabs = page.locator(".tabs a")
    expect(tabs).to_have_count(6)
    boxes = [tab.bounding_box() for tab in tabs.all()]
    ends = [box["x"] + box["width"] for box in boxes]
    assert min(box["x"] - end for box, end in zip(boxes[1:], ends, strict=False)) >= 4
    assert ends[-1] <= 321
