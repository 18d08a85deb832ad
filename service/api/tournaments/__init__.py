"""Tournaments: an evening of rounds over ordinary tables."""

from service.api.tournaments import entrants, evenings, purse, rounds

routes = [*evenings.routes, *entrants.routes, *rounds.routes, *purse.routes]
