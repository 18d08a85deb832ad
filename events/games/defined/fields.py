"""What is entered for a hand, and a game's house rules. A definition declares both in the same way."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from events import limits
from events.fields import Player
from events.games.defined import bounds
from events.games.defined.formulas.glossary import Glossary, name_in
from events.games.defined.formulas.terms import Kind, Scope, Term, looked_up
from events.games.defined.outline import NOTHING, Part
from events.languages import message

FieldKind = Literal["player", "players", "number", "numbers", "choice", "yes_no"]
Choice = str | int
# For each of some earlier fields or house rules, the values in question.
Matches = dict[str, tuple[Choice | bool, ...]]

_RANGE = re.compile(r"(\S+) to (\S+)( each)?")
_NAMED: dict[str, FieldKind] = {"player": "player", "players": "players", "yes or no": "yes_no"}


class Field(NamedTuple):
    name: str
    line: int
    label: str
    kind: FieldKind
    hint: str | None = None
    least: int = 0
    most: int = 0
    choices: dict[Choice, str] = {}
    default: Choice | bool | None = None
    # In place of a `default`, a formula for it.
    derived: Term | None = None
    required: bool = False
    total: int | None = None
    # The label of what is left of `most`.
    rest: str | None = None
    when: Matches = {}
    unless: Matches = {}

    @property
    def term(self) -> Term:
        words = tuple(choice for choice in self.choices if isinstance(choice, str))
        kinds: dict[FieldKind, Kind] = {"player": "player", "players": "yes or no", "yes_no": "yes or no"}
        scope = Scope.PLAYER if self.kind in ("players", "numbers") else Scope.TABLE
        return looked_up(self.name, kinds.get(self.kind, "word" if words else "number"), scope, words)

    def applies(self, values: Mapping[str, Any]) -> bool:
        """As far as these values tell."""
        return all(values[name] in among for name, among in self.when.items() if name in values) and not any(
            values[name] in among for name, among in self.unless.items() if name in values
        )

    def annotation(self, *, is_house_rule: bool) -> Any:
        """A hand's numbers are checked when it is decided, so that the refusal is in a player's words."""
        limited = Meta(ge=self.least, le=self.most)
        documented = Meta(extra_json_schema={"minimum": self.least, "maximum": self.most})
        number: Any = Annotated[int, limited if is_house_rule else documented]
        kinds = {"player": Player, "players": tuple[Player, ...], "yes_no": bool, "number": number}
        choice: Any = Literal
        plain = choice[tuple(self.choices)] if self.choices else kinds.get(self.kind, dict[Player, number])
        labels = {"x-labels": {str(value): label for value, label in self.choices.items()}}
        about = Meta(
            title=self.label, description=self.hint, extra_json_schema=labels if self.choices else None
        )
        return Annotated[plain, about]

    def written(self, part: Part) -> Choice | bool:
        """One number, choice, or yes or no."""
        if self.kind == "yes_no":
            return part.yes_or_no()
        if self.kind != "choice":
            return part.number(self.least, self.most)
        by_text = {str(choice): choice for choice in self.choices}
        if part.text.lower() not in by_text:
            raise part.unknown(tuple(by_text))
        return by_text[part.text.lower()]


def house_rule(key: Part, body: Part, glossary: Glossary) -> Field:
    parts = body.keyed("label", "is", "default", optional=("hint",))
    field = _declared(key, parts, glossary)
    if field.kind not in ("number", "choice", "yes_no"):
        raise parts["is"].fault(message("definition.house_rule_kind"))
    return field._replace(default=field.written(parts["default"]))


def hand_field(key: Part, body: Part, glossary: Glossary, earlier: Mapping[str, Field]) -> Field:
    more = ("hint", "default", "optional", "total", "rest", "when", "unless")
    parts = body.keyed("label", "is", optional=more)
    field = _declared(key, parts, glossary)
    for word, kind in (("total", "numbers"), ("rest", "number")):
        if word in parts and field.kind != kind:
            raise parts[word].fault(message("definition.misplaced_key", key=word))
    is_optional = "default" in parts or ("optional" in parts and parts["optional"].yes_or_no())
    return (_with_default(field, parts["default"], glossary) if "default" in parts else field)._replace(
        required=not is_optional,
        total=parts["total"].number(-limits.AMOUNT, limits.AMOUNT) if "total" in parts else None,
        rest=parts["rest"].prose(limits.NAME) if "rest" in parts else None,
        when=_matches(parts.get("when", NOTHING), earlier),
        unless=_matches(parts.get("unless", NOTHING), earlier),
    )


def _declared(key: Part, parts: dict[str, Part], glossary: Glossary) -> Field:
    hint, kind = parts["hint"].prose() if "hint" in parts else None, parts["is"]
    field = Field(glossary.new_name(key), key.line, parts["label"].prose(limits.NAME), "choice", hint)
    if not isinstance(kind.content, str):
        return field._replace(choices=_choices(kind))
    if kind.word in _NAMED:
        return field._replace(kind=_NAMED[kind.word])
    if not (found := _RANGE.fullmatch(kind.word)):
        raise kind.fault(message("definition.field_kind"))
    least = Part(kind.line, found[1]).number(-limits.AMOUNT, limits.AMOUNT)
    most = Part(kind.line, found[2]).number(least, limits.AMOUNT)
    return field._replace(kind="numbers" if found[3] else "number", least=least, most=most)


def _choices(part: Part) -> dict[Choice, str]:
    pairs = part.pairs(bounds.ENTRIES)
    are_numbers = all(re.fullmatch(r"-?[0-9]+", key.text) for key, _ in pairs)
    choices: dict[Choice, str] = {
        key.number(-limits.AMOUNT, limits.AMOUNT) if are_numbers else name_in(key): label.prose(limits.NAME)
        for key, label in pairs
    }
    if len(choices) < max(len(pairs), 2):
        raise part.fault(message("definition.few_choices"))
    return choices


def _with_default(field: Field, part: Part, glossary: Glossary) -> Field:
    text = part.content if isinstance(part.content, str) else ""
    is_plain = part.is_yes_or_no or re.fullmatch(r"[+−–-]?\d+", text) or text.lower() in field.choices
    if field.kind == "numbers" or (is_plain and field.kind in ("number", "choice", "yes_no")):
        return field._replace(default=field.written(part))
    derived, due = glossary.value(part), field.term
    if derived.kind != due.kind or derived.scope or due.scope or not {*derived.words} <= {*due.words}:
        raise part.fault(message("definition.bad_default", name=field.name))
    return field._replace(derived=derived)


def _matches(part: Part, earlier: Mapping[str, Field]) -> Matches:
    matches: Matches = {}
    for key, values in part.pairs():
        field = earlier.get(key.text.lower())
        if not field or field.kind not in ("choice", "yes_no") or field.derived:
            raise key.fault(message("definition.bad_condition", name=key.text[: bounds.NAME]))
        matches[field.name] = tuple(map(field.written, values.several()))
    return matches
