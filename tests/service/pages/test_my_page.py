from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.service.pages.test_legibility import illegible
from tests.support.members import Member
from tests.support.money import owed, pay, tally
from tests.support.pages import dialog, press, region, shows_totals, visit
from tests.support.records import correct, scores
from tests.support.tarot import act
from tests.support.tournaments import Tournament


def test_a_link_opens_on_its_player_with_what_has_changed(phone, club):
    tally(club, Cy=80, Dee=-80)
    table = club.table("tally", "Ann Ben", scores(Ann=9, Ben=-9), act("close"), rate="0.25")
    ben = Member(club, "Ben")
    page = phone(ben)
    expect(region(page, "Your money")).to_contain_text("You owe €2.25")
    expect(region(page, "Your money")).not_to_contain_text("Dee")
    expect(region(page, "Tonight").get_by_role("link")).to_have_attribute("href", f"#{table}")
    expect(region(page, "Your rank")).to_contain_text("#3Tally")

    Member(club, "Cy", "recorder").post(
        f"{table}/actions", correct(1, scores(Ann=62, Ben=-62), reason="it was 62")
    )
    news = region(page, "Since you last looked")
    for words in ("Hand 1 was corrected", "−€13.25", "−53 points", "it was 62", "Cy ·", "After the close"):
        expect(news).to_contain_text(words)
    expect(region(page, "Your money")).to_contain_text("You owe €15.50")
    assert illegible(page) == []
    press(news, "I have seen these")
    expect(news).to_be_hidden()

    new_phone = phone(ben)
    press(new_phone, "Earlier changes")
    expect(dialog(new_phone, "Changes to your results")).to_contain_text("−€13.25")
    new_phone.goto(f"/#{table}/audit")
    expect(region(new_phone, "Changed afterwards")).to_contain_text("Ben: −€13.25, −53 points")
    visit(new_phone, "All tables")
    expect(new_phone.locator("a.tile")).to_have_count(2)


def test_i_paid_is_declined_by_a_slip_and_then_confirmed(phone, club):
    for _ in range(4):
        tally(club, Ann=13, Ben=-13)
    ben, ann = (phone(Member(club, name)) for name in ("Ben", "Ann"))
    press(ben, "I paid")
    press(ben, "Ask to have it confirmed")
    expect(region(ben, "Your money")).to_contain_text("You say you paid Ann €2.60.")
    expect(ben.get_by_role("button", name="I paid")).to_be_hidden()
    expect(ann.get_by_text("Ben says they paid you €2.60.")).to_be_in_viewport()
    press(ann, "Not received")
    press(ann, "I have not had it")
    expect(region(ben, "Since you last looked")).to_contain_text(
        "Your payment to Ann was marked as not received"
    )
    assert owed(club) == {"Ann": 260, "Ben": -260}

    ann.get_by_text("Earlier payments to you").click()
    ann.get_by_role("button", name="€2.60 from Ben").click()
    press(ann, "Take it back")
    ann.get_by_role("button", name="Received", exact=True).dblclick()
    expect(region(ben, "Your money")).to_contain_text("You are square")
    assert len(club.viewer.items(f"{club.path}/payments")) == 1


def test_settle_tells_a_payer_alone_that_their_payment_was_declined_until_they_try_again(phone, club):
    table = tally(club, Ann=52, Ben=-52)
    ann, ben = Member(club, "Ann"), Member(club, "Ben")
    pages = [phone(ben, f"{table}/settle"), phone(ben, "/settle")]
    ann.answer(ben.remit("Ann", 260, table).json()["id"], "decline", reason="Not in my account")
    declined = "Your payment of €2.60 to Ann was marked as not received."
    for page in pages:
        expect(region(page, "Who pays whom")).to_contain_text(f"{declined}Not in my account")
    payee = region(phone(ann, "/settle"), "Who pays whom")
    expect(payee).to_contain_text("€2.60")
    expect(payee).not_to_contain_text(declined)

    press(pages[0], "I paid")
    press(pages[0], "Ask to have it confirmed")
    for page in pages:
        expect(region(page, "Who pays whom")).to_contain_text("You say you paid Ann €2.60.")
        expect(page.get_by_text(declined)).to_be_hidden()


def test_a_tournaments_table_is_told_apart_by_its_round(phone, club):
    evening = Tournament(club, 4, rounds=1, hands=1)
    evening.draw()
    expect(region(phone(Member(club, "Ben")), "Tonight")).to_contain_text("Round 1, table 1")


def test_a_payment_that_the_treasurer_entered_meanwhile_is_queried(phone, club):
    table = tally(club, Ann=52, Ben=-52)
    Member(club, "Ben").remit("Ann", 260, table)
    pay(club, "Ben", "Ann", 250)
    ann = phone(Member(club, "Ann"), f"{table}/settle")
    press(ann, "Received")
    expect(dialog(ann, "Is it a second payment?")).to_contain_text("A payment of €2.50 from Ben")
    press(ann, "No, it is the same payment")
    expect(ann.get_by_text("Ben says they paid you")).to_be_hidden()
    assert owed(club) == {"Ann": 10, "Ben": -10}


def test_one_tap_agrees_while_the_recorder_goes_on_and_a_change_undoes_it(phone, club):
    table = tally(club, Ann=5, Ben=-5)
    recorder, ben = phone(club.recorder, table), phone(Member(club, "Ben"), table)
    press(ben, "I agree")
    expect(region(recorder, "Agreeing hand 1")).to_contain_text("Agreed by Ben.")
    expect(region(recorder, "Score sheet").get_by_role("img", name="Agreed by Ben")).to_be_visible()
    assert illegible(ben) == []

    club.owner.post(f"{table}/actions", correct(1, scores(Ann=6, Ben=-6)))
    expect(region(recorder, "Agreeing hand 1")).to_contain_text(
        "Not agreed: this has changed since Ben agreed it."
    )
    press(ben, "I agree")
    expect(region(recorder, "Agreeing hand 1")).to_contain_text("Agreed by Ben.")
    press(recorder, "Undo")
    shows_totals(ben, 5, -5)
    expect(region(ben, "Score sheet").get_by_role("img", name="Changed since it was agreed")).to_be_visible()

    club.owner.post(f"{table}/actions", act("close"))
    totals = region(ben, "Agreeing the totals")
    expect(totals).to_contain_text("Ben−5−€0.25")
    press(totals, "I agree")
    expect(region(recorder, "Agreeing the totals")).to_contain_text("Agreed by Ben.")
    press(totals, "Take mine back")
    expect(region(recorder, "Agreeing the totals")).to_be_hidden()


def test_a_phone_that_is_behind_cannot_agree_what_it_has_not_shown(phone, club):
    table = tally(club, Ann=5, Ben=-5)
    ben = phone(Member(club, "Ben"), table)

    def overtaken(route):
        club.owner.post(f"{table}/actions", correct(1, scores(Ann=50, Ben=-50)))
        route.continue_()

    ben.route("**/clubs/*/agreements", overtaken)
    press(ben, "I agree")
    expect(ben.get_by_text("These are not the scores that stand now.")).to_be_visible()
    expect(region(ben, "Agreeing hand 1")).to_contain_text("Ben−50")
    assert club.viewer.get(f"{table}/agreements")["items"] == []


def test_a_payer_is_told_to_wait_when_a_correction_overtakes_their_payment(phone, club):
    table = tally(club, Ann=52, Ben=-52, Cy=0)
    Member(club, "Ben").remit("Ann", 260)
    money = region(phone(Member(club, "Ben")), "Your money")
    expect(money).to_contain_text("You say you paid Ann €2.60.")
    expect(money).not_to_contain_text("Wait")
    club.recorder.post(f"{table}/actions", correct(1, scores(Ann=0, Ben=-52, Cy=52)))
    expect(money).to_contain_text("Wait: this may change once the €2.60 paid to Ann is confirmed.")


def test_a_payee_is_not_offered_what_the_lock_would_refuse(phone, club):
    tally(club, Ann=52, Ben=-52)
    Member(club, "Ben").remit("Ann", 260)
    page = phone(Member(club, "Ann"), timezone_id="UTC")
    expect(page.get_by_role("button", name="Received", exact=True)).to_be_visible()
    club.owner.post(f"{club.path}/lock", {"through": datetime.now(UTC).date().isoformat()})
    expect(page.get_by_role("main")).to_contain_text("only an owner can confirm it")
    expect(page.get_by_role("button", name="Received", exact=True)).to_be_hidden()
