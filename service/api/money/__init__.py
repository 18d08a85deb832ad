"""Money: what is owed, what has been paid, and the treasurer's work."""

from service.api.money import payments, settlements, statements, treasury

routes = [*settlements.routes, *payments.routes, *treasury.routes, *statements.routes]
