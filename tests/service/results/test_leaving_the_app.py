"""Public links and exports."""

import csv
import io
import re
import subprocess
from html import unescape
from pathlib import Path

import pytest
import requests
from openpyxl import load_workbook

from events.projections.restoring import restore
from events.store import public_links, seasons
from events.store.backups.writing import backup
from events.store.database import connect, one_snapshot
from service.http.metering import MOST_ROWS
from tests.support.api import Client
from tests.support.records import correct, scores
from tests.support.seasons import AUTUMN, Autumn, played
from tests.support.tournaments import Tournament

TOTALS = {"Ann": 1234, "Ben": -34, "Cy": -200, "Dee": -1000}


@pytest.fixture
def evening(club):
    return played(club, "2025-09-05", TOTALS, rate="0.07")


@pytest.fixture
def visit(live):
    with requests.Session() as stranger:
        stranger.trust_env = False
        yield lambda path, **options: stranger.get(live.url + path, timeout=60, **options)


def rows(page):
    assert page.status_code == 200, page.text
    found = re.findall(r"<tr>(.*?)</tr>", page.text, re.S)
    return [" ".join(unescape(re.sub(r"<.*?>", " ", row)).split()) for row in found]


def publish(club, path):
    return club.owner.post(f"{path}/public-link")["path"]


def test_a_link_is_off_until_made_follows_the_scores_and_can_be_revoked(club, evening, visit):
    assert club.viewer.items(f"{club.path}/public-links") == []
    assert visit(f"/public/{evening.id}").status_code == 404
    link = publish(club, evening.path)
    assert publish(club, evening.path) == link
    assert [(one["name"], one["path"]) for one in club.viewer.items(f"{club.path}/public-links")] == [
        ("Friday", link)
    ]
    assert rows(visit(link))[:2] == ["Player Total Round 1", "1 Ann 1,234 1,234"]

    evening.act(evening.table, correct(1, scores(Ann=-3, Ben=9, Cy=-1, Dee=-5)))
    club.owner.post(f"/players/{club.players['Ben']}/anonymise")
    assert rows(visit(link))[1] == "1 Former player 1 9 9"

    assert club.owner.request("DELETE", f"{evening.path}/public-link").status_code == 204
    assert publish(club, evening.path) != link
    gone = visit(link)
    assert (gone.status_code, "switched off" in gone.text, "Friday" in gone.text) == (404, True, False)


def test_it_shows_no_money_no_reason_and_no_id_and_opens_nothing_else(club, evening, visit, live):
    club.owner.post(f"{evening.path}/fees", {"amount": 555})
    evening.post("penalties", player="Ann", points=4, reason="Looked at the dog")
    link = publish(club, evening.path)
    page = visit(link)
    assert rows(page) == [
        "Player Total Round 1 Penalty",
        *("1 Ann 1,230 1,234 −4", "2 Ben −34 −34 –", "3 Cy −200 −200 –", "4 Dee −1,000 −1,000 –"),
    ]
    assert not re.search(r"EUR|€|0\.07|86\.38|5\.?55|dog|[a-z]{2}_[0-9a-f]{16}|<script|<a ", page.text)
    code = link.removeprefix("/public/")
    assert Client(live.url, code).refused("GET", evening.path)["code"] == "unauthorized"
    assert not any(code in log for log in live.logs().values())


@pytest.mark.parametrize(
    ("asked", "language", "shown", "missing"),
    [
        (
            "fr-CA,fr;q=0.9,en;q=0.8",
            "fr",
            ["Joueur Total Manche 1", "1 Ann 1 234 1 234"],
            "Pas de classement",
        ),
        ("de", "en", ["Player Total Round 1", "1 Ann 1,234 1,234"], "No standings here"),
    ],
)
def test_it_is_in_its_visitors_language(club, evening, visit, asked, language, shown, missing):
    links = publish(club, evening.path), "/public/mistyped"
    found, mistyped = (visit(link, headers={"Accept-Language": asked}) for link in links)
    assert rows(found)[:2] == shown
    assert missing in mistyped.text
    for page in found, mistyped:
        assert f'<html lang="{language}">' in page.text
        assert page.headers["Content-Language"] == language
        assert "Accept-Language" in page.headers["Vary"]


def test_it_alone_may_be_framed(club, evening, visit):
    page = visit(publish(club, evening.path))
    assert "frame-ancestors" not in page.headers["Content-Security-Policy"]
    assert "X-Frame-Options" not in page.headers
    for path in "/", "/docs", "/app/index.html":
        assert "frame-ancestors 'none'" in visit(path).headers["Content-Security-Policy"]


@pytest.mark.parametrize("code", ["0" * 24, "%00", "é", "a" * 5000])
def test_a_mistyped_link_says_so(visit, code):
    page = visit(f"/public/{code}")
    assert (page.status_code, "not copied whole" in page.text) == (404, True)


def test_a_cancelled_tournament_and_a_forgotten_season_are_not_shown(club, visit):
    unused, season = Tournament(club, 4), club.owner.post(f"{club.path}/seasons", AUTUMN)["id"]
    links = publish(club, unused.path), publish(club, f"{club.path}/seasons/{season}")
    assert [visit(link).status_code for link in links] == [200, 200]
    unused.post("cancellation")
    club.owner.request("DELETE", f"{club.path}/seasons/{season}")
    assert [visit(link).status_code for link in links] == [404, 404]


def test_a_seasons_link_and_export(club, visit):
    autumn = Autumn(club)
    autumn.score(best=2)
    shown = rows(visit(publish(club, autumn.path)))
    assert shown[:2] == ["Player Total Evenings 1 Sep 3 Oct 30 Nov", "1 Ann 55 3 30 (−50) 25"]
    assert shown[4] == "4 Eve 10 1 – 10 –"
    assert exported(club, f"{autumn.path}/results")[:2] == [
        ["Rank", "Player", "Total", "Evenings", "1 Sep", "3 Oct", "30 Nov", "Not counted"],
        ["1", "Ann", "55", "3", "30", "-50", "25", "-50"],
    ]


def test_a_page_that_is_long_work_comes_whole_from_a_side_process(club, visit, live_db):
    evening = played(club, "2025-09-05", TOTALS)
    link = publish(club, evening.path)
    crowd = "SELECT 'pl_' || left(md5(random()::text), 16), %s, 'Member ' || n FROM generate_series(1, %s) n"
    live_db.execute(f"INSERT INTO players (id, club_id, name) {crowd}", [club.id, MOST_ROWS])
    club.owner.post(f"{club.path}/players", {"name": "One too many"})
    page = visit(link)
    assert rows(page)[1] == "1 Ann 1,234 1,234"
    assert page.headers["Cache-Control"] == "no-store"
    assert rows(visit(link, headers={"Accept-Language": "fr"}))[0] == "Joueur Total Manche 1"


def exported(club, path):
    return list(
        csv.reader(io.StringIO(club.viewer.request("GET", f"{path}?format=csv").content.decode("utf-8-sig")))
    )


def test_an_evening_is_exported_in_a_players_words(club):
    evening = Tournament(club, 5, "overtrumps", table_size=4)
    (table,) = evening.draw()
    dealer, declarer, *others = table["players"]
    evening.act(
        table, {"type": "result", "declarer": declarer, "scheme": "tarocchi", "bid_points": 20, "points": 47}
    )
    assert exported(club, f"{evening.path}/results")[:3] == [
        ["Rank", "Player", "Total", "Round 1"],
        ["1", declarer, "141", "141"],
        ["2", dealer, "0", "0"],
    ]
    assert exported(club, f"{evening.path}/seating")[:4] == [
        ["Round", "Table", "Seat", "Player", "Score"],
        ["1", "1", "1", dealer, "0"],
        ["1", "1", "2", declarer, "141"],
        ["1", "1", "3", others[0], "-47"],
    ]


def test_the_seating_is_exported_as_a_french_spreadsheet_expects_it(club, evening):
    file = club.viewer.request("GET", f"{evening.path}/seating", headers={"Accept-Language": "fr"})
    assert file.content.decode("utf-8-sig").splitlines()[0] == '"Manche";"Table";"Place";"Joueur";"Score"'
    assert "Friday%20-%20Placement.csv" in file.headers["Content-Disposition"]


def test_names_stay_text(club, evening, visit):
    club.owner.patch(f"/players/{club.players['Ann']}", {"name": "=<b>1</b>"})
    page = visit(publish(club, evening.path))
    assert rows(page)[1].startswith("1 =<b>1</b> ") and "<b>" not in page.text
    assert exported(club, f"{evening.path}/results")[1][1] == "'=<b>1</b>"
    book = load_workbook(
        io.BytesIO(club.viewer.request("GET", f"{evening.path}/results?format=xlsx").content)
    )
    assert [(cell.value, cell.data_type) for cell in book.active[2]][1:3] == [("=<b>1</b>", "s"), (1234, "n")]


def test_a_backup_keeps_the_scoring_and_the_links(club, live_db, database_url):
    autumn = Autumn(club)
    autumn.score(by="places", points=[10, 6], best=2)
    publish(club, autumn.path), publish(club, autumn.evenings[0].path)
    with one_snapshot(live_db):
        file = io.BytesIO(b"".join(backup(live_db, club.id)))
    with connect(database_url) as db:
        restore(db, file)
        assert seasons.scoring(db, seasons.find(db, club.id, autumn.id)).points == (10, 6)
        assert len(public_links.of_club(db, club.id)) == 2
        assert public_links.of_club(db, club.id) == public_links.of_club(live_db, club.id)


def test_the_manuals_example_prints_what_it_shows(live):
    readme, page = (
        (Path(__file__).parents[3] / name).read_text("utf-8") for name in ("README.md", "docs/results.md")
    )
    start = re.search(r"```sh\n(TOKEN=.*?)```", readme, re.S)[1]
    start = start.replace("paste-the-admin-token", live.admin_token).replace(
        "http://127.0.0.1:8000", live.url
    )
    script, shown = re.search(r"```sh\n(.*?)```\s*```text\n(.*?)```", page, re.S).groups()
    printed = subprocess.run(["sh", "-e"], input=start + script, capture_output=True, text=True, check=True)
    assert re.search(".*".join(map(re.escape, shown.split("…"))) + "$", printed.stdout)
