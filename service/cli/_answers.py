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

# These are given once for each item.
REPEATED = {
    "columns": ("--column", "HEADING=ROLE"),
    "players": ("--player", "NAME"),
    "aliases": ("--alias", "NAME=PLAYER"),
}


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
    for option in ("columns", "aliases"):
        given[option] = dict(pair.rpartition("=")[::2] for pair in flags[option])
    try:
        given["rules"] = msgspec.json.decode(flags["rules"] or "{}")
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise click.UsageError("--rules must be a JSON object.") from None
    try:
        answers: A = read(kind, given | {"players": list(flags["players"])}, code="invalid_request")
    except Refusal as refusal:
        raise click.UsageError(re.sub(r"^`([a-z_]+)\S*`", lambda m: _flag(m[1]), refusal.detail)) from None
    return answers


def spelled(option: str, answer: object, column: str | None = None) -> str:
    """An answer as the flags that give it."""
    flag = _flag(option)
    if isinstance(answer, bool):
        return flag if answer else f"--no-{flag[2:]}"
    if isinstance(answer, list):
        return " ".join(spelled(option, item) for item in answer)
    if isinstance(answer, dict) and option in REPEATED:
        return " ".join(f"{flag} {shlex.quote(f'{key}={value}')}" for key, value in answer.items())
    if option == "columns":
        return spelled(option, {column or "HEADING": answer})
    return f"{flag} {shlex.quote(json.dumps(answer) if isinstance(answer, dict) else str(answer))}"


def offer(name: str, likely: str) -> str:
    return f"Is {name} another name for {likely}? If so, give {spelled('aliases', {name: likely})}."


def _how_to_answer(question: dict[str, Any]) -> Iterator[str]:
    option, choices, likely = question["option"], question["choices"], question["likely"]
    if not choices or (likely is not None and likely not in choices):
        example = f", as in {spelled(option, likely)}" if likely else ""
        yield f"Answer with {_flag(option)}{example}."
        return
    flags = [spelled(option, choice, question.get("column")) for choice in choices]
    marked = (flag + " (likelier)" * (choice == likely) for flag, choice in zip(flags, choices, strict=True))
    yield f"Answer with {listed(marked, 'or')}."
    for flag, totals in zip(flags, question.get("totals", ()), strict=False):
        if totals:
            yield f"  {flag} gives {', '.join(f'{name} {total}' for name, total in totals.items())}"


@contextmanager
def questions_put() -> Iterator[None]:
    """Follows a sheet's question with the flag that answers it, and a fault with any flag that waives it."""
    try:
        yield
    except Refusal as refusal:
        if question := asked(refusal):
            raise click.ClickException("\n".join([refusal.detail, *_how_to_answer(question)])) from None
        if isinstance(way_on := refusal.extra.get("way_on"), dict):
            flags = " ".join(spelled(option, answer) for option, answer in way_on.items())
            advice = f"Mend the sheet; or, if its rows are right as they stand, give {flags}."
            raise click.ClickException(f"{refusal.detail}\n{advice}") from None
        raise
