from events.store.players import Member
from service.api.stats import reports
from service.api.stats.plain_sheet import for_players
from service.api.stats.replies import Chart, Filter, HeadToHead, PlayerStats, Ranking, RunningTotals, Topics
from service.api.stats.spreadsheets import as_asked
from service.http.call import Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS

routes = Routes("Statistics")


@routes.get("/players/<player>/stats", "viewer", downloads=SHEETS)
def read_player_stats(call: Call, player: Member, query: Ranking) -> PlayerStats | Download:
    """Read a player's standing in each game, with head to head and the game's own topics.

    As a sheet it has the standings alone. The rest have routes of their own.
    """
    if query.plain and query.format != "json":
        return for_players(call, player.club_id, query, player.id, query.format)
    return as_asked(call, query, reports.player_stats(call, player.club_id, query, player.id))


@routes.get("/players/<player>/stats/running-totals", "viewer", downloads=SHEETS)
def read_player_running_totals(call: Call, player: Member, query: Chart) -> RunningTotals | Download:
    """Read a player's total and rating through time."""
    return as_asked(call, query, reports.running_totals(call, player.club_id, query, player.id))


@routes.get("/players/<player>/stats/head-to-head", "viewer", downloads=SHEETS)
def read_player_head_to_head(call: Call, player: Member, query: Filter) -> HeadToHead | Download:
    """Read how a player did against each of the others."""
    return as_asked(call, query, reports.head_to_head(call, player.club_id, query, player.id))


@routes.get("/players/<player>/stats/topics", "viewer", downloads=SHEETS)
def read_player_topics(call: Call, player: Member, query: Filter) -> Topics | Download:
    """Read a player's part of each game's own statistics."""
    return as_asked(call, query, reports.topics(call, player.club_id, query, player.id))
