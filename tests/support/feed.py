"""Reading a club's feed, by pages and as a stream."""

import json
from collections import defaultdict
from contextlib import contextmanager
from itertools import islice

from tests.support.api import Client

AS_A_STREAM = {"Accept": "text/event-stream"}


def pages(client, club_path, cursor=None, **query):
    """The items from there to the first empty page, and its cursor."""
    items = []
    while (page := client.get(f"{club_path}/events", cursor=cursor, **query))["items"]:
        items, cursor = items + page["items"], page["cursor"]
    return items, page["cursor"]


def versions(items):
    """Of each stream, in the order in which they came."""
    by_stream = defaultdict(list)
    for item in items:
        by_stream[item["stream"]].append(item["version"])
    return dict(by_stream)


def stored_versions(db, club_id):
    query = """
        SELECT stream, array_agg(e.version ORDER BY e.version) FROM events e JOIN streams s ON s.id = e.stream
        WHERE club_id = %s GROUP BY stream
    """
    return dict(db.execute(query, [club_id]).fetchall())


class Stream:
    """Iterating gives items. `cursor` is the last `id:`, once its message is whole."""

    def __init__(self, response):
        self.response, self.cursor = response, None
        self.lines = (line.decode() for line in response.iter_lines(chunk_size=None))

    def __iter__(self):
        fields = {}
        for line in self.lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
                continue
            message, fields = fields, {}
            self.cursor = message.get("id", self.cursor)
            if "data" in message:
                yield json.loads(message["data"])

    def take(self, count):
        return list(islice(self, count))


@contextmanager
def following(client, club_path, last_event_id=None, **query):
    headers = AS_A_STREAM | {"Last-Event-ID": last_event_id}
    own = Client(client.url, client.token)
    with own.request("GET", f"{club_path}/events", headers=headers, params=query, stream=True) as response:
        response.raise_for_status()
        yield Stream(response)
