"""A definition once it has been read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from events.games.defined.fields import Field
from events.games.defined.formulas.glossary import Sentence
from events.games.defined.formulas.terms import Scope, Term
from events.games.defined.outline import Part

TARGET = "target"


class Clause(NamedTuple):
    """A sentence with its formula: an amount that is scored, or a condition under which it is said."""

    # Of the notes that it gives.
    code: str
    line: int
    sentence: Sentence
    term: Term


class Carry(NamedTuple):
    name: str
    line: int
    label: str
    scope: Scope
    becomes: Term


@dataclass(frozen=True)
class Definition:
    text: str
    name: str
    name_line: int
    title: str
    summary: str
    hand_sizes: range
    teams: int
    dealer_sits_out_with: int | None
    low_wins: bool
    zero_sum: bool
    house_rules: tuple[Field, ...]
    fields: tuple[Field, ...]
    impossible: tuple[Clause, ...]
    illegal: tuple[Clause, ...]
    score: tuple[Clause, ...]
    carries: tuple[Carry, ...]
    game_bonus: tuple[Clause, ...]
    counts_hands: bool
    reads_totals: bool
    # As written, since only saving a definition reads them.
    examples: Part

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.impossible + self.illegal + self.score + self.game_bonus

    def texts(self) -> Iterator[str]:
        """Every label and sentence that a player may read, each whole."""
        yield from filter(None, (self.title, self.summary))
        for field in self.house_rules + self.fields:
            yield from filter(None, (field.label, field.hint, field.rest, *field.choices.values()))
        yield from (carry.label for carry in self.carries)
        yield from (clause.sentence.text for clause in self.clauses)
