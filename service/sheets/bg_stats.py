"""An export of the BG Stats app: a tally for each game and date, in which each play is a hand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.fields import read_time
from events.languages import Words, message
from events.limits import NAME
from events.wire.names import folded
from service.sheets import numbers
from service.sheets.answers import Answers
from service.sheets.grid import ROWS, quoted, too_large, unreadable
from service.sheets.hands import Scores
from service.sheets.names import Aliases, Roster
from service.sheets.numbers import Number
from service.sheets.tables import Sheet
from service.sheets.tallies import tallies

# The app keeps a score as it was typed, which may be a sum.
TERM = re.compile(r"[-+]?[0-9]{1,12}(?:[.,][0-9]{1,9})?")


class _Player(Struct, rename="camel"):
    id: int
    name: str
    is_anonymous: bool | int | None = None


class _Game(Struct, rename="camel"):
    id: int
    name: str
    highest_wins: bool | int | None = None
    cooperative: bool | int | None = None


class _Score(Struct, rename="camel"):
    player_ref_id: int
    score: str | int | float | None = None


class _Play(Struct, rename="camel"):
    game_ref_id: int
    play_date: str
    player_scores: list[_Score] = []
    ignored: bool | int | None = None


class _Export(Struct):
    players: list[_Player]
    games: list[_Game]
    plays: list[_Play]


class _Why(NamedTuple):
    """Why plays are passed over. Those of each game are counted apart, if it is named."""

    cause: str
    game: str = ""


def is_bg_stats(text: str) -> bool:
    return '"gameRefId"' in text and '"plays"' in text and '"actions"' not in text


def read_bg_stats(text: str, answers: Answers, notes: list[Words]) -> Sheet:
    try:
        export = msgspec.json.decode(text.encode(errors="replace"), type=_Export, strict=False)
    except (msgspec.DecodeError, RecursionError):
        raise unreadable(message("bg_stats.damaged")) from None
    if len(export.plays) > ROWS:
        raise too_large(message("bg_stats.plays", most=ROWS))
    passed_over = Counter[_Why]()
    sheet = Sheet("hands", [], [], notes)
    for game, hands in _by_game(export, answers, passed_over):
        has_decimals = any(score % 1 for hand in hands for score in hand.of.values())
        its_own = replace(
            answers,
            name=" ".join(game.name.split())[:NAME].strip() or None,
            low_wins=answers.low_wins if game.highest_wins is None else (not game.highest_wins or None),
            zero_sum=answers.zero_sum or False,
            # One game's halves are no reason to multiply the scores of another.
            scale=answers.scale if has_decimals else None,
            decimals=answers.decimals if has_decimals else None,
        )
        tally = tallies("hands", hands, its_own, notes, is_money=False)
        sheet.records.extend(tally.records)
        # An export is one long line.
        sheet.lines.extend([1] * len(lines) for lines in tally.lines)
    for (cause, game_name), count in passed_over.items():
        notes.append(message(f"bg_stats.ignored_{cause}", count=count, game=quoted(game_name)))
    if not sheet.records and answers.game:
        games = [quoted(game.name) for game in export.games[:20]]
        raise unreadable(message("bg_stats.no_play_of", game=quoted(answers.game), games=games))
    if not sheet.records:
        raise unreadable(message("bg_stats.no_play"))
    return sheet


def _by_game(
    export: _Export, answers: Answers, passed_over: Counter[_Why]
) -> Iterator[tuple[_Game, list[Scores]]]:
    games = {game.id: game for game in export.games}
    names = {player.id: player.name for player in export.players if not player.is_anonymous}
    roster, hands = Roster(Aliases(answers.aliases)), defaultdict[int, list[Scores]](list)
    for play in sorted(export.plays, key=lambda play: play.play_date):
        if not (game := games.get(play.game_ref_id)):
            raise unreadable(message("bg_stats.unknown_game", date=quoted(play.play_date)))
        if answers.game and folded(game.name) != folded(answers.game):
            continue
        scored = [one for one in play.player_scores if str(one.score or "").strip() or one.score == 0]
        named = [(names[one.player_ref_id], one) for one in scored if one.player_ref_id in names]
        scores = {roster.name(name, 1): _value(str(one.score)) for name, one in named}
        if why := _unfit(play, game, scores, len(named)):
            passed_over[why] += 1
            continue
        if len(named) < len(scored):
            passed_over[_Why("anonymous")] += 1
        try:
            day = read_time(play.play_date[:10]).date()
        except ValueError:
            raise unreadable(message("bg_stats.bad_date", date=quoted(play.play_date))) from None
        hands[game.id].append(Scores(1, day, {name: score or 0 for name, score in scores.items()}))
    return ((games[game], of_game) for game, of_game in hands.items())


def _unfit(play: _Play, game: _Game, scores: dict[str, Number | None], seats: int) -> _Why | None:
    if play.ignored:
        return _Why("by_the_app")
    if game.cooperative:
        return _Why("cooperative")
    if None in scores.values():
        return _Why("no_number", game.name)
    if len(scores) < seats:
        return _Why("name_twice", game.name)
    return _Why("unscored") if len(scores) < 2 else None


def _value(score: str) -> Number | None:
    typed = "".join(score.translate(numbers.SIGNS).split()).replace("+-", "-").rstrip("+")
    terms = TERM.findall(typed)
    if "".join(terms) != typed or not terms:
        return None
    return sum(numbers.readings(term.replace(",", "."))["."] for term in terms)
