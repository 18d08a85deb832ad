from playwright.sync_api import expect

from tests.support.api import Club
from tests.support.pages import by_scores, dialog, press, region

MARKUP = "<img src=x onerror=alert(1)><b id=x>\"'&amp;</script>"


def test_a_name_full_of_markup_is_text_on_every_page_and_fits_the_phone(phone, admin):
    club = Club(admin, players=(MARKUP, "Ben"), name=MARKUP)
    hand = {"type": "result", "scores": {MARKUP: 5, "Ben": -5}}
    dispute = {"type": "dispute", "hand": 1, "claim": MARKUP}
    table = club.table("tally", [MARKUP, "Ben"], hand, hand, dispute, rate="1", rules={"name": MARKUP})
    player = club.players[MARKUP]
    parts = ("", "/scores", "/hands/1", "/settle", "/audit", "/audit/1", "/manage", "/actions")
    club_pages = (
        "/",
        "/new",
        "/settle",
        f"/statements/{player}",
        "/stats",
        f"/players/{player}",
        "/audit",
        "/club",
    )

    page = phone(club.owner)
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    for path in (*(table + part for part in parts), *club_pages):
        page.goto(f"/#{path}")
        expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
        expect(page.get_by_role("main")).to_contain_text(MARKUP)
        expect(page.locator("progress, #x, img[src=x]")).to_have_count(0)
        assert page.evaluate("() => document.documentElement.scrollWidth") == 390, path


def test_a_player_is_renamed_merged_and_anonymised_and_an_open_sheet_follows(phone, club):
    table = club.table("tally", "Ann Ben", by_scores(Ann=2, Ben=-2))
    follower = phone(club.viewer, f"{table}/hands/1")
    scores = region(follower, "Scores")
    expect(scores).to_contain_text("Ann+2")
    page = phone(club.owner, "/club")

    def choose(player, errand):
        press(region(page, "Players"), player)
        press(dialog(page, player), errand)

    choose("Ann", "Name and aliases")
    page.get_by_role("textbox", name="Name", exact=True).fill("Anne")
    press(page, "Save")
    expect(scores).to_contain_text("Anne+2")

    choose("Ben", "Merge into another player")
    page.get_by_role("combobox", name="Into").select_option(label="Cy")
    press(page, "Merge for good")
    expect(scores).to_contain_text("Cy−2")

    choose("Anne", "Anonymise")
    press(page, "Erase the name")
    expect(follower.locator("body")).not_to_contain_text("Anne")


def test_even_a_viewer_changes_language_on_the_club_page(phone, club):
    page = phone(club.viewer, "/club")
    region(page, "Language").get_by_text("Français").click()
    expect(region(page, "Joueurs")).to_contain_text("Ann")


def test_an_owner_runs_the_club_in_french(phone, club):
    page = phone(club.owner, "/club", locale="fr-FR")
    expect(region(page, "Sauvegardes")).to_contain_text("pas de sauvegardes automatiques")
    press(page, "Nouveau lien")
    press(dialog(page, "Donner un accès"), "Créer le lien")
    expect(
        dialog(page, "Se connecter comme spectateur").get_by_label("Lien de connexion").last
    ).to_be_visible()
