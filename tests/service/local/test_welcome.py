import click
import segno

from service.cli._welcome import welcome
from service.settings import Settings

HERE = "http://127.0.0.1:8000"
# Each character is two modules, one above the other, and its ink is the light part.
DARK = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}


def test_the_qr_code_is_the_phones_sign_in_link(capsys):
    said = welcome(HERE, Settings("", "", admin_token="secret", public_url="http://pi.local:8000"))
    lines = [line for line in click.unstyle(said).splitlines() if set(line) <= DARK.keys()]
    drawn = [tuple(DARK[mark][half] for mark in line) for line in lines for half in (0, 1)]
    assert drawn[:-1] == list(segno.make_qr("http://pi.local:8000/#token=secret").matrix_iter())


def test_a_server_that_no_phone_can_reach_says_how_to_let_them_in():
    assert "--host 0.0.0.0" in welcome(HERE, Settings("", "", admin_token="secret"))
