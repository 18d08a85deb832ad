import click
import msgspec
import yaml

from events.wire.documents import encoded
from service.api import ROUTES
from service.http.openapi import document


@click.command()
def openapi() -> None:
    """Print the API's OpenAPI document as YAML."""
    plain = msgspec.json.decode(encoded(document(ROUTES)))
    click.echo(yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, width=110).encode(), nl=False)
