"""An export of the BG Stats app: a tally for each game and date, in which each play is a hand."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from events.fields import read_time
from events.limits import NAME
from events.wire.names import folded
from events.wording import counted, listed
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


def is_bg_stats(text: str) -> bool:
    return '"gameRefId"' in text and '"plays"' in text and '"actions"' not in text


def read_bg_stats(text: str, answers: Answers, notes: list[str]) -> Sheet:
    try:
        export = msgspec.json.decode(text.encode(errors="replace"), type=_Export, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise unreadable(f"The BG Stats export is damaged: {error}. Export it again.") from None
    if len(export.plays) > ROWS:
        raise too_large(f"{ROWS:,} plays")
    passed_over = Counter[str]()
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
    notes.extend(f"Ignored {counted(count, 'play')} {why}." for why, count in passed_over.items())
    if not sheet.records:
        games = listed(quoted(game.name) for game in export.games[:20])
        which = f" of {quoted(answers.game)}. Its games are {games}" if answers.game else ""
        raise unreadable(f"The BG Stats export has no play with the scores of two players{which}.")
    return sheet


def _by_game(
    export: _Export, answers: Answers, passed_over: Counter[str]
) -> Iterator[tuple[_Game, list[Scores]]]:
    games = {game.id: game for game in export.games}
    names = {player.id: player.name for player in export.players if not player.is_anonymous}
    roster, hands = Roster(Aliases(answers.aliases)), defaultdict[int, list[Scores]](list)
    for play in sorted(export.plays, key=lambda play: play.play_date):
        if not (game := games.get(play.game_ref_id)):
            raise unreadable(f"The play of {quoted(play.play_date)} is of a game that the export lacks.")
        if answers.game and folded(game.name) != folded(answers.game):
            continue
        scored = [one for one in play.player_scores if str(one.score or "").strip() or one.score == 0]
        named = [(names[one.player_ref_id], one) for one in scored if one.player_ref_id in names]
        scores = {roster.name(name, 1): _value(str(one.score)) for name, one in named}
        if why := _unfit(play, game, scores, len(named)):
            passed_over[why] += 1
            continue
        if len(named) < len(scored):
            passed_over["of anonymous players, beside the others' scores"] += 1
        try:
            day = read_time(play.play_date[:10]).date()
        except ValueError as error:
            raise unreadable(f"The date of a play, {quoted(play.play_date)}, {error}.") from None
        hands[game.id].append(Scores(1, day, {name: score or 0 for name, score in scores.items()}))
    return ((games[game], of_game) for game, of_game in hands.items())


def _unfit(play: _Play, game: _Game, scores: dict[str, Number | None], seats: int) -> str | None:
    if play.ignored:
        return "that the app leaves out of its statistics"
    if game.cooperative:
        return "of cooperative games"
    if None in scores.values():
        return f"with a score that is no number or sum, in {quoted(game.name)}"
    if len(scores) < seats:
        return f"with one name twice, in {quoted(game.name)}"
    return "without the scores of two named players" if len(scores) < 2 else None


def _value(score: str) -> Number | None:
    typed = "".join(score.translate(numbers.SIGNS).split()).replace("+-", "-").rstrip("+")
    terms = TERM.findall(typed)
    if "".join(terms) != typed or not terms:
        return None
    return sum(numbers.readings(term.replace(",", "."))["."] for term in terms)
