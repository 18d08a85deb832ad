from playwright.sync_api import expect

from tests.support.money import owed
from tests.support.pages import dialog, press, region


def poker(club, *actions, players="Ann Ben Cy"):
    buy_ins = [{"type": "buy_in", "player": player, "amount": 100} for player in players.split()]
    return club.table("tally", players, *buy_ins, *actions, rules={"unit": "chips"}, rate="0.10")


def count(player, amount):
    return {"type": "cash_out", "player": player, "amount": amount, "final": True}


def row(page, player):
    return region(page, "Buy-ins and counts").get_by_role("listitem").filter(has_text=player)


def fill(form, **counts):
    for player, chips in counts.items():
        form.get_by_role("textbox", name=player, exact=True).fill(str(chips))


def test_a_night_from_the_first_buy_in_to_the_close(phone, club):
    page = phone(club.recorder, club.table("tally", "Ann Ben Cy", rules={"unit": "chips"}, rate="1"))
    press(page, "Everybody buys in")
    press(page, "20")
    press(page, "Buy in")
    press(page, "Rebuy: Cy")
    press(page, "Buy in")
    expect(row(page, "Cy")).to_contain_text("In for 40")

    press(page, "Count up")
    form = dialog(page, "Count up")
    fill(form, Ann=45, Ben=25)
    expect(form.get_by_role("status")).to_have_text("10 chips (€10.00) to go, with Cy to count.")
    fill(form, Cy=0)
    expect(form.get_by_role("status")).to_have_text("The counts are 10 chips (€10.00) short.")
    press(form, "Save the counts")

    press(page, "Close the table")
    form = dialog(page, "Close the table")
    press(form.get_by_role("group", name="Who gets the unclaimed money"), "Named players")
    fill(form, Ben=10)
    expect(form).to_contain_text("Ben gets 10 chips (€10.00).")
    press(form, "Close the table")
    expect(region(page, "This table is closed")).to_be_visible()
    assert owed(club) == {"Ann": 2500, "Ben": 1500, "Cy": -4000}

    press(page, "Recount: Ann")
    fill(page, Chips=55)
    press(page, "Cash out")
    expect(page.get_by_text("The counts add up.")).to_be_visible()
    assert owed(club) == {"Ann": 3500, "Ben": 500, "Cy": -4000}


def test_a_recount_and_a_rebuy_that_was_remembered_late_are_corrections(phone, club):
    page = phone(club.recorder, poker(club, count("Ann", 75)))
    press(page, "Recount: Ann")
    fill(page, Chips=85)
    press(page, "Cash out")
    expect(row(page, "Ann")).to_contain_text("Ann −15In for 100, counted 85")
    press(page, "Rebuy: Ann")
    expect(page.get_by_role("dialog")).to_contain_text("Ann's result falls by 100 chips (€10.00).")
    press(page, "Buy in")
    expect(row(page, "Ann")).to_contain_text("Ann −115In for 200, counted 85")
    press(page, "Count up")
    fill(page, Ann=90, Ben=110, Cy=200)
    press(page, "Save the counts")
    expect(row(page, "Ann")).to_contain_text("Ann −110In for 200, counted 90")
    expect(page.get_by_text("not sent yet")).to_have_count(0)
    assert owed(club) == {"Ann": -1100, "Ben": 100, "Cy": 1000}


def test_closing_waits_for_the_player_who_went_bust(phone, club):
    page = phone(club.recorder, f"{poker(club, count('Ann', 180), count('Ben', 130))}/manage")
    page.get_by_role("button", name="Close the table").click()
    form = dialog(page, "Close the table")
    expect(form).to_contain_text("Not counted yet: Cy")
    expect(form.get_by_role("button", name="Close the table")).to_be_disabled()
    press(form, "Count up")
    fill(page, Cy=0)
    press(page, "Save the counts")
    press(form.get_by_role("group", name="Who covers the surplus"), "The house")
    expect(form).to_contain_text("The house pays 10 chips (€1.00).")


def test_whoever_goes_home_leaves_their_seat_and_their_bet_is_counted_once(phone, club):
    start = [
        {"type": "buy_in", "player": "Ben", "amount": 100},
        {"type": "deal"},
        {"type": "bet", "player": "Ben", "stake": 10, "on": "K"},
    ]
    table = club.table("faro", "Ann Ben Cy", *start)
    page = phone(club.recorder, f"{table}/chips")
    press(page, "Cash out: Ben")
    expect(page.get_by_label("Final count")).not_to_be_checked()
    page.get_by_label("Final count").check()
    fill(page, Chips=100)
    press(page, "Cash out")
    expect(row(page, "Ben")).to_contain_text("counted 100")
    expect(page.get_by_text("not sent yet")).to_have_count(0)
    state = club.viewer.get(table)
    assert (state["balances"]["Ben"], [seat["name"] for seat in state["seats"]]) == (0, ["Ann", "Cy"])
