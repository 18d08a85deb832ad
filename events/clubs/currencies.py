"""Currencies, by their ISO 4217 codes, and sums of them in a sentence."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from babel.numbers import format_currency, get_currency_precision, is_currency
from msgspec import Meta

from events.fields import reads
from events.languages import message, spoken
from events.languages.catalogues import catalogue
from events.ledger.money import in_major_units


def read_currency(sent: object) -> str:
    if not (isinstance(sent, str) and is_currency(sent.strip().upper())):
        raise ValueError(message("money.must_be_a_currency"))
    return sent.strip().upper()


def decimals(currency: str) -> int:
    """Of its minor unit: 2 for the euro, 0 for the yen."""
    return get_currency_precision(currency)


@dataclass(frozen=True)
class Money:
    """A message's fact, which reads as €8.10 or 8,10 €. A rate keeps all of its decimals."""

    amount: Decimal
    currency: str

    @classmethod
    def of(cls, minor_units: int, currency: str) -> "Money":
        return cls(in_major_units(minor_units, decimals(currency)), currency)

    def __str__(self) -> str:
        locale = catalogue(spoken()).locale
        return format_currency(self.amount, self.currency, locale=locale, decimal_quantization=False)


Currency = Annotated[str, reads(read_currency), Meta(examples=["EUR"])]
