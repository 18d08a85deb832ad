import pytest

from tests.support.api import Client
from tests.support.records import correct, scores
from tests.support.tarot import act


def path(club, name):
    return f"/players/{club.players[name]}"


def test_a_player_is_named_by_id_name_or_alias_and_answered_by_current_name(club):
    table = club.table("tally", [club.players["Ann"], "BEN"], scores(ann=1, Ben=-1))
    club.recorder.patch(path(club, "Ann"), {"name": "Anne", "aliases": ["Annie"]})
    assert club.recorder.post(f"{table}/actions", scores(annie=2, Ben=-2))["balances"] == {
        "Anne": 3,
        "Ben": -3,
    }
    assert (
        club.recorder.refused("POST", f"{table}/actions", scores(Ann=1, Ben=-1))["code"] == "unknown_player"
    )


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"name": " ann "}, "name_taken"),
        ({"name": "Zed", "aliases": ["BEN"]}, "name_taken"),
        ({"name": "House"}, "reserved_name"),
        ({"name": "pl_0123456789abcdef"}, "reserved_name"),
        ({"name": " "}, "invalid_request"),
        ({"name": "x" * 61}, "invalid_request"),
    ],
)
def test_a_name_must_be_free_and_usable(club, body, code):
    assert club.recorder.refused("POST", f"{club.path}/players", body)["code"] == code
    assert len(club.viewer.items(f"{club.path}/players", limit=2)) == 5


def test_after_a_merge_old_tables_answer_to_the_one_who_remains(club):
    table = club.table("tally", "Eve Ben", scores(Eve=1, Ben=-1))
    assert club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ann"})["aliases"] == ["Eve"]
    assert club.recorder.post(f"{table}/actions", scores(Ann=2, Ben=-2))["balances"] == {"Ann": 3, "Ben": -3}
    assert club.viewer.items(f"{table}/ledger")[0]["to"] == "Ann"
    assert club.viewer.get(path(club, "Eve"))["id"] == club.players["Ann"]
    assert club.recorder.refused("POST", f"{table}/actions", act("join", "Ann"))["code"] == "invalid_action"
    assert club.viewer.result(f"{table}/audits")["chain_ok"]


@pytest.mark.parametrize("closed", [False, True])
def test_two_who_sat_at_one_table_but_never_in_one_hand_become_one(club, closed):
    hands = scores(Ann=-30, Eve=30), scores(Ann=-1, Ben=1), *[act("close")] * closed
    table = club.table("tally", "Ann Ben Eve", *hands, rate="1")
    club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ben"})

    state = club.viewer.get(table)
    assert ([seat["name"] for seat in state["seats"]], state["closed"]) == (["Ann", "Ben"], closed)
    assert (
        state["balances"]
        == club.viewer.items(f"{club.path}/tables")[0]["balances"]
        == {"Ann": -31, "Ben": 31}
    )
    assert club.viewer.get(f"{club.path}/balances")["balances"] == {"Ann": -3100, "Ben": 3100}
    assert (
        club.viewer.request("GET", f"{table}/exports/score-sheet").text.splitlines()[-1]
        == '"Total","",-31,31'
    )
    assert sorted(club.viewer.post("/replay", club.viewer.get(f"{table}/record"))["balances"].values()) == [
        -31,
        1,
        30,
    ]

    # Either seat's hand can be mended under the one name, and play goes on.
    club.owner.post(f"{table}/actions", correct(1, scores(Ann=-40, Ben=40)))
    if closed:
        club.owner.post(f"{table}/actions", act("undo", action=3))
    assert club.owner.post(f"{table}/actions", scores(Ann=2, Ben=-2))["balances"] == {"Ann": -39, "Ben": 39}
    assert club.owner.refused("POST", f"{table}/actions", act("join", "Ben"))["code"] == "invalid_action"
    assert club.viewer.result(f"{table}/audits")["discrepancies"] == []


def test_after_a_merge_a_name_means_whoever_had_the_seat_at_the_time(club):
    actions = scores(Ann=-3, Eve=3), act("leave", "Eve"), act("join", "Ben"), scores(Ann=-1, Ben=1)
    table = club.table("tally", "Ann Eve", *actions)
    club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ben"})
    mended = club.owner.post(f"{table}/actions", correct(1, scores(Ann=-4, Ben=4)))
    assert mended["balances"] == {"Ann": -5, "Ben": 5}


def test_a_hand_of_both_cannot_be_brought_back_after_a_merge(club):
    table = club.table("tally", "Ann Ben Eve", scores(Ben=1, Eve=-1), correct(1))
    club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ben"})
    assert club.owner.refused("POST", f"{table}/actions", act("undo", action=2))["code"] == "shared_a_table"


def test_two_who_shared_a_hand_cannot_be_merged_even_through_a_third(club):
    club.table("tally", "Eve Ben", scores(Eve=1, Ben=-1))
    club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ann"})
    assert (
        club.owner.refused("POST", f"{path(club, 'Ben')}/merge", {"into": "Ann"})["code"] == "shared_a_table"
    )


def test_an_undo_cannot_seat_a_merged_player_twice(club):
    table = club.table("tally", "Ann Ben", act("join", "Eve"), correct(1))
    club.owner.post(f"{path(club, 'Eve')}/merge", {"into": "Ann"})
    assert club.owner.refused("POST", f"{table}/actions", act("undo"))["code"] == "shared_a_table"


def test_anonymising_leaves_the_name_nowhere_and_the_chain_whole(admin, club, live_db):
    new = {"name": "Ozymandias", "aliases": ["Ozymandias Jr"]}
    player = club.recorder.post(f"{club.path}/players", new, headers={"Idempotency-Key": "a"})["id"]
    theirs = Client(
        admin.url, club.owner.post(f"{club.path}/tokens", {"role": "viewer", "player": player})["token"]
    )
    table = club.table("tally", "Ozymandias Ben")
    club.recorder.post(f"{table}/actions", scores(Ozymandias=1, Ben=-1), headers={"Idempotency-Key": "b"})
    club.viewer.result(f"{table}/audits")

    assert club.owner.post(f"/players/{player}/anonymise")["name"] == "Former player 1"
    assert club.viewer.get(table)["balances"] == {"Former player 1": 1, "Ben": -1}
    assert club.viewer.result(f"{table}/audits")["chain_ok"]
    assert theirs.refused("GET", table)["status"] == 401
    assert not everywhere(live_db, "Ozymandias")


def test_anonymising_erases_what_a_failed_import_quoted(club, live_db):
    player = club.recorder.post(f"{club.path}/players", {"name": "Xanthippe"})["id"]
    record = {"game": "tally", "players": ["Ann", "Ben"], "actions": [scores(Ann=1, Xanthippe=-1)]}
    job = club.recorder.job(club.recorder.post(f"{club.path}/imports", record)["id"])
    assert "Xanthippe" in job["result"]["detail"]
    club.owner.post(f"/players/{player}/anonymise")
    assert club.recorder.job(job["id"])["result"]["code"] == job["result"]["code"]
    assert not everywhere(live_db, "Xanthippe")


def test_only_an_owner_can_name_a_player_who_was_anonymised(club):
    club.owner.post(f"{path(club, 'Eve')}/anonymise")
    for change in ({"name": "Eve"}, {"aliases": ["Eve"]}):
        assert club.recorder.refused("PATCH", path(club, "Eve"), change)["code"] == "forbidden"
    assert club.owner.patch(path(club, "Eve"), {"name": "Eve"})["anonymised"] is False


def test_a_tokens_secret_is_stored_nowhere_and_a_revoked_one_stops_at_once(admin, club, live_db):
    ask = f"{club.path}/tokens", {"role": "viewer"}
    issued = club.owner.post(*ask, headers={"Idempotency-Key": "a"})
    assert club.owner.post(*ask, headers={"Idempotency-Key": "a"}) == issued | {"token": None}
    assert not everywhere(live_db, issued["token"])
    assert everywhere(live_db, issued["id"])

    theirs = Client(admin.url, issued["token"])
    assert [seen["id"] for seen in theirs.items("/clubs")] == [club.id]
    assert club.owner.request("DELETE", f"{club.path}/tokens/{issued['id']}").status_code == 204
    assert theirs.refused("GET", club.path)["code"] == "unauthorized"
    assert club.owner.items(f"{club.path}/tokens")[-1]["revoked_at"]


def everywhere(db, text):
    """The database's tables that hold the text, as text or as bytes."""
    names = [name for (name,) in db.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    holds = "SELECT FROM {} t WHERE strpos(t::text, %s) > 0 OR strpos(t::text, %s) > 0"
    return [name for name in names if db.execute(holds.format(name), [text, text.encode().hex()]).rowcount]
