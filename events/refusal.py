"""The one way in which Casekeeper says no."""

from events.languages import Words


class Refusal(Exception):
    """A stable `code` for programs and a `detail` that a player would understand.

    `said` is put into the reader's language, and its players' ids into names, on the way out.
    `extra` becomes further members of the problem document, such as `action` or `amount`.
    """

    def __init__(self, code: str, detail: Words, **extra: object) -> None:
        super().__init__(code, detail)
        self.code = code
        self.said = detail
        self.extra = extra

    @property
    def detail(self) -> str:
        return str(self.said)

    def __str__(self) -> str:
        return self.detail

    def at(self, action: int) -> "Refusal":
        """The same refusal, placed in its request or record, counting from 1."""
        return Refusal(self.code, self.said, **{**self.extra, "action": action})
