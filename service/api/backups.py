from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.store.backups import packing, writing
from events.store.clubs import Club
from service.api.audits import JobStarted
from service.http.call import Call, Download
from service.http.routes import MEGABYTE, Routes
from service.local.folder import DataFolder
from workers.restorations import Restore

routes = Routes("Backups")

LARGEST_BACKUP = 100 * MEGABYTE


class NightlyBackup(Struct):
    file: str
    made_at: datetime
    bytes: int


class NightlyBackups(Struct):
    nightly: Annotated[
        bool, Meta(description="Whether they are being made. Only `casekeeper serve` does so.")
    ]
    folder: Annotated[str, Meta(description="On the server.")]
    kept: Annotated[list[NightlyBackup], Meta(description="The latest first.")]
    failure: Annotated[str | None, Meta(description="Why the last try failed, if it did.")]


@routes.get("/clubs/<club>/backups", "owner")
def list_backups(call: Call, club: Club) -> NightlyBackups:
    """Say which of the club's nightly backups are kept, and where."""
    folder = DataFolder(call.settings.data)
    shelf, kept = folder.shelf(club.id), []
    for file in map(shelf.file, shelf.nights()):
        with suppress(FileNotFoundError):
            facts = file.stat()
            kept.append(NightlyBackup(file.name, datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size))
    return NightlyBackups(folder.serving() is not None, str(shelf.path), kept, shelf.failure)


@routes.get("/clubs/<club>/backup", "owner", downloads=(packing.MEDIA_TYPE,))
def download_backup(call: Call, club: Club) -> Download:
    """Download a backup of the club as it is now. It holds names, hidden cards and the tokens' hashes."""
    content = b"".join(packing.packed(writing.backup(call.db, club.id)))
    name = f"{club.name} {club.local(call.stamp.at).date()}{packing.SUFFIX}"
    return Download(content, packing.MEDIA_TYPE, name)


@routes.post("/restorations", "admin", status=202, largest_body=LARGEST_BACKUP)
def restore_backup(call: Call, body: bytes) -> JobStarted:
    """Bring a club in from a backup, whole or not at all. It must not be here already.

    The file is the body, gzipped or not. The job's result has `club_id`, `tables` and `events`.
    """
    return JobStarted(call.submit(None, Restore(body)))
