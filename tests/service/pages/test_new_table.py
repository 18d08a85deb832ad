import pytest
from playwright.sync_api import expect

from tests.support.pages import press, region, visit


def opened(page, club):
    press(page, "Open the table")
    expect(region(page, "Totals")).to_be_visible()
    table = club.owner.get(page.url.split("#")[1])
    return table | {"seats": [seat["name"] for seat in table["seats"]]}


@pytest.mark.parametrize(
    ("slip", "why", "button"),
    [
        ("x" * 61, "The name must be 1 to 60 characters", "Add"),
        ("ann", "Ann already has a seat", "Open the table"),
    ],
)
def test_a_name_that_cannot_be_seated_is_explained_and_kept_with_those_after_it(
    phone, club, slip, why, button
):
    page = phone(club.recorder, "/new")
    names = page.get_by_label("New player")
    names.fill(f"Ann, {slip}, Gus, Cy")
    press(page, button)
    expect(page.get_by_role("alert")).to_contain_text(f"“{slip}” was not added. {why}")
    expect(names).to_have_value(f"{slip}, Gus, Cy")

    names.fill("Ann B, Gus, Cy")
    assert opened(page, club)["seats"] == ["Ann", "Ann B", "Gus", "Cy"]


def test_letters_typed_to_find_a_player_do_not_become_another(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="Tally").click()
    press(page, "Ann")
    page.get_by_label("New player").fill("be")
    press(page, "Ben")
    assert opened(page, club)["seats"] == ["Ann", "Ben"]


def test_a_name_typed_without_its_accents_is_the_same_player_unless_the_club_has_both(phone, club):
    for name in ("Chloé", "René", "Rene"):
        club.owner.post(f"{club.path}/players", {"name": name})
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="Tally").click()
    page.get_by_label("New player").fill("chloe, rene, rené")
    assert opened(page, club)["seats"] == ["Chloé", "Rene", "René"]


def test_house_rules_outlast_taps_on_the_games_and_say_how_many_sit_out(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="French Tarot").click()
    page.get_by_label("New player").fill("Ann, Ben, Cy, Dee, Eve, Fay")
    press(page, "Add")
    expect(page.get_by_text("1 will sit out")).to_be_visible()
    page.get_by_text("House rules").click()
    press(page.get_by_role("group", name="Players in a hand"), "4")
    expect(page.get_by_text("2 will sit out")).to_be_visible()

    for game in ("French Tarot", "Tally", "French Tarot"):
        page.get_by_role("button", name=game).click()
    assert opened(page, club)["rules"]["hand_size"] == 4


@pytest.mark.parametrize(
    ("leavers", "tab", "seats"),
    [("Ann", "Play", "Eve Cy Ben Dee"), ("Ann Cy", "Table", "Eve Cy Ann Ben Dee")],
)
def test_another_phone_plays_again_with_the_same_people_rules_and_rate(phone, club, leavers, tab, seats):
    leaving = [{"type": "leave", "player": player} for player in leavers.split()]
    actions = [{"type": "join", "player": "Dee"}, *leaving, {"type": "close"}]
    rules = {"hand_size": 4, "round_to": 10, "multipliers": {"pousse": 2, "garde": 3}}
    table = club.table("french_tarot", "Eve Cy Ann Ben", *actions, rules=rules, rate="0.05")
    page = phone(club.recorder, table)
    visit(page, tab)
    page.get_by_role("link", name="Play again").click()

    before, again = club.owner.get(table), opened(page, club)
    assert again["id"] != before["id"]
    assert again["seats"] == seats.split()
    assert (again["game"], again["rules"], again["rate"]) == ("french_tarot", before["rules"], "0.05")


def test_a_house_rule_left_empty_is_called_by_its_title(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="French Tarot").click()
    page.get_by_text("House rules").click()
    page.get_by_label("Misère points").fill("")
    press(page, "Save as a preset")
    page.get_by_role("dialog").get_by_label("Name").fill("Ours")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("“Misère points” needs a value.")


def test_belote_is_opened_and_scored_on_a_french_phone(phone, club):
    page = phone(club.recorder, "/new", locale="fr-FR")
    games = page.get_by_role("group", name="Jeux")
    expect(games.get_by_role("button", pressed=True).locator("span")).to_have_text("Tarot")
    page.get_by_role("button", name="Tous les jeux").click()
    for game in games.get_by_role("button").all():
        game.click()
    page.get_by_role("button", name="Belote").click()
    for name in ("Ann", "Ben", "Cy", "Dee"):
        press(page.get_by_role("group", name="Joueurs"), name)
    page.get_by_label("EUR par point").fill("0.05")
    expect(page.get_by_label("EUR par point")).to_have_value("0,05")
    press(page, "Ouvrir la table")
    press(page.get_by_role("group", name="Preneur", exact=True), "Ben")
    page.get_by_label("Points des preneurs", exact=True).fill("70")
    press(page, "Enregistrer le résultat")
    expect(page.get_by_text("Les preneurs sont dedans, 70 à 92")).to_be_visible()
    assert club.owner.get(page.url.split("#")[1])["rate"] == "0.05"


def test_a_refusal_goes_once_the_form_is_mended(phone, club):
    page = phone(club.recorder, "/new")
    page.get_by_role("button", name="French Tarot").click()
    page.get_by_role("button", name="Ann").click()
    press(page, "Open the table")
    expect(page.get_by_role("alert")).to_contain_text("players")
    page.get_by_role("button", name="Ben").click()
    expect(page.get_by_role("alert")).to_have_count(0)
