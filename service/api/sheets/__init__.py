"""Sheets in and out."""

from service.api.sheets import exports, imports, reversals

routes = [*imports.routes, *reversals.routes, *exports.routes]
