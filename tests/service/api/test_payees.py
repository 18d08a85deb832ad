import pytest
import segno

from tests.support.api import Client, Club
from tests.support.money import tally

IBAN = "DE89 3704 0044 0532 0130 00"


def payee(club, name="Ann"):
    return f"/players/{club.players[name]}/payee"


def test_a_debt_has_a_sepa_code_with_its_amount(club):
    club.owner.patch(payee(club), {"iban": f" iban {IBAN.lower()}", "holder": "Ann Müller"})
    # The European Payments Council's lines, in its order, at its level of error correction.
    lines = ["BCD", "002", "1", "SCT", "", "Ann Müller", IBAN.replace(" ", ""), "EUR2.6", "", "", "Thursday"]
    code = segno.make_qr("\n".join(lines).encode(), error="m", boost_error=False)
    assert club.viewer.get(payee(club), amount=260)["qr_code"] == code.svg_data_uri(
        light="white", omitsize=True
    )
    assert club.viewer.get(payee(club), amount=10**15)["qr_code"] is None
    settlement = club.viewer.get(f"{tally(club, Ann=1, Ben=-1)}/settlement")
    assert [(one["player"], one["iban"]) for one in settlement["payees"]] == [("Ann", IBAN)]


@pytest.mark.parametrize(
    ("currency", "link", "expected"),
    [
        ("EUR", "paypal.me/ann", "https://paypal.me/ann/2.60EUR"),
        (
            "JPY",
            "https://www.paypal.com/paypalme/ann/5?locale=ja",
            "https://www.paypal.com/paypalme/ann/260JPY",
        ),
        ("INR", "upi://pay?pa=ann@bank&pn=Ann%20B&am=1", "upi://pay?pa=ann@bank&pn=Ann%20B&am=2.60&cu=INR"),
        ("CHF", "payto://iban/CH9300762011623852957", "payto://iban/CH9300762011623852957?amount=CHF:2.60"),
        ("GBP", "https://bank.example/ann/{amount}", "https://bank.example/ann/2.60"),
        ("USD", "https://paypal.me.example/ann", None),
    ],
)
def test_a_link_takes_the_amount_where_it_has_a_place_for_it(admin, currency, link, expected):
    club = Club(admin, ["Ann"], currency=currency)
    club.owner.patch(payee(club), {"link": link, "iban": IBAN})
    told = club.viewer.get(payee(club), amount=260)
    assert (told["pay_link"], bool(told["qr_code"])) == (expected, currency == "EUR")


def test_an_unsafe_link_or_a_mistyped_iban_is_refused(club):
    links = ["javascript:alert(1)", "data:text/html,x", "http://bank.example/", "//bank.example", "https://"]
    links += [
        "https://paypal.me@evil.example/",
        "https://pаypal.me/ann",
        "https://a.example/\nb",
        "https://[",
        7,
    ]
    for body in [*({"link": link} for link in links), {"iban": IBAN.replace("89", "98")}, {"iban": "é" * 22}]:
        assert club.owner.refused("PATCH", payee(club), body)["code"] == "invalid_request", body


def test_only_the_player_or_an_owner_changes_them_and_a_change_shows(club):
    def phone_of(name, role):
        return Client(
            club.owner.url, club.owner.post(f"{club.path}/tokens", {"role": role, "player": name})["token"]
        )

    for other in (club.recorder, phone_of("Ben", "recorder")):
        assert other.refused("PATCH", payee(club), {"iban": IBAN})["code"] == "forbidden"
    first = phone_of("Ann", "viewer").patch(payee(club), {"iban": IBAN})
    assert first["changed_by"] == "player"
    assert club.owner.patch(payee(club), {"iban": IBAN}) == first
    second = club.owner.patch(payee(club), {"iban": "", "link": "https://paypal.me/ann"})
    assert (second["iban"], second["changed_by"]) == (None, "owner")
    assert second["changed_at"] > first["changed_at"]


@pytest.mark.parametrize(("how", "body"), [("anonymise", None), ("merge", {"into": "Ben"})])
def test_anonymising_or_merging_erases_them(club, live_db, how, body):
    details = {"iban": IBAN, "holder": "Ann Müller", "link": "https://paypal.me/ann"}
    assert club.owner.request("PATCH", payee(club), details, headers={"Idempotency-Key": "k"}).ok
    club.owner.post(f"/players/{club.players['Ann']}/{how}", body)
    assert not live_db.execute("SELECT FROM payees WHERE club_id = %s", [club.id]).rowcount
    assert not live_db.execute("SELECT FROM replies WHERE position('0532' IN body) > 0").rowcount
