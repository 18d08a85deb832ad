"""Who sits where, who deals, and who is dealt in."""

from collections.abc import Iterable

from msgspec.structs import replace

from events import limits
from events.fields import Player, Value
from events.games.actions import Join, Leave, Opener, Result
from events.languages import Message, message
from events.refusal import Refusal
from events.table.log import Seating


class Seats(Value, frozen=True):
    seated: tuple[Player, ...]
    everyone: tuple[Player, ...]
    # The next deal is the marker's, or with `passes` that of whoever then sits after the marker.
    marker: Player | None
    passes: bool = False
    last_dealt_in: tuple[Player, ...] = ()

    @property
    def next_dealer(self) -> Player | None:
        """None when the banker has left, or everybody has."""
        if self.marker is None:
            return self.seated[0] if self.passes and self.seated else None
        return self.after(self.marker)[0] if self.passes else self.marker

    def after(self, player: Player) -> tuple[Player, ...]:
        """Once round the table, ending with `player`."""
        place = self.seated.index(player) + 1
        return self.seated[place:] + self.seated[:place]

    def require_seated(self, players: Iterable[Player]) -> None:
        for player in players:
            if player not in self.seated:
                raise Refusal("unknown_player", message("seats.has_none", player=player))

    def require_known(self, players: Iterable[Player]) -> None:
        for player in players:
            if player not in self.everyone:
                raise Refusal("unknown_player", message("seats.never_sat", player=player))

    def check_join(self, join: Join) -> None:
        if join.player in self.seated:
            raise Refusal("invalid_action", message("seats.has_one", player=join.player))
        self.require_seated([join.after] if join.after else [])
        if len(self.seated) >= limits.SEATS:
            raise Refusal("table_full", message("seats.most", most=limits.SEATS))
        if len({*self.everyone, join.player}) > limits.PLAYERS_AT_A_TABLE:
            raise Refusal("table_full", message("seats.most_ever", most=limits.PLAYERS_AT_A_TABLE))

    def joined(self, join: Join) -> "Seats":
        place = self.seated.index(join.after) + 1 if join.after else len(self.seated)
        return replace(
            self,
            seated=(*self.seated[:place], join.player, *self.seated[place:]),
            everyone=tuple(dict.fromkeys((*self.everyone, join.player))),
        )

    def left(self, leave: Leave, *, banked: bool) -> "Seats":
        others = self.after(leave.player)[:-1]
        seats = replace(self, seated=tuple(player for player in self.seated if player != leave.player))
        if leave.player != self.marker:
            return seats
        # A bank is nobody's until a deal says whose; an ordinary deal goes to whoever sat next.
        return replace(seats, marker=others[-1] if others and not banked else None, passes=not banked)

    def dealt(self, seating: Seating, *, banked: bool) -> "Seats":
        return Seats(self.seated, self.everyone, seating.dealer, not banked, seating.players)

    def dealing_again(self, dealer: Player) -> "Seats":
        return replace(self, passes=False) if self.marker == dealer else self

    def deal_in(self, opener: Opener, sizes: range, *, banked: bool) -> Seating:
        dealer = opener.dealer or self.next_dealer
        if dealer is None:
            raise Refusal("invalid_action", message("seats.dealer_left"))
        self.require_seated([dealer])
        in_turn = self.after(dealer)
        if opener.players is not None:
            return Seating(dealer, self._named(opener.players, dealer, sizes, banked=banked))
        if isinstance(opener, Result) and opener.scores and not banked:
            self.require_seated(opener.scores)
            # On a score sheet, whoever has no score sat the hand out.
            if len(opener.scores) in sizes:
                return Seating(dealer, tuple(player for player in in_turn if player in opener.scores))
        if len(in_turn) < sizes[0]:
            raise Refusal(
                "wrong_phase", message("seats.too_few_seated", needed=described(sizes), count=len(in_turn))
            )
        return Seating(dealer, in_turn[: sizes[-1]])

    def _named(
        self, players: tuple[Player, ...], dealer: Player, sizes: range, *, banked: bool
    ) -> tuple[Player, ...]:
        self.require_seated(players)
        if len(set(players)) < len(players):
            raise Refusal("invalid_action", message("seats.somebody_twice"))
        if banked and dealer not in players:
            players = (*players, dealer)
        if len(players) not in sizes:
            raise Refusal(
                "invalid_action", message("seats.wrong_number", needed=described(sizes), given=len(players))
            )
        if dealer in players:
            first = players.index(dealer) + 1
        else:
            first = players.index(next(player for player in self.after(dealer) if player in players))
        return players[first:] + players[:first]


def first_seats(players: tuple[Player, ...]) -> Seats:
    return Seats(seated=players, everyone=players, marker=players[0])


def described(sizes: range) -> Message:
    return message("seats.size" if len(sizes) == 1 else "seats.sizes", fewest=sizes[0], count=sizes[-1])
