"""Sheets in and out."""

from service.api.sheets import exports, hands, imports, reversals

routes = [*imports.routes, *reversals.routes, *exports.routes, *hands.routes]
