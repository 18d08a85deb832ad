"""How to pay a player: their IBAN or link, and the code or link for one debt."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace
from segno.helpers import make_epc_qr
from stdnum import iban

from events.clubs.payees import Iban, Link, with_amount
from events.fields import Player, Value, read_name, reads
from events.languages import message
from events.ledger.money import in_major_units
from events.projections import entries
from events.refusal import Refusal
from events.store import clubs, payees, players
from events.store.payees import Payee
from events.store.players import Member
from service.api.money.entering import Sum
from service.http.call import Call
from service.http.routes import Routes

routes = Routes("Money")

Holder = Annotated[
    str,
    reads(lambda sent: "" if sent == "" else read_name(sent)),
    Meta(description="The name on the account, which a bank checks. The player's by default."),
]


class PayeeChange(Value, frozen=True):
    """What is left out stays, and an empty text erases."""

    iban: Iban | None = None
    holder: Holder | None = None
    link: Link | None = None


class Debt(Value, frozen=True):
    amount: Annotated[Sum | None, Meta(description="In minor units, for `pay_link` and `qr_code`.")] = None


class PayeeView(Struct):
    player: Player
    player_id: str
    iban: str | None = None
    holder: str | None = None
    link: str | None = None
    changed_at: Annotated[datetime | None, Meta(description="Show it to whoever is about to pay.")] = None
    changed_by: Literal["player", "owner"] | None = None
    pay_link: Annotated[str | None, Meta(description="With the amount, if the link can take it.")] = None
    qr_code: Annotated[str | None, Meta(description="A SEPA transfer in euros, as an SVG data URL.")] = None

    def without_secrets(self) -> "PayeeView":
        """A remembered reply must not outlive what anonymising erases."""
        return replace(self, iban=None, holder=None, link=None)


@routes.get("/players/<player>/payee", "viewer")
def read_payee(call: Call, player: Member, query: Debt) -> PayeeView:
    """Say how to pay a player. Casekeeper moves no money, and contacts no service."""
    payee, club = payees.find(call.db, player.id), clubs.find(call.db, player.club_id)
    assert club
    if payee is None:
        return PayeeView(player.id, player.id)
    view = payee_view(payee)
    if query.amount:
        amount = in_major_units(query.amount, club.decimals)
        view.pay_link = payee.link and with_amount(payee.link, amount, club.currency)
        if payee.iban and club.currency == "EUR":
            view.qr_code = _sepa_code(payee.holder or player.name, payee.iban, amount, club.name)
    return view


@routes.patch("/players/<player>/payee", "viewer", example={"link": "https://paypal.me/ann"})
def change_payee(call: Call, player: Member, body: PayeeChange) -> PayeeView:
    """Set or erase a player's IBAN or link. It takes an owner's token, or one that was made for that player.

    In a link, `{amount}` stands for the amount. PayPal.Me, UPI and payto links need none.
    """
    # So that it cannot cross with anonymising, or with a merge.
    entries.hold_club(call.db, player.club_id)
    player = players.member(call.db, player.id)
    is_their_own = call.names.current(call.caller.player or "") == player.id
    if not (is_their_own or call.is_owner):
        raise Refusal("forbidden", message("money.not_your_details", player=player.id))
    if player.anonymised:
        raise Refusal("invalid_request", message("money.anonymised_has_no_details"))
    was = payees.find(call.db, player.id)
    before = (was.iban, was.holder, was.link) if was else (None, None, None)
    account, holder, link = (
        old if new is None else new or None
        for old, new in zip(before, (body.iban, body.holder, body.link), strict=True)
    )
    if was and (account, holder, link) == before:
        return payee_view(was)
    payee = Payee(player.id, account, holder, link, call.stamp.at, is_their_own)
    payees.save(call.db, player.club_id, payee)
    return payee_view(payee)


def payee_view(payee: Payee) -> PayeeView:
    return PayeeView(
        payee.player_id,
        payee.player_id,
        payee.iban and iban.format(payee.iban),
        payee.holder,
        payee.link,
        payee.changed_at,
        "player" if payee.by_themselves else "owner",
    )


def _sepa_code(holder: str, account: str, amount: Decimal, club: str) -> str | None:
    """None if it is more money, or more text, than such a code can hold."""
    try:
        code = make_epc_qr(holder, account, amount, text=club, encoding="utf-8")
    except ValueError:
        return None
    return code.svg_data_uri(light="white", omitsize=True)
