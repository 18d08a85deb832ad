"""What an import is given."""

from typing import Literal

from msgspec import Struct

IfChanged = Literal["skip", "add"]
Term = Literal["rate", "name", "low_wins"]


class Upload(Struct, frozen=True):
    """A file, once read, and what its sender asked for and may do."""

    shape: str
    # Each as JSON text, since it is not yet known to be fit to store.
    records: list[str]
    # For each record, the file's line for each action.
    lines: list[list[int]]
    notes: list[str]
    paid: bool
    changed: IfChanged | None
    recorder: str
    is_owner: bool
    # Who the sender says that some of the file's names are. A sheet's records already use the answers.
    aliases: dict[str, str] = {}
    # Those that the sender gave for a sheet, and whether they are to reach tables that have others.
    terms: tuple[Term, ...] = ()
    amend: bool | None = None
    filename: str = ""
    # How many of a table's units the sender has made of one of the sheet's.
    scale: int = 1

    @property
    def is_a_sheet(self) -> bool:
        return self.shape != "records"
