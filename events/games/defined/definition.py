"""A definition once it has been read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from events import limits
from events.games.defined import bounds
from events.games.defined.fields import Field
from events.games.defined.formulas.glossary import Sentence
from events.games.defined.formulas.terms import Scope, Term
from events.games.defined.outline import Part
from events.languages import translated

TARGET = "target"
# Every game has this house rule, so its words are no definition's own.
TARGET_LABEL, TARGET_HINT = "Target", "The total that ends play; 0 for none."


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
    steps: int
    # As written, since only saving a definition reads them.
    examples: Part
    # The ready-made game that this is, or is a copy of.
    model: str | None = None

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return self.impossible + self.illegal + self.score + self.game_bonus

    @property
    def most_hands(self) -> int:
        """Or a short record could ask for hours of work, or gigabytes of working."""
        sentences = [clause.sentence.text for clause in self.illegal + self.score]
        sentences += [carry.label for carry in self.carries]
        # Each blank may be a name, and so is whom the line is for.
        working = self.hand_sizes[-1] * sum(len(s) + limits.NAME * (s.count("{") + 1) for s in sentences)
        return min(bounds.STEPS_AT_A_TABLE // self.steps, bounds.WORKING_AT_A_TABLE // working)

    def worded(self, text: str) -> str:
        """One of its `texts`, in the reader's language unless a club wrote it.

        A catalogue knows it as `bridge|Game`, since the same word is another thing in Skat.
        """
        if text in (TARGET_LABEL, TARGET_HINT) or (text == self.title and self.name == self.model):
            return translated(text)
        return translated(f"{self.model}|{text}").removeprefix(f"{self.model}|") if self.model else text

    def texts(self) -> Iterator[str]:
        """Every label and sentence that a player may read, each whole."""
        yield from filter(None, (self.title, self.summary))
        for field in self.house_rules + self.fields:
            yield from filter(None, (field.label, field.hint, field.rest, *field.choices.values()))
        yield from (carry.label for carry in self.carries)
        yield from (clause.sentence.text for clause in self.clauses)
