from playwright.sync_api import expect

from tests.support.pages import by_scores, dialog, press, region, visit


def test_a_table_is_settled_in_parts_and_the_statement_shows_it(phone, club):
    table = club.table("tally", "Ann Ben Cy", by_scores(Ann=100, Ben=-70, Cy=-30), rate="0.05")
    page = phone(club.recorder, f"{table}/settle")
    due = region(page, "Who pays whom").get_by_role("listitem")
    expect(due).to_contain_text(["Ben pays Ann€3.50", "Cy pays Ann€1.50"])

    press(due.filter(has_text="Cy"), "Mark paid")
    press(page, "Record the payment")
    expect(due).to_have_count(1)
    press(due, "Mark paid")
    dialog(page, "Ben pays Ann").get_by_role("textbox", name="Amount").fill("1,10")
    press(page, "Record the payment")
    expect(due).to_contain_text(["€2.40"])

    visit(page, "All tables")
    expect(page.get_by_role("heading", name="Tables")).to_be_visible()
    visit(page, "Settle")
    press(due, "Mark paid")
    press(page, "Record the payment")
    expect(page.get_by_text("Everybody is square.")).to_be_visible()
    page.goto(f"/#/statements/{club.players['Ben']}")
    expect(region(page, "Statement").locator("b")).to_have_text(["+€2.40", "+€1.10", "−€3.50"])


def test_a_payment_whose_answer_was_lost_is_made_once(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=9, Ben=-9))
    page = phone(club.recorder, f"{table}/settle")
    page.route("**/payments", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Mark paid")
    press(page, "Record the payment")
    expect(page.get_by_role("dialog")).to_contain_text("out of reach")
    press(page, "Record the payment")

    expect(page.get_by_role("dialog")).to_have_count(0)
    assert [payment["amount"] for payment in club.owner.items(f"{club.path}/payments")] == [9]


def test_an_import_asks_its_question_and_stores_nothing_before_the_preview_is_accepted(phone, club):
    page = phone(club.recorder, "/import")
    sheet = {"name": "june.csv", "mimeType": "text/csv", "buffer": b"Ann,Zed\n5,-5\n8,-8\n6,-6\n"}
    page.get_by_label("Choose a file").set_input_files(sheet)
    press(page, "Running totals")

    expect(region(page, "Preview")).to_contain_text("New to the club: Zed")
    expect(region(page, "Preview").get_by_role("listitem")).to_contain_text(["Ann+6", "Zed−6"])
    assert club.owner.items(f"{club.path}/tables") == []
    press(page, "Import 1 table")
    visit(page, "See the tables")
    visit(page, "Statistics")
    expect(region(page, "Leaderboard").locator("b")).to_have_text(["+6", "−6"])
