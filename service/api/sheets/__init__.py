"""Sheets in and out."""

from service.api.sheets import exports, imports

routes = [*imports.routes, *exports.routes]
