"""Bounds on what a table may hold. Each is well above what an evening of cards needs."""

AMOUNT = 1_000_000_000
TEXT = 1_000
NAME = 60
SEATS = 32
PLAYERS_AT_A_TABLE = 100
ITEMS_IN_A_LIST = 500
ACTIONS_IN_A_BATCH = 500
ACTIONS_IN_A_HAND = 5_000
ACTIONS_AT_A_TABLE = 25_000
