"""The flags of `convert` and `import`, which are the fields of `Answers`."""

import json
import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click
import msgspec
from msgspec import inspect

from events.refusal import Refusal
from events.shapes import read
from events.wording import listed
from service.sheets.answers import Answers, asked

A = TypeVar("A", bound=Answers)
Command = Callable[..., None]

# These two are given once for each item.
REPEATED = {"columns": ("--column", "HEADING=ROLE"), "players": ("--player", "NAME")}


def _flag(option: str) -> str:
    return REPEATED[option][0] if option in REPEATED else f"--{option.replace('_', '-')}"


def _option(field: inspect.Field) -> Callable[[Any], Any]:
    kind, description = field.type, ""
    while isinstance(kind, inspect.Metadata | inspect.UnionType):
        if isinstance(kind, inspect.Metadata):
            description = description or (kind.extra_json_schema or {}).get("description", "")
        kind = kind.type if isinstance(kind, inspect.Metadata) else kind.types[0]
    flag = _flag(field.name)
    if field.name in REPEATED:
        return click.option(
            flag, field.name, multiple=True, metavar=REPEATED[field.name][1], help=description
        )
    if isinstance(kind, inspect.BoolType):
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=description)
    if isinstance(kind, inspect.LiteralType):
        return click.option(flag, type=click.Choice(kind.values), help=description)
    return click.option(flag, type=int if isinstance(kind, inspect.IntType) else str, help=description)


def answer_options(kind: type[Answers]) -> Callable[[Command], Command]:
    """Gives a command a flag for each answer; `answers_from` collects them."""
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)

    def with_flags(command: Command) -> Command:
        for field in reversed(struct.fields):
            command = _option(field)(command)
        return command

    return with_flags


def answers_from(flags: dict[str, Any], kind: type[A]) -> A:
    given = {option: value for option, value in flags.items() if value is not None}
    given["columns"] = dict(column.rpartition("=")[::2] for column in flags["columns"])
    try:
        given["rules"] = msgspec.json.decode(flags["rules"] or "{}")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise click.UsageError("--rules must be a JSON object.") from None
    try:
        answers: A = read(kind, given | {"players": list(flags["players"])}, code="invalid_request")
    except Refusal as refusal:
        raise click.UsageError(re.sub(r"^`([a-z_]+)\S*`", lambda m: _flag(m[1]), refusal.detail)) from None
    return answers


def _how_to_answer(question: dict[str, Any]) -> str:
    def spelled(choice: object) -> str:
        flag = _flag(question["option"])
        if isinstance(choice, bool):
            return flag if choice else f"--no-{flag[2:]}"
        if isinstance(choice, list):
            return " ".join(map(spelled, choice))
        if question["option"] == "columns":
            return f"{flag} HEADING={choice}"
        return f"{flag} {shlex.quote(json.dumps(choice) if isinstance(choice, dict) else str(choice))}"

    likely = question["likely"]
    if likely is None or likely not in question["choices"]:
        example = f", as in {spelled(likely)}" if likely else ""
        return f"Answer with {_flag(question['option'])}{example}."
    choices = [
        spelled(choice) + (" (likelier)" if choice == likely else "") for choice in question["choices"]
    ]
    return f"Answer with {listed(choices, 'or')}."


@contextmanager
def questions_put() -> Iterator[None]:
    """Follows a sheet's question with the flag that answers it."""
    try:
        yield
    except Refusal as refusal:
        if question := asked(refusal):
            raise click.ClickException(f"{refusal.detail}\n{_how_to_answer(question)}") from None
        raise
