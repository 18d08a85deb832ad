"""The JSON API, a module to a topic."""

from service.api import (
    actions,
    audits,
    backups,
    clubs,
    definitions,
    feed,
    games,
    hands,
    history,
    money,
    players,
    presets,
    sheets,
    stats,
    tables,
    tokens,
    withdrawals,
)

TOPICS = (
    games,
    clubs,
    tokens,
    players,
    presets,
    definitions,
    tables,
    withdrawals,
    actions,
    hands,
    history,
    feed,
    audits,
    money,
    sheets,
    stats,
    backups,
)
ROUTES = [route for topic in TOPICS for route in topic.routes]
