"""Money: what is owed, what has been paid, and the treasurer's work."""

from service.api.money import (
    expenses,
    payees,
    payments,
    remittances,
    seasons,
    settlements,
    statements,
    treasury,
)

routes = [
    *settlements.routes,
    *payments.routes,
    *remittances.routes,
    *payees.routes,
    *expenses.routes,
    *treasury.routes,
    *seasons.routes,
    *statements.routes,
]
