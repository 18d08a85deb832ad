"""The tarot games through their controls, on a phone. Scores are worked out from the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.recorder import Recorder, card_name

SUIT_CARDS = [rank + suit for suit in "SHDC" for rank in ["A", *map(str, range(2, 11)), *"JCQK"]]


def test_a_french_result_takes_six_taps_even_with_a_partner_and_the_petit(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee Eve"))
    at.choose(Declarer="Ben", Contract="Garde", Partner="Dee", Oudlers="2", Petit_au_bout="Attack")
    at.type("Points", 49)

    # (25 + 8 over + 10 for the petit) x 2 = 86 a share.
    expect(at.page.get_by_role("status", name="The score")).to_have_text(
        re.compile(r"Ann .86Ben \+172Cy .86Dee \+86Eve .86")
    )
    assert at.api.get(f"{at.table}/report")["hands"] == []
    at.tap("Save result")

    assert at.hand()["scores"] == {"Ann": -86, "Ben": 172, "Cy": -86, "Dee": 86, "Eve": -86}
    assert at.taps == 6


def test_an_overtrumps_result_takes_five_taps_and_an_impossible_one_cannot_be_saved(phone, club):
    at = Recorder(phone, club, club.table("overtrumps"))
    at.choose(Declarer="Ben", Scheme="Overtrump", Named_suit="spades", Bid_Points="20")
    at.type("Points", 79)
    expect(at.top.get_by_role("alert")).to_contain_text("78")
    expect(at.button("Save result")).to_be_disabled()
    at.type("Points", 47)
    at.tap("Save result")

    # 27 above the base, and 20 bid.
    assert at.hand()["scores"] == {"Ann": -47, "Ben": 141, "Cy": -47, "Dee": -47}
    assert at.taps == 5


def test_a_whole_hand_is_a_tap_a_card_with_no_connection(phone, club):
    at = Recorder(phone, club, club.table("french_tarot"))
    at.tap("Card by card", "Garde sans")
    at.page.context.set_offline(True)
    at.tap("Pass", "Pass", "Pass", "Handful")
    at.choose(Shown_by="Ben", Size="Triple")
    at.tap("Record")

    # Ben leads T21 down to T4, and the others, who have no trumps, throw what they like.
    before = at.taps
    for trick in range(18):
        at.cards(" ".join([f"T{21 - trick}", *SUIT_CARDS[3 * trick : 3 * trick + 3]]))
        if trick == 0:
            expect(at.button("Trump 21, gone")).to_be_disabled()
    assert at.taps - before == 72
    expect(at.page.get_by_role("heading", name="Hand 2")).to_be_visible()
    at.page.context.set_offline(False)

    # All 91 points and, with the dog, three oudlers: (25 + 55) x 4, 200 for the slam, 40 for the handful.
    assert at.hand()["scores"] == {"Ann": -560, "Ben": 1680, "Cy": -560, "Dee": -560}


def test_a_hand_of_five_has_its_call_dog_and_discard_and_can_end_by_its_result(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee Eve"))
    at.tap("Card by card", "Skip to contract")
    at.choose(Declarer="Dee", Contract="Prise")
    at.tap("Record", "King of hearts", "Dog")
    at.cards("2C QD T7")
    at.tap("Record", "Discard")
    at.cards("2C 3C 4C")
    at.tap("Record")
    expect(at.button("2 of hearts")).to_have_accessible_name(re.compile("may not lead the called suit"))
    at.cards("3S KS 4S 5S 6S 2H 3H 4H KH 5H")
    at.tap("Finish by the result")
    at.choose(Oudlers="1")
    at.type("Defence", "40,5")
    at.tap("Save result")

    # Ann had the King. Half a point short of 51: 25 + 1 a share.
    assert at.hand()["scores"] == {"Ann": -26, "Ben": 26, "Cy": 26, "Dee": -52, "Eve": 26}


def test_a_known_hand_marks_its_illegal_cards_and_one_can_be_recorded_as_played(phone, club):
    at = Recorder(phone, club, club.table("overtrumps"))
    at.tap("Known deal")
    at.choose(Whose_cards="Cy")
    at.cards(" ".join(SUIT_CARDS[13:32]))
    at.tap("Deal", "Bid")
    at.choose(Scheme="Tarocchi", Bid_Points="5")
    at.tap("Record", "Pass", "The rest pass")
    at.cards("2S")

    keys = at.top.get_by_role("toolbar", name="Cy's card").get_by_role("button")
    expect(keys).to_have_count(19)
    expect(keys.first).to_have_accessible_name("King of spades")
    expect(keys.nth(1)).to_have_accessible_name("Ace of hearts, illegal: Cy must follow spades")
    at.tap("Ace of hearts", "Record as played", "Throw in", "Misdeal", "Throw in")

    assert [(found["rule"], found["player"]) for found in at.hand()["findings"]] == [
        ("must_follow_suit", "Cy")
    ]


def test_two_remembered_tricks_show_a_revoke_with_its_proof(phone, club):
    result = {"type": "result", "declarer": "Ben", "contract": "garde", "points": 49, "oudlers": 2}
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee", result), "/audit/1")
    at.tap("Add evidence")
    at.type("Trick number", 3)
    at.choose(Led_by="Ben")
    at.cards("KS T4 2S 3S")
    at.tap("Another trick")
    at.type("Trick number", 9)
    at.choose(Led_by="Dee")
    at.cards("4S 5S QS 9S")
    at.tap("Add 2 tricks")

    def marked(trick, mark):
        return at.top.get_by_role("group", name=trick).get_by_role("listitem").filter(has_text=mark)

    expect(marked("Trick 3", "Fault").get_by_role("img")).to_have_accessible_name(card_name("T4"))
    at.tap("See the proof")
    expect(marked("Trick 9", "Proof").get_by_role("img")).to_have_accessible_name(card_name("9S"))


def in_play(club, *actions):
    contract = {"type": "contract", "player": "Ben", "contract": "garde_sans"}
    return club.table("french_tarot", "Ann Ben Cy Dee", {"type": "deal"}, contract, *actions)


def trick_of(at, count):
    def played():
        plays = at.api.get(at.table)["hand"]["view"]["trick"]["plays"]
        return len(plays) == count and [(play["player"], play["card"]) for play in plays]

    return eventually(played)


def test_a_card_that_the_server_has_can_be_undone_and_replaced_with_no_connection(phone, club):
    at = Recorder(phone, club, in_play(club, {"type": "play", "player": "Ben", "card": "KS"}))
    expect(at.button("King of spades, gone")).to_be_disabled()
    at.page.context.set_offline(True)
    at.page.get_by_role("button", name="Undo").click()
    at.cards("QS KS")
    at.page.context.set_offline(False)

    assert trick_of(at, 2) == [("Ben", "QS"), ("Cy", "KS")]


def test_a_queued_card_that_no_longer_fits_the_hand_is_shown_as_a_conflict(phone, club):
    at = Recorder(phone, club, in_play(club))
    expect(at.button("King of spades")).to_be_enabled()
    at.page.context.set_offline(True)
    at.cards("KS")
    redeal = [{"type": "throw_in", "reason": "misdeal"}, {"type": "deal"}]
    club.owner.post(f"{at.table}/actions", {"actions": redeal})
    at.page.context.set_offline(False)

    expect(at.top.get_by_role("heading", name="Cy to speak")).to_be_visible()
    expect(at.top.get_by_role("alert")).to_contain_text("Somebody else recorded first")


def test_the_pack_can_be_played_from_a_keyboard(phone, club):
    at = Recorder(phone, club, in_play(club))
    at.button("Slam").focus()
    for key in ("Tab", "ArrowRight", "Enter", "ArrowDown", "Enter"):
        at.page.keyboard.press(key)

    assert trick_of(at, 2) == [("Ben", "2S"), ("Cy", "9S")]


@pytest.mark.parametrize(("typed", "is_queried"), [("4", False), ("40,", False), ("95", True), ("4o", True)])
def test_points_that_no_further_digit_can_mend_are_queried_at_once(phone, club, typed, is_queried):
    at = Recorder(phone, club, club.table("french_tarot"))
    field = at.page.get_by_role("textbox", name="Points", exact=True)
    field.evaluate(
        "(input) => input.addEventListener('invalid', () => (window.said = input.validationMessage))"
    )
    field.press_sequentially(typed)
    assert at.page.evaluate("window.said") == ("Enter a number from 0 up to 91." if is_queried else None)
