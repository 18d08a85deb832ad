"""What somebody at the table looks for is on the page, the right way round."""

from playwright.sync_api import expect

from tests.support.pages import by_scores, region, visit
from tests.support.recorder import Recorder
from tests.support.tarot import FOUR, act

HEARTS = {"name": "Hearts", "zero_sum": False, "low_wins": True}


def tiles(page):
    return region(page, "Totals").get_by_role("listitem")


def colours(locator):
    return set(locator.evaluate_all("all => all.map(one => getComputedStyle(one).color)"))


def test_the_lowest_score_leads_and_wins_at_hearts(phone, club):
    hands = by_scores(Ann=20, Ben=1, Cy=5), by_scores(Ann=13, Ben=4, Cy=9)
    table = club.table("tally", "Ann Ben Cy", *hands, rules=HEARTS)
    page = phone(club.viewer, table)
    expect(tiles(page).filter(has_text="leads")).to_have_text(["Ben+5leads"])
    expect(region(page, "Running totals").locator(".key")).to_have_text(["Ben+5", "Cy+14", "Ann+33"])
    expect(region(page, "Score sheet").locator(".leads")).to_have_text(["+5"])
    visit(page, "Hand 1")
    expect(region(page, "Scores")).to_contain_text("Ann+20")
    assert colours(region(page, "Scores").locator(".score, .track")) == colours(page.locator("body"))

    club.owner.post(f"{table}/actions", {"type": "close"})
    visit(page, "Play")
    expect(page.get_by_text("Ben won, with the lowest score.")).to_be_visible()
    visit(page, "All tables")
    card = page.get_by_role("link", name="Hearts")
    expect(card).to_contain_text("Ben won")
    expect(card.get_by_role("term")).to_have_text(["Ben", "Cy", "Ann"])
    assert colours(card.locator(".score")) == colours(page.locator("body"))


def test_elsewhere_the_highest_leads_a_tie_is_shared_and_level_totals_have_no_leader(phone, club):
    table = club.table("tally", "Ann Ben Cy", act("buy_in", "Ben", amount=100), rules={"unit": "chips"})
    page = phone(club.viewer, f"{table}/scores")
    expect(tiles(page)).to_have_text(["Ann0deals", "Ben0stack 100", "Cy0"])
    club.owner.post(f"{table}/actions", by_scores(Ann=4, Ben=-8, Cy=4))
    expect(tiles(page)).to_have_text(["Ann+4leads", "Ben−8stack 92deals", "Cy+4leads"])
    expect(page.get_by_text("Ann and Cy lead.")).to_be_visible()


def test_every_line_of_a_hands_working_is_shown(phone, club):
    handfuls = [{"player": player, "size": "simple"} for player in ("Ben", "Cy")]
    terms = {"points": 49, "oudlers": 2, "petit_au_bout": "attack", "slam_announced": True}
    hand = act("result", declarer="Ben", contract="garde", handfuls=handfuls, miseres=["Ann", "Dee"], **terms)
    page = phone(club.viewer, club.table("french_tarot", FOUR, hand, rules={"misere_points": 10}))
    # The card points, the contract, two handfuls, the petit, the slam, their sum, and two misères.
    lines = region(page, "How hand 1 was scored").get_by_role("listitem")
    expect(lines).to_have_count(9)
    expect(lines.first).to_contain_text("took 49 points")


def test_coppered_stakes_lie_apart_from_straight_ones_and_look_different(phone, club):
    bets = act("bet", "Ben", id="a", on="K", stake=5), act("bet", "Cy", id="b", on="K", stake=7, copper=True)
    at = Recorder(phone, club, club.table("faro", FOUR, act("deal"), *bets))
    expect(tiles(at.page)).to_have_text(["Ann0dealer", "Ben−5", "Cy−7", "Dee0", "Stakes12"])
    king = at.button("King")
    expect(king).to_have_accessible_name("King, 4 left, 5 chips staked, 7 chips coppered")
    for place in (king, at.page.get_by_role("group", name="Open bets")):
        expect(place.locator(".stake")).to_have_text(["5", "7"])
        shapes = place.locator(".stake").evaluate_all(
            "all => all.map(one => getComputedStyle(one).borderRadius)"
        )
        assert len(set(shapes)) == 2


def test_whose_turn_it_is_stays_in_sight_over_the_last_card_of_the_pack(phone, club):
    table = club.table("speculation", "Ann Ben Cy Dee Eve", act("deal", turn_up="5H"))
    page = phone(club.recorder, table, viewport={"width": 360, "height": 640})
    last = page.get_by_role("toolbar", name="Ben's card").get_by_role("button").last
    last.evaluate("card => card.scrollIntoView({block: 'end'})")
    turn = page.get_by_role("heading", name="Ben to turn")
    expect(turn).to_be_in_viewport(ratio=1)
    # It fails if anything lies over it.
    turn.hover(trial=True)
    expect(last).to_be_in_viewport(ratio=1)
