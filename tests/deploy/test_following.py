"""Streams of a club's events, with several processes, through proxies, and when the server stops."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from events.refusal import Refusal
from events.store.database import connect
from events.store.feed import START
from service.front import followers
from service.http.call import NOBODY
from service.http.turns import Follows
from tests.support.api import Client, Club
from tests.support.feed import following, pages, stored_versions, versions
from tests.support.proxies import Caddy, Nginx
from tests.support.records import scores

HAND = scores(Ann=1, Ben=-1)
WRITERS, WRITES = 6, 20


def test_every_reader_of_either_server_gets_the_events_of_concurrent_writers_once(start_web, database_url):
    (one, admin), (other, _) = start_web(), start_web()
    club = Club(admin)
    tables = [club.table("tally", "Ann Ben") for _ in range(3)]
    count = len(tables) + WRITERS * WRITES

    def client(number):
        return Client((one, other)[number % 2].url, club.owner.token)

    def write(number):
        chance, own = Random(number), client(number)
        payment = f"{club.path}/payments", {"from": "Ann", "to": "Ben", "amount": 1}
        for _ in range(WRITES):
            own.post(*chance.choice([payment, *((f"{table}/actions", HAND) for table in tables)]))

    def follow(number):
        with following(client(number), club.path) as stream:
            return stream.take(count)

    def hop_between_servers():
        items, cursor = [], None
        while len(items) < count and not any(writer.done() and writer.exception() for writer in writers):
            with following(client(len(items)), club.path, cursor) as stream:
                items += stream.take(min(7, count - len(items)))
            more, cursor = pages(client(len(items)), club.path, stream.cursor)
            items += more
        return items

    with ThreadPoolExecutor(WRITERS + 4) as threads:
        readers = [threads.submit(follow, number) for number in range(4)]
        writers = [threads.submit(write, number) for number in range(WRITERS)]
        hopped = hop_between_servers()
        assert [writer.exception() for writer in writers] == [None] * WRITERS
        assert [reader.result() for reader in readers] == [hopped] * 4
    with connect(database_url) as db:
        assert versions(hopped) == stored_versions(db, club.id)


@pytest.mark.parametrize("kind", [Nginx, Caddy])
def test_a_proxy_passes_each_event_on_as_it_comes(start_web, watchdog, kind):
    if not kind.program():
        pytest.skip(f"{kind.name} is not installed")
    web, admin = start_web()
    club = Club(admin)
    table = club.table("tally", "Ann Ben")
    with kind(watchdog, web) as proxy:
        outside = Client(proxy.address.url, club.viewer.token)
        with following(outside, club.path) as stream:
            for version in (1, 2, 3):
                assert stream.take(1)[0]["version"] == version
                club.owner.post(f"{table}/actions", HAND)
        with following(outside, club.path, stream.cursor) as resumed:
            assert resumed.take(1)[0]["version"] == 4
            club.owner.request("DELETE", f"{club.path}/tokens/{outside.get('/me')['token_id']}")
            assert list(resumed) == []


def test_a_quiet_stream_outlasts_the_clients_timeout_and_ends_in_order_when_the_server_stops(start_web):
    web, admin = start_web("--client-timeout", "1")
    club = Club(admin)
    with following(club.viewer, club.path) as stream:
        time.sleep(1.5)
        club.table("tally", "Ann Ben")
        assert stream.take(1)
        web.stop()
        # A stream that was cut off, and not ended, would raise here.
        assert list(stream) == []


def test_streams_are_limited_and_one_club_cannot_have_them_all(monkeypatch):
    monkeypatch.setattr(followers, "MOST_OF_A_CLUB", 2)
    monkeypatch.setattr(followers, "MOST_FOLLOWERS", 3)
    process = followers.Followers(None, None)

    def stream(club):
        process.require_room(club)
        return process.stream(Follows(club, NOBODY, START, b""))

    with stream("a"), stream("a"):
        with pytest.raises(Refusal):
            stream("a")
        with stream("b"), pytest.raises(Refusal):
            stream("c")
        process.require_room("c")
