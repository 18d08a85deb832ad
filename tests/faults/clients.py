"""Clients that retry until they are answered, and keep their own account of what they recorded."""

import itertools
import json
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from threading import Event

import requests

from events.fields import PLAYER_ID
from events.games.registry import GAMES
from events.refusal import Refusal
from events.table.log import Step
from events.table.permissions import require_disputes_kept
from events.table.timeline import Timeline
from events.wire.documents import encoded
from tests.support.api import Client, Club
from tests.support.mistakes import correction, evening
from tests.support.random_play import random_opening

NAMES = [f"P{number}" for number in range(1, 21)]
PATIENCE = 180
# However short the round, so that between them the clients play every game.
FEWEST_TABLES = 2
# A kill seldom falls between a commit and its reply, so clients also lose some replies on purpose.
LOST_REPLIES = 0.03


def named(value, encode=encoded):
    """As the API would show it. The model's players are `random_play.players`."""
    return json.loads(PLAYER_ID.sub(lambda found: f"P{int(found[0][3:], 16)}", encode(value).decode()))


@dataclass
class Acknowledged:
    """What the service has said yes to. Every check compares the service with this."""

    club: Club
    # One table at which all the club's clients record, so that they race for it.
    common_table: str
    tables: dict = field(default_factory=dict)
    adjustments: list = field(default_factory=list)
    payments: list = field(default_factory=list)
    jobs: list = field(default_factory=list)
    readers: list = field(default_factory=list)


class Recorder:
    def __init__(self, live, acknowledged, seed, first_game):
        self.acknowledged, self.seed = acknowledged, seed
        self.counts, self.enough = Counter(), Event()
        self._webs = [Client(web.url, acknowledged.club.owner.token) for web in live.webs]
        self._games = itertools.islice(itertools.cycle(GAMES.values()), first_game, None)
        # Apart, so that a seed plays the same cards however many retries there are.
        self._cards, self._network = Random(f"{seed} cards"), Random(f"{seed} network")

    def run(self):
        for played, game in enumerate(self._games):
            if played >= FEWEST_TABLES and self.enough.is_set():
                return
            Table(self, game, self._cards).play()

    def post(self, path, body, **headers):
        """The reply, from whichever web server gives one in the end."""
        headers["Idempotency-Key"] = f"{self.seed} {self.counts['writes']}"
        give_up, first = time.monotonic() + PATIENCE, None
        while time.monotonic() < give_up:
            reply = self._attempt(path, body, headers)
            if reply is None:
                time.sleep(self._network.uniform(0.02, 0.2))
            elif self._network.random() < LOST_REPLIES:
                self.counts["replies lost on purpose"] += 1
                first = reply
            else:
                assert first in (None, reply), f"{path} answered {first}, and its repeat {reply}"
                self.counts["writes"] += 1
                return reply
        raise AssertionError(f"{path} got no answer in {PATIENCE} seconds")

    def _attempt(self, path, body, headers):
        try:
            response = self._network.choice(self._webs).request("POST", path, body, headers=headers)
        except requests.Timeout:
            raise AssertionError(f"{path} was kept waiting") from None
        except requests.RequestException:
            self.counts["retries after a failed connection"] += 1
            return None
        if response.status_code in (429, 503):
            assert "Retry-After" in response.headers, f"{response.status_code} without Retry-After"
            self.counts[f"retries after a {response.status_code}"] += 1
            return None
        assert response.ok, f"{path} answered {response.text} to {body}"
        return response.json()

    def race_the_others(self):
        book, chance = self.acknowledged, self._cards
        (one, other), amount = chance.sample(NAMES[:4], 2), chance.randint(1, 999)
        reason = f"{self.seed} {self.counts['writes']}"
        adjust = {"type": "adjust", "amounts": {one: amount, other: -amount}, "reason": reason}
        (number,) = self.post(f"{book.common_table}/actions", adjust)["actions"]
        book.adjustments.append((number, adjust))
        if chance.random() < 0.3:
            payment = self.post(f"{book.club.path}/payments", {"from": one, "to": other, "amount": amount})
            book.payments.append((payment["id"], one, other, amount))


class Table:
    """A random evening. The pure model decides each action first, and the service must then agree."""

    def __init__(self, recorder, game, chance):
        self._recorder, self._chance, self._unsent = recorder, chance, []
        opening = random_opening(game, chance)
        self.model, self.events, self.receipt = Timeline.opening(opening), [], None
        body = named({"game": opening.game, "players": opening.players, "rules": opening.rules})
        self.path = f"/tables/{recorder.post(f'{recorder.acknowledged.club.path}/tables', body)['id']}"
        recorder.acknowledged.tables[self.path] = self

    def play(self):
        evening(self.model, self._chance, self._record, hands=self._chance.randint(1, 3))
        for _ in range(4 if self.model.numbering.hands else 0):
            with suppress(Refusal):
                mending = correction(self.model, self._chance)
                require_disputes_kept(self.model.decided(mending))
                self._record(mending)
        self._send()
        self._recorder.acknowledged.jobs.append(self._recorder.post(f"{self.path}/audits", {})["id"])

    def _record(self, action):
        self.events.append(event := self.model.record(action))
        # As the model completed it: a bet's own id would differ, as the club's ids for the players do.
        self._unsent.append(event.action if isinstance(event, Step) else action)
        if self._chance.random() < 0.5:
            self._send()
        if self._chance.random() < 0.05:
            self._recorder.race_the_others()

    def _send(self):
        if not self._unsent:
            return
        version = len(self.events) + 1
        headers = {"If-Match": str(version - len(self._unsent))} if self._chance.random() < 0.5 else {}
        reply = self._recorder.post(f"{self.path}/actions", {"actions": named(self._unsent)}, **headers)
        due = {"version": version, "balances": named(self.model.table.player_balances)}
        assert {key: reply[key] for key in due} == due, f"{self.path} answered {reply}, not {due}"
        self._recorder.acknowledged.jobs.extend(reply["audit_ids"])
        self.receipt = reply["receipt"]["receipt"] if reply["receipt"] else None
        self._unsent.clear()
