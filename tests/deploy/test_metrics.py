import psycopg
import requests
from prometheus_client.parser import text_string_to_metric_families
from psycopg.conninfo import conninfo_to_dict

from tests.support.api import Club, eventually
from tests.support.servers import children_of

SCRAPER = "token-of-the-scraper"


def get(url, token):
    return requests.get(url, headers={"Authorization": f"Bearer {token}"} if token else {})


def scraped(url, token):
    """Each sample's value, by its name followed by its labels' values in the order of their names."""
    reply = get(f"{url}/metrics", token)
    assert reply.headers["Content-Type"].startswith("text/plain; version=0.0.4")
    samples = (sample for family in text_string_to_metric_families(reply.text) for sample in family.samples)
    return {(s.name, *(value for _, value in sorted(s.labels.items()))): s.value for s in samples}


def test_of_the_apis_tokens_only_the_admins_reads_them(live, club):
    tokens = (None, "wrong", club.owner.token, live.admin_token)
    assert [get(f"{live.url}/metrics", token).status_code for token in tokens] == [401, 401, 403, 200]


def test_a_clients_own_text_is_never_a_label(live, club):
    requests.request("BREW", f"{live.url}/coffee")
    club.viewer.get(club.path)
    metrics = scraped(live.url, live.admin_token)
    assert metrics["casekeeper_http_requests_total", "other", "other", "404"] >= 1
    assert [text for text in ("BREW", "coffee", club.id) if text in str(metrics)] == []


def test_every_process_is_counted_even_after_its_death(start_web):
    web, admin = start_web("--processes=2")
    # Each on a new connection, which either process may take.
    for token in ["admin"] * 40 + [None] * 20:
        get(f"{web.url}/api/v1/clubs", token)
    due = {
        ("casekeeper_http_requests_total", "GET", "/api/v1/clubs", "200"): 40,
        ("casekeeper_http_requests_total", "GET", "/api/v1/clubs", "401"): 20,
        ("casekeeper_http_request_duration_seconds_count", "GET", "/api/v1/clubs"): 60,
        ("casekeeper_http_request_duration_seconds_bucket", "+Inf", "GET", "/api/v1/clubs"): 60,
    }
    for _ in range(10):
        assert due.items() <= scraped(web.url, admin.token).items()

    victim = next(child for child in children_of(web) if "watchdog" not in " ".join(child.cmdline()))
    victim.kill()
    eventually(lambda: not victim.is_running() and web.answers())
    assert due.items() <= scraped(web.url, admin.token).items()


def test_a_scrapers_token_reads_the_backlog_and_an_outage_and_nothing_else(start_web, postgres, database_url):
    web, admin = start_web(CASEKEEPER_METRICS_TOKEN=SCRAPER)
    club = Club(admin)
    for _ in range(3):
        club.viewer.post(club.table("tally", "Ann Ben") + "/audits")
    metrics = scraped(web.url, SCRAPER)
    assert (metrics["casekeeper_jobs", "queued"], metrics["casekeeper_jobs", "running"]) == (3, 0)
    assert metrics["casekeeper_oldest_job_age_seconds",] > 0
    assert metrics["casekeeper_database_up",] == 1
    assert get(f"{web.url}/api/v1/clubs", SCRAPER).status_code == 401

    name = conninfo_to_dict(database_url)["dbname"]
    with psycopg.connect(postgres.url(), autocommit=True) as db:
        db.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        db.execute("SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = %s", [name])
    assert scraped(web.url, SCRAPER)["casekeeper_database_up",] == 0
