"""A result onto the worksheet, with its defaults, unless its own fields show it to be impossible."""

from typing import Any

from msgspec.structs import asdict

from events.fields import Player
from events.games.actions import Action
from events.games.defined.definition import Definition
from events.games.defined.fields import Field
from events.games.defined.formulas.glossary import HAND_NUMBER, TOTAL
from events.games.defined.formulas.terms import Scope, Worksheet
from events.games.outcome import TABLE
from events.games.study import Setting
from events.languages import Words, message
from events.refusal import Refusal

IMPOSSIBLE = "impossible_result"


def playing(definition: Definition, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """A dealer who sits out has no cards, but may still score."""
    return players[:-1] if len(players) == definition.dealer_sits_out_with else players


def worksheet(definition: Definition, setting: Setting[Any], result: Action) -> Worksheet:
    sheet, rules = _so_far(definition, setting), asdict(setting.rules)
    chosen, active = dict(rules), playing(definition, setting.players)
    for name, value in rules.items():
        sheet.put(name, value)
    for field in definition.fields:
        # What a house rule has switched off counts for nothing, so that a what-if can switch it off.
        is_on = field.applies(rules)
        value = getattr(result, field.name) if is_on else None
        if value is not None:
            sheet.given.add(field.name)
        elif field.required and field.applies(chosen):
            raise _refused("invalid_action", definition, field, message("defined.needed"))
        elif field.derived:
            sheet.put(field.name, field.derived.work(sheet, 0))
            continue
        elif field.kind == "numbers" and field.default is not None and field.applies(chosen):
            value = {}
        else:
            value = field.default
        chosen[field.name] = bool(value) if field.kind == "yes_no" else value
        try:
            sheet.values[field.name] = _at_each_seat(field, value, setting.players, active)
        except Refusal as refusal:
            raise _refused(refusal.code, definition, field, refusal.said) from None
    return sheet


def _so_far(definition: Definition, setting: Setting[Any]) -> Worksheet:
    sheet, progress = Worksheet(setting.players, definition.teams), setting.progress

    def at_each_seat(amounts: dict[str, int], scope: Scope) -> list[int]:
        """Partners differ only if one has just sat down, and then the side's is the other's."""
        sharing = {
            Scope.TABLE: [(TABLE,)] * len(sheet.players),
            Scope.SIDE: sheet.sides * (len(sheet.players) // sheet.teams),
            Scope.PLAYER: [(player,) for player in sheet.players],
        }[scope]
        return [max((amounts.get(holder, 0) for holder in holders), key=abs) for holders in sharing]

    sheet.put(HAND_NUMBER, progress.hands + 1)
    sheet.values[TOTAL] = at_each_seat(progress.totals, Scope.SIDE)
    for carry in definition.carries:
        sheet.values[carry.name] = at_each_seat(progress.carried.get(carry.name, {}), carry.scope)
    return sheet


def _at_each_seat(
    field: Field, value: Any, players: tuple[Player, ...], active: tuple[Player, ...]
) -> list[Any]:
    match field.kind:
        case "numbers" if isinstance(value, dict):
            _require_playing([player for player, number in value.items() if number], active)
            numbers = [_number_of(field, value, player) for player in active]
            if field.total not in (None, total := sum(numbers)):
                raise Refusal(IMPOSSIBLE, message("defined.wrong_total", total=total, due=field.total))
            return numbers + [0] * (len(players) - len(active))
        case "players":
            _require_playing(value or [], active)
            return [player in (value or ()) for player in players]
        case "player" if value:
            _require_playing([value], active)
            value = players.index(value)
        case "number" if value is not None and not field.least <= value <= field.most:
            fault = message("defined.out_of_range", number=value, least=field.least, most=field.most)
            raise Refusal(IMPOSSIBLE, fault)
    left_out = {"number": 0, "yes or no": False}.get(field.term.kind)
    return [left_out if value is None else value] * len(players)


def _number_of(field: Field, numbers: dict[Player, Any], player: Player) -> int:
    if (number := numbers.get(player, field.default)) is None:
        raise Refusal("invalid_action", message("defined.needs_number", player=player))
    if not field.least <= int(number) <= field.most:
        fault = message(
            "defined.has_out_of_range", player=player, number=number, least=field.least, most=field.most
        )
        raise Refusal(IMPOSSIBLE, fault)
    return int(number)


def _require_playing(named: list[Player], active: tuple[Player, ...]) -> None:
    for player in named:
        if player not in active:
            raise Refusal(IMPOSSIBLE, message("defined.sat_out", player=player))


def _refused(code: str, definition: Definition, field: Field, fault: Words) -> Refusal:
    said = message("defined.labelled", label=definition.worded(field.label), value=fault)
    return Refusal(code, said, field=field.name, line=field.line)
