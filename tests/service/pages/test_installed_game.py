"""The guide's game as a package, on servers of its own: played on the phone, and then removed."""

import pytest
from playwright.sync_api import expect

from tests.support.api import eventually
from tests.support.guide import install_guide_game
from tests.support.pages import by_scores, press, region, shows_totals, visit
from tests.support.recorder import Recorder
from tests.support.servers import Live
from tests.support.tarot import act

A_HAND = act("deal"), act("cut", "Ben", card="9S"), act("cut", "Ann", card="KD")
DISPUTE = {"type": "dispute", "hand": 1, "claim": "That was a Queen"}


@pytest.fixture(scope="module")
def live(watchdog, postgres, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(install_guide_game(tmp_path_factory.mktemp("package"))))
        with Live(watchdog, postgres) as live:
            yield live


def restart(live):
    for part in (*live.workers, *live.webs):
        part.stop()
        part.launch()
    live.webs[0].start()


def test_it_is_played_and_corrected_with_controls_from_its_actions_and_its_turns(phone, club):
    at = Recorder(phone, club, club.table("high_card", "Ann Ben Cy", rules={"stake": 5}))
    at.tap("Deal")
    for player, card in (("Ben", "9S"), ("Cy", "KD"), ("Ann", "AH")):
        expect(at.top).to_contain_text(f"{player}'s turn")
        if player == "Ann":
            expect(at.button("King of diamonds")).to_have_attribute("aria-disabled", "true")
            expect(at.top).to_contain_text("Cy cuts K♦")
        at.cards(card)
    shows_totals(at.page, -5, -5, 10)

    visit(at.page, "Hand 1")
    at.top.get_by_role("button", name="Cy cuts K").click()
    at.tap("Change it")
    at.cards("2D")
    at.tap("Use this")
    at.type("Reason", "Misread")
    at.tap("Correct")
    shows_totals(at.page, -5, 10, -5)


def test_with_no_connection_any_of_its_actions_can_be_entered(phone, club):
    at = Recorder(phone, club, club.table("high_card", "Ann Ben"))
    expect(at.button("Deal")).to_be_visible()
    at.page.context.set_offline(True)
    at.tap("Deal")
    for player, card in (("Ben", "QS"), ("Ann", "3C")):
        at.choose(Player=player)
        at.cards(card)
        press(at.page, "Record")
    expect(at.page.get_by_text("Cut: Ben, Q♠")).to_be_attached()
    at.page.context.set_offline(False)
    shows_totals(at.page, -1, 1)


def test_once_it_is_removed_its_tables_say_so_and_the_rest_of_the_club_goes_on(
    phone, live, admin, club, monkeypatch
):
    table = club.table("high_card", "Ann Ben", *A_HAND, act("undo"), A_HAND[-1], DISPUTE, rate="1")
    other = club.table("tally", "Ann Ben", by_scores(Ann=2, Ben=-2), rate="1")
    eventually(lambda: club.owner.get(f"{club.path}/stats")["freshness"]["current"])
    monkeypatch.delenv("PYTHONPATH")
    restart(live)

    for part in ("", "/report", "/record", "/hands", "/actions", "/game"):
        assert club.owner.refused("GET", table + part)["code"] == "game_not_installed", part
    assert club.owner.refused("POST", f"{table}/actions", act("deal"))["code"] == "game_not_installed"
    club.owner.post(f"{other}/actions", by_scores(Ann=4, Ben=-4))
    assert club.owner.get(f"{club.path}/balances")["balances"] == {"Ann": 700, "Ben": -700}
    assert club.owner.get(f"{table}/settlement")["balances"] == {"Ann": 100, "Ben": -100}
    for part in ("stats", "stats/topics", "disputes", "events", "exports/hands?game=tally", "backup"):
        assert club.owner.request("GET", f"{club.path}/{part}").ok, part
    assert club.owner.request("GET", f"/players/{club.players['Ann']}/news").ok
    # A file that left some hands out would look whole.
    assert club.owner.refused("GET", f"{club.path}/exports/hands")["code"] == "game_not_installed"
    audited = club.owner.result(f"{club.path}/audits")["tables"]
    assert [(one["chain_ok"], one["scores_ok"]) for one in audited] == [(True, False), (True, True)]
    assert "no longer installed" in audited[0]["discrepancies"][0]["detail"]

    page = phone(club.recorder)
    page.get_by_role("link", name="High Card").click()
    expect(page.get_by_role("alert")).to_contain_text("“high card”, is no longer installed")

    monkeypatch.undo()
    restart(live)
    page.reload()
    expect(region(page, "This hand")).to_contain_text("Hand 2")
