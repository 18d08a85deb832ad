from events.store.clubs import Club
from service.api.stats import reports
from service.api.stats.plain_sheet import for_players
from service.api.stats.replies import (
    ClubChart,
    ClubFilter,
    ClubRanking,
    ClubRivalries,
    HeadToHead,
    Leaderboards,
    RunningTotals,
    Topics,
)
from service.api.stats.spreadsheets import as_asked
from service.http.call import Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS

routes = Routes("Statistics")


@routes.get("/clubs/<club>/stats", "viewer", downloads=SHEETS)
def read_leaderboards(call: Call, club: Club, query: ClubRanking) -> Leaderboards | Download:
    """Read a leaderboard for each game: totals, win rates, best and worst hands, streaks and ratings."""
    if query.plain and query.format != "json":
        return for_players(call, club.id, query, query.player, query.format)
    return as_asked(call, query, reports.leaderboards(call, club.id, query, query.player))


@routes.get("/clubs/<club>/stats/running-totals", "viewer", downloads=SHEETS)
def read_running_totals(call: Call, club: Club, query: ClubChart) -> RunningTotals | Download:
    """Read each player's total and rating through time."""
    return as_asked(call, query, reports.running_totals(call, club.id, query, query.player, query.among))


@routes.get("/clubs/<club>/stats/head-to-head", "viewer", downloads=SHEETS)
def read_head_to_head(call: Call, club: Club, query: ClubRivalries) -> HeadToHead | Download:
    """Read how each player did against each other, in the hands that both were dealt into."""
    return as_asked(call, query, reports.head_to_head(call, club.id, query, query.player, query.among))


@routes.get("/clubs/<club>/stats/topics", "viewer", downloads=SHEETS)
def read_topics(call: Call, club: Club, query: ClubFilter) -> Topics | Download:
    """Read each game's own statistics, such as contracts, kinds of bet, and luck against skill."""
    return as_asked(call, query, reports.topics(call, club.id, query, query.player))
