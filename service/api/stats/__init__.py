"""Statistics of clubs and players, and the analysis of one hand."""

from service.api.stats import analysis, clubs, players

routes = [*clubs.routes, *players.routes, *analysis.routes]
