"""The log is really rewritten, in the database, by somebody who owns it and covers their tracks."""

import hashlib
import json

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from events.projections.rebuilding import rebuild
from events.store import log
from events.store.chain import GENESIS, digest
from service.cli import main
from tests.support.api import eventually
from tests.support.cases import CASES
from tests.support.money import id_of
from tests.support.pages import dialog, press, region, shows_totals
from tests.support.records import correct, scores
from tests.support.tarot import FOUR, act, made


def rewrite(db, table, forge, *, rehash=True):
    stream, head = id_of(table), GENESIS
    with db.transaction():
        db.execute("SET LOCAL session_replication_role = replica")
        links = forge(log.read(db, stream))
        db.execute("DELETE FROM events WHERE stream = %s", [stream])
        for link in links:
            head = digest(head, stream, link) if rehash else link.hash
            db.execute(
                "INSERT INTO events VALUES (%s, %s, %s, %s, %s, %s, %b, %b)", [stream, *link[:-1], head]
            )
        db.execute("UPDATE streams SET version = %s, head = %b WHERE id = %s", [len(links), head, stream])
        if rehash:
            rebuild(db, stream)


def dearer(links):
    """Ben loses 97 where he lost 17."""
    return [link._replace(body=link.body.replace(b":17", b":97").replace(b":-17", b":-97")) for link in links]


def on_plain_http(phone, club, path):
    """A browser trusts the loopback address as it would https, so take away what a phone at a table lacks."""
    page = phone()
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto(f"/?#token={club.viewer.token}&to={path}")
    assert page.evaluate("crypto.subtle") is None
    return page


def kept(page, table, version):
    """What the phone holds, once that is for this version."""

    def look():
        held = json.loads(
            page.evaluate("key => localStorage.getItem(key)", f"casekeeper/receipt/{id_of(table)}") or "{}"
        )
        return held.get("receipt") and held["receipt"]["version"] == version and held

    return eventually(look)


def test_the_phones_sha256_is_pythons_at_every_length_of_padding(phone):
    texts = ["a" * length for length in range(200)] + ["Zoë ♠ 🂡" * 5000]
    script = "async texts => texts.map((await import('/app/lib/sha256.js')).sha256)"
    assert phone().evaluate(script, texts) == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_the_phone_adds_up_each_games_log_as_the_cases_say(phone, club):
    page, script = phone(), "async log => (await import('/app/data/chain.js')).receiptOf(log)"
    for name in ("Fay", "Gus", "Hal"):
        club.owner.post(f"{club.path}/players", {"name": name})
    cases = [case for case in CASES if case["name"].endswith("-random-a-1")]
    assert cases
    for case in cases:
        record = case["record"]
        table = club.table(record["game"], record["players"], *record["actions"], rules=record["rules"])
        receipt = page.evaluate(script, club.owner.get(f"{table}/log"))
        assert {one["name"]: one["score"] for one in receipt["scores"]} == case["expect"]["balances"]


@pytest.mark.parametrize(
    ("forge", "rehash", "said"),
    [
        (dearer, True, "Its history has been rewritten"),
        (dearer, False, "Its history has been altered"),
        (lambda links: links[:1], True, "Entries that this phone saw are gone"),
    ],
    ids=["rewritten", "altered", "cut"],
)
def test_a_phone_says_unasked_that_history_was_changed(phone, club, live_db, tmp_path, forge, rehash, said):
    table = club.table("tally", "Ann Ben", scores(Ann=17, Ben=-17), act("close"))
    page = on_plain_http(phone, club, table)
    assert kept(page, table, 3)["receipt"]["receipt"] == club.viewer.get(f"{table}/receipt")["receipt"]
    page.goto("/#/stats")
    rewrite(live_db, table, forge, rehash=rehash)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text(said)

    press(page, "See the receipt")
    then = region(page, "What this phone kept")
    expect(then).to_contain_text("Ben−17")
    expect(then).to_contain_text(f"Ben{club.players['Ben']}")
    with page.expect_download() as saved:
        press(then, "Save")
    with page.expect_download() as exported:
        press(page, "Save the history")
    run = CliRunner().invoke(
        main, ["verify", str(exported.value.path()), "--receipt", str(saved.value.path())]
    )
    assert run.exit_code == 1
    assert any(cause in run.output for cause in ("history was rewritten", "has been altered", "cut short"))
    press(page, "Stop warning me")
    page.goto("/#/receipts")
    expect(region(page, "Receipts on this phone")).to_contain_text("Does not match")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_playing_on_does_not_launder_a_rewrite(phone, club, live_db):
    table = club.table("tally", "Ann Ben", scores(Ann=17, Ben=-17))
    page = on_plain_http(phone, club, table)
    kept(page, table, 2)
    rewrite(live_db, table, dearer)
    club.recorder.post(f"{table}/actions", scores(Ann=1, Ben=-1))
    shows_totals(page, 98, -98)
    expect(page.get_by_role("alert")).to_contain_text("Its history has been rewritten")


def test_the_code_outlives_safaris_erasure(phone, club, live_db):
    table = club.table("tally", "Ann Ben", scores(Ann=17, Ben=-17))
    page = phone(club.viewer, table)
    kept(page, table, 2)
    eventually(
        lambda: page.evaluate("import('/app/data/lasting.js').then(({ recall }) => recall('receipts'))")
    )
    page.goto("/#/stats")
    page.evaluate("localStorage.clear()")
    rewrite(live_db, table, dearer)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Its history has been rewritten")


def test_exchanging_two_names_is_noticed(phone, club):
    table = club.table("tally", "Ann Ben", scores(Ann=17, Ben=-17))
    page = phone(club.viewer, table)
    kept(page, table, 2)
    for was, name in (("Ann", "Somebody"), ("Ben", "Ann"), ("Ann", "Ben")):
        club.owner.patch(f"/players/{club.players[was]}", {"name": name, "aliases": []})
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Names have been exchanged")


def test_honest_mends_raise_no_alarm_even_when_they_shorten_a_viewers_log(phone, club, tmp_path):
    table = club.table("overtrumps", FOUR, act("deal"), made("Cy", 30))
    page = phone(club.viewer, f"{table}/manage")
    kept(page, table, 3)
    club.recorder.post(f"{table}/actions", act("undo"))
    expect(region(page, "Receipt")).to_contain_text("A hand has been opened again.")
    club.owner.patch(f"/players/{club.players['Cy']}", {"name": "Cyril"})
    for action in (made("Cyril", 25), act("close"), correct(4, made("Cyril", 22))):
        club.recorder.post(f"{table}/actions", action)
    assert kept(page, table, 7)["alarms"] == []
    page.get_by_role("button", name="This phone's receipt").click()
    expect(region(page, "What this phone keeps")).to_contain_text("Cyril+6")
    with page.expect_download() as saved:
        press(dialog(page, "Overtrumps"), "Save")
    exported = json.dumps(club.viewer.get(f"{table}/log"))
    run = CliRunner().invoke(main, ["verify", "-", "--receipt", str(saved.value.path())], input=exported)
    assert "The scores on the receipt are those of the log." in run.output
