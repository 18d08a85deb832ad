"""What the core says: a code with facts. It becomes a sentence only when it is read, by `str`."""

from collections.abc import Iterable
from string import Formatter
from typing import Any

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from events.languages.catalogues import ENGLISH, catalogue, spoken


class Message:
    """A fact may be a message too. One called `count` chooses between singular and plural.

    It is no dataclass, which msgspec would encode field by field instead of asking for its words.
    """

    __slots__ = ("code", "facts")

    def __init__(self, code: str, facts: dict[str, Any]) -> None:
        self.code = code
        self.facts = facts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.code, self.facts) == (other.code, other.facts)

    def __repr__(self) -> str:
        return f"Message({self.code!r}, {self.facts!r})"

    def __str__(self) -> str:
        words = catalogue(spoken())
        if self.code not in words.entries:
            words = catalogue(ENGLISH)
        forms = words.entries[self.code]
        form = forms[words.form_for(int(abs(self.facts["count"]))) if len(forms) > 1 else 0]
        return _Filling(words.locale).vformat(form, (), self.facts)


# A game from another package may give finished sentences.
Words = Message | str


def message(code: str, /, **facts: Any) -> Message:
    return Message(code, facts)


def one_after_another(sentences: Iterable[Words]) -> Message:
    return message("joined.sentences", sentences=tuple(sentences))


class _Filling(Formatter):
    """`{amount:n}` is 1,200 and `{amount:+}` is +1,200. `{players:and}` and `{cards:or}` are lists."""

    def __init__(self, locale: Locale) -> None:
        self._locale = locale

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "n":
                return format_decimal(value, locale=self._locale, decimal_quantization=False)
            case "+":
                return ("+" if value >= 0 else "") + self.format_field(value, "n")
            case "and":
                return format_list([str(item) for item in value], "standard", self._locale)
            case "or":
                return format_list([str(item) for item in value], "or", self._locale)
            case "each":
                return " ".join(map(str, value))
            case "day":
                return format_date(value, "long", self._locale)
        return format(value, format_spec)
