"""Currencies, by their ISO 4217 codes."""

from typing import Annotated

from babel.numbers import get_currency_precision, is_currency
from msgspec import Meta

from events.fields import reads


def read_currency(sent: object) -> str:
    if not (isinstance(sent, str) and is_currency(sent.strip().upper())):
        raise ValueError("must be a currency's three-letter code, such as EUR, USD or JPY")
    return sent.strip().upper()


def decimals(currency: str) -> int:
    """Of its minor unit: 2 for the euro, 0 for the yen."""
    return get_currency_precision(currency)


Currency = Annotated[str, reads(read_currency), Meta(examples=["EUR"])]
