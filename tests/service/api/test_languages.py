"""The API's sentences follow Accept-Language, wherever the work is done. Its codes do not."""

import pytest

from tests.support.tarot import FOUR, made

FRENCH = {"Accept-Language": "fr"}


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("fr", "fr"),
        ("FR-ca, en;q=0.5", "fr"),
        ("de-DE, fr;q=0.8, en;q=0.7", "fr"),
        ("fr;q=0.2, en-US", "en"),
        ("fr;q=0, de", "en"),
        ("*", "en"),
        (";;q=,", "en"),
        ("../fr", "en"),
    ],
)
def test_a_refusal_is_in_the_preferred_language(club, header, language):
    reply = club.owner.request("GET", "/tables/tb_0000000000000000", headers={"Accept-Language": header})
    said = {"en": "There is no such table.", "fr": "Cette table n’existe pas."}[language]
    assert (reply.json()["code"], reply.json()["detail"]) == ("not_found", said)
    assert (reply.headers["Content-Language"], reply.headers["Vary"]) == (language, "Accept-Language")


def test_a_reply_kept_in_one_language_is_not_good_for_another(club):
    actions = club.table("overtrumps", FOUR, made("Cy", 30)) + "/actions"
    english = {"If-None-Match": club.owner.request("GET", actions).headers["ETag"]}
    assert club.owner.request("GET", actions, headers=english).status_code == 304
    assert club.owner.request("GET", actions, headers=english | FRENCH).status_code == 200


def test_a_french_etag_guards_an_action(club):
    table = club.table("overtrumps", FOUR)
    guard = {"If-Match": club.owner.request("GET", table, headers=FRENCH).headers["ETag"]}
    club.owner.post(f"{table}/actions", made("Cy", 30), headers=guard)
    assert club.owner.refused("POST", f"{table}/actions", made("Cy", 30), headers=guard)["status"] == 412


def test_long_work_and_jobs_speak_the_language_of_whoever_asked(club):
    table = club.table("overtrumps", FOUR, made("Cy", 30))

    def story(**options):
        job = club.owner.job(club.owner.post(f"{table}/audits", {"hand": 1}, **options)["id"])
        return " ".join(job["result"]["examined"][0]["story"])

    def working(**options):
        return str(club.owner.request("GET", f"{table}/report", **options).json()["hands"][0]["working"])

    for said in (story, working):
        assert "contrat" in said(headers=FRENCH).lower()
        assert "contrat " not in said().lower()
