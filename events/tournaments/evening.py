"""A tournament together with what its tables say."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

from events.fields import Player
from events.languages import message
from events.refusal import Refusal
from events.seating.rounds import Round, repeats
from events.table.opening import is_playable
from events.table.state import Table, opened
from events.tournaments.standings import Standing, players_ranked, standings
from events.tournaments.state import Draw, Tournament


class Scores(NamedTuple):
    """One table's scores, as far as its tournament is concerned."""

    # Of everybody who has sat there, in order of play, leaving out an open hand.
    balances: dict[Player, int]
    # Scored ones: a hand that was thrown in or voided is dealt again.
    hands: int
    closed: bool
    won: bool
    disputed: bool
    withdrawn: bool


@dataclass(frozen=True)
class Evening:
    id: str
    version: int
    played_at: datetime
    tournament: Tournament
    scores: Mapping[str, Scores]

    @property
    def has_begun(self) -> bool:
        return any(table.hands for table in self.scores.values())

    @property
    def is_playable(self) -> bool:
        """Once its game has been uninstalled, nothing says who won it."""
        return is_playable(self.tournament.pattern)

    @cached_property
    def pattern(self) -> Table:
        """A table of the tournament's game and rules."""
        if not self.is_playable:
            game = self.tournament.pattern.game
            raise Refusal("game_not_installed", message("tournament.game_not_installed"), game=game)
        return opened(self.tournament.pattern)

    @property
    def label(self) -> str:
        game = self.pattern.game
        return game.worded(game.label(self.pattern.rules))

    @property
    def unit(self) -> Literal["points", "chips"]:
        return self.pattern.game.unit(self.pattern.rules)

    @property
    def low_wins(self) -> bool:
        return self.pattern.game.low_wins(self.pattern.rules)

    @property
    def players(self) -> list[Player]:
        return players_ranked(self.tournament, [self.balances(one) for one in self.tournament.rounds])

    @cached_property
    def standings(self) -> list[Standing]:
        rounds = [self.balances(one) for one in self.tournament.rounds]
        zero_sum = not self.pattern.game.draws_on_house(self.pattern.rules)
        return standings(self.tournament, rounds, low_wins=self.low_wins, zero_sum=zero_sum)

    def balances(self, draw: Draw) -> dict[int, dict[Player, int]]:
        """By the table's number."""
        scores = enumerate((self.scores[table] for table in draw.tables), 1)
        return {number: own.balances for number, own in scores if not own.withdrawn}

    def byes(self, draw: Draw) -> list[Player]:
        seated = {player for table in draw.tables for player in self.scores[table].balances}
        return [player for player in draw.drawn if player not in seated]

    @property
    def seatings(self) -> list[Round]:
        """Each round as it was really seated."""
        return [
            Round(tuple(map(tuple, self.balances(one).values())), tuple(self.byes(one)))
            for one in self.tournament.rounds
        ]

    @property
    def repeats(self) -> int:
        return repeats(self.seatings, self.tournament.entrants if self.tournament.pairs else ())

    def dealt_in(self, seated: int, table_size: int) -> int:
        """How many of a table's players are in each hand."""
        most = self.pattern.game.hand_sizes(self.pattern.rules)[-1]
        if self.sets_hand_size:
            most = min(most, table_size)
        return min(seated, most)

    @property
    def sets_hand_size(self) -> bool:
        """Whether the game has that house rule, and the organiser left it open."""
        return self.tournament.pattern.rules.get("hand_size", 0) is None

    def hands_due(self, table: str) -> int | None:
        """Where the dealer sits out it takes more, for each to play as many."""
        terms = next(draw.terms for draw in self.tournament.rounds if table in draw.tables)
        seated = len(self.scores[table].balances)
        playing = self.pattern.game.taking_part(self.dealt_in(seated, terms.table_size))
        return -(-terms.hands * seated // playing) or None

    def is_playing(self, table: str) -> bool:
        """With no set number of hands, a table plays until it is closed or won."""
        own, due = self.scores[table], self.hands_due(table)
        is_over = own.closed or own.won or own.withdrawn or (due is not None and own.hands >= due)
        return table in self.tournament.in_play and not is_over
