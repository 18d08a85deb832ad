"""An entry says what it is about: it is stored with the people that its form showed, or else it is held."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.pages import by_scores, dialog, press, shows_totals, visit
from tests.support.recorder import Recorder
from tests.support.scorer import Form, Scorer, people

SIX = ["Ann", "Ben", "Cy", "Dee", "Eve", "Fay"]
RESULT = {
    "type": "result",
    "declarer": "Cy",
    "partner": "Dee",
    "contract": "garde",
    "oudlers": 2,
    "points": 50,
}
SUIT_CARDS = [rank + suit for suit in "SHDC" for rank in ["A", *map(str, range(2, 11)), *"JCQK"]]


@pytest.fixture
def six(phone, club):
    """A scorer at a table of six, where the dealer sits out, after these actions and with no connection."""
    for name in ("Fay", "Gus"):
        club.owner.post(f"{club.path}/players", {"name": name})

    def sit(*actions):
        at = Scorer(phone, club, club.table("french_tarot", SIX, *actions))
        at.network("down")
        return at

    return sit


def dealt_by(dealer):
    return Form(dealer, set(SIX) - {dealer})


def meanwhile(at, *actions):
    at.api.post(f"{at.table}/actions", {"actions": actions})


def test_hands_entered_after_an_undo_are_dealt_from_the_undone_one(six):
    at = six(RESULT)
    at.undo()
    assert [at.save(points)[0] for points in (41, 42)] == [dealt_by("Ann"), dealt_by("Ben")]
    at.network("up")
    assert list(map(people, at.hands())) == [dealt_by("Ann"), dealt_by("Ben")]


def test_a_queued_join_takes_its_turn_to_deal_and_an_undone_leave_its_old_seat(six):
    at = six(RESULT, {"type": "leave", "player": "Ben"})
    assert at.undo() == "Taking back: Ben leaves the table."
    assert at.form() == dealt_by("Ben")
    at.joins("Gus", after="Ann")
    # Gus deals, so he and Ann, who sits before him, are out.
    shown = Form("Gus", set(SIX) - {"Ann"})
    assert at.save(41)[0] == shown
    at.network("up")
    assert people(at.hands()[1]) == shown


def test_undoing_the_last_card_opens_its_hand_again(phone, club):
    cards = [[f"T{21 - trick}", *SUIT_CARDS[3 * trick : 3 * trick + 3]] for trick in range(18)]
    players = ["Ben", "Cy", "Dee", "Ann"]
    hand = [
        {"type": "deal"},
        {"type": "contract", "player": "Ben", "contract": "garde_sans"},
        *({"type": "trick", "cards": trick} for trick in cards[:-1]),
        *(
            {"type": "play", "player": one, "card": card}
            for one, card in zip(players, cards[-1], strict=True)
        ),
    ]
    at = Recorder(phone, club, club.table("french_tarot", "Ann Ben Cy Dee", *hand))
    expect(at.button("Save result")).to_be_visible()
    at.page.context.set_offline(True)
    press(at.page, "Undo")

    expect(at.top.get_by_role("heading", name="Ann to play")).to_be_visible()
    expect(at.page.get_by_role("banner")).to_contain_text("Hand 1 · Ann dealt")
    at.cards("KC")
    at.page.context.set_offline(False)
    eventually(lambda: at.hand()["actions"][-1]["action"]["card"] == "KC")


def test_a_refused_hand_is_edited_and_those_behind_it_keep_their_dealers(six):
    at = six()
    for points in (4.3, 42, 43):
        at.save(points)
    at.network("up")
    expect(at.held).to_contain_text("Ann dealt to Ben, Cy, Dee, Eve and Fay")
    expect(at.held).to_contain_text("The number of points must be whole or end in a half")
    assert at.form() == dealt_by("Dee")

    press(at.held, "Edit")
    form = dialog(at.page, "The result")
    form.get_by_label("Points", exact=True).fill("41")
    # Just made: 25 x 2 a share, and two shares to the declarer.
    expect(form.get_by_role("status", name="The score")).to_contain_text("Ben +100")
    press(form, "Save result")
    expect(at.held).to_be_hidden()
    assert list(map(people, at.hands())) == [dealt_by("Ann"), dealt_by("Ben"), dealt_by("Cy")]


def test_hands_that_were_played_before_somebody_left_go_in_before_that(six):
    at = six()
    at.save(41)
    at.save(42)
    meanwhile(at, {"type": "leave", "player": "Fay"}, {"type": "join", "player": "Gus"})
    at.network("up")
    expect(at.held).to_contain_text("Fay leaves the table.Gus sits down.")
    expect(at.held).to_contain_text("It will go in before Fay left.")
    press(at.held, "Record mine too")
    expect(at.held).to_contain_text("Fay has no seat")
    press(at.held, "Record it there")
    expect(at.held).to_be_hidden()

    assert list(map(people, at.hands())) == [dealt_by("Ann"), dealt_by("Ben")]
    assert at.api.get(at.table)["balances"]["Gus"] == 0


def test_a_hand_keeps_its_people_and_its_time_when_an_earlier_one_is_removed(six):
    at = six(RESULT)
    tapped = datetime.now(UTC).replace(microsecond=0) - timedelta(hours=1)
    at.page.clock.set_fixed_time(tapped)
    at.save(41)
    at.network("up")
    at.hands()
    meanwhile(at, {"type": "correct", "changes": [{"action": 1, "with": []}], "reason": "last week's"})

    (hand,) = at.hands()
    assert (people(hand), datetime.fromisoformat(hand["played_at"])) == (dealt_by("Ben"), tapped)


def test_a_half_entered_hand_stays_while_those_before_it_are_sent(six):
    at = six()
    at.save(41)
    at.save(42)
    points = at.panel.get_by_label("Points", exact=True)
    points.fill("43")
    # The second hand arrives after the page has read the table, and before it reads the hands.
    sent, read = [], []
    at.page.route("**/actions", lambda route: sent.append(route), times=1)
    at.page.route("**/actions", lambda route: route.continue_(), times=1)
    at.page.route("**/hands?*", lambda route: read.append(route), times=1)
    at.network("up")
    eventually(lambda: points.is_visible() and sent and read)
    sent[0].fulfill(response=sent[0].fetch())
    read[0].fallback()

    assert len(at.hands()) == 2
    expect(points).to_have_value("43")


def test_a_hand_at_a_table_that_was_given_a_date_takes_that_date(phone, club):
    at = Scorer(phone, club, club.table("french_tarot", SIX[:5], played_at="2026-03-14T20:00:00Z"))
    at.save(41)
    assert at.hands()[0]["played_at"] == "2026-03-14T20:00:00Z"


def test_a_whole_hand_never_ends_one_that_another_phone_has_dealt(six):
    at = six()
    at.save(41)
    meanwhile(at, {"type": "deal", "dealer": "Ben"})
    at.network("up")
    expect(at.held).to_contain_text("It will go in before hand 1.")
    press(at.held, "Record mine too")
    assert [(hand["dealer"], hand["status"]) for hand in at.hands()] == [("Ann", "scored"), ("Ben", "open")]


def test_cards_follow_their_deal_to_a_new_number_but_never_into_another_hand(phone, club):
    at = Recorder(phone, club, club.table("speculation", "Ann Ben Cy"))
    held = at.page.get_by_role("alert")
    expect(at.button("8 of diamonds")).to_be_visible()
    at.page.context.set_offline(True)
    at.cards("8D 2S")
    meanwhile(at, by_scores(Ann=1, Ben=-1))
    at.page.context.set_offline(False)
    press(held, "Record mine too")
    eventually(lambda: at.api.get(at.table)["version"] == 4)

    at.page.context.set_offline(True)
    at.cards("3S 4S")
    meanwhile(at, {"type": "throw_in", "reason": "", "redeal": True}, {"type": "deal", "turn_up": "9D"})
    at.page.context.set_offline(False)
    expect(held).to_contain_text("It is for hand 2, which is not in play.")
    expect(held.get_by_role("button", name="Record mine too")).to_have_count(0)
    press(held, "Discard the hand's 2 entries")
    expect(held).to_be_hidden()


def test_a_chosen_dealer_is_in_the_header_and_outlives_a_reload_and_an_undo(six):
    at = six(RESULT)
    at.network("up")
    header = at.page.get_by_role("banner")
    at.choose_dealer("Eve")
    at.reload()
    expect(header).to_contain_text("Eve deals next")
    at.save(41)
    assert people(at.hands()[1]) == dealt_by("Eve")
    expect(header).to_contain_text("Fay deals next")

    at.undo()
    assert len(at.hands()) == 1
    assert at.form() == dealt_by("Eve")
    expect(header).to_contain_text("Eve deals next")


def test_the_wrong_dealer_of_a_stored_hand_is_corrected_on_its_form(phone, club):
    table = club.table("overtrumps", "Ann Ben Cy Dee Eve")
    result = {"type": "result", "declarer": "Cy", "scheme": "tarocchi", "bid_points": 0, "points": 30}
    club.owner.post(f"{table}/actions", result | {"dealer": "Ann", "players": ["Ben", "Cy", "Dee", "Eve"]})
    page = phone(club.recorder, f"{table}/hands/1")
    page.get_by_role("region", name="As recorded").get_by_role("listitem").click()
    press(page, "Change it")
    page.get_by_text("Ann dealt to Ben, Cy, Dee and Eve").click()
    press(page.get_by_role("group", name="Dealer"), "Ben")
    press(page, "Use this")
    page.get_by_label("Reason").fill("Ben dealt")
    press(page, "Correct")
    # 10 above the base of 20.
    shows_totals(page, -10, 0, 30, -10, -10)


@pytest.mark.parametrize("already_entered", [False, True])
def test_a_bet_that_wants_a_rebuy_is_not_drawn_until_it_has_one(phone, club, already_entered):
    buy_in = {"type": "buy_in", "player": "Ben", "amount": 10}
    at = Recorder(phone, club, club.table("stuss", "Ann Ben", buy_in, {"type": "deal"}))
    at.tap("Place a bet", "King")
    at.type("Stake", 25)
    at.tap("Place the bet")
    expect(at.page.get_by_role("alert")).to_contain_text("Not recorded")
    expect(at.page.get_by_role("group", name="Open bets")).to_have_count(0)

    if already_entered:
        visit(at.page, "Table")
    at.tap("Buy in" if already_entered else "Buy in first", "Ben")
    at.type("Chips", 50)
    at.tap("Buy in")
    if already_entered:
        at.tap("Put Ben's 50 chips in first")
    # 10 and 50 bought, and 25 staked.
    eventually(lambda: at.api.get(at.table)["stacks"]["Ben"]["stack"] == 35)
    assert at.api.get(at.table)["hand"]["findings"] == []


def test_the_outbox_of_release_1_0_0_is_sent_once_and_whole(phone, club):
    table = club.table("tally", "Ann Ben")
    left = [
        ("tried", [by_scores(Ann=1, Ben=-1)]),
        ("new", [by_scores(Ann=20, Ben=-20)]),
        ("new", [{"type": "undo"}]),
        ("new", [by_scores(Ann=300, Ben=-30)]),
        ("new", [by_scores(Ann=4000, Ben=-4000)]),
    ]
    # The first had arrived, and its answer was lost.
    club.recorder.post(f"{table}/actions", {"actions": left[0][1]}, headers={"Idempotency-Key": "key1"})
    page = phone(club.recorder, table)
    for version, (state, actions) in enumerate(left, 1):
        entry = {"key": f"key{version}", "table": table.split("/")[-1], "order": version, "version": version}
        stored = json.dumps(entry | {"actions": actions, "state": state})
        page.evaluate(
            "([key, entry]) => (localStorage[`casekeeper/outbox/${key}`] = entry)", [entry["key"], stored]
        )

    press(page, "Edit")
    dialog(page, "Scores for the hand").get_by_role("textbox", name="Ben").fill("-300")
    press(page.get_by_role("dialog"), "Save scores")
    shows_totals(page, 4301, -4301)
