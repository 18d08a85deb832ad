"""A second engine: the system's own Firefox, which Mozilla's driver can work and Playwright cannot."""

import os
import shutil
import socket

import pytest
from marionette_driver import By
from marionette_driver.marionette import Marionette

from tests.support.api import PATIENCE, eventually


@pytest.fixture
def firefox(tmp_path):
    found = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")
    if not found:
        pytest.skip("no Firefox on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    browser = Marionette(
        bin=found, port=port, headless=True, workspace=str(tmp_path), gecko_log=str(tmp_path)
    )
    try:
        browser.start_session()
        browser.timeout.implicit = PATIENCE
        yield browser
    finally:
        browser.cleanup()


def test_a_result_is_previewed_recorded_and_taken_back(firefox, club, live):
    def find(path):
        return firefox.find_element(By.XPATH, path)

    def tap(name, within=None):
        scope = f"//*[@aria-label='{within}']" if within else ""
        button = find(f"{scope}//button[.='{name}' or span='{name}'][not(@disabled)]")
        # Clear of the tabs, which lie over the foot of the page.
        firefox.execute_script("arguments[0].scrollIntoView({block: 'center'})", [button])
        button.click()

    table = club.table("french_tarot")
    firefox.navigate(f"{live.url}/#token={club.recorder.token}&to={table}")
    for group, name in {"Declarer": "Ben", "Contract": "Garde", "Oudlers": "2"}.items():
        tap(name, within=group)
    find("//input[@aria-label='Points']").send_keys("49")
    # (25 + 8 over) x 2 from each of three.
    find("//*[@aria-label='The score']//*[.='+198']")
    tap("Save result")

    find("//*[@aria-label='Totals']//b[.='+198']")
    assert club.owner.get(table)["balances"] == {"Ann": -66, "Ben": 198, "Cy": -66, "Dee": -66}
    firefox.refresh()
    find("//*[@aria-label='Score sheet']//td[.='+198']")
    tap("Undo")
    eventually(lambda: club.owner.get(table)["balances"]["Ben"] == 0)
