"""Readers of a club's feed, who carry on from their cursor at either web server whatever happens."""

import time
from random import Random
from threading import Thread

import requests

from tests.support.api import Client
from tests.support.feed import following


class Reader:
    """`had` is each item's stream and version, as they came."""

    def __init__(self, live, club_path, token, seed):
        self.had, self.refusals, self.interruptions = [], [], 0
        self._path, self._cursor, self._chance = club_path, None, Random(seed)
        self._webs = [Client(web.url, token) for web in live.webs]
        self._is_wanted = True

    def __enter__(self):
        Thread(target=self._keep_reading, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._is_wanted = False

    def _keep_reading(self):
        while self._is_wanted and not self.refusals:
            try:
                self._read(self._chance.choice(self._webs))
            except requests.RequestException as error:
                self.interruptions += 1
                if isinstance(error, requests.HTTPError) and error.response.status_code != 503:
                    self.refusals.append(str(error))
            time.sleep(0.2)

    def _take(self, items, cursor):
        self.had.extend((item["stream"], item["version"]) for item in items)
        self._cursor = cursor


class ByPages(Reader):
    def _read(self, web):
        response = web.request("GET", f"{self._path}/events", params={"cursor": self._cursor})
        response.raise_for_status()
        self._take(**response.json())


class ByStream(Reader):
    def _read(self, web):
        with following(web, self._path, self._cursor) as stream:
            for item in stream:
                self._take([item], stream.cursor)
