from playwright.sync_api import expect

from tests.support.members import Member
from tests.support.money import owed, pay, tally
from tests.support.pages import dialog, press, region, visit

IBAN = "DE89 3704 0044 0532 0130 00"


def test_a_misplaced_decimal_point_is_queried(phone, club):
    page = phone(club.recorder, f"{tally(club, Ann=52, Ben=-52)}/settle")
    press(page, "Mark paid")
    form = dialog(page, "Ben pays Ann")
    form.get_by_role("textbox", name="Amount").fill("260")
    expect(form).to_contain_text("Ben owes only €2.60.")
    expect(form.get_by_role("button", name="Record the payment")).to_be_disabled()
    form.get_by_label("Yes, Ben really paid €260.00").check()
    press(form, "Record the payment")
    expect(region(page, "Who pays whom")).to_contain_text("Ann pays Ben€257.40")


def test_a_french_phone_shows_and_takes_a_decimal_comma(phone, club):
    page = phone(club.recorder, f"{tally(club, Ann=162, Ben=-162)}/settle", locale="fr-FR")
    expect(region(page, "Pourquoi")).to_contain_text("+162 points × 0,05 €")
    press(page, "Marquer payé")
    form = dialog(page, "Ben paie Ann")
    amount = form.get_by_role("textbox", name="Montant en EUR")
    expect(amount).to_have_value("8,10")
    amount.fill("1 250,5")
    expect(form).to_contain_text("Soit 1 250,50 €.")
    amount.clear()
    amount.press_sequentially("2,05")
    expect(amount).to_have_value("2,05")
    press(form, "Enregistrer le paiement")
    expect(region(page, "Qui paie qui")).to_contain_text("6,05 €")
    assert owed(club) == {"Ann": 605, "Ben": -605}
    press(page, "Partager par message")
    expect(page.get_by_label("Les comptes en texte")).to_contain_text("Ben paie 6,05 € à Ann")


def test_two_phones_cannot_both_mark_one_debt_paid(phone, club):
    table = tally(club, Ann=52, Ben=-52)
    first, second = phone(club.recorder, f"{table}/settle"), phone(club.owner, "/settle")
    for page in (first, second):
        press(page, "Mark paid")
    press(second, "Record the payment")
    expect(second.get_by_text("Everybody is square.")).to_be_visible()
    press(first, "Record the payment")
    expect(first.get_by_role("alert")).to_contain_text("from Ben to Ann has been recorded in the meantime")
    press(first, "Close")
    expect(first.get_by_text("Everybody is square.")).to_be_visible()
    assert owed(club) == {}


def test_paying_one_line_leaves_the_others_and_me_agrees_with_settle(phone, club):
    # Once Cy has paid, Ben is owed the most, and a plan by size would be redrawn.
    table = tally(club, Ann=80, Ben=50, Cy=-70, Dee=-35, Eve=-25)
    pages = [phone(club.recorder, f"{table}/settle"), phone(club.viewer, "/settle")]
    lines = ["Cy pays Ann€3.50", "Dee pays Ann€0.50", "Dee pays Ben€1.25", "Eve pays Ben€1.25"]
    for page in pages:
        expect(region(page, "Who pays whom").get_by_role("listitem")).to_contain_text(lines)
    pages[0].get_by_role("button", name="Mark paid").first.click()
    press(pages[0], "Record the payment")
    for due in (region(page, "Who pays whom").get_by_role("listitem") for page in pages):
        expect(due).to_have_count(3)
        expect(due).to_contain_text(lines[1:])
    expect(region(phone(Member(club, "Dee")), "Your money").get_by_role("listitem")).to_contain_text(
        lines[1:3]
    )


def test_a_table_whose_debt_went_into_the_clubs_is_not_called_square(phone, club):
    table = tally(club, Ann=52, Ben=-52)
    tally(club, Ben=32, Cy=-32)
    pay(club, "Ben", "Ann", 100)
    page = phone(club.viewer, f"{table}/settle")
    due = region(page, "Who pays whom")
    expect(due).to_contain_text("through the club, where more is still owed")
    expect(due.get_by_role("listitem")).to_have_count(0)
    expect(due).not_to_contain_text("square")
    visit(due, "The club's Settle")
    expect(due).to_contain_text("Cy pays Ann€1.60")

    news = region(phone(Member(club, "Ann")), "Since you last looked")
    expect(news.locator(".figure")).to_have_text("€1.00")


def test_a_debt_comes_with_its_code_and_link_and_the_plan_as_text(phone, club):
    table = tally(club, played_at="2024-08-01", Ann=52, Ben=-52)
    owner = phone(club.owner, "/club")
    owner.get_by_role("button", name="Ann").click()
    press(owner, "IBAN or payment link")
    owner.get_by_role("textbox", name="IBAN").fill(IBAN.replace("89", "98"))
    press(owner, "Save")
    expect(owner.get_by_role("alert")).to_have_text(
        "The IBAN is not valid: look for a wrong or missing digit."
    )
    owner.get_by_role("textbox", name="IBAN").fill(IBAN.replace(" ", ""))
    owner.get_by_role("textbox", name="Payment link").fill("paypal.me/ann")
    press(owner, "Save")
    expect(owner.get_by_role("dialog")).to_have_count(0)

    page = phone(club.viewer, f"{table}/settle", permissions=["clipboard-read"])
    press(page, "Pay")
    sheet = dialog(page, "€2.60 to Ann")
    expect(sheet).to_contain_text("by an owner of the club. If that is news, ask Ann before you pay.")
    expect(sheet.get_by_role("img", name="QR code of a SEPA transfer of €2.60")).to_be_visible()
    expect(sheet.get_by_role("link")).to_have_attribute("href", "https://paypal.me/ann/2.60EUR")
    press(sheet, "Close")
    press(page, "Share as text")
    press(page, "Copy")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[:4] == [
        "Tally, 1 Aug 2024",
        "Ben pays Ann €2.60",
        "  https://paypal.me/ann/2.60EUR",
        f"  IBAN {IBAN}, Ann",
    ]


def test_the_food_is_shared_out_at_the_table(phone, club):
    page = phone(club.recorder, f"{tally(club, Ann=10, Ben=-10, Cy=0)}/settle")
    press(page, "Add an expense")
    form = dialog(page, "A shared expense")
    form.get_by_role("textbox", name="Amount").fill("9")
    press(form.get_by_role("group", name="Who paid"), "Ben")
    expect(form.get_by_role("status")).to_have_text("That is €3.00 each.")
    press(form, "Share it out")
    due = region(page, "Who pays whom").get_by_role("listitem")
    expect(due).to_contain_text(["Ann pays Ben€2.50", "Cy pays Ben€3.00"])
    visit(page, "All tables")
    # The table has a Settle of its own, which may still be showing.
    visit(page.get_by_role("navigation", name="Sections").filter(has_text="Statistics"), "Settle")
    expect(region(page, "Shared expenses")).to_contain_text("Ben paid for Ann, Ben and Cy")
