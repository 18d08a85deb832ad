"""A tournament on a French phone, which is proofread for English as it goes."""

import pytest
from playwright.sync_api import expect

from tests.service.pages.test_legibility import illegible
from tests.support.pages import dialog, press, region, visit
from tests.support.seasons import Autumn, played
from tests.support.tournaments import Tournament


@pytest.fixture
def french(phone, club):
    return lambda path: phone(club.owner, path, locale="fr-FR")


def test_an_evening_is_drawn_finished_and_paid_for(french, club):
    evening = Tournament(club, 4, name="Vendredi", rounds=1, rate="0.05")
    page = french(evening.path)
    expect(page.get_by_text("En attente du premier tirage : 4 joueurs.")).to_be_visible()
    press(page, "Tirer la manche 1")
    expect(page.get_by_text("La table 1 joue encore.")).to_be_visible()
    assert illegible(page) == []
    (table,) = evening.read()["draws"][0]["tables"]
    evening.score(table, 1500, -400, -500, -600)
    expect(region(page, "Table 1")).to_contain_text("1 donne")
    press(page, "Terminer la soirée")
    expect(region(page, "Classement").locator("tbody b").first).to_have_text("+1 500")

    visit(page, "Argent")
    press(page, "Facturer l’inscription")
    page.get_by_role("textbox", name="Montant en").fill("2,50")
    expect(dialog(page, "Droit d’inscription")).to_contain_text("pour 4 joueurs : 10,00")
    press(page, "Facturer")
    expect(region(page, "Droits d’inscription")).to_contain_text("10,00")
    assert club.viewer.get(f"{evening.path}/money")["fee"] == 250

    visit(page, "Joueurs")
    expect(region(page, "Présents")).to_contain_text("4 joueurs")
    visit(page, "Soirée")
    expect(region(page, "La soirée")).to_contain_text("0,05")
    page.get_by_role("link", name="En organiser un autre").click()
    expect(page.get_by_role("button", name="Ouvrir le tournoi")).to_be_visible()


def test_results_are_shared_exported_printed_and_shown_in_the_room(french, club):
    evening = played(club, "2025-09-05", {"Ann": 1200, "Ben": -1200}, name="Vendredi")
    page = french(evening.path)
    press(page, "Partager")
    text = page.get_by_label("Le classement en texte").input_value()
    assert text.endswith("5 sept. 2025 · Manche 1 sur 1\n\n1. Ann\xa0: 1\u202f200\n2. Ben\xa0: −1\u202f200")
    with page.expect_download() as download:
        page.get_by_role("button", name="Résultats").filter(has_text="CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith('"Rang";"Joueur";"Total";"Manche 1"')
    visit(page, "Imprimer le placement")
    expect(region(page, "Trouvez votre table")).to_contain_text("Ann")
    page.goto(f"/#{evening.path}/print")
    expect(page.locator(".paper").get_by_role("columnheader")).to_have_text(["Joueur", "Total", "Manche 1"])
    page.goto(f"/#{evening.path}/screen")
    expect(region(page, "Classement").locator(".total").first).to_have_text("+1 200")


def test_a_championship_and_the_members_links(french, club):
    autumn = Autumn(club, name="Automne")
    for number, evening in enumerate(autumn.evenings, 1):
        club.owner.patch(evening.path, {"name": f"Soirée {number}"})
    autumn.score(best=2)
    page = french("/championship")
    expect(page.get_by_text("Seules les 2 meilleures soirées de chacun comptent.")).to_be_visible()
    press(page, "Barème")
    expect(dialog(page, "Barème")).to_contain_text("Une soirée rapporte")
    page.keyboard.press("Escape")
    page.goto("/#/links")
    press(page, "Créer la feuille")
    expect(page.get_by_alt_text("Code QR du lien pour Ann")).to_be_visible()
