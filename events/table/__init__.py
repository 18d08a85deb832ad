"""A table: seats, hands, chips, corrections and rulings. It turns actions into events and transfers."""
