"""Bounds on a definition. Tables keep their definitions for good, so these may only ever widen."""

CHARACTERS = 20_000
NESTING = 8
PLAYERS = 16
# Fields of a hand, house rules, choices of one field, and things carried: so many of each.
ENTRIES = 30
# Under each heading that gives sentences.
CLAUSES = 60
EXAMPLES = 40
NAME = 40
SENTENCE = 300

FORMULA = 500
# Counting the values that a formula names, and theirs in turn.
DEPTH = 100
# For one hand, at the largest table, whichever way each condition goes.
STEPS = 10_000
NUMBER = 10**12
# For all the hands of one table, so that a costly game has fewer.
STEPS_AT_A_TABLE = 25_000_000
WORKING_AT_A_TABLE = 120_000_000
