"""Backs up every club once a night, or as soon afterwards as the machine is on."""

import errno
import time
from datetime import UTC, datetime, timedelta
from threading import Thread

import click

from events.languages import Words, message
from events.refusal import Refusal
from events.store import clubs
from events.store.backups import writing
from events.store.clubs import Club
from events.store.database import Connection, connect, one_snapshot
from events.store.log import LAST
from events.store.troubles import TROUBLES, cause_of, explained
from service.local.folder import DataFolder
from service.settings import Settings
from workers.priority import give_way

# By the club's clock. An evening's play is over by then.
HOUR = timedelta(hours=4)
LOOK_SECONDS = 60
SECONDS_AFTER_A_FAILURE = 1_800


def start(settings: Settings) -> None:
    Thread(target=_keep_backing_up, args=[settings], name="nightly", daemon=True).start()


def back_up_what_is_due(settings: Settings, now: datetime) -> bool:
    """Whether all went well. One club's trouble is no reason to neglect the others."""
    with connect(settings.database_url) as db:
        outcomes = [
            back_up(db, DataFolder(settings.data), club, now) for club in clubs.listed(db, None, 0, LAST)
        ]
    return all(outcomes)


def back_up(db: Connection, folder: DataFolder, club: Club, now: datetime) -> bool:
    shelf, night = folder.shelf(club.id), (club.local(now) - HOUR).date()
    try:
        if not shelf.file(night).exists():
            with one_snapshot(db):
                shelf.add(night, writing.backup(db, club.id))
    except Exception as error:
        shelf.note_failure(reason := _reason(error))
        particulars = "" if isinstance(error, Refusal) else f" {error!r}"
        click.echo(f"{club.id} could not be backed up. {reason}{particulars}", err=True)
        return False
    return True


def _reason(error: Exception) -> Words:
    if isinstance(error, Refusal):
        return error.said
    if isinstance(error, TROUBLES):
        return explained(cause_of(error))
    if not isinstance(error, OSError):
        return message("nightly.fault")
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    return message("nightly.disk_full" if is_full else "nightly.unwritable")


def _keep_backing_up(settings: Settings) -> None:
    give_way()
    while True:
        try:
            went_well = back_up_what_is_due(settings, datetime.now(UTC))
        except TROUBLES:
            # The web server reports it, and it is soon over.
            went_well = True
        time.sleep(LOOK_SECONDS if went_well else SECONDS_AFTER_A_FAILURE)
