"""A season's championship, read from its tournaments."""

from datetime import date, datetime, time, timedelta

from events import days
from events.projections import tournaments
from events.store import seasons
from events.store.clubs import Club
from events.store.database import Connection
from events.store.seasons import Season
from events.tournaments.championship import Championship
from events.wire.names import Names


def championship(db: Connection, club: Club, season: Season, names: Names) -> Championship:
    def start_of(day: date) -> datetime:
        return days.local(datetime.combine(day, time.min), club.zone)

    period = start_of(season.first_day), start_of(season.last_day + timedelta(days=1))
    return Championship(seasons.scoring(db, season), tournaments.of_club(db, club.id, names, *period)[::-1])
