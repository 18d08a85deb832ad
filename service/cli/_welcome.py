"""What a person needs to know once Casekeeper is running."""

import io
import sys

import click
import segno

from service.local.address import sign_in_link
from service.settings import Settings


def welcome(url: str, settings: Settings, *more: str) -> str:
    assert settings.admin_token
    lines = [
        f"Casekeeper is running at {url}",
        f"  Admin token:  {settings.admin_token}",
        f"  Sign in:      {sign_in_link(url, settings.admin_token)}",
    ]
    link = settings.public_url and sign_in_link(settings.public_url, settings.admin_token)
    if link and settings.public_url != url:
        lines.append(f"  On a phone:   {link}")
    lines += [*more, f"  Data folder:  {settings.data}"]
    if link:
        return "\n".join(
            [*lines, "Scan this with the first phone. It signs in as the admin.", _qr_code(link)]
        )
    return "\n".join([*lines, "To let in phones, and get a QR code for the first, add --host 0.0.0.0."])


def _qr_code(link: str) -> str:
    """Its colours are given, since a camera may not read the negative that a white terminal would show."""
    has_blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    try:
        segno.make_qr(link).terminal(drawn := io.StringIO(), compact=has_blocks)
    except segno.DataOverflowError:
        return "The link is too long for a QR code."
    return "\n".join(click.style(line, "bright_white", "black") for line in drawn.getvalue().splitlines())
