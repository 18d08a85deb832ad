"""What Casekeeper is measured against, as WSGI apps: the `eventsourcing` library, and a bare insert.

The peer is written as that library's documentation shows, with its aggregate cache on. It checks a token,
the action's shape, and the simplest rules. It does less than Casekeeper: no hash chain, no ledger, no
hindsight, and no `next` beyond the cards that are left.
"""

import hashlib
import os
from uuid import UUID

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from flask import Flask, abort, request
from marshmallow import INCLUDE, Schema, fields, validate
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from service.app import in_one_piece
from tests.support.tarot import PACK

THREADS = 8


class ActionSchema(Schema):
    type = fields.Str(required=True)
    player = fields.Str()
    card = fields.Str(validate=validate.OneOf(PACK))


class Table(Aggregate):
    @event("Opened")
    def __init__(self, players):
        self.players = players
        self.balances = dict.fromkeys(players, 0)
        self.plays = []

    def record(self, action):
        if action.get("player", self.players[0]) not in self.players:
            abort(422)
        if action["type"] == "play" and any(card == action["card"] for _, card in self.plays):
            abort(422)
        self._recorded(action)

    @event("Recorded")
    def _recorded(self, action):
        if action["type"] == "deal":
            self.plays = []
        elif action["type"] == "play":
            self.plays.append((action["player"], action["card"]))
        elif action["type"] == "result":
            for player in self.players:
                self.balances[player] += (action["points"] - 20) * (3 if player == action["declarer"] else -1)


def peer_application(database_url, cache=True):
    given = conninfo_to_dict(database_url)
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.postgres",
        "POSTGRES_DBNAME": given["dbname"],
        "POSTGRES_HOST": given["host"],
        "POSTGRES_USER": given["user"],
        "POSTGRES_PASSWORD": "unused",
        "POSTGRES_POOL_SIZE": str(THREADS),
    }
    return Application(env=settings | ({"AGGREGATE_CACHE_MAXSIZE": "1024"} if cache else {}))


def peer():
    app, schema = Flask(__name__), ActionSchema(unknown=INCLUDE)
    tables, pool = peer_application(os.environ["DATABASE_URL"]), _pool()

    @app.post("/api/v1/tables/<table_id>/actions")
    def record(table_id):
        hashed = hashlib.sha256(request.headers["Authorization"].removeprefix("Bearer ").encode()).digest()
        with pool.connection() as db:
            if not db.execute("SELECT role FROM tokens WHERE hash = %s", [hashed]).fetchone():
                abort(401)
        table = tables.repository.get(UUID(table_id))
        table.record(schema.load(request.get_json()))
        tables.save(table)
        played = {card for _, card in table.plays}
        cards = [card for card in PACK if card not in played]
        return {"version": table.version, "balances": table.balances, "next": cards}, 201

    return _with_health(app)


def bare():
    app, pool = Flask(__name__), _pool()
    with pool.connection() as db:
        db.execute("CREATE TABLE IF NOT EXISTS bare (id bigserial PRIMARY KEY, stream text, body bytea)")

    @app.post("/api/v1/tables/<table_id>/actions")
    def record(table_id):
        with pool.connection() as db:
            db.execute("INSERT INTO bare (stream, body) VALUES (%s, %s)", [table_id, request.get_data()])
        return {}, 201

    return _with_health(app)


def _pool():
    return ConnectionPool(
        os.environ["DATABASE_URL"], min_size=THREADS, kwargs={"autocommit": True}, open=True
    )


def _with_health(app):
    """Its replies are sent as Casekeeper sends its own."""
    app.add_url_rule("/healthz", "healthz", lambda: "ok")
    app.wsgi_app = in_one_piece(app.wsgi_app)
    return app
