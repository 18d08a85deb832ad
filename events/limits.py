"""Bounds on what a table may hold. Each is well above what an evening of cards needs."""

AMOUNT = 1_000_000_000
RATE = 1_000_000
RATE_DECIMALS = 6
TEXT = 1_000
NAME = 60
SEATS = 32
PLAYERS_AT_A_TABLE = 100
OPEN_DISPUTES_OF_A_HAND = 20
# By one player, of one hand or of the totals.
AGREEMENTS = 20
REMITTANCES_IN_A_DAY = 50
ANSWERS_TO_A_REMITTANCE = 20
# How far back a player is told of changes, and of how many tables at once.
DAYS_OF_NEWS = 366
TABLES_OF_NEWS = 50
ITEMS_IN_A_LIST = 500
ACTIONS_IN_A_BATCH = 500
ACTIONS_IN_A_HAND = 5_000
ACTIONS_AT_A_TABLE = 25_000
# Further actions, to close, dispute, rule on and correct a table that has no more room for play.
ROOM_TO_MEND = 1_000
# Earlier actions that the corrections and evidence of one batch or record may decide again between them.
LOOKING_BACK = 10_000
# Of readers and decoders in a process. Each definition that anybody tries brings a few of its own.
CACHED_TYPES = 512
