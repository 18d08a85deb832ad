"""What one hand counts for, on which board, and where it comes in the order of play."""

import struct
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any, Literal

from msgspec import Struct

from events import days
from events.fields import Player
from events.games.game import AnyGame, Game
from events.games.sides import sides
from events.games.study import Fact
from events.table.hand import Hand

WON, DRAWN, LOST = 1, 0, -1
# The number under which a table's final counts stand in for the hands that nobody wrote down.
NO_HAND = 0

# Bytes that sort as hands were played: by time, then by the table's opening, then as at the table.
Place = bytes

_DAWN = datetime.min.replace(tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_PLACE = struct.Struct(">QQII")


class Board(Struct, frozen=True):
    """Hands whose scores can be added together and ranked."""

    game: str
    label: str
    unit: Literal["points", "chips"]
    low_wins: bool


class Counted(Struct, frozen=True):
    number: int
    version: int
    place: Place
    scores: dict[Player, int]
    results: dict[Player, int]
    facts: tuple[Fact, ...]
    # In a game of teams, the side that each was on.
    teams: dict[Player, int] = {}


def board_of(game: AnyGame, rules: Any) -> Board:
    return Board(game.name, game.label(rules), game.unit(rules), game.low_wins(rules))


def has_analysis(game: AnyGame) -> bool:
    return type(game).analyse is not Game.analyse


def counted(game: AnyGame, rules: Any, hand: Hand, table_serial: int, zone: tzinfo = UTC) -> Counted:
    """Of a scored hand."""
    assert hand.played_at, "a stored hand has at least its time of entry"
    transcript, teams = hand.transcript(rules), game.teams(rules)
    return Counted(
        hand.number,
        hand.version,
        place_at(days.dated(hand.played_at, zone), table_serial, *hand.order),
        transcript.scores,
        results(transcript.scores, low_wins=game.low_wins(rules), from_house=game.draws_on_house(rules)),
        tuple(game.facts(transcript)),
        {player: team for team, side in enumerate(sides(teams, hand.players)) for player in side if teams},
    )


def as_one_hand(game: AnyGame, rules: Any, scores: dict[Player, int], place: Place) -> Counted:
    return Counted(
        NO_HAND, 1, place, scores, results(scores, low_wins=game.low_wins(rules), from_house=False), ()
    )


def results(scores: Mapping[Player, int], *, low_wins: bool, from_house: bool) -> dict[Player, int]:
    """Where players pay each other, a gain is a win. Where everybody may gain, only the best score is."""
    merits = {player: -score if low_wins else score for player, score in scores.items()}
    if not from_house:
        return {player: (merit > 0) - (merit < 0) for player, merit in merits.items()}
    best = max(merits.values())
    if best == min(merits.values()):
        return dict.fromkeys(merits, DRAWN)
    return {player: WON if merit == best else LOST for player, merit in merits.items()}


def place_at(time: datetime, table_serial: int = 0, slot: int = 0, within: int = 0) -> Place:
    """Given only a time, the place before every hand of that moment."""
    return _PLACE.pack((time - _DAWN) // _TICK, table_serial, slot, within)


def time_of(place: Place) -> datetime:
    ticks: int = _PLACE.unpack(place)[0]
    return _DAWN + ticks * _TICK
