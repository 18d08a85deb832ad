"""The corners of French Tarot, through its controls."""

from functools import partial

from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.recorder import Recorder
from tests.support.tarot import FIVE, FOUR, act, trumps


def test_a_petit_au_bout_that_cannot_be_is_queried_and_can_still_be_saved(phone, club):
    at = Recorder(phone, club, club.table("french_tarot"))
    query = at.page.get_by_role("alert")
    at.choose(Declarer="Ben", Contract="Prise", Oudlers="0", Petit_au_bout="Attack")
    expect(query).to_contain_text("Petit au bout to the attack? It has no oudler")
    at.choose(Oudlers="3")
    expect(query).to_be_hidden()
    at.page.get_by_text("Handfuls and slam").click()
    at.choose(Slam_made_by="Defence")
    expect(query).to_contain_text("It won no trick")
    at.choose(Slam_made_by="Defence", Petit_au_bout="Defence")
    expect(query).to_contain_text("Petit au bout to the defence? It has no oudler")
    at.type("Points", 40)
    at.tap("Save result")

    hand = at.hand()
    assert hand["scores"]["Ann"] == -(25 + 4 - 10)
    assert [finding["rule"] for finding in hand["findings"]] == ["false_petit_au_bout"]


def test_points_that_cannot_be_get_no_verdict(phone, club):
    at = Recorder(phone, club, club.table("french_tarot"))
    at.choose(Declarer="Ben", Contract="Prise", Oudlers="2")
    at.type("Points", 91)
    expect(at.top).to_contain_text("Made by 50")
    for slip in (490, 49.3):
        at.type("Points", slip)
        expect(at.page.get_by_role("alert")).to_be_visible()
        expect(at.top).not_to_contain_text("Made by")


def test_with_five_a_result_that_lacks_only_its_partner_says_so(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", FIVE))
    at.choose(Declarer="Ben", Contract="Prise", Oudlers="2")
    at.type("Points", 45)
    expect(at.top).to_contain_text("Which partner?")
    at.choose(Partner="Alone")
    expect(at.button("Save result")).to_be_enabled()
    expect(at.top).to_contain_text("Made by 4")


def test_a_french_phone_has_the_federations_words_and_cards(phone, club):
    at = Recorder(partial(phone, locale="fr-FR"), club, club.table("french_tarot"))
    at.choose(Preneur="Ben", Contrat="Garde sans", Petit_au_bout="Attaque")
    at.top.get_by_role("button", name="il faut 41").click()
    at.type("Points", "40,5")
    expect(at.top).to_contain_text("Chuté de 0,5")

    at.tap("Carte par carte", "Garde", "Les autres passent")
    for name, index in {"Roi de pique": "R", "Dame de cœur": "D", "Valet de trèfle": "V"}.items():
        expect(at.button(name)).to_have_text(index)
    at.tap("Roi de pique", "4 d’atout", "2 de pique", "3 de pique")
    expect(at.button("9 de pique")).to_have_accessible_name("9 de pique, prouverait une renonce au pli 1")


def test_the_discarded_trump_can_be_picked_for_a_triple_handful(phone, club):
    discard = act("discard", "Ben", cards="2D 3D 4D 5D 6D T7")
    table = club.table("french_tarot", FOUR, act("deal"), act("contract", "Ben", contract="prise"), discard)
    at = Recorder(phone, club, table)
    at.tap("Handful")
    at.choose(Shown_by="Ben", Size="Triple")
    at.cards(" ".join(trumps(7, 21)))
    at.tap("Record")
    [shown] = eventually(lambda: at.api.get(table)["hand"]["view"]["handfuls"])
    assert sorted(shown["cards"]) == sorted(trumps(7, 21))


def test_with_no_connection_the_same_dealer_deals_until_somebody_takes(phone, club):
    at = Recorder(phone, club, club.table("french_tarot", FIVE, rules={"hand_size": 4, "redeal": True}))
    expect(at.button("Card by card")).to_be_visible()
    at.page.context.set_offline(True)
    at.tap("Card by card", "Pass", "Pass", "Pass", "Pass", "Throw in")
    expect(at.top).to_contain_text("Nobody has taken, so Ann deals again.")
    at.tap("Everybody passed", "Throw in")
    expect(at.page.get_by_role("heading", name="Hand 3")).to_be_visible()
    expect(at.top).to_contain_text("Ann sits out")
    at.choose(Declarer="Ben", Contract="Prise", Oudlers="2")
    at.type("Points", 41)
    at.tap("Save result")
    at.page.context.set_offline(False)

    assert at.hand(3)["scores"] == {"Ben": 75, "Cy": -25, "Dee": -25, "Eve": -25}
    assert [at.hand(number)["dealer"] for number in (1, 2, 3)] == ["Ann"] * 3
    assert at.api.get(at.table)["next_dealer"] == "Ben"
