"""What an organiser may do to a tournament, as far as that needs no table's log."""

from collections.abc import Sequence

from events.fields import Player
from events.languages import message
from events.refusal import Refusal
from events.seating.draw import draw
from events.seating.rounds import Entrant, Round
from events.seating.sizes import Sizes
from events.table.actions import Open
from events.table.log import Opening
from events.table.opening import amended
from events.table.state import Table, opened
from events.tournaments.evening import Evening
from events.tournaments.log import MOST_PLAYERS, Arrived, Left, Opened, Terms
from events.tournaments.state import Tournament, players_in

_TWO_PAIRS = 4


def opening(
    terms: Terms, pattern: Opening, players: Sequence[Player], *, pairs: bool | None, seed: int
) -> Opened:
    table = opened(pattern)
    if pairs is None:
        pairs = table.game.teams(table.rules) == 2 and terms.table_size == _TWO_PAIRS
    require_fitting(terms, table, pairs=pairs)
    if len(players) < (needed := table.game.hand_sizes(table.rules)[0]):
        too_few = message("tournament.too_few_for_a_table", needed=needed)
        raise Refusal("too_few_players", too_few, needed=needed, present=len(players))
    return Opened(
        terms=terms, pattern=pattern, entrants=as_entrants(players, pairs=pairs), seed=seed, pairs=pairs
    )


def require_on(tournament: Tournament) -> None:
    if tournament.status == "finished":
        raise Refusal("tournament_finished", message("tournament.finished"))
    require_standing(tournament)


def require_standing(tournament: Tournament) -> None:
    if tournament.status == "cancelled":
        raise Refusal("tournament_cancelled", message("tournament.cancelled"))


def require_fitting(terms: Terms, pattern: Table, *, pairs: bool, drawn: int = 0) -> None:
    sizes = pattern.game.hand_sizes(pattern.rules)
    if not sizes[0] <= terms.table_size <= sizes[-1] + 1:
        least, most = sizes[0], sizes[-1] + 1
        seats = message("tournament.table_sizes", least=least, most=most)
        raise Refusal("invalid_table_size", seats, least=least, most=most)
    if pairs and not (terms.table_size == _TWO_PAIRS and _TWO_PAIRS in sizes):
        raise Refusal("pairs_need_four", message("tournament.pairs_need_four"))
    if terms.rounds < drawn:
        raise Refusal("rounds_drawn", message("tournament.round_drawn", round=drawn), round=drawn)


def as_entrants(players: Sequence[Player], *, pairs: bool) -> tuple[Entrant, ...]:
    """Pairs are taken two by two."""
    for player in (player for place, player in enumerate(players) if player in players[:place]):
        raise Refusal("entered_twice", message("tournament.entered_twice", player=player), player=player)
    if pairs and len(players) % 2:
        raise Refusal("no_partner", message("tournament.no_partner", player=players[-1]), player=players[-1])
    size = 2 if pairs else 1
    return tuple(tuple(players[start : start + size]) for start in range(0, len(players), size))


def arrival(tournament: Tournament, players: Sequence[Player]) -> Arrived | None:
    """None if they are all here already, as when two phones enter them."""
    require_on(tournament)
    here = {frozenset(one) for one in tournament.present}
    new = tuple(one for one in as_entrants(players, pairs=tournament.pairs) if frozenset(one) not in here)
    for player in players_in(new):
        if any(player in one for one in here):
            raise Refusal("has_a_partner", message("tournament.has_a_partner", player=player), player=player)
    if len({*players_in(tournament.entrants), *players}) > MOST_PLAYERS:
        most = message("tournament.too_many_players", most=MOST_PLAYERS)
        raise Refusal("too_many_players", most, most=MOST_PLAYERS)
    return Arrived(new) if new else None


def departure(tournament: Tournament, players: Sequence[Player]) -> Left | None:
    require_on(tournament)
    require_among(players, players_in(tournament.entrants))
    gone = players_in(one for one in tournament.present if not {*players}.isdisjoint(one))
    return Left(tuple(gone)) if gone else None


def require_among(players: Sequence[Player], known: Sequence[Player]) -> None:
    for player in players:
        if player not in known:
            raise Refusal("not_entered", message("tournament.not_entered", player=player), player=player)


def require_played_out(evening: Evening) -> None:
    """With no set number of hands, there is no telling."""
    tables = enumerate(evening.tournament.in_play, 1)
    if playing := [
        number for number, table in tables if evening.hands_due(table) and evening.is_playing(table)
    ]:
        warning = message("tournament.still_playing", tables=playing, count=len(playing))
        raise Refusal("needs_confirming", warning, tables=playing)


def sizes_of(evening: Evening) -> Sizes:
    """The dealer sits out at a larger table, but never two players, and never a partner."""
    game, usual = evening.pattern.game, evening.tournament.terms.table_size
    sizes = game.hand_sizes(evening.pattern.rules)
    all_play = usual in sizes and game.taking_part(usual) == usual
    larger = all_play and not game.teams(evening.pattern.rules)
    return Sizes(usual, larger=larger, smaller=usual - 1 in sizes)


def next_rounds(evening: Evening) -> tuple[Round, ...]:
    """The round to open, and then the plan for the rest."""
    tournament, terms = evening.tournament, evening.tournament.terms
    require_on(tournament)
    if len(tournament.rounds) >= terms.rounds:
        raise Refusal("no_more_rounds", message("tournament.no_more_rounds"), rounds=terms.rounds)
    entrants, by_standing = list(tournament.present), terms.seating == "standings"
    if by_standing:
        places = {row.player: place for place, row in enumerate(evening.standings)}
        entrants.sort(key=lambda entrant: places[entrant[0]])
    return draw(
        entrants,
        evening.seatings,
        sizes_of(evening),
        rounds=terms.rounds - len(tournament.rounds),
        seed=tournament.seed,
        plan=tournament.rounds[-1].plan if tournament.rounds else (),
        by_standing=by_standing,
    )


def opening_for(evening: Evening, players: tuple[Player, ...]) -> Opening:
    hand_size = evening.dealt_in(len(players), evening.tournament.terms.table_size)
    rules = {"hand_size": hand_size} if evening.sets_hand_size else None
    return amended(evening.tournament.pattern, Open(players=players, rules=rules, rescore=True))


def exchange(evening: Evening, one: Player, other: Player) -> dict[Player, Player]:
    """Who takes whose seat. A pair moves together."""
    tournament = evening.tournament
    require_among([one, other], [row.player for row in evening.standings])
    if one == other:
        raise Refusal("same_player", message("tournament.same_player"))
    first, second = (tournament.entrant_of(player) for player in (one, other))
    if {*first} & {*second} or len(first) != len(second):
        first, second = (one,), (other,)
    return dict(zip(first + second, second + first, strict=True))
