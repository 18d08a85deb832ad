"""A record is a table as one JSON document: its opening and its actions, as they were sent."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from events import limits
from events.fields import Name, Player, Time, Value, reads
from events.games.actions import Action
from events.games.defined.library import defined
from events.games.defined.outline import fault, tidied
from events.games.game import AnyGame
from events.games.house_rules import preset_named
from events.games.installed import RESERVED
from events.games.registry import GAMES, game_named
from events.languages import message
from events.refusal import Refusal
from events.shapes import Resolver, read
from events.table.actions import Rate, Stake
from events.table.log import Opening
from events.table.opening import open_table
from events.table.timeline import Timeline
from events.table.vocabulary import sendable

LARGEST_RECORD = 10 * 2**20


def _read_definition(sent: object) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("shape.definition"))
    return tidied(sent)


DefinitionText = Annotated[str, reads(_read_definition), Meta(description="A game's definition, in YAML.")]
GameName = Annotated[str, Meta(extra_json_schema={"x-kind": "game"})]


class NewTable(Value, frozen=True, kw_only=True):
    game: GameName
    players: Annotated[tuple[Player, ...], Meta(description="In order of play. The first deals first.")]
    rules: Annotated[dict[str, Any] | None, Meta(description="Options, which override the preset.")] = None
    preset: Name | None = None
    rate: Rate | None = None
    played_at: Time | None = None
    stake: Stake | None = None
    # For a game that is not known here, or not in this form.
    definition: DefinitionText | None = None


class Record(NewTable, frozen=True, kw_only=True):
    # Read one by one, since the game selects their schema and a refusal names its place.
    actions: Annotated[
        tuple[Any, ...],
        Meta(
            max_length=limits.ACTIONS_AT_A_TABLE + limits.ROOM_TO_MEND,
            extra_json_schema={"x-kind": "actions"},
        ),
    ] = ()


def read_record(document: object, resolve: Resolver) -> Record:
    record: Record = read(Record, document, code="invalid_record", resolve=resolve)
    return (
        replace(record, actions=tuple(map(_as_exported, record.actions))) if _is_an_export(record) else record
    )


def _is_an_export(record: Record) -> bool:
    """Nothing marks one that release 1.0.0 wrote, but each has its rules and its times of play."""
    timed = record.played_at or any(isinstance(sent, dict) and "played_at" in sent for sent in record.actions)
    return bool(record.rules and timed)


def _as_exported(sent: Any) -> Any:
    """Later releases write `overwrite` out. See `Undo`."""
    return {"overwrite": True} | sent if isinstance(sent, dict) and sent.get("type") == "undo" else sent


def game_for(new: NewTable) -> AnyGame:
    if not new.definition:
        return game_named(new.game)
    game = defined(new.definition)
    if game.name != new.game:
        said = message("definition.other_game", name=game.name, played=new.game[:40])
        raise fault(game.defined.name_line, said)
    if game.name in RESERVED or not GAMES.get(game.name, game).definition:
        raise fault(game.defined.name_line, message("definition.name_taken", name=game.name))
    return game


def opening_of(new: NewTable, preset: dict[str, Any] | None = None, game: AnyGame | None = None) -> Opening:
    """`preset` and `game` are the club's own of those names, if it has them."""
    game = game or game_for(new)
    options = preset_named(game, new.preset) if preset is None else preset
    return open_table(
        game, new.players, options, new.rules or {}, rate=new.rate, played_at=new.played_at, stake=new.stake
    )


def read_action(game: AnyGame, sent: object, resolve: Resolver) -> Action:
    action: Action = read(sendable(game), sent, code="invalid_action", resolve=resolve)
    return action


def actions_of(record: Record, resolve: Resolver) -> Iterator[Action]:
    game = game_for(record)
    for place, sent in enumerate(record.actions, 1):
        try:
            yield read_action(game, sent, resolve)
        except Refusal as refusal:
            raise refusal.at(place) from None


def replayed(document: object, resolve: Resolver) -> Timeline:
    record = read_record(document, resolve)
    timeline = Timeline.opening(opening_of(record))
    for place, action in enumerate(actions_of(record, resolve), 1):
        try:
            timeline.record(action)
        except Refusal as refusal:
            raise refusal.at(place) from None
    return timeline
