"""The JSON API, a module to a topic."""

from service.api import actions, audits, clubs, games, hands, history, players, presets, tables, tokens

TOPICS = (games, clubs, tokens, players, presets, tables, actions, hands, history, audits)
ROUTES = [route for topic in TOPICS for route in topic.routes]
