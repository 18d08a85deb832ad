"""Statistics of clubs and players, and the analysis of one hand."""

from service.api.stats import analysis, clubs, partners, players

routes = [*clubs.routes, *players.routes, *partners.routes, *analysis.routes]
