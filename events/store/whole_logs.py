"""Reading a stream that is to be trusted from end to end."""

from events.languages import message
from events.store import log
from events.store.chain import GENESIS, Link, breaks
from events.store.codec import Damaged
from events.store.database import Connection
from events.store.log import Stream


def whole_log(db: Connection, stream: Stream) -> list[Link]:
    links = log.read(db, stream.id)
    for fault in breaks(stream.id, links):
        raise Damaged(fault.version, message("log.chain_broken"))
    if (links[-1].hash if links else GENESIS) != stream.head:
        raise Damaged(len(links) + 1, message("log.end_missing"))
    return links
