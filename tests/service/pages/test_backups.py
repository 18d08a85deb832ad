import os
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from events.store import clubs
from service.local import nightly
from service.local.folder import DataFolder
from tests.support.api import Client
from tests.support.pages import dialog, press, region
from tests.support.records import scores
from tests.support.servers import Live


def test_an_owner_sees_the_last_good_backup_and_is_warned_of_trouble(phone, live, live_db, club):
    page, folder = phone(club.owner, "/club"), DataFolder(live.settings.data)
    backups, shelf = region(page, "Backups"), folder.shelf(club.id)
    expect(backups).to_contain_text("makes no backups by itself")
    expect(backups.get_by_role("button")).to_have_text(["Download a backup"])

    nightly.back_up(live_db, folder, clubs.find(live_db, club.id), datetime(2026, 3, 2, 12, tzinfo=UTC))
    os.utime(shelf.file(shelf.nights()[0]), (0, datetime(2026, 3, 2, 12, tzinfo=UTC).timestamp()))
    page.reload()
    expect(backups).to_contain_text("Last good backup: 2 Mar")
    expect(backups).to_contain_text(f"2026-03-02.jsonl.gz from {shelf.path}")
    expect(backups.get_by_role("alert")).to_contain_text("more than two days")
    shelf.note_failure("The disk is full.")
    page.reload()
    expect(backups.get_by_role("alert")).to_have_text("The last backup failed. The disk is full.")


def test_a_downloaded_backup_is_restored_on_a_new_server(phone, club, watchdog, postgres):
    table = club.table("tally", "Ann Ben", scores(Ann=3, Ben=-3))
    page = phone(club.owner, "/club")
    with page.expect_download() as download:
        press(page, "Download a backup")
    backup = Path(download.value.path()).read_bytes()

    with Live(watchdog, postgres) as new:
        page = phone(Client(new.url, new.admin_token), base_url=new.url)
        press(page, "Restore a club from a backup")
        form = dialog(page, "Restore a club")

        def restore(content):
            form.locator("input").set_input_files({"name": "b.gz", "mimeType": "", "buffer": content})
            press(form, "Restore")

        restore(backup[:-20])
        expect(form.get_by_role("alert")).to_contain_text("cut short")
        restore(backup)
        expect(page.get_by_text("Thursday is back, with 1 table.")).to_be_visible()
        assert Client(new.url, club.viewer.token).get(table)["balances"] == {"Ann": 3, "Ben": -3}
        page.close()
