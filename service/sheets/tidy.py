"""Hands as tidy data: a row for each player of each hand, and a column for each thing known about them."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC
from decimal import Decimal
from typing import Any

from events.fields import Player
from events.games.game import AnyGame
from events.games.sides import sides
from events.projections.played import Finished, Source
from events.stats.hands import DRAWN, LOST, WON, results
from events.wire.documents import encoded
from events.wire.names import Names
from service.sheets.writing import Cell

OF_EVERY_GAME = (
    *("table_id", "game", "label", "unit", "hand", "status", "date", "played_at", "size", "dealer"),
    *("disputed", "ruling", "corrected", "player", "player_id", "seat", "team", "score", "outcome"),
)
_OUTCOMES = {WON: "won", DRAWN: "drawn", LOST: "lost"}

Row = dict[str, Cell]


def columns(games: Iterable[AnyGame]) -> list[str]:
    """Games share a column if they have a particular of one name."""
    own = (_column(name) for game in dict.fromkeys(games) for name in game.particular_names())
    return [*OF_EVERY_GAME, *dict.fromkeys(own)]


def rows(table: Source, finished: Finished, names: Names) -> Iterator[Row]:
    """A row lacks the columns that would be empty in it."""
    game, rules, hand, scores = table.game, table.rules, finished.hand, finished.scores
    known: dict[str, Any] = {
        "table_id": table.id,
        "game": game.name,
        "label": game.label(rules),
        "unit": game.unit(rules),
        "hand": finished.number,
        "status": finished.status,
        "date": finished.played_at.date().isoformat(),
        # One offset and one precision, or pandas would not make a column of times from them.
        "played_at": f"{finished.played_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "size": len(scores),
        "disputed": bool(hand and hand.open_disputes),
        "corrected": bool(hand and hand.revised.corrected),
        "score": scores,
    }
    if finished.status == "scored":
        from_house = hand is not None and game.draws_on_house(rules)
        fared = results(scores, low_wins=game.low_wins(rules), from_house=from_house)
        known["outcome"] = {player: _OUTCOMES[result] for player, result in fared.items()}
    if hand:
        known["dealer"], known["ruling"] = hand.seating.dealer, hand.ruling and hand.ruling.decision
        known["seat"] = {player: seat for seat, player in enumerate(hand.players, 1)}
        known["team"] = _teams(game.teams(rules), hand.players, names)
    if hand and finished.status == "scored":
        known |= {_column(name): value for name, value in game.particulars(hand.transcript(rules)).items()}

    each = {column: value for column, value in known.items() if isinstance(value, dict)}
    shared = {column: _cell(value, names) for column, value in known.items() if column not in each}
    for player in scores:
        theirs = {column: _cell(values.get(player), names) for column, values in each.items()}
        yield shared | theirs | {"player": names.name(player), "player_id": names.current(player)}


def _column(particular: str) -> str:
    return f"result_{particular}" if particular in OF_EVERY_GAME else particular


def _teams(teams: int, players: tuple[Player, ...], names: Names) -> Mapping[Player, str]:
    partners = sides(teams, players) if teams else ()
    return {player: " & ".join(sorted(map(names.name, side))) for side in partners for player in side}


def _cell(value: Any, names: Names) -> Cell:
    """A truth is 1 or 0, so that a column with gaps is still numbers, and its mean is a rate."""
    if isinstance(value, str):
        return names.name(value)
    if isinstance(value, bool):
        return int(value)
    if value is None or isinstance(value, int | Decimal):
        return value
    if isinstance(value, float):
        return Decimal(repr(value))
    if isinstance(value, tuple | list) and all(isinstance(word, str) for word in value):
        return " ".join(map(names.name, value)) or None
    return names.put_in(encoded(value)).decode()
