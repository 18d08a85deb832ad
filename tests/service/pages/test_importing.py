from playwright.sync_api import expect

from tests.support.imports import imported, tables, totals
from tests.support.pages import by_scores, dialog, press, region, visit


def choose(page, sheet):
    page.locator("input[type=file]").set_input_files(
        {"name": "march.csv", "mimeType": "text/csv", "buffer": sheet.encode()}
    )


def test_a_hearts_sheet_is_imported_for_money_and_taken_back(phone, club):
    page = phone(club.owner, "/import")
    choose(page, "Ann,Benny\n20,6\n25,27\n")
    press(page, "Scores need not sum to zero")
    asked = region(page, "A question")
    expect(asked.get_by_role("row", name="Ann")).to_have_text("Ann+45+25")
    expect(asked.locator(".primary")).to_have_count(0)
    press(page, "Single hands")
    expect(region(page, "Preview")).to_contain_text("No money is at stake")
    press(page, "Benny is Ben")
    page.get_by_label("When it was played").fill("2024-03-14")
    page.get_by_label("The lowest score wins").check()
    page.get_by_label("for each point or chip").fill("0,5")
    expect(region(page, "Preview").get_by_role("row", name="Ben")).to_have_text("Ben+€6.00")

    # With no pause after typing, the first tap must count, and take the rate with it.
    page.get_by_label("for each point or chip").fill("1")
    page.get_by_role("button", name="Import 1 table").tap()
    expect(region(page, "Imported")).to_be_visible()
    assert [(table["rate"], table["played_at"][:10]) for table in tables(club)] == [("1", "2024-03-14")]
    assert totals(club) == {"Ann": 45, "Ben": 33}

    press(page, "Take back march.csv")
    form = dialog(page, "Take back march.csv?")
    expect(form.get_by_role("row", name="Ben")).to_have_text("Ben−€12.00")
    press(form, "Take the import back")
    expect(region(page, "Earlier imports")).to_contain_text("Taken back")
    press(page, "Import 1 table")
    visit(page, "See the tables")
    expect(page.locator(".tile .badge")).to_have_text(["Imported"])


def test_a_table_is_withdrawn_and_brought_back(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=2, Ben=-2), rate="1")
    page = phone(club.owner, f"{table}/manage")
    page.get_by_role("button", name="Withdraw the table").click()
    form = dialog(page, "Withdraw the table?")
    expect(form.get_by_role("row", name="Ann")).to_have_text("Ann−€2.00")
    press(form, "Withdraw it")
    expect(page.get_by_text("This table has been withdrawn")).to_be_visible()
    visit(page, "All tables")
    page.get_by_text("Withdrawn tables").click()
    page.get_by_role("link", name="Tally").click()
    press(page, "Bring it back")
    press(dialog(page, "Bring the table back?"), "Bring it back")
    expect(page.get_by_text("This table has been withdrawn")).to_be_hidden()
    assert totals(club) == {"Ann": 2, "Ben": -2}


def test_a_mended_sheet_replaces_its_table_on_the_same_terms(phone, club):
    sheet = "Date,Ann,Ben\n2024-03-14,3,-3\n"
    imported(club, sheet, name="Belote", rate="0.5")
    page = phone(club.owner, "/import")
    choose(page, sheet.replace("3,-3", "8,-8"))
    expect(region(page, "A question")).to_contain_text("Skip what has changed")
    expect(region(page, "A question").locator(".primary")).to_have_count(0)
    press(page, "Withdraw the earlier one")
    form = dialog(page, "Withdraw the table?")
    expect(form.get_by_role("row", name="Ann")).to_have_text("Ann−€1.50")
    press(form, "Withdraw it")
    page.get_by_label("for each point or chip").fill("5c")
    expect(page.get_by_text("must be a figure such as 0.05")).to_be_visible()
    page.get_by_label("for each point or chip").fill("")
    press(page, "Do as before")
    expect(region(page, "Preview").get_by_role("row", name="Ann")).to_have_text("Ann+€4.00")
    press(page, "Import 1 table")
    expect(region(page, "Imported")).to_contain_text("Belote")
    assert club.viewer.get(f"{club.path}/balances")["balances"] == {"Ann": 400, "Ben": -400}


def test_a_sheet_is_mended_imported_and_taken_back_in_french(phone, club):
    page = phone(club.owner, "/import", locale="fr-FR")
    choose(page, "Ann;Ben\n3;-3\n4;quatre\n")
    expect(page.get_by_text("À la ligne 3, « quatre » sous « Ben » n’est pas un nombre.")).to_be_visible()
    choose(page, "Date;Ann;Benny;Lieu\n03/04/2024;20;6;ici\n03/04/2024;25;27;ici\n")
    expect(region(page, "Une question")).to_contain_text("le 3 avril 2024 ou le 4 mars 2024")
    for answer in ("Le jour d’abord", "Somme des scores libre", "Des donnes", "Benny est Ben"):
        press(page, answer)
    page.get_by_role("textbox", name="EUR").fill("0,5")
    expect(region(page, "Aperçu")).to_contain_text("0,5 EUR le point")
    expect(region(page, "Aperçu")).to_contain_text("L’import ignore « Lieu ».")
    press(page, "Importer 1 table")
    expect(region(page, "Importé")).to_contain_text("2 donnes")
    assert totals(club) == {"Ann": 45, "Ben": 33}

    press(page, "Annuler march.csv")
    form = dialog(page, "Annuler march.csv ?")
    expect(form).to_contain_text("1 table et 2 donnes")
    press(form, "Annuler l’import")
    expect(region(page, "Imports précédents")).to_contain_text("Annulé")
