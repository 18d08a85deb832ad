import re

import pytest
from playwright.sync_api import expect

from tests.support.pages import by_scores, dialog, press, region, shows_totals, visit
from tests.support.records import correct
from tests.support.tarot import FIVE, FOUR, act, made

# Dee trumps the first trick and then leads a spade.
REVOKE = [
    {"type": "deal"},
    {"type": "bid", "player": "Ben", "scheme": "tarocchi", "bid_points": 5},
    *({"type": "pass", "player": player} for player in ("Cy", "Dee", "Ann")),
    {"type": "trick", "cards": "KS 2S T4 3S"},
    {"type": "trick", "cards": "9S 4S 5S QS"},
    {"type": "result", "points": 30},
]


def test_a_past_hand_is_corrected_and_its_history_says_why(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=30, Ben=-30), by_scores(Ann=1, Ben=-1))
    page = phone(club.recorder, table)
    visit(page, "Hand 1")
    region(page, "As recorded").get_by_role("listitem").click()
    press(page, "Change it")
    page.get_by_role("textbox", name="Ann").fill("3")
    page.get_by_role("textbox", name="Ben").fill("-3")
    press(page, "Use this")

    saving = dialog(page, "Save the correction")
    expect(saving.get_by_role("row", name="Ann")).to_have_text("Ann+31−27+4")
    saving.get_by_label("Reason").fill("a nought too many")
    press(saving, "Correct")
    shows_totals(page, 4, -4)
    expect(region(page, "History")).to_contain_text("a nought too many")

    press(page, "Undo")
    shows_totals(page, 31, -31)


def test_removing_one_of_two_hands_that_share_a_number_keeps_the_other(phone, club):
    both = [by_scores(Ann=1, Ben=-1), by_scores(Ann=20, Ben=-20)]
    forgotten = {"type": "correct", "changes": [{"action": 1, "with": both}], "reason": "forgotten"}
    table = club.table("tally", "Ann Ben", both[0], forgotten)
    page = phone(club.recorder, f"{table}/hands/2")
    press(page, "Remove hand")
    page.get_by_label("Reason").fill("it was last week's")
    press(page, "Correct")
    shows_totals(page, 1, -1)


def sheet_reads(page, *numbers):
    expect(region(page, "Score sheet").locator("tbody th a")).to_have_text([str(one) for one in numbers])


def change_points(page, points):
    region(page, "As recorded").get_by_role("listitem").first.click()
    press(page, "Change it")
    page.get_by_role("textbox", name="Points").fill(str(points))
    press(page, "Use this")


def save(page, label="Correct"):
    page.get_by_label("Reason").fill("a slip")
    press(page, label)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_forgotten_hand_keeps_its_place_and_its_people_when_it_is_changed(phone, club):
    table = club.table("overtrumps", FIVE, made("Dee", 21), made("Eve", 22), made("Eve", 23))
    page = phone(club.recorder, f"{table}/scores")
    press(page, "Add a forgotten hand")
    press(page, "Before hand 2")
    press(page, "By its result")
    # Ann dealt hand 1, so Ben deals this one and sits out.
    declarers = page.get_by_role("group", name="Declarer").get_by_role("button")
    expect(declarers).to_have_text(["Ann", "Cy", "Dee", "Eve"])
    declarers.get_by_text("Ann").click()
    press(page, "Tarocchi")
    page.get_by_role("textbox", name="Points").fill("27")
    press(page, "Use this")
    expect(page.get_by_role("dialog")).to_contain_text("Hand 2 becomes: Cy dealt")
    save(page)
    sheet_reads(page, 1, 4, 2, 3)

    before = club.viewer.get(table)["balances"]
    visit(page, "Hand 4")
    change_points(page, 28)
    save(page)
    visit(page, "Scores")
    sheet_reads(page, 1, 4, 2, 3)
    moved = {name: total - before[name] for name, total in club.viewer.get(table)["balances"].items()}
    assert moved == {"Ann": 3, "Ben": 0, "Cy": -1, "Dee": -1, "Eve": -1}


def test_taking_back_a_correction_shows_the_amount_and_keeps_an_added_hand(phone, club):
    mended = [correct(1, made("Ben", 25)), correct(1, made("Ben", 25), made("Cy", 21))]
    page = phone(club.recorder, f"{club.table('overtrumps', FOUR, made('Ben', 30), *mended)}/hands/1")
    press(page, "Take this back")
    expect(dialog(page, "Take this back").get_by_role("row", name="Ben")).to_have_text("Ben+14+15+29")
    save(page, "Take it back")
    shows_totals(page, -11, 29, -7, -11)
    press(page, "Undo")
    shows_totals(page, -6, 14, -2, -6)


def test_the_last_hand_of_somebody_who_has_left_can_be_added(phone, club):
    played = [made("Ben", 21), act("join", "Eve"), act("leave", "Ann"), made("Cy", 21) | {"dealer": "Cy"}]
    page = phone(club.recorder, f"{club.table('overtrumps', FOUR, *played)}/scores")
    for label in ("Add a forgotten hand", "Before hand 2", "Ann, Ben, Cy and Dee", "By its result"):
        press(page, label)
    page.get_by_role("group", name="Declarer").get_by_text("Ann").click()
    press(page, "Tarocchi")
    page.get_by_role("textbox", name="Points").fill("30")
    press(page, "Use this")
    expect(page.get_by_role("dialog").get_by_role("row", name="Ann")).to_have_text("Ann−1+30+29")
    save(page)
    sheet_reads(page, 1, 3, 2)


def test_a_preview_warns_of_a_rule_that_the_correction_would_break(phone, club):
    played = [*REVOKE[:5], act("trick", cards="2S KS 3S 4S"), act("play", "Cy", card="KH")]
    page = phone(club.recorder, f"{club.table('overtrumps', FOUR, *played)}/hands/1")
    page.get_by_role("button", name="2♠").click()
    press(page, "Remove it")
    expect(page.get_by_role("dialog")).to_contain_text("The lead to trick 1 is Ben's, not Cy's")


@pytest.mark.parametrize("noticed", [True, False])
def test_an_open_correction_gets_a_fresh_preview_when_another_phone_adds_a_hand(phone, club, noticed):
    table = club.table("overtrumps", FOUR, made("Ben", 30))
    page = phone(club.recorder, f"{table}/hands/1")
    change_points(page, 25)
    ben = page.get_by_role("dialog").get_by_role("row", name="Ben")
    expect(ben).to_have_text("Ben+30−15+15")
    page.get_by_label("Reason").fill("a slip")

    if not noticed:
        page.route(f"**{table}", lambda route: route.fulfill(status=304))
    club.owner.post(f"{table}/actions", correct(1, made("Ben", 30), made("Cy", 21)))
    if not noticed:
        press(page, "Correct")
        expect(page.get_by_role("dialog")).to_contain_text("Not saved")
        page.unroute(f"**{table}")
    expect(ben).to_have_text("Ben+29−15+14")
    expect(page.get_by_role("dialog")).to_contain_text("The table changed")
    press(page, "Correct")
    shows_totals(page, -6, 14, -2, -6)


def test_removing_a_disputed_hand_leaves_its_dispute(phone, club):
    table = club.table("overtrumps", FOUR, made("Ben", 30))
    club.viewer.post(f"{table}/actions", act("dispute", hand=1, claim="never played"))
    page = phone(club.recorder, f"{table}/hands/1")
    expect(region(page, "As recorded")).to_contain_text("A viewer")
    expect(page.get_by_role("button", name="never played")).to_have_count(0)
    press(page, "Remove hand")
    save(page)
    shows_totals(page, 0, 0, 0, 0)
    assert len(club.viewer.items(f"{club.path}/disputes")) == 1


def test_a_change_of_rate_shows_the_money_first_and_its_story_afterwards(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=30, Ben=-30), rate="0.05")
    page = phone(club.recorder, f"{table}/manage")
    press(page, "Correct the set-up")
    page.get_by_role("textbox", name="for each point").fill("0.1")
    press(page, "Continue")
    expect(page.get_by_role("dialog").get_by_role("row", name="Ann")).to_have_text("Ann+€1.50+€1.50+€3.00")
    save(page)
    page.get_by_role("link", name="Every entry").click()
    told = region(page, "Every entry").get_by_role("listitem").first
    expect(told).to_contain_text(
        re.compile(r"a slip.*A recorder.*Rate: €0\.05 a point.*Rate: €0\.10 a point")
    )


def test_a_result_is_previewed_in_money_too(phone, club):
    page = phone(club.recorder, club.table("overtrumps", FOUR, made("Cy", 21), rate="0.05"))
    page.get_by_role("group", name="Declarer").get_by_text("Ben").click()
    press(page, "Tarocchi")
    press(page, "0")
    page.get_by_role("textbox", name="Points").fill("30")
    expect(page.get_by_role("status", name="The score")).to_contain_text("Ben +30 +€1.50")


def test_a_ruling_on_a_hand_in_play_warns_that_it_stops_it(phone, club):
    page = phone(club.owner, f"{club.table('overtrumps', FOUR, *REVOKE[:6])}/audit/1")
    page.get_by_role("button", name="End the hand with no score").click()
    expect(page.get_by_role("dialog")).to_contain_text("still being played, and this ruling stops it")


def test_a_viewer_disputes_a_hand_and_an_owner_rules_on_it(phone, club):
    table = club.table("overtrumps", "Ann Ben Cy Dee", *REVOKE)
    viewer = phone(club.viewer, f"{table}/hands/1")
    press(viewer, "Dispute")
    viewer.get_by_label("What is wrong?").fill("Dee had a spade")
    press(viewer, "Raise the dispute")
    expect(region(viewer, "Checks")).to_contain_text("Broken")
    expect(region(viewer, "What each ruling would cost")).to_contain_text("Dee pays")
    expect(viewer.get_by_role("button", name="Dee pays")).to_have_count(0)

    owner = phone(club.owner, "/audit")
    owner.get_by_role("link", name="Dee had a spade").click()
    owner.get_by_role("button", name="Void the hand").click()
    owner.get_by_label("Reason").fill("agreed by all")
    press(owner, "Make the ruling")

    shows_totals(viewer, 0, 0, 0, 0)
    expect(region(viewer, "Results")).to_contain_text("Ruled")
    assert club.owner.get(f"{club.path}/disputes")["items"] == []


def test_chips_are_bought_counted_and_closed_with_a_gap(phone, club):
    buy_ins = [{"type": "buy_in", "player": player, "amount": 100} for player in ("Ann", "Ben")]
    page = phone(club.recorder, f"{club.table('tally', 'Ann Ben', *buy_ins, rules={'unit': 'chips'})}/manage")
    for player, count in (("Ann", 130), ("Ben", 60)):
        press(page, "Cash out")
        form = dialog(page, "Cash out")
        press(form, player)
        form.get_by_role("textbox", name="Chips").fill(str(count))
        form.get_by_label("Final count").check()
        press(form, "Cash out")
    expect(region(page, "Totals")).to_contain_text("House10")

    page.get_by_role("button", name="Close the table").click()
    form = dialog(page, "Close the table")
    expect(form).to_contain_text("10 chips short")
    press(form, "Close the table")

    shows_totals(page, -35, 35)
    receipt = club.owner.get(page.url.split("#")[1].replace("manage", "receipt"))["receipt"]
    expect(region(page, "Receipt")).to_contain_text(receipt)
    expect(region(page, "Receipt")).to_contain_text(f"Ben{club.players['Ben']}")


def test_a_newcomer_is_seated_and_a_buy_in_between_hands_is_corrected(phone, club):
    buy_in = {"type": "buy_in", "player": "Ann", "amount": 1000}
    table = club.table("tally", "Ann Ben", buy_in, rules={"unit": "chips"})
    page = phone(club.recorder, f"{table}/manage")
    press(page, "Somebody joins")
    page.get_by_role("textbox", name="Name").fill("Zoé")
    page.get_by_role("combobox", name="Where").select_option(label="After Ann")
    press(page, "Seat them")
    expect(region(page, "Seats").get_by_role("listitem")).to_have_text(["Ann", "Zoé", "Ben"])

    page.get_by_role("link", name="Every entry").click()
    page.get_by_role("button", name="1,000").click()
    press(page, "Change it")
    page.get_by_role("textbox", name="Chips").fill("100")
    press(page, "Buy in")
    page.get_by_label("Reason").fill("a nought too many")
    press(page, "Correct")
    visit(page, "Table")
    expect(page.get_by_role("row", name="Ann")).to_have_text("Ann1000100")

    with page.expect_download() as download:
        press(page, "Score sheet as CSV")
    assert "Zoé" in download.value.path().read_text(encoding="utf-8")


def test_a_locked_table_offers_changes_only_to_an_owner(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=3, Ben=-3), played_at="2024-10-01")
    recorder, owner = (phone(one, f"{table}/hands/1") for one in (club.recorder, club.owner))
    expect(recorder.get_by_role("button", name="Undo")).to_be_enabled()
    club.owner.post(f"{club.path}/lock", {"through": "2024-11-30"})

    expect(recorder.get_by_text("The books are locked through 30 Nov 2024")).to_be_visible()
    expect(recorder.get_by_role("button", name=re.compile("Undo|Remove hand"))).to_have_count(0)
    expect(recorder.get_by_role("button", name="Dispute")).to_be_visible()
    owner.reload()
    press(owner, "Undo")
    shows_totals(recorder, 0, 0)


def test_a_corrected_bet_is_told_in_a_players_words(phone, club):
    bet = act("bet", "Cy", id="1wpf1ep", stake=20, on="5")
    table = club.table("faro", FOUR, act("deal"), act("soda", card="2"), bet)
    club.recorder.post(
        f"{table}/actions",
        act("correct", reason="misheard", changes=[{"action": 3, "with": [bet | {"stake": 10}]}]),
    )
    history = region(phone(club.viewer, f"{table}/hands/1"), "History")
    expect(history.locator("del, ins")).to_have_text(["Cy bets 20 on the 5.", "Cy bets 10 on the 5."])


def test_the_language_is_chosen_at_the_table_and_its_rate_follows(phone, club):
    page = phone(club.viewer, f"{club.table('tally', 'Ann Ben', rate='0.005')}/manage")
    expect(region(page, "House rules")).to_contain_text("€0.005 a point")
    press(page, "Français")
    expect(region(page, "Règles maison")).to_contain_text("0,005 € le point")


def test_a_hand_that_was_undone_by_a_slip_is_brought_back(phone, club):
    page = phone(club.recorder, club.table("overtrumps", FOUR, made("Ben", 30), act("undo")) + "/actions")
    page.get_by_role("button", name="Took back entry 1").click()
    expect(dialog(page, "Bring this back").get_by_role("row", name="Ben")).to_contain_text("+30")
    save(page, "Bring it back")
    shows_totals(page, -10, 30, -10, -10)
