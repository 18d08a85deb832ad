"""A hand of French Tarot from its result to its payment, on French phones that allow no English."""

import re

from playwright.sync_api import expect

from tests.support.money import owed
from tests.support.pages import dialog, press, region, visit

FRENCH = {"locale": "fr-FR"}
# A garde with two bouts needs 41, and the half point goes to the side that wins.
VALUE = (25 + 7) * 2


def choose(scope, group, name):
    choices = scope.get_by_role("group", name=group, exact=True)
    choices.get_by_role("button", name=re.compile(rf"^{name}($| il faut)")).click()


def shows_totals(page, *totals):
    texts = [f"{total:+}".replace("-", "−") for total in totals]
    expect(region(page, "Totaux").locator("b")).to_have_text(texts)


def record(page):
    choose(page, "Preneur", "Ben")
    choose(page, "Contrat", "Garde")
    choose(page, "Bouts", "2")
    page.get_by_label("Points", exact=True).fill("47,5")
    press(page, "Enregistrer le résultat")


def remember(page, number, leader, *cards):
    form = dialog(page, "Les plis dont on se souvient")
    form.get_by_role("textbox", name="Numéro du pli").fill(str(number))
    choose(form, "Entamé par", leader)
    for card in cards:
        press(form, card)


def dispute(page):
    visit(page, "Vérification")
    press(page, "La contester")
    page.get_by_label("Qu’est-ce qui ne va pas").fill("Ben a coupé mon roi")
    press(page, "Ajouter les cartes dont vous vous souvenez")
    remember(page, 3, "Ann", "Roi de pique", "4 d’atout")
    press(page, "Autre pli")
    remember(page, 9, "Ben", "9 de pique")
    press(page, "Ajouter 2 plis")
    press(page, "Ouvrir le litige")


def test_a_hand_is_recorded_disputed_ruled_on_and_paid_for(phone, club):
    table = club.table("french_tarot", "Ann Ben Cy Dee", rate="0.05")
    recorder, viewer, owner = (
        phone(one, table, **FRENCH) for one in (club.recorder, club.viewer, club.owner)
    )

    record(recorder)
    shows_totals(viewer, -VALUE, 3 * VALUE, -VALUE, -VALUE)
    expect(region(viewer, "Calcul de la donne 1")).to_contain_text("47,5")

    dispute(viewer)
    expect(region(viewer, "Témoignages proposés")).to_contain_text("Pas encore accepté")

    owner.goto("/#/audit")
    owner.get_by_role("link", name="Ben a coupé mon roi").click()
    expect(region(owner, "Témoignages proposés")).to_contain_text(re.compile("Ben.*4 d’atout.*9♠"))
    press(owner, "Accepter")
    fitting = region(owner, "Votre décision").get_by_role("button", name="Conforme aux preuves")
    expect(fitting).to_contain_text(re.compile(r"Ben paie.*Ben\s−19,20\s€.*Ben\s−384"))
    fitting.click()
    owner.get_by_role("dialog").get_by_role("textbox").fill("Une renonce")
    press(owner, "Rendre la décision")
    # The defence scores as if it had won the hand, and the offender pays.
    shows_totals(recorder, VALUE, -3 * VALUE, VALUE, VALUE)

    visit(recorder, "Comptes")
    debts = region(recorder, "Qui paie qui").get_by_role("listitem")
    for winner in ("Ann", "Cy", "Dee"):
        debt = debts.filter(has_text=f"Ben paie {winner}")
        expect(debt).to_contain_text("3,20 €")
        debt.get_by_role("button", name="Marquer payé").click()
        press(recorder, "Enregistrer le paiement")
        expect(debt).to_have_count(0)
    expect(recorder.get_by_text("Tout le monde est quitte.")).to_be_visible()
    assert owed(club) == {}
