"""What a page needs to ask for a hand of a defined game, with no formula to work out."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from events.games.defined.fields import Choice, Field, FieldKind, Matches
from events.games.defined.game import DefinedGame
from events.games.game import AnyGame


class FormChoice(Struct):
    value: Choice
    label: str


class FormRest(Struct):
    """The other side has `of`, less the number."""

    label: str
    of: int


class FormField(Struct):
    name: str
    label: str
    hint: str | None
    kind: Annotated[FieldKind, Meta(description="`players` is a list, and `numbers` is player to number.")]
    min: int | None
    max: int | None
    choices: list[FormChoice]
    total: Annotated[int | None, Meta(description="What the `numbers` must add up to.")]
    rest: FormRest | None
    required: Annotated[bool, Meta(description="Whenever it is asked for.")]
    default: Choice | bool | None
    derived: Annotated[bool, Meta(description="If it is left out, the service works it out.")]
    when: Annotated[Matches, Meta(description="Ask only if each of these fields or rules has such a value.")]
    unless: Annotated[Matches, Meta(description="Do not ask if any of these has such a value.")]


class Form(Struct):
    fields: list[FormField]
    dealer_sits_out_with: Annotated[int | None, Meta(description="With so many, no field names the dealer.")]
    counts_hands: Annotated[
        bool, Meta(description="The rules go by the hand's number, less those thrown in.")
    ]


def form_of(game: AnyGame) -> Form | None:
    if not isinstance(game, DefinedGame):
        return None
    fields = [_asked(field, game.worded) for field in game.defined.fields]
    return Form(fields, game.defined.dealer_sits_out_with, game.defined.counts_hands)


def _asked(field: Field, worded: Callable[[str], str]) -> FormField:
    has_range = field.kind in ("number", "numbers")
    return FormField(
        name=field.name,
        label=worded(field.label),
        hint=field.hint and worded(field.hint),
        kind=field.kind,
        min=field.least if has_range else None,
        max=field.most if has_range else None,
        choices=[FormChoice(value, worded(label)) for value, label in field.choices.items()],
        total=field.total,
        rest=FormRest(worded(field.rest), field.most) if field.rest else None,
        required=field.required,
        default=field.default,
        derived=field.derived is not None,
        when=field.when,
        unless=field.unless,
    )
