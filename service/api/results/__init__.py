"""A season's championship, and the ways in which results leave the app."""

from service.api.results import championships, exports, public_links

routes = [*championships.routes, *exports.routes, *public_links.routes]
