"""Games won and results by partner, for a club or for one of its members."""

from events.fields import Player
from events.projections.stats import partners
from events.projections.stats.backlog import freshness
from events.store.clubs import Club
from events.store.players import Member
from service.api.stats.replies import ClubFilter, Filter, GamesBoard, GamesWon, Partners, PartnersBoard
from service.api.stats.reports import boards_for
from service.api.stats.spreadsheets import as_asked
from service.http.call import Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS

routes = Routes("Statistics")


@routes.get("/clubs/<club>/stats/games", "viewer", downloads=SHEETS)
def read_games_won(call: Call, club: Club, query: ClubFilter) -> GamesWon | Download:
    """Read how many games each player has won, of those that are played to a winner."""
    return _games_won(call, club.id, query, query.player)


@routes.get("/clubs/<club>/stats/partners", "viewer", downloads=SHEETS)
def read_partners(call: Call, club: Club, query: ClubFilter) -> Partners | Download:
    """Read how each player did with each partner, in games of teams."""
    return _partners(call, club.id, query, query.player)


@routes.get("/players/<player>/stats/games", "viewer", downloads=SHEETS)
def read_player_games_won(call: Call, player: Member, query: Filter) -> GamesWon | Download:
    """Read how many games a player has won."""
    return _games_won(call, player.club_id, query, player.id)


@routes.get("/players/<player>/stats/partners", "viewer", downloads=SHEETS)
def read_player_partners(call: Call, player: Member, query: Filter) -> Partners | Download:
    """Read how a player did with each of their partners."""
    return _partners(call, player.club_id, query, player.id)


def _games_won(call: Call, club: str, query: Filter, player: Player | None) -> GamesWon | Download:
    boards = [
        GamesBoard(**about, players=records)
        for hands, about in boards_for(call, club, query)
        if (records := partners.game_records(hands, player))
    ]
    return as_asked(call, query, GamesWon(freshness(call.db, club), boards))


def _partners(call: Call, club: str, query: Filter, player: Player | None) -> Partners | Download:
    boards = [
        PartnersBoard(**about, partnerships=pairs)
        for hands, about in boards_for(call, club, query)
        if (pairs := partners.partnerships(hands, player))
    ]
    return as_asked(call, query, Partners(freshness(call.db, club), boards))
