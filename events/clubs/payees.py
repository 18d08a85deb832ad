"""How a player can be paid: an IBAN, or a link. Casekeeper only shows them, and contacts nobody."""

import re
from decimal import Decimal
from typing import Annotated
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from msgspec import Meta
from stdnum import iban

from events.fields import read_text, reads
from events.languages import message

LONGEST_LINK = 300
_SCHEMES = ("https", "upi", "payto")
_PAYPAL = re.compile(r"(https://(?:www\.)?(?:paypal\.me|paypal\.com/paypalme)/[^/?#]+)(?:[/?#].*)?", re.I)


def read_iban(sent: object) -> str:
    typed = "".join(read_text(sent, 80).split()).upper().removeprefix("IBAN").lstrip(":")
    if typed and not (typed.isascii() and iban.is_valid(typed)):
        raise ValueError(message("money.must_be_an_iban"))
    return iban.compact(typed)


def read_link(sent: object) -> str:
    link = read_text(sent, LONGEST_LINK).strip()
    if re.match(r"[\w-]+(\.[\w-]+)+/", link):
        link = f"https://{link}"
    if link and not _is_safe(link):
        raise ValueError(message("money.must_be_a_link"))
    return link


def _is_safe(link: str) -> bool:
    """Whoever pays is shown its host, so nothing may disguise that: no lookalike letter, no `bank@`."""
    scheme = "|".join(_SCHEMES)
    return bool(re.fullmatch(rf"(?:{scheme})://[a-z0-9.-]+(?::[0-9]+)?(?:[/?#][!-~]*)?", link, re.I | re.A))


def with_amount(link: str, amount: Decimal, currency: str) -> str | None:
    """None if the link has no known place for an amount in this currency."""
    if "{amount}" in link:
        return link.replace("{amount}", f"{amount:f}")
    if paypal := _PAYPAL.fullmatch(link):
        return f"{paypal[1]}/{amount:f}{currency}"
    parts = urlsplit(link)
    if parts.scheme == "payto":
        more = {"amount": f"{currency}:{amount:f}"}
    elif parts.scheme == "upi" and currency == "INR":
        more = {"am": f"{amount:f}", "cu": currency}
    else:
        return None
    query = urlencode(dict(parse_qsl(parts.query)) | more, safe="@:", quote_via=quote)
    return parts._replace(query=query).geturl()


Iban = Annotated[str, reads(read_iban), Meta(examples=["DE89 3704 0044 0532 0130 00"])]
Link = Annotated[str, reads(read_link), Meta(examples=["https://paypal.me/ann"])]
