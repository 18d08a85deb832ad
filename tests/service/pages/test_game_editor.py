"""An owner writes a game in the pages."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import dialog, press, region, visit

SOUND = "its examples come out right"


def source(page):
    return page.get_by_label("Definition")


def change(page, old, new):
    text = source(page).input_value()
    assert old in text
    source(page).fill(text.replace(old, new))


@pytest.fixture
def ours(club):
    """The club's copy of Hearts, by its address in the API."""
    game = club.owner.post(f"{club.path}/games", club.owner.get(f"{club.path}/games/hearts/copy"))
    return f"{club.path}/games/{game['name']}"


def editing(phone, club, ours):
    page = phone(club.owner, ours.removeprefix(club.path))
    expect(page.get_by_text(SOUND)).to_be_visible()
    return page


def test_a_game_is_copied_changed_tried_saved_and_offered_first(phone, club):
    page = phone(club.owner, "/club")
    page.get_by_role("link", name="The club's own games").click()
    region(page, "Copy and change").get_by_role("link", name="Hearts").click()
    trial = region(page, "Try a hand")
    trial.get_by_label("Points taken: Ben").fill("26")
    press(trial, "Add the hand")
    totals = trial.get_by_role("row", name="Total").get_by_role("cell")
    expect(totals).to_have_text(["+26", "0", "+26", "+26"])

    change(page, "Another shot the moon: 26", "Another shot the moon: 30")
    expect(totals).to_have_text(["+30", "0", "+30", "+30"])
    expect(page.get_by_role("alert")).to_contain_text("Cy shoots the moon")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_disabled()
    change(page, "{Ann: 16, Ben: 26, Dee: 26}", "{Ann: 20, Ben: 30, Dee: 30}")
    press(page, "Save")
    expect(region(page, "The club's own games").get_by_role("listitem")).to_have_count(1)
    expect(page.get_by_text("Not saved")).to_have_count(0)
    first = club.owner.items(f"{club.path}/games")[0]
    assert "moon: 30" in club.owner.get(f"{club.path}/games/{first['name']}")["definition"]


def test_a_fault_is_shown_at_its_line_and_typing_outlives_a_reload_and_a_walk(phone, club):
    page = phone(club.owner, "/games")
    visit(page, "New game")
    expect(page.get_by_text(SOUND)).to_be_visible()
    change(page, "  Tricks: tricks", "  Tricks: trikcs")
    typed = source(page).input_value()
    line = typed.splitlines().index("  Tricks: trikcs") + 1
    page.reload()
    page.go_back()
    page.get_by_role("link", name="Our game").click()
    expect(source(page)).to_have_value(typed)

    expect(page.get_by_role("alert")).to_contain_text(f"Line {line}:")
    expect(page.locator(".faulty")).to_have_text(str(line))
    press(page, f"Go to line {line}")
    page.keyboard.press("Shift+End")
    page.keyboard.type("  Tricks: tricks\nNothing: 0")
    assert "\n  Tricks: tricks\n  Nothing: 0\n" in source(page).input_value()
    expect(page.get_by_text(SOUND)).to_be_visible()


def test_another_owners_change_is_shown_before_it_is_saved_over(phone, club, ours):
    page = editing(phone, club, ours)
    change(page, "target: 100", "target: 50")
    theirs = source(page).input_value().replace("target: 50", "target: 75")
    club.owner.patch(ours, {"definition": theirs})
    page.reload()
    for answer in ("Close", "Save mine over it"):
        assert club.owner.get(ours)["definition"] == theirs
        press(page, "Save")
        sheet = dialog(page, "Somebody has changed this game")
        expect(sheet).to_contain_text("target: 75")
        press(sheet, answer)
    expect(region(page, "The club's own games")).to_be_visible()
    assert "target: 50" in club.owner.get(ours)["definition"]


def test_typing_outlives_the_removal_of_its_game(phone, club, ours):
    page = editing(phone, club, ours)
    change(page, "target: 100", "target: 50")
    other = editing(phone, club, ours)
    press(other, "Remove the game")
    press(other, "Remove")
    expect(other.get_by_text("None yet.")).to_be_visible()
    press(page, "Save")
    expect(page.get_by_text("Somebody has removed this game")).to_be_visible()
    press(page, "Save")
    expect(region(page, "The club's own games")).to_be_visible()
    assert "target: 50" in club.owner.get(ours)["definition"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_opens_again_however_an_editor_has_saved_it(phone, club, ours, encoding):
    page = editing(phone, club, ours)
    with page.expect_download() as download:
        press(page, "Export")
    text = download.value.path().read_text("utf-8")
    assert text == club.owner.get(ours)["definition"]
    text = text.replace("Keep clear", "Évitez")
    file = {"name": "a.yaml", "mimeType": "text/plain", "buffer": text.replace("\n", "\r\n").encode(encoding)}
    page.get_by_label("Open a file").set_input_files(file)
    expect(source(page)).to_have_value(text)


def test_a_french_owner_starts_from_french_and_is_told_of_a_fault_in_french(phone, club):
    page = phone(club.owner, "/new-game", locale="fr-FR")
    expect(page.get_by_text("ses exemples tombent juste")).to_be_visible()
    text = page.get_by_label("Définition")
    text.fill(text.input_value().replace("Plis: tricks", "Plis: hand_numbr"))
    expect(page.get_by_role("alert")).to_contain_text(
        "hand_numbr est inconnu ici. Vouliez-vous dire hand_number"
    )
