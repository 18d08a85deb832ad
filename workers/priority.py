"""Long work takes the processor time that recording leaves."""

import os

NICENESS = 4


def give_way() -> None:
    os.nice(NICENESS)
